//! One stack's turn in a pass: running its engines, logging them, and retrying.

use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use engine::{Lock, Operation, Outcome, Pulumi};
use utils::{Problems, StackId};

use super::{Session, StackReport};
use crate::report::ui::Event;

const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_secs(120);

pub(super) struct Turn<'a> {
    pub(super) id: &'a StackId,
    pub(super) report: StackReport,
    session: &'a Session<'a>,
}

/// A failure of the engine or the cloud, which may pass. A refusal of ours would only come again.
#[derive(Debug)]
struct Transient(String);

impl std::fmt::Display for Transient {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Transient {}

pub(super) fn locked(locks: &[Lock], id: &StackId) -> anyhow::Error {
    let owners: Vec<_> = locks.iter().map(Lock::to_string).collect();
    let next = format!("wait for that run; if it is dead: cargo xtask recover {id}");
    Transient(format!("it is locked by {}\nhint: {next}", owners.join(" and "))).into()
}

impl Turn<'_> {
    /// Runs the engine and logs what it says. `shown` also passes its steps to the display.
    pub(super) fn operate(
        &mut self,
        pulumi: &Pulumi,
        operation: Operation<'_>,
        shown: bool,
    ) -> Result<Outcome> {
        let session = self.session;
        if session.shared.interrupt.is_raised() {
            bail!("interrupted");
        }
        // A provider's message may quote a secret that only the old state has.
        let state = session
            .target
            .states
            .readable(&session.target.reader(self.id)?, |state| state.values().collect())?;
        state.iter().flat_map(|state| state.values()).for_each(|value| session.shared.redactor.learn(value));

        let file = session.log_dir()?.join(format!("{}.{}.log", self.id.project(), self.id.name()));
        let mut log = fs_err::OpenOptions::new().create(true).append(true).open(&file)?;
        self.report.log = file.strip_prefix(session.catalog.workspace.root()).ok().map(PathBuf::from);
        writeln!(log, "== {} {}", operation.name(), pulumi.stack_name())?;
        let mut tell = |event: &engine::Event| {
            // A full disk must not stop an update half way.
            let _ =
                writeln!(log, "{} {event}", humantime::format_rfc3339_seconds(std::time::SystemTime::now()));
            if shown {
                session.ui.event(Event::Engine(self.id, event));
            }
        };
        pulumi.operate(operation, &session.shared, &mut tell)
    }

    /// Adds the outcome's steps to the report, and fails with the engine's own message if it did.
    pub(super) fn accept(&mut self, outcome: &Outcome) -> Result<()> {
        self.add_steps(outcome);
        self.check(outcome)
    }

    pub(super) fn add_steps(&mut self, outcome: &Outcome) {
        self.report.steps.retain(|earlier| outcome.steps.iter().all(|step| step.urn != earlier.urn));
        self.report.steps.extend(outcome.steps.iter().cloned());
    }

    pub(super) fn check(&self, outcome: &Outcome) -> Result<()> {
        let message = outcome.errors.join("\n");
        let locks = Lock::in_message(&message);
        if outcome.errors.is_empty() {
            Ok(())
        } else if !locks.is_empty() {
            Err(locked(&locks, self.id))
        } else if self.session.shared.interrupt.is_raised() {
            Err(anyhow!("interrupted: {message}"))
        } else if outcome.lost_its_backend() {
            let (id, backend) = (self.id, self.session.target.reader(self.id)?.backend().address());
            Err(anyhow!(
                "its state could not be saved to `{backend}`, and may lack the last change: {message}\n\
                 hint: once the backend is back: cargo xtask recover {id}"
            ))
        } else if outcome.left_its_plan() {
            Err(anyhow!(
                "it stopped before a step that its preview did not show: {message}\nhint: run it again to see that step and confirm it"
            ))
        } else {
            Err(Transient(message).into())
        }
    }

    pub(super) fn leave(&mut self, reason: &str) -> Result<()> {
        self.report.reason = Some(reason.to_owned());
        Ok(())
    }
}

impl Session<'_> {
    pub(super) fn take_turn(
        &self,
        id: &StackId,
        retries: u32,
        work: &impl Fn(&mut Turn<'_>) -> Result<()>,
    ) -> StackReport {
        self.ui.event(Event::StackBegan(id));
        let (start, mut attempt) = (Instant::now(), 0);
        let mut turn = Turn { id, report: StackReport::new(id), session: self };
        while let Err(error) = work(&mut turn) {
            if attempt < retries && error.is::<Transient>() {
                let delay = FIRST_RETRY.saturating_mul(2u32.saturating_pow(attempt)).min(LONGEST_RETRY);
                attempt += 1;
                self.ui.event(Event::Retrying { stack: id, attempt, delay });
                self.shared.interrupt.sleep(delay);
                if !self.shared.interrupt.is_raised() {
                    continue;
                }
            }
            let describe = |problem: utils::Problem| {
                problem
                    .hint
                    .map_or(problem.message.clone(), |hint| format!("{}\nhint: {hint}", problem.message))
            };
            let message = Problems::of(&error).into_iter().map(describe).collect::<Vec<_>>().join("\n");
            turn.report.error = Some(self.shared.redactor.redact_values(&message));
            break;
        }
        turn.report.seconds = (start.elapsed().as_secs_f64() * 100.0).round() / 100.0;
        turn.report.settle();
        turn.report
    }
}
