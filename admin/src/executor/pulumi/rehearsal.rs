//! Previewing a stack over a state that its backend does not have yet, as after a move.

use std::collections::BTreeSet;

use anyhow::Result;
use engine::export::{Entry, Export};
use engine::foreign::ForeignRun;
use engine::host::Job;
use engine::state::ROOT_TYPE;
use engine::{Operation, Outcome, Pulumi, Rehearsal, State, Value, phrases, references};
use utils::StackId;

use super::PulumiEngine;
use crate::config::copying;
use crate::planner::facts::Stack;
use crate::planner::update::Intent;
use crate::sync::StackFile;

impl PulumiEngine<'_> {
    pub(super) fn preview_over(
        &self,
        stack: &Stack,
        unwritten: &Export,
        state: Option<&State>,
        intent: &Intent,
        is_shown: bool,
    ) -> Result<Outcome> {
        let (id, target, rehearsal) = (&stack.id, self.store.target, Rehearsal::new()?);
        rehearsal.put(&id.to_string(), unwritten)?;
        let lent = self.rehearsed.lock().lent.get(id).cloned();
        let (project, own) = (target.copy(id)?, self.config_secrets(id)?);
        let secrets = lent.clone().unwrap_or_default();
        for plaintext in own.values().chain(secrets.values()) {
            self.shared.redactor.learn(&Value::from(plaintext.as_str()).into_secret());
        }
        copying::encrypt_for(&rehearsal, &project.stack_file, id, &own, &secrets)?;
        let pulumi = rehearsal.host(&project.pulumi);

        // Only a split has to compare secrets, which takes the engine's plan.
        let plan = lent.is_some().then(|| rehearsal.plan_file());
        let mut outcome = if stack.is_foreign() {
            let pulumi = target.foreign_program(id, &pulumi, &project.stack_file)?;
            self.rehearse_foreign(stack, state, &rehearsal, &pulumi, is_shown)?
        } else {
            target.link_local_files(id, stack.program(), &project.stack_file)?;
            let job = Job { backend: pulumi.backend().clone(), ..self.job(stack, state, intent)? };
            let operation = Operation::Preview { job: &job, replace: &intent.replace, plan: plan.as_deref() };
            self.operate(id, state, &pulumi, operation, is_shown)?
        };
        self.advise_on_imports(stack, &mut outcome);
        if plan.is_some() && outcome.errors.is_empty() {
            let exports =
                rehearsal.complete(&mut outcome, &id.to_string(), unwritten, &self.shared.redactor)?;
            if stack.is_foreign() {
                outcome.exports = Some(exports);
            }
        }
        Ok(outcome)
    }

    fn config_secrets(&self, id: &StackId) -> Result<copying::Plaintexts> {
        if let Some(known) = self.plaintexts.lock().get(id) {
            return Ok(known.clone());
        }
        let target = self.store.target;
        let plaintexts = copying::decrypt(target, id, &StackFile::load(&target.stack_file(id))?)?;
        self.plaintexts.lock().insert(id.clone(), plaintexts.clone());
        Ok(plaintexts)
    }

    /// The program reads other stacks for itself, so their exports have to be on the rehearsal's backend too. Its
    /// `reads` may not list them all, and it is run again for each other one that it asks for.
    fn rehearse_foreign(
        &self,
        stack: &Stack,
        state: Option<&State>,
        rehearsal: &Rehearsal,
        pulumi: &Pulumi,
        is_shown: bool,
    ) -> Result<Outcome> {
        let (id, empty) = (&stack.id, State::default());
        let before = state.unwrap_or(&empty);
        let mut upstreams: BTreeSet<_> = stack.program().reads.keys().cloned().collect();
        upstreams.extend(before.references(id.project()).into_iter().map(|reference| reference.stack));
        upstreams.extend(self.rehearsed.lock().states.keys().cloned());
        for upstream in upstreams.iter().filter(|upstream| **upstream != id.to_string()) {
            self.copy_exports(id, upstream, rehearsal)?;
        }
        let (plan, unedited) =
            (self.plans.path().join(super::file_name(id, "rehearsal")), rehearsal.plan_file());
        let run = ForeignRun { unedited_plan: Some(&unedited), ..ForeignRun::preview(&plan, before) };
        loop {
            let mut outcome = self.operate(id, state, pulumi, Operation::Foreign(run), is_shown)?;
            let asked_for = outcome.errors.iter().find_map(|error| phrases::unknown_stack(error));
            if let Some(upstream) = asked_for.map(|name| references::in_project(name, id.project()))
                && upstreams.insert(upstream.clone())
                && self.copy_exports(id, &upstream, rehearsal)?
            {
                continue;
            }
            self.add_hint(stack, &mut outcome);
            return Ok(outcome);
        }
    }

    /// Returns whether the reader's backend has such a stack, or will have.
    fn copy_exports(&self, reader: &StackId, upstream: &str, rehearsal: &Rehearsal) -> Result<bool> {
        let unwritten = self.rehearsed.lock().states.get(upstream).cloned();
        let exports = match unwritten {
            Some(state) => Some(state.of_type(ROOT_TYPE).map(Entry::decoded_outputs).unwrap_or_default()),
            None => self.exports_for(reader, upstream)?,
        };
        let Some(exports) = exports else { return Ok(false) };
        exports.values().for_each(|value| self.shared.redactor.learn(value));
        rehearsal.put_exports(upstream, &exports)?;
        Ok(true)
    }
}
