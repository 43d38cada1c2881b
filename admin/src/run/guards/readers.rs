//! Whether the reads between deployed stacks survive the run.

use std::collections::BTreeSet;

use anyhow::Result;
use engine::State;
use engine::state::DeployedRead;
use utils::{Problem, StackId};

use crate::parallel;
use crate::planner::order::Chosen;
use crate::report::text::quoted;
use crate::run::Session;

impl Session<'_> {
    /// Upstreams outside the run must already have what the stack reads.
    pub(super) fn unready_upstreams(&self, id: &StackId, planned: &Chosen) -> Result<Vec<Problem>> {
        let mut problems = Vec::new();
        for (upstream, read) in &self.catalog.snapshot(id)?.program.reads {
            if !read.foreign
                && upstream.parse().is_ok_and(|upstream: StackId| planned.contains_key(&upstream))
            {
                continue;
            }
            let Some(state) = self.target.states.deployed(&self.target.reader(id)?.for_stack(upstream))?
            else {
                let problem =
                    Problem::new(format!("it reads `{upstream}`, which is not deployed on its backend"));
                problems.push(problem.in_stack(id).hint("deploy that stack first"));
                continue;
            };
            if state.is_unfinished() {
                self.ui.warn(format!(
                    "{id} reads {upstream}, whose last run did not finish; its exports may be out of date"
                ));
            }
            let missing: Vec<_> =
                read.exports.iter().filter(|export| !state.outputs().contains_key(*export)).collect();
            let Some(first) = missing.first() else { continue };
            let problem = Problem::new(format!(
                "it reads {} from `{upstream}`, which is deployed without that",
                quoted(&missing)
            ));
            problems.push(match read.foreign {
                true => problem.suggest(first, state.outputs().keys(), "export it there first").in_stack(id),
                false => {
                    problem.hint(format!("deploy both: cargo xtask deploy {upstream} {id}")).in_stack(id)
                }
            });
        }
        Ok(problems)
    }

    /// Upstreams deploy first, so an export would vanish while its readers still run on it.
    pub(super) fn removed_exports_in_use(&self, id: &StackId, state: &State) -> Result<Option<Problem>> {
        let exports = &self.catalog.snapshot(id)?.program.exports;
        let removed: BTreeSet<_> =
            state.outputs().keys().filter(|name| !exports.contains_key(*name)).collect();
        if removed.is_empty() {
            return Ok(None);
        }
        let mut readers = self.deployed_readers(id)?;
        readers.retain(|(_, read)| read.export.as_ref().is_none_or(|export| removed.contains(export)));
        let names: BTreeSet<_> = readers.iter().map(|(reader, _)| reader.as_str()).collect();
        if names.is_empty() {
            return Ok(None);
        }
        let (ours, others): (Vec<&str>, Vec<_>) =
            names.iter().partition(|name| name.parse().is_ok_and(|id| self.catalog.contains(&id)));
        let mut steps = Vec::new();
        if exports.keys().any(|name| !state.outputs().contains_key(name)) {
            steps
                .push("if they move to a new export, deploy with the old one kept too; otherwise".to_owned());
        }
        steps.extend(
            (!ours.is_empty()).then(|| format!("first the readers: cargo xtask deploy {}", ours.join(" "))),
        );
        steps.extend(
            (!others.is_empty())
                .then(|| format!("first destroy {}, or remove the reference there", quoted(others))),
        );
        steps.push(format!("then the export: cargo xtask deploy {id}"));
        let problem = Problem::new(format!(
            "this removes the export {}, still read by the deployed {}",
            quoted(removed),
            quoted(&names)
        ));
        Ok(Some(problem.in_stack(id).hint(steps.join("\n"))))
    }

    /// Every deployed stack on the same backend that reads this one, ours or not. There is no index, so it
    /// reads every state.
    pub(in crate::run) fn deployed_readers(&self, id: &StackId) -> Result<Vec<(String, DeployedRead)>> {
        let backend = self.target.reader(id)?;
        let (stacks, name) = (self.target.states.listed(&backend)?, id.to_string());
        let states =
            parallel::each(&stacks, self.jobs(), |stack| self.target.states.get(&backend.for_stack(stack)));
        let mut readers = Vec::new();
        for (stack, state) in stacks.iter().zip(states) {
            let project = stack.split('/').next().unwrap_or_default();
            let reads = state?.map(|state| state.reads(project)).unwrap_or_default();
            readers.extend(
                reads
                    .into_iter()
                    .filter(|read| read.stack == name && *stack != name)
                    .map(|read| (stack.clone(), read)),
            );
        }
        Ok(readers)
    }
}
