//! Previewing stacks in order. What an earlier stack will change is unknown to its readers, never made up.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, bail};
use engine::host::Job;
use engine::{Operation, Outcome, Properties, State, Value};
use parking_lot::Mutex;
use utils::{Problem, StackId};

use super::pass::Turn;
use super::{Session, StackReport, Standing, Status};
use crate::Plan;
use crate::ui::quoted;

/// For each previewed stack, the exports that this run will add, change or remove.
type Upcoming = Mutex<BTreeMap<String, Vec<String>>>;

impl Session<'_> {
    pub(super) fn preview_pass(&self, plan: &Plan, only_changed: bool) -> Vec<StackReport> {
        let upcoming = Upcoming::default();
        self.pass("Previewing", true, plan, |turn| {
            self.preview_stack(turn, &upcoming, only_changed)?;
            let changed = turn.report.changed_exports.clone();
            upcoming.lock().insert(turn.id.to_string(), changed);
            Ok(())
        })
    }

    fn preview_stack(&self, turn: &mut Turn<'_>, upcoming: &Upcoming, only_changed: bool) -> Result<()> {
        let id = turn.id;
        let state = self.target.states.get(&self.target.reader(id)?)?;
        let mut job = self.job(id, state.as_deref())?;
        job.assumed = self.assumptions(id, state.is_some(), upcoming)?;
        let replace = self.replacements(id, state.as_deref())?;
        if only_changed && job.assumed.is_empty() && replace.is_empty() {
            let (standing, why) = self.standing(id)?;
            if standing == Standing::Current {
                return turn.leave(why);
            }
        }
        let stand_in = if state.is_none() { Some(self.target.stand_in(id)?) } else { None };
        let pulumi = match &stand_in {
            Some(stand_in) => stand_in.pulumi.clone(),
            None => self.target.ready(id)?,
        };
        job.backend = pulumi.backend().clone();
        let outcome =
            turn.operate(&pulumi, Operation::Preview { job: &job, replace: &replace, plan: None }, true)?;
        turn.accept(&outcome)?;
        check_imports(&outcome)?;
        self.note_exports(turn, outcome.exports.as_ref())
    }

    /// The upstream values to give the host in place of a live read, for each upstream that needs that.
    fn assumptions(
        &self,
        id: &StackId,
        exists: bool,
        upcoming: &Upcoming,
    ) -> Result<BTreeMap<String, Properties>> {
        let mut assumed = BTreeMap::new();
        for (upstream, read) in &self.catalog.snapshot(id)?.program.reads {
            let changing = upcoming.lock().get(upstream).cloned().unwrap_or_default();
            let deployed =
                self.target.states.deployed(&self.target.upstream_reader(id, upstream)?)?.is_some();
            // A stack that does not exist is previewed on a temporary backend, where no upstream does either.
            if !exists || !deployed || changing.iter().any(|export| read.exports.contains(export)) {
                let mut values = self.read_values(id)?.remove(upstream).unwrap_or_default();
                values.retain(|export, _| !changing.contains(export));
                assumed.insert(upstream.clone(), values);
            }
        }
        Ok(assumed)
    }

    pub(super) fn job(&self, id: &StackId, state: Option<&State>) -> Result<Job> {
        Ok(Job {
            program: Arc::new(self.catalog.snapshot(id)?.program.clone()),
            project_dir: self.catalog.workspace.project_dir(id.project()),
            backend: self.target.reader(id)?.backend().clone(),
            assumed: BTreeMap::new(),
            stand_ins: self.target.is_sandbox(),
            deploy: self.deploy_record(id, state)?,
            follows: state.and_then(State::deploy).map(|deploy| deploy.run),
            answers: Default::default(),
        })
    }

    /// Reports what differs from the state as we last read it without being a step: exports and protection.
    pub(super) fn note_exports(&self, turn: &mut Turn<'_>, exports: Option<&Properties>) -> Result<()> {
        let Some(exports) = exports else { return Ok(()) };
        let state = self
            .target
            .states
            .readable(&self.target.reader(turn.id)?, |state| state.outputs().values().collect())?;
        let before = state.as_deref().map(State::outputs).cloned().unwrap_or_default();
        let comparable = |value: Option<&Value>| value.map(|value| (value.revealed(), value.has_secret()));
        let names: std::collections::BTreeSet<_> = before.keys().chain(exports.keys()).collect();
        let differs = |name: &&String| comparable(before.get(*name)) != comparable(exports.get(*name));
        turn.report.changed_exports = names.into_iter().filter(differs).cloned().collect();
        turn.report.outputs =
            exports.iter().map(|(name, value)| (name.clone(), value.to_masked_json())).collect();
        turn.report.reason = self.protection_changes(turn.id, state.as_deref())?;
        if turn.report.reason.is_some() || state.is_none_or(|state| !state.is_deployed()) {
            turn.report.status = Status::Succeeded;
        }
        Ok(())
    }

    /// The engine shows no step for these, yet they decide what a later run may delete.
    fn protection_changes(&self, id: &StackId, state: Option<&State>) -> Result<Option<String>> {
        let resources = &self.catalog.snapshot(id)?.program.resources;
        let describe = |verb: &str, protect: bool| {
            let deployed = state.into_iter().flat_map(State::declared).filter(|it| it.protect != protect);
            let names = deployed
                .map(|it| it.name())
                .filter(|name| resources.get(*name).is_some_and(|it| it.protect == protect));
            Some(quoted(names)).filter(|names| !names.is_empty()).map(|names| format!("{verb} {names}"))
        };
        let changes: Vec<_> =
            describe("unprotects", false).into_iter().chain(describe("protects", true)).collect();
        Ok((!changes.is_empty()).then(|| changes.join("; ")))
    }
}

/// Older engines refuse such an import half way through the update. Newer ones adopt the resource and change it.
pub(super) fn check_imports(outcome: &Outcome) -> Result<()> {
    let Some(step) = outcome.mismatched_imports.first() else { return Ok(()) };
    let paths = quoted(step.properties.iter().map(|change| &change.path));
    bail!(
        Problem::new(format!(
            "the inputs to import `{}` do not match the existing resource: {paths}",
            step.name
        ))
        .hint("make the inputs equal what exists, deploy, and change them afterwards")
    )
}
