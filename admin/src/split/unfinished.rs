//! Ending a split that was stopped: by its last step, or by giving it up.

use anyhow::{Result, bail};
use utils::Problem;

use super::survey::Survey;
use super::{Report, Splitter, StackPlan, Status};
use crate::report::text::quoted;

impl Splitter<'_> {
    /// Does the last step of a split that was stopped after its proof.
    pub(super) fn finish(&self, survey: &Survey) -> Result<Report> {
        let mut report = self.unfinished_report(survey);
        self.ui.note(format!(
            "An earlier split has proved its move, and only has to release {}.",
            quoted(survey.held.keys())
        ));
        if !self.request.dry_run {
            self.consent("Finish it?")?;
            for (id, held) in &survey.held {
                self.mover.write(&self.target.reader(id)?, &held.filled)?;
            }
            report.status = Status::Moved;
        }
        Ok(report)
    }

    pub(super) fn undo(&self, survey: &Survey) -> Result<Report> {
        let name = &self.monolith.name;
        if survey.has_let_go(name)? || (survey.held.is_empty() && survey.fence.moving.is_empty()) {
            let problem =
                Problem::new("it has no unfinished split that can still be given up").in_stack(name);
            let folder = if survey.fence.is_empty() { "FOLDER" } else { &survey.fence.backups };
            bail!(
                problem
                    .hint(format!("to reverse a finished one: cargo xtask split {name} --restore {folder}"))
            );
        }
        let report = self.unfinished_report(survey);
        self.ui
            .note(format!("This leaves {name} as the only owner of what its unfinished split was moving."));
        if self.request.dry_run {
            return Ok(report);
        }
        self.consent("Give up that split?")?;
        let mut fence = survey.fence.clone();
        fence.moving.clear();
        self.mover.write(&self.monolith.pulumi, &fence.around(name, survey.state.clone())?)?;
        for (id, held) in &survey.held {
            self.mover.write(&self.target.reader(id)?, &held.before)?;
        }
        Ok(Report { status: Status::Undone, ..report })
    }

    fn unfinished_report(&self, survey: &Survey) -> Report {
        Report {
            stacks: survey
                .held
                .iter()
                .map(|(id, held)| StackPlan::new(id, held.hold.moves.clone()))
                .collect(),
            backups: (!survey.fence.is_empty()).then(|| survey.fence.backups.clone()),
            ..self.report(Status::Planned, survey)
        }
    }
}
