//! The real engine on a foreign program.

use std::time::SystemTime;

use anyhow::{Context, Result};
use engine::foreign::ForeignRun;
use engine::removal::Extent;
use engine::{Event, Operation, Outcome, Properties, Pulumi, Severity, State, phrases};
use utils::StackId;

use super::{PulumiEngine, file_name};
use crate::planner::facts::Stack;
use crate::planner::update::Intent;
use crate::report::text::code;

impl PulumiEngine<'_> {
    /// Its references lead to the stacks beside it, so unlike one of ours it cannot be previewed on a temporary
    /// backend. A stack that its backend lacks is created there, empty.
    pub(super) fn preview_foreign(
        &self,
        stack: &Stack,
        state: Option<&State>,
        intent: &Intent,
        is_shown: bool,
    ) -> Result<Outcome> {
        let target = self.store.target;
        let pulumi = if state.is_some() { target.in_place(&stack.id)? } else { target.ready(&stack.id)? };
        if !stack.file.secrets.is_empty() || stack.file.imports_environments {
            pulumi.learn_config_secrets(&self.shared.redactor)?;
        }
        let (plan, empty) = (self.plans.path().join(file_name(&stack.id, "json")), State::default());
        let run = ForeignRun {
            replace: &intent.replace,
            spared: spared(intent),
            ..ForeignRun::preview(&plan, state.unwrap_or(&empty))
        };
        let learn = |previewed: &Outcome| self.learn_unlisted_exports(stack, previewed);
        let (mut outcome, _) = self.run_program(&stack.id, state, &pulumi, run, is_shown, learn)?;
        self.add_hint(stack, &mut outcome);
        Ok(outcome)
    }

    pub(super) fn update_foreign(
        &self,
        stack: &Stack,
        state: Option<&State>,
        intent: &Intent,
    ) -> Result<Outcome> {
        let (id, empty) = (&stack.id, State::default());
        let (pulumi, plan) = (self.store.target.in_place(id)?, self.plans.path().join(file_name(id, "json")));
        let run = ForeignRun {
            replace: &intent.replace,
            spared: spared(intent),
            update: Some((&intent.deploy, &intent.terms)),
            ..ForeignRun::preview(&plan, state.unwrap_or(&empty))
        };
        // The program may print a secret that this very update makes, which only the new state can teach us.
        let (mut outcome, after) =
            self.run_program(id, state, &pulumi, run, true, |_| self.learn_state(&pulumi))?;
        match after {
            Ok(after) if outcome.errors.is_empty() => {
                if outcome.waits && !intent.terms.put_off.is_empty() {
                    let noted = pulumi.note_that_it_finished(&intent.deploy, &after);
                    outcome
                        .errors
                        .extend(noted.err().map(|error| format!("cannot record its update: {error:#}")));
                }
                // The state also keeps the dropped exports while deletes are put off.
                let registered = outcome.registered.as_ref().and_then(|it| it.exports.as_ref());
                let after = registered.map(|names| after.with_only_these_exports(names)).unwrap_or(after);
                outcome.exports = Some(after.outputs().clone());
            }
            Ok(_) => {}
            Err(error) => outcome.errors.push(format!("cannot read the state that it left: {error:#}")),
        }
        self.add_hint(stack, &mut outcome);
        Ok(outcome)
    }

    /// Runs the program, and holds back what it prints until `learn` has taught the redactor the secrets that only the
    /// run itself leads to. If that fails, only its errors are kept.
    fn run_program<T>(
        &self,
        id: &StackId,
        state: Option<&State>,
        pulumi: &Pulumi,
        run: ForeignRun<'_>,
        is_shown: bool,
        learn: impl FnOnce(&Outcome) -> Result<T>,
    ) -> Result<(Outcome, Result<T>)> {
        let operation = Operation::Foreign(run);
        let mut record = self.begin(id, state, pulumi, operation.name(), is_shown)?;
        let mut said = Vec::new();
        let mut outcome = pulumi.operate(operation, self.shared, &mut |event| match event {
            Event::Said(severity, text) => said.push((SystemTime::now(), *severity, text.clone())),
            step => record(SystemTime::now(), step),
        })?;
        let learnt = learn(&outcome);
        if let Err(error) = &learnt {
            said.retain(|(_, severity, _)| *severity == Severity::Error);
            let why = format!("what the program printed is left out, since it may hold a secret: {error:#}");
            said.push((SystemTime::now(), Severity::Info, why));
        }
        for (time, severity, text) in said {
            record(time, &Event::Said(severity, self.shared.redactor.redact_values(&text)));
        }
        for error in &mut outcome.errors {
            *error = self.shared.redactor.redact_values(error);
        }
        Ok((outcome, learnt))
    }

    /// Only a preview shows which stacks the program reads besides those in its `reads`, such as other teams'.
    fn learn_unlisted_exports(&self, stack: &Stack, previewed: &Outcome) -> Result<()> {
        let resources = previewed.registered.iter().flat_map(|it| it.resources.clone()).collect();
        for reference in (State { resources, ..State::default() }).references(stack.id.project()) {
            if !stack.program().reads.contains_key(&reference.stack) {
                let exports = self.exports_for(&stack.id, &reference.stack)?;
                let exports = exports.with_context(|| format!("cannot find {}", code(&reference.stack)))?;
                exports.values().for_each(|value| self.shared.redactor.learn(value));
            }
        }
        Ok(())
    }

    /// The exports of `upstream` as the reader's program gets them, if it is on the reader's backend.
    pub(super) fn exports_for(&self, reader: &StackId, upstream: &str) -> Result<Option<Properties>> {
        let (target, Ok(id)) = (self.store.target, StackId::any(upstream)) else { return Ok(None) };
        let mut client = target.for_environment(target.environment(reader)?)?.for_stack(upstream);
        if let Some(passphrase) = target.passphrases.get(&id) {
            client = client.with_passphrase(passphrase);
        }
        Ok(client.revealed_state()?.map(|state| state.outputs().clone()))
    }

    fn learn_state(&self, pulumi: &Pulumi) -> Result<State> {
        let state = pulumi.revealed_state()?.unwrap_or_default();
        state.values().for_each(|value| self.shared.redactor.learn(value));
        Ok(state)
    }

    /// Adds the next step to the errors of a program that could not start, or stopped.
    pub(super) fn add_hint(&self, stack: &Stack, outcome: &mut Outcome) {
        let Some(foreign) = self.catalog.foreign(&stack.id) else { return };
        let (errors, folder) = (outcome.errors.join("\n"), code(&foreign.path));
        let hint = if phrases::is_missing_dependency(&errors) {
            format!("install the dependencies of {folder}: cargo xtask pulumi {} -- install", stack.id)
        } else if phrases::is_missing_runtime(&errors) {
            let runtime = code(&foreign.runtime);
            format!(
                "{folder} needs the runtime {runtime}, and Pulumi's plugin for it; install them on this machine"
            )
        } else if outcome.registered.as_ref().is_some_and(|it| it.called_exit) {
            "its program exited before its end, so nothing was deleted; mend the program".to_owned()
        } else {
            return;
        };
        if let Some(last) = outcome.errors.last_mut() {
            last.push_str(&format!("\nhint: {hint}"));
        }
    }
}

fn spared(intent: &Intent) -> &[String] {
    if let Extent::Sparing(urns) = &intent.extent { urns } else { &[] }
}
