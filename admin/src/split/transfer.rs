//! Moving the state, in an order that leaves every resource with an owner wherever a kill lands.
//!
//! 1. Back up. 2. Hold each destination. 3. Fence the monolith. 4. Copy into the destinations. 5. Prove them.
//! 6. Drop the resources from the monolith: only this step cannot simply be undone. 7. Release the holds.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use engine::Pulumi;
use engine::export::Export;
use serde_json::{Value as Json, json};
use utils::{Problem, Problems, StackId};

use super::plan::Destination;
use super::survey::Survey;
use super::{Move, Report, Splitter, Status, remainder};
use crate::planner::split_records::{self as records, Held, Hold};
use crate::sync::StackFile;

impl Splitter<'_> {
    pub(super) fn transfer(
        &self,
        survey: &Survey,
        destinations: &[Destination],
        report: &mut Report,
    ) -> Result<()> {
        // The user may have taken a while to consent.
        self.check_unchanged(&survey.stored)?;
        let mut stacks = Vec::new();
        for destination in destinations {
            stacks.push(self.prepare(destination)?);
        }
        let backups = self.back_up(destinations)?;
        self.ui.note(format!("Backed up the states to {backups}"));
        report.backups = Some(backups);
        // From here on a failure is no refusal: something has been written.
        self.move_state(survey, &stacks, report).map_err(|error| {
            let causes: Vec<_> = Problems::of(&error).iter().map(Problem::to_string).collect();
            let next = records::next_steps(&self.monolith.name);
            anyhow!(
                "{}\nThe split is unfinished, and no cloud resource was touched.\nhint: {next}",
                causes.join("\n")
            )
        })?;
        report.status = Status::Moved;
        Ok(())
    }

    /// Creates the stack and its keys, and checks that it is as it was planned for.
    fn prepare<'d>(&self, destination: &'d Destination) -> Result<Prepared<'d>> {
        self.check_interrupt()?;
        let id = &destination.id;
        let pulumi = self.target.ready(id)?;
        let stored = self.export(id)?;
        let held = Hold::find(&stored)?;
        let before = held.as_ref().map_or(&stored, |held| &held.before);
        ensure!(before.is_same_state(&destination.before), changed(&id.to_string()));
        let secrets_provider = self.secrets_provider(id, &stored)?;
        Ok(Prepared { destination, pulumi, secrets_provider, is_held: held.is_some() })
    }

    /// What the stack's secrets are to be encrypted with: never the monolith's key.
    pub(super) fn secrets_provider(&self, id: &StackId, stored: &Export) -> Result<Json> {
        let of_file = StackFile::load(&self.target.stack_file(id))?.keys().for_state();
        let backend = self.monolith.pulumi.backend();
        let of_service = (!backend.is_self_managed()).then(|| {
            let stack = json!({"url": backend.url(), "owner": backend.organization(), "project": id.project(), "stack": id.name()});
            json!({"type": "service", "state": stack})
        });
        (stored.deployment.secrets_providers.clone().or(of_file).or(of_service))
            .with_context(|| format!("`{id}` has no key for its secrets"))
    }

    fn move_state(&self, survey: &Survey, stacks: &[Prepared], report: &mut Report) -> Result<()> {
        let name = &self.monolith.name;
        let moves: Vec<_> = report.stacks.iter().flat_map(|part| part.moves.clone()).collect();
        for stack in stacks.iter().filter(|stack| !stack.is_held) {
            let mut unchanged = stack.destination.before.clone();
            unchanged.admit_entries_of(&survey.state);
            self.write_held(stack, &moves, unchanged)?;
        }

        self.ui.note(format!("Fencing {name}"));
        let mut fence = survey.fence.clone();
        (fence.moving, fence.backups) = (moves.clone(), report.backups.clone().unwrap_or_default());
        self.check_unchanged(&survey.stored)?;
        self.write(&self.monolith.pulumi, &fence.around(name, survey.state.clone())?)?;
        let fenced = self.monolith.export()?;

        for stack in stacks {
            self.ui.note(format!("Copying into {}", stack.destination.id));
            self.write_held(stack, &moves, stack.destination.filled.clone())?;
        }
        let held = self.prove(stacks, report)?;

        self.ui.note(format!("Dropping what moved from {name}"));
        fence.moved.append(&mut fence.moving);
        let rest = fence.around(name, remainder::without(name, &survey.state, &moves)?)?;
        self.check_unchanged(&fenced)?;
        self.write(&self.monolith.pulumi, &rest)?;
        self.release(&held)
    }

    fn write_held(&self, stack: &Prepared, moves: &[Move], mut state: Export) -> Result<()> {
        let id = stack.destination.id.to_string();
        let own: Vec<_> = moves.iter().filter(|step| step.stack == id).cloned().collect();
        state.deployment.secrets_providers = Some(stack.secrets_provider.clone());
        self.write(
            &stack.pulumi,
            &Hold::put(&id, &self.monolith.name, &own, &stack.destination.before, state)?,
        )
    }

    /// Previews each destination on the real backend, and returns their states as the backend has them.
    fn prove(&self, stacks: &[Prepared], report: &mut Report) -> Result<BTreeMap<StackId, Held>> {
        let mut objections = Vec::new();
        for stack in stacks {
            let id = &stack.destination.id;
            self.ui.note(format!("Proving {id}"));
            let outcome = self.preview(id, &stack.pulumi, BTreeMap::new())?;
            objections.extend(self.objections(id, &outcome));
            report
                .stacks
                .iter_mut()
                .filter(|part| part.stack == *id)
                .for_each(|part| part.steps.clone_from(&outcome.steps));
        }
        Problems::check(objections)?;
        let mut all = BTreeMap::new();
        for Destination { id, filled, .. } in stacks.iter().map(|stack| stack.destination) {
            let ids = |state: &Export| {
                state.cloud().map(|entry| (entry.urn.clone(), entry.id.clone())).collect::<Vec<_>>()
            };
            match Hold::find(&self.export(id)?)? {
                Some(held) if ids(&held.filled) == ids(filled) => all.insert(id.clone(), held),
                _ => bail!(changed(&id.to_string())),
            };
        }
        Ok(all)
    }

    pub(super) fn release(&self, held: &BTreeMap<StackId, Held>) -> Result<()> {
        held.iter().try_for_each(|(id, held)| self.write(&self.target.reader(id)?, &held.filled))
    }

    /// An import overwrites whatever is there, so the state is compared just before it.
    pub(super) fn check_unchanged(&self, expected: &Export) -> Result<()> {
        ensure!(self.monolith.export()?.is_same_state(expected), changed(&self.monolith.name));
        Ok(())
    }

    pub(super) fn write(&self, pulumi: &Pulumi, state: &Export) -> Result<()> {
        self.check_interrupt()?;
        pulumi
            .import(state)
            .map_err(|error| anyhow!("{}", self.shared.redactor.redact(&format!("{error:#}"))))
    }
}

/// A destination that exists in the backend.
struct Prepared<'a> {
    destination: &'a Destination,
    pulumi: Pulumi,
    secrets_provider: Json,
    is_held: bool,
}

fn changed(stack: &str) -> Problem {
    Problem::new("another run changed its state meanwhile").in_stack(stack).hint("run the command again")
}
