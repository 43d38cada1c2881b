//! The model's side of a move. The states and the order of the writes are the real ones, and any write may be killed.

use anyhow::{Context, Result};
use engine::export::{Entry, Export, encode_all};
use engine::state::{PROVIDER_PREFIX, REFERENCE_TYPE, StateResource};
use engine::{Backend, State};
use utils::StackId;

use super::model::Inner;
use crate::executor::Stage;
use crate::planner::facts::Facts;
use crate::report::Transfer;
use crate::split::declared;

/// The model keeps these as it does components.
fn is_plumbing(token: &str) -> bool {
    token == REFERENCE_TYPE || token.starts_with(PROVIDER_PREFIX)
}

fn exported(state: &State) -> Export {
    let entry = |it: &StateResource| Entry {
        custom: it.custom || is_plumbing(&it.token),
        id: it.id.clone(),
        provider: it.provider.clone(),
        protect: it.protect,
        retain_on_delete: it.retain_on_delete,
        inputs: encode_all(&it.inputs),
        outputs: encode_all(&it.outputs),
        rest: it.delete.then(|| ("delete".to_owned(), true.into())).into_iter().collect(),
        // The engine records which resources an input came from.
        dependencies: Vec::from_iter(
            state
                .owned()
                .filter(|other| it.inputs.values().any(|input| input.as_str() == Some(&other.id)))
                .map(|other| other.urn.clone()),
        ),
        ..Entry::bare(it.urn.clone(), "")
    };
    let mut export = Export::default();
    export.deployment.resources = state.resources.iter().map(entry).collect();
    export
}

fn imported(export: &Export) -> State {
    let mut state = export.to_state().unwrap();
    state.resources.iter_mut().for_each(|it| it.custom &= !is_plumbing(&it.token));
    state
}

impl Inner {
    pub fn state(&self, id: &StackId) -> State {
        let name = id.to_string();
        self.rehearsed.get(&name).or(self.states.get(&name)).cloned().unwrap_or_default()
    }

    pub fn transfer(
        &mut self,
        facts: &Facts,
        transfer: &Transfer,
        stage: Stage,
    ) -> Result<Vec<(String, State)>> {
        if stage == Stage::Real {
            self.rehearsed.clear();
        }
        let [source, stored] = [&transfer.from, &transfer.to].map(|id| exported(&self.state(id)));
        let [copying, letting_go] = if transfer.is_settling {
            [Vec::new(), declared::settling(facts, transfer, source, &stored)?]
        } else {
            let handover =
                declared::handover(facts, transfer, source, stored, &Backend::scratch("/".as_ref()))?;
            [handover.copying()?, handover.letting_go()?]
        };
        if stage == Stage::Rehearsal {
            let after: Vec<_> =
                letting_go.into_iter().map(|(name, state)| (name, imported(&state))).collect();
            self.rehearsed.extend(after.clone());
            return Ok(after);
        }
        for (name, state) in copying.into_iter().chain(letting_go) {
            if let Some(left) = &mut self.writes_left {
                *left = left.checked_sub(1).context("killed")?;
            }
            self.serial += 1;
            let state = State { stored_hash: Some(self.serial.to_string()), ..imported(&state) };
            for resource in state.owned() {
                self.cloud.entry(resource.id.clone()).and_modify(|(owner, _)| owner.clone_from(&name));
            }
            self.states.insert(name, state);
        }
        Ok(Vec::new())
    }
}
