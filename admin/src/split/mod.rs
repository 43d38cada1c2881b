//! `split`: moving a monolith's resources into micro-stacks. It rewrites states and never touches a cloud.
//! A move that the code declares goes through the same code in `moves`.
//!
//! No progress is kept outside the states, so a rerun on any machine finds where the last one stopped.

mod accepted;
mod backups;
mod fence;
mod mapping;
mod matching;
mod monolith;
mod plan;
mod proof;
mod report;
mod request;
mod slots;
mod splitter;
mod suggestions;
mod survey;
#[cfg(test)]
mod tests;
mod transfer;
mod unfinished;

use accepted::Accepted;
use anyhow::Result;
use engine::{Interrupt, Supervision};
use mapping::Mapping;
pub use monolith::Monolith;

pub use report::{Report, StackPlan, Status};
pub use request::{Action, Request};
pub use slots::Missing;
use splitter::Splitter;

use crate::executor::Mover;
pub use crate::moves::records::Move;
pub use crate::moves::remainder::Staying;
use crate::report::ui::Ui;
use crate::target::Target;
use crate::{Catalog, Order};

/// `propose` shows the plan before the user is asked. A refusal that has a plan to show is in the report.
pub fn split(
    mut catalog: Catalog,
    request: &Request,
    ui: &dyn Ui,
    interrupt: &Interrupt,
    propose: &dyn Fn(&Report),
) -> Result<Report> {
    let (name, env) = Monolith::parse(&catalog.workspace, &request.monolith, request.env.as_deref())?;
    let accepted = Accepted::parse(&request.accept_updates)?;
    let mapping =
        request.mapping.as_ref().map(|file| Mapping::read(file, &env)).transpose()?.unwrap_or_default();
    let stacks = match request.action {
        Action::Move => request.destinations(&mut catalog, &name, &env, ui)?,
        _ => Order::default(),
    };
    let target = Target::open(&catalog, request.sandbox, ui)?;
    let monolith = Monolith::locate(&catalog.workspace, &target, &name, Some(&env))?;
    let shared = Supervision { interrupt: interrupt.clone(), ..Supervision::default() };
    let (target, shared) = (&target, &shared);
    let mover = Mover::new(target, ui, shared);
    let mut splitter = Splitter { catalog, target, mover, monolith, request, accepted, ui, shared };
    let survey = splitter.survey()?;
    match &request.action {
        Action::Restore(folder) => splitter.restore(&survey, folder),
        Action::LiftFence(program) => splitter.lift_fence(&survey, program.as_deref()),
        Action::Undo => splitter.undo(&survey),
        Action::Move if survey.has_let_go(&name)? => splitter.finish(&survey),
        Action::Move => {
            let (mut report, destinations) = splitter.plan(&survey, &stacks, &mapping)?;
            if report.status == Status::Planned && !request.dry_run {
                propose(&report);
                splitter.consent("Move this state?")?;
                splitter.transfer(&survey, destinations, &mut report)?;
            }
            Ok(report)
        }
    }
}
