//! The moves of a run: rehearsed before anything is previewed, and made before anything is updated.

mod mover;
mod rehearsed;

use std::collections::BTreeMap;

pub(crate) use mover::{Mover, backup_file, check_at_rest};
pub(super) use rehearsed::Rehearsed;

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use utils::StackId;

use super::{Engine, Executor};
use crate::planner::deploy::RunPlan;
use crate::planner::deployed::Deployed;
use crate::planner::moves::{self, Emptied};
use crate::planner::outcome::Ending;
use crate::report::Transfer;
use crate::report::text::names;
use crate::state::Reach;

impl<E: Engine> Executor<'_, E> {
    /// Writes nothing. It leaves `deployed` as it will be after the moves, for every guard and preview to go by.
    pub fn rehearse_moves(&self, deployed: &mut Deployed) -> Result<Vec<Transfer>> {
        let mut transfers = Vec::new();
        while let Some((transfer, stack)) = moves::next(self.facts, deployed)? {
            ensure!(!transfers.contains(&transfer), "the move to `{}` changes nothing", transfer.to);
            for (name, state) in self.engine.rehearse(self.facts, deployed.states_for(stack), &transfer)? {
                let readers = self.facts.stacks.values().filter(|it| it.upstreams_elsewhere.contains(&name));
                let backends: BTreeSet<_> = readers.chain([stack]).map(|it| it.backend.clone()).collect();
                for backend in backends {
                    deployed.backends.entry(backend).or_default().insert(&name, Ok(Some(state.clone())));
                }
            }
            if transfer.is_settling {
                self.ui
                    .note(format!("An earlier move from {} to {} was stopped.", transfer.from, transfer.to));
            }
            transfers.push(transfer);
        }
        Ok(transfers)
    }

    /// Each move builds on those before it, so a failure stops all the moving stacks of its environment in `plan`.
    pub(super) fn make_moves(&self, plan: &mut RunPlan, transfers: &[Transfer]) {
        for transfer in transfers {
            let has_failed =
                |id: &StackId| plan.decided.get(id).is_some_and(|it| matches!(it.ending, Ending::Failed(_)));
            if plan.moving().any(|id| id.env() == transfer.to.env() && has_failed(id)) {
                continue;
            }
            if let Err(error) = self.engine.transfer(transfer) {
                let failure = Ending::Failed(format!(
                    "the move from `{}` to `{}` stopped, and no cloud resource was touched: {}\nhint: the same deploy finishes it",
                    transfer.from,
                    transfer.to,
                    self.message(&error)
                ));
                let stopped: Vec<_> =
                    plan.moving().filter(|id| id.env() == transfer.to.env()).cloned().collect();
                plan.decided.extend(stopped.into_iter().map(|id| (id, failure.clone().into())));
            }
        }
    }

    /// Removes the stacks that a move emptied, once nothing reads them. `before` says where there may be any.
    pub fn remove_emptied(&self, before: &Deployed) {
        let stacks = self.facts.stacks.values().filter(|_| !self.is_interrupted());
        for (env, stack) in stacks.map(|stack| (stack.id.env(), stack)).collect::<BTreeMap<_, _>>() {
            if moves::emptied(self.facts, before.states_for(stack), env).is_empty() {
                continue;
            }
            let removed = self.look(stack, Reach::Backend).and_then(|now| {
                for Emptied { id, readers } in moves::emptied(self.facts, now.states_for(stack), env) {
                    if !readers.is_empty() {
                        let readers = names(readers);
                        self.ui.warn(format!(
                            "{id} has handed over all its resources, and keeps its last exports while it is read by {readers}"
                        ));
                    } else {
                        self.engine.remove(&id)?;
                        self.ui.note(format!("Removed {id} from the backend: it has handed over all its resources."));
                    }
                }
                Ok(())
            });
            if let Err(error) = removed {
                self.ui.warn(format!("a stack that a move emptied stays for now: {}", self.message(&error)));
            }
        }
    }
}
