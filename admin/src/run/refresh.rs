//! `drift` reports how the cloud differs from the state. `refresh` writes that into the state.

use anyhow::Result;
use engine::{Interrupt, Operation};
use utils::Problems;

use super::turn::Turn;
use super::{Action, Finished, Options, Session, StackReport};
use crate::report::ui::Ui;
use crate::{Catalog, Plan, Selection};

pub fn drift(
    catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
    interrupt: &Interrupt,
) -> Result<Finished> {
    let (session, plan) = prepare(catalog, selection, options, ui, interrupt)?;
    if options.dry_run {
        return Ok(Finished::Planned(plan));
    }
    let reports = session.pass("Checking", true, &plan, |turn| session.refresh_stack(turn, true));
    Ok(session.finish(session.report(Action::Drift, reports)))
}

pub fn refresh(
    catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
    interrupt: &Interrupt,
) -> Result<Finished> {
    let (session, plan) = prepare(catalog, selection, options, ui, interrupt)?;
    if options.dry_run {
        return Ok(Finished::Planned(plan));
    }
    let (mut problems, mut guarded) = (Vec::new(), false);
    for id in plan.ids() {
        if let Some(state) = session.deployed(id)? {
            problems.extend(session.left_by_a_killed_run(id, &state)?);
            problems.extend(session.belongs_to_others(id, &state));
            guarded |= session.needs_consent(id)?;
        }
    }
    Problems::check(problems)?;
    if guarded {
        let mut proposal = session.report(
            Action::Refresh,
            session.pass("Checking", true, &plan, |turn| session.refresh_stack(turn, true)),
        );
        if !proposal.is_ok() {
            for report in proposal.stacks.iter_mut().filter(|report| report.is_ok()) {
                *report = StackReport::skipped(&report.stack, "another stack could not be checked");
            }
            return Ok(session.finish(proposal));
        }
        session.propose(&proposal, Vec::new(), "Write these changes to the state?")?;
    }
    let reports = session.pass("Refreshing", false, &plan, |turn| session.refresh_stack(turn, false));
    Ok(session.finish(session.report(Action::Refresh, reports)))
}

fn prepare<'a>(
    catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &'a dyn Ui,
    interrupt: &Interrupt,
) -> Result<(Session<'a>, Plan)> {
    let (session, chosen) = Session::select(catalog, selection, options, ui, interrupt)?;
    let plan = Plan::new(&session.catalog, &chosen)?;
    if !options.dry_run {
        session.target.sync(&session.catalog, plan.ids())?;
        session.load_states(plan.ids())?;
    }
    Ok((session, plan))
}

impl Session<'_> {
    fn refresh_stack(&self, turn: &mut Turn<'_>, preview: bool) -> Result<()> {
        if self.deployed(turn.id)?.is_none() {
            return turn.leave("it is not deployed");
        }
        self.target.check_passphrase(turn.id)?;
        if !preview {
            self.fresh_state(turn.id)?;
        }
        let detached = self.target.detached(turn.id)?;
        let outcome = turn.operate(&detached.pulumi, Operation::Refresh { preview }, true)?;
        turn.accept(&outcome)
    }
}
