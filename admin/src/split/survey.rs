//! Finding out, from the states alone, how far an earlier split got.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use engine::State;
use engine::export::Export;
use engine::record::MARKER_TYPE;
use utils::{Problem, Problems, StackId};

use super::{Monolith, Move, Report, Splitter, Status};
use crate::executor::check_at_rest;
use crate::moves::records::{self, Fence, Held, Hold};
use crate::report::text::quoted;
use crate::state::parallel;

/// How things stand when the command starts.
pub(super) struct Survey {
    /// The monolith's state without its fence.
    pub state: Export,
    pub fence: Fence,
    /// The destinations of an unfinished split of it.
    pub held: BTreeMap<StackId, Held>,
    /// The other micro-stacks of its environment, with their secrets encrypted.
    pub neighbours: BTreeMap<StackId, State>,
}

impl Survey {
    /// Whether the monolith has dropped what the held stacks received, which makes them the only owners.
    pub fn has_let_go(&self, monolith: &str) -> Result<bool> {
        let filled = self.held.values().filter(|held| !held.filled.is_same_state(&held.before));
        let is_there = |step: &&Move| {
            self.state.resources().iter().any(|entry| entry.urn == step.from && entry.id == step.id)
        };
        let (there, gone): (Vec<_>, Vec<_>) = filled.flat_map(|held| &held.hold.moves).partition(is_there);
        if !there.is_empty() && !gone.is_empty() {
            let problem = Problem::new(format!(
                "it lost {} while a split of it was unfinished",
                quoted(gone.iter().map(|step| &step.name))
            ));
            bail!(
                problem
                    .in_stack(monolith)
                    .hint(format!("cargo xtask split {monolith} --restore {}", self.fence.backups))
            );
        }
        Ok(!gone.is_empty())
    }
}

impl Splitter<'_> {
    pub(super) fn report(&self, status: Status, survey: &Survey) -> Report {
        Report {
            target: self.target.kind,
            monolith: self.monolith.name.clone(),
            status,
            stacks: Vec::new(),
            stays: Vec::new(),
            backups: None,
            problems: Vec::new(),
            is_ours: survey.state.of_type(MARKER_TYPE).is_some(),
        }
    }

    pub(super) fn survey(&self) -> Result<Survey> {
        let Monolith { name, env, pulumi } = &self.monolith;
        check_at_rest(name, pulumi)?;
        let mut state = self.monolith.export(&self.mover)?;
        let fence = Fence::take_from(&mut state).map_err(|problem| problem.in_stack(name))?;

        let listed = pulumi.list_stacks()?;
        let ids: Vec<_> = listed
            .iter()
            .filter_map(|stack| stack.parse::<StackId>().ok())
            .filter(|id| id.env() == env)
            .collect();
        let states = parallel::each(&ids, parallel::DEFAULT_JOBS, |id| self.target.reader(id)?.state());
        let (mut held, mut neighbours) = (BTreeMap::new(), BTreeMap::new());
        for (id, state) in ids.into_iter().zip(states) {
            let Some(state) = state? else { continue };
            let holder =
                records::hold(&state).map_err(|problem| problem.in_stack(&id))?.map(|hold| hold.monolith);
            if id.to_string() == *name {
                Problems::check(holder.map(|holder| records::unfinished(&holder).in_stack(name)))?;
                continue;
            }
            if holder.as_ref() == Some(name) {
                check_at_rest(&id.to_string(), &self.target.reader(&id)?)?;
                held.extend(Hold::find(&self.export(&id)?)?.map(|found| (id.clone(), found)));
            }
            neighbours.insert(id, state);
        }
        Ok(Survey { state, fence, held, neighbours })
    }
}
