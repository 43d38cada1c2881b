//! Carrying out a split.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use utils::{Problem, Problems};

use super::survey::Survey;
use super::{Report, Splitter, Status};
use crate::moves::handover::{Destination, Handover};
use crate::moves::records;
use crate::moves::remainder;

impl Splitter<'_> {
    pub(super) fn transfer(
        &self,
        survey: &Survey,
        destinations: Vec<Destination>,
        report: &mut Report,
    ) -> Result<()> {
        let (name, source) = (&self.monolith.name, &self.monolith.pulumi);
        let moves: Vec<_> = destinations.iter().flat_map(|to| to.moves.clone()).collect();
        let (rest, mut fence) = (remainder::without(name, &survey.state, &moves)?, survey.fence.clone());
        fence.is_declared = false;
        let mut handover =
            Handover { source: name.clone(), state: survey.state.clone(), rest, fence, destinations };
        report.backups = Some(self.mover.prepare(source, &mut handover)?);
        // From here on a failure is no refusal: something has been written.
        self.mover.hand_over(source, &handover, || self.prove(report)).map_err(|error| {
            let causes: Vec<_> = Problems::of(&error).iter().map(Problem::to_string).collect();
            let next = records::next_steps(name);
            anyhow!(
                "{}\nThe split is unfinished, and no cloud resource was touched.\nhint: {next}",
                causes.join("\n")
            )
        })?;
        report.status = Status::Moved;
        Ok(())
    }

    /// Previews each destination on the real backend.
    fn prove(&self, report: &mut Report) -> Result<()> {
        let mut objections = Vec::new();
        for part in report.stacks.iter_mut().filter(|part| !part.moves.is_empty()) {
            self.ui.note(format!("Proving {}", part.stack));
            let outcome = self.preview(&part.stack, &self.target.in_place(&part.stack)?, BTreeMap::new())?;
            objections.extend(self.objections(&part.stack, &outcome));
            part.steps = outcome.steps;
        }
        Ok(Problems::check(objections)?)
    }
}
