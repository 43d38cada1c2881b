//! Previews, updates, refreshes and destroys: the long commands, which stream events and can be interrupted.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::Result;

use crate::event::{Raw, is_noise};
use crate::host::{Host, Job};
use crate::{Event, Interrupt, Op, Properties, Pulumi, Redactor, Severity, Step};

/// Providers mostly wait, so the engine's default of four a core is too few on a small machine.
const PARALLEL: &str = "--parallel=32";

/// One phase of work for the engine.
#[derive(Clone, Copy)]
pub enum Operation<'a> {
    /// With `plan`, it saves the steps there for an update to keep to.
    Preview {
        job: &'a Job,
        replace: &'a [String],
        plan: Option<&'a Path>,
    },
    Up {
        job: &'a Job,
        replace: &'a [String],
        plan: Option<&'a Path>,
    },
    Refresh {
        preview: bool,
    },
    Destroy,
}

/// What a run shares among its engines.
#[derive(Clone, Default)]
pub struct Supervision {
    pub interrupt: Interrupt,
    pub redactor: Redactor,
}

/// How an operation ended.
#[derive(Debug, Default)]
pub struct Outcome {
    /// What was done, or in a preview would be: one step a resource, the most damaging first.
    pub steps: Vec<Step>,
    /// The engine's error messages. It succeeded if there are none.
    pub errors: Vec<String>,
    /// The exports, if the program ran to its end.
    pub exports: Option<Properties>,
    /// Imports that would go on to change the live resource.
    pub mismatched_imports: Vec<Step>,
}

impl Outcome {
    /// Whether it was stopped before a step that its plan did not have.
    pub fn left_its_plan(&self) -> bool {
        self.errors
            .iter()
            .any(|error| error.contains("violates plan") || error.contains("not allowed by the plan"))
    }

    /// Whether the backend stopped taking the state, which then lacks the last step and keeps its lock.
    pub fn lost_its_backend(&self) -> bool {
        self.errors.iter().any(|error| error.contains("failed to save snapshot"))
    }

    /// Whether it failed only because a planned step turned out not to be needed.
    pub fn did_less_than_planned(&self) -> bool {
        !self.errors.is_empty() && self.errors.iter().all(|error| error.contains("none were seen"))
    }
}

impl Operation<'_> {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Preview { .. } => "preview",
            Self::Up { .. } => "up",
            Self::Refresh { preview: true } => "refresh --preview-only",
            Self::Refresh { preview: false } => "refresh",
            Self::Destroy => "destroy",
        }
    }

    fn arguments(&self) -> Vec<String> {
        let (words, replace, plan): (&[&str], &[String], _) = match *self {
            Self::Preview { replace, plan, .. } => {
                (&["preview"], replace, plan.map(|plan| ("--save-plan", plan)))
            }
            Self::Up { replace, plan, .. } => {
                (&["up", "--yes", "--skip-preview"], replace, plan.map(|plan| ("--plan", plan)))
            }
            Self::Refresh { preview: true } => (&["refresh", "--preview-only"], &[], None),
            Self::Refresh { preview: false } => (&["refresh", "--yes", "--skip-preview"], &[], None),
            Self::Destroy => (&["destroy", "--yes", "--skip-preview"], &[], None),
        };
        let mut arguments: Vec<_> =
            words.iter().chain(&["--json", PARALLEL]).map(|word| (*word).to_owned()).collect();
        arguments.extend(replace.iter().map(|urn| format!("--replace={urn}")));
        arguments.extend(plan.map(|(flag, file)| format!("{flag}={}", file.display())));
        if let Self::Up { job, .. } = self {
            arguments.push(format!("--message={}", serde_json::json!(job.deploy)));
        }
        arguments
    }
}

