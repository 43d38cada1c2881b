//! One pass over a plan, and the report of it.

use std::collections::BTreeMap;

use anyhow::Result;
use parking_lot::Mutex;
use utils::Problems;

use super::schedule::{Ending, Limits, schedule};
use super::turn::Turn;
use super::{Action, Report, Session, StackReport};
use crate::Plan;
use crate::report::ui::Event;

impl Session<'_> {
    /// Gives each stack of the plan its turn. `preview` says that nothing is changed, and so nothing is retried.
    pub(super) fn pass(
        &self,
        title: &'static str,
        preview: bool,
        plan: &Plan,
        work: impl Fn(&mut Turn<'_>) -> Result<()> + Sync,
    ) -> Vec<StackReport> {
        let ids: Vec<_> = plan.ids().cloned().collect();
        let index: BTreeMap<_, _> = ids.iter().zip(0..).collect();
        let indexes = |planned: &crate::planner::order::Planned| {
            planned.after.iter().filter_map(|id| index.get(id).copied()).collect()
        };
        let after: Vec<_> = plan.stacks().iter().map(indexes).collect();
        let reports: Vec<_> = ids.iter().map(|id| Mutex::new(StackReport::new(id))).collect();
        let report = |task: usize| reports[task].lock();
        let is_interrupted = || self.shared.interrupt.is_raised();

        self.ui.event(Event::PassBegan { title, stacks: &ids, preview });
        let limits =
            Limits { jobs: self.jobs(), fail_fast: self.options.fail_fast, is_interrupted: &is_interrupted };
        let take_turn = |task: usize| {
            *report(task) = self.take_turn(&ids[task], if preview { 0 } else { self.options.retries }, &work);
            report(task).is_ok()
        };
        schedule(&after, &limits, take_turn, |task, ending| {
            let mut report = report(task);
            let skipped = |reason: &str| StackReport::skipped(&ids[task], reason);
            match ending {
                Ending::Blocked(cause) => *report = skipped(&format!("{} failed", ids[cause])),
                Ending::Cancelled if is_interrupted() => *report = skipped("interrupted"),
                Ending::Cancelled => *report = skipped("another stack failed, with --fail-fast"),
                Ending::Failed if report.is_ok() => {
                    report.error = Some("microstack crashed; please report the message above".to_owned());
                    report.settle();
                }
                Ending::Failed | Ending::Succeeded => {}
            }
            self.ui.event(Event::StackEnded(&report));
        });
        self.ui.event(Event::PassEnded);
        reports.into_iter().map(Mutex::into_inner).collect()
    }

    pub(super) fn report(&self, command: Action, stacks: Vec<StackReport>) -> Report {
        Report {
            target: self.target.kind,
            command,
            interrupted: self.shared.interrupt.is_raised(),
            stacks,
            stale: Vec::new(),
        }
    }

    /// Shows what the run will do and asks once for all of it.
    pub(super) fn propose(
        &self,
        proposal: &Report,
        refusals: Vec<utils::Problem>,
        question: &str,
    ) -> Result<()> {
        self.ui.event(Event::Proposal(proposal));
        Problems::check(refusals)?;
        self.ui.consent(self.options.yes, question)
    }
}
