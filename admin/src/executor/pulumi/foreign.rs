//! The real engine on a foreign program.

use std::time::SystemTime;

use anyhow::{Result, ensure};
use engine::foreign::ForeignRun;
use engine::removal::Extent;
use engine::{Event, Operation, Outcome, Pulumi, State, phrases};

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
        let mut outcome = self.operate(&stack.id, state, &pulumi, Operation::Foreign(run), is_shown)?;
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
        let operation = Operation::Foreign(ForeignRun {
            replace: &intent.replace,
            spared: spared(intent),
            update: Some((&intent.deploy, &intent.terms)),
            ..ForeignRun::preview(&plan, state.unwrap_or(&empty))
        });
        ensure!(!self.shared.interrupt.is_raised(), "interrupted");
        let mut record = self.begin_log(id, &pulumi, operation.name(), true)?;

        // The program may print a secret that this very update makes, which only the new state can teach us.
        let mut said = Vec::new();
        let mut outcome = pulumi.operate(operation, self.shared, &mut |event| match event {
            Event::Said(severity, text) => said.push((SystemTime::now(), *severity, text.clone())),
            step => record(SystemTime::now(), step),
        })?;
        let after = self.learn_state(&pulumi);
        for (time, severity, text) in said {
            if after.is_ok() || severity == engine::Severity::Error {
                record(time, &Event::Said(severity, self.shared.redactor.redact_values(&text)));
            }
        }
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