impl Pulumi {
    /// Runs an operation to its end, telling `report` of each event. Secrets are masked in both.
    pub fn operate(
        &self,
        operation: Operation<'_>,
        shared: &Supervision,
        report: &mut dyn FnMut(&Event),
    ) -> Result<Outcome> {
        let mut arguments = operation.arguments();
        let host = match operation {
            Operation::Preview { job, plan, .. } => Some(Host::start(self, job, plan.is_some(), shared)?),
            Operation::Up { job, .. } => Some(Host::start(self, job, false, shared)?),
            _ => None,
        };
        arguments.extend(host.as_ref().map(|host| format!("--client=127.0.0.1:{}", host.port)));
        let mut command = self.command(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
        let mut child = self.spawn(command.env("PULUMI_ENABLE_STREAMING_JSON_PREVIEW", "true"))?;
        let (pid, stdout, stderr) = (child.id(), child.stdout.take(), child.stderr.take());
        shared.interrupt.set_listening(pid, false);

        let mut tally = Tally::default();
        let counts_at_start = matches!(operation, Operation::Preview { .. });
        let mut stray = Vec::new();
        std::thread::scope(|scope| {
            scope.spawn(|| stderr.map(|mut stderr| stderr.read_to_end(&mut stray)));
            let lines = stdout
                .into_iter()
                .flat_map(|stdout| BufReader::new(stdout).split(b'\n').map_while(Result::ok));
            for line in lines.filter(|line| line.starts_with(b"{")) {
                let Ok(raw) = serde_json::from_slice::<Raw>(&line) else {
                    tally.misread = true;
                    continue;
                };
                tally.ended |= raw.is_last();
                shared.interrupt.set_listening(pid, !tally.ended);
                if let Some(event) =
                    raw.reduce(matches!(operation, Operation::Refresh { .. }), &shared.redactor)
                {
                    tally.count(&event, counts_at_start);
                    report(&event);
                }
            }
        });
        shared.interrupt.forget(pid);
        let status = child.wait()?;

        let stray = shared.redactor.redact(&String::from_utf8_lossy(&stray));
        let stray = stray.lines().filter(|line| !is_noise(line)).collect::<Vec<_>>().join("\n");
        let stray = stray.trim_start_matches("error: ").to_owned();
        if !stray.is_empty() {
            report(&Event::Said(
                if status.success() { Severity::Info } else { Severity::Error },
                stray.clone(),
            ));
        }
        let mut outcome = tally.finish(host.and_then(Host::finish));
        if tally.misread && counts_at_start {
            // It could have been a delete, which would then be missing from what the user confirms.
            outcome
                .errors
                .push("the engine sent an event that this microstack cannot read; upgrade it".to_owned());
        } else if status.success() && tally.ended {
            outcome.errors.clear();
        } else if outcome.errors.is_empty() {
            // With no events, an empty list of steps would pass for "no changes".
            let silent = if status.success() {
                "the engine sent no events".to_owned()
            } else {
                format!("the engine ended with {status}")
            };
            outcome.errors.push(if stray.is_empty() { silent } else { stray });
        }
        Ok(outcome)
    }
}

#[derive(Default)]
struct Tally {
    steps: BTreeMap<String, Step>,
    errors: Vec<String>,
    mismatched_imports: Vec<Step>,
    /// The names of imports that an older engine would refuse. In a preview it only warns of them.
    doomed_imports: Vec<String>,
    ended: bool,
    misread: bool,
}

impl Tally {
    fn count(&mut self, event: &Event, at_start: bool) {
        match event {
            Event::Began(step) if at_start => self.add(step),
            Event::Ended(step) if !at_start => self.add(step),
            Event::Ended(step) if step.op == Op::Import && self.doomed_imports.contains(&step.name) => {
                self.mismatched_imports.push(step.clone());
            }
            Event::Said(Severity::Warning, text) => {
                let doomed = text.split_once(": inputs to import do not match");
                self.doomed_imports.extend(doomed.map(|(name, _)| name.to_owned()));
            }
            // The engine's closing line adds nothing to the errors before it.
            Event::Said(Severity::Error, text)
                if ["update failed", "preview failed"].contains(&text.as_str()) => {}
            Event::Said(Severity::Error, text) if !self.errors.contains(text) => {
                self.errors.push(text.clone())
            }
            _ => {}
        }
    }

    /// A replacement is three steps to the engine and one to us.
    fn add(&mut self, step: &Step) {
        let known = self.steps.entry(step.urn.clone()).or_insert_with(|| step.clone());
        if known.op == Op::Import && step.op != Op::Import {
            self.mismatched_imports.push(step.clone());
        }
        if step.op < known.op
            || (step.op == known.op && known.properties.iter().all(|change| change.new.is_none()))
        {
            *known = step.clone();
        }
    }

    fn finish(&mut self, exports: Option<Properties>) -> Outcome {
        let mut steps: Vec<_> = std::mem::take(&mut self.steps).into_values().collect();
        steps.sort_by(|a, b| (a.op, &a.name).cmp(&(b.op, &b.name)));
        let (errors, mismatched_imports) =
            (std::mem::take(&mut self.errors), std::mem::take(&mut self.mismatched_imports));
        Outcome { steps, errors, exports, mismatched_imports }
    }
}
