//! Previewing stacks in order. What an earlier stack will change is unknown to its readers, never made up.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use engine::host::Job;
use engine::{Interrupt, Operation, Outcome, Properties, State};
use parking_lot::Mutex;
use utils::{Problem, StackId};

use super::turn::Turn;
use super::{Action, Finished, Options, Session, StackReport, Standing};
use crate::report::text::quoted;
use crate::report::ui::Ui;
use crate::{Catalog, Need, Plan, Selection};

/// For each previewed stack, the exports that this run will add, change or remove.
type Upcoming = Mutex<BTreeMap<String, Vec<String>>>;

pub fn preview(
    mut catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
    interrupt: &Interrupt,
) -> Result<Finished> {
    let chosen = selection.resolve(&mut catalog, Need::Code, ui)?;
    let plan = Plan::new(&catalog, &chosen)?;
    let session = Session::open(catalog, options, ui, interrupt)?;
    if options.dry_run {
        return session.explain(plan, selection.changed);
    }
    session.target.sync(&session.catalog, plan.ids())?;
    session.check_preview(&plan)?;
    let report = session.report(Action::Preview, session.preview_pass(&plan, selection.changed));
    if let Some(path) = options.plan_file.as_ref().filter(|_| report.is_ok()) {
        session.save_plan(path, &report.stacks)?;
    }
    Ok(session.finish(report))
}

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
        let state = self.target.state(id)?;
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
        let (mut assumed, reader) = (BTreeMap::new(), self.target.reader(id)?);
        for (upstream, read) in &self.catalog.snapshot(id)?.program.reads {
            let changing = upcoming.lock().get(upstream).cloned().unwrap_or_default();
            let reader = reader.for_stack(upstream);
            let deployed = self.target.states.deployed(&reader)?.is_some();
            // A stack that does not exist is previewed on a temporary backend, where no upstream does either.
            if !exists || !deployed || changing.iter().any(|export| read.exports.contains(export)) {
                let mut values = self.deployed_exports(&reader, read)?;
                values.retain(|export, _| !changing.contains(export));
                assumed.insert(upstream.clone(), values);
            }
        }
        Ok(assumed)
    }

    pub(super) fn job(&self, id: &StackId, state: Option<&State>) -> Result<Job> {
        let job = self.target.job(&self.catalog, id, self.deploy_record(id, state)?)?;
        Ok(Job { follows: state.and_then(State::deploy).map(|deploy| deploy.run), ..job })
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
