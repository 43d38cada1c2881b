//! The real engine: the Pulumi CLI, with each operation logged.

mod foreign;
mod rehearsal;

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};
use engine::host::{Answers, Job, Lines, RunCheck};
use engine::{Amendment, MismatchedImport, Op, Operation, Outcome, Pulumi, State, Supervision};
use parking_lot::Mutex;
use sandbox::Sandbox;
use tempfile::TempDir;
use utils::program::Source;
use utils::{Problems, StackId};

use super::moves::{Mover, Rehearsed};
use super::{Engine, HoldBack};
use crate::Catalog;
use crate::bind::adopting;
use crate::config::copying::Plaintexts;
use crate::moves::records;
use crate::planner::deployed::{Deployed, States};
use crate::planner::facts::{Facts, Stack};
use crate::planner::update::{self, Intent};
use crate::report::Transfer;
use crate::report::ui::{Event, Ui};
use crate::state::{Reach, StateStore};
use crate::sync::StackFile;

/// A function may have answered a preview with a token, which an update much later should ask for again.
const ANSWERS_LAST: Duration = Duration::from_secs(300);

pub(crate) struct PulumiEngine<'a> {
    pub(super) store: StateStore<'a>,
    catalog: &'a Catalog,
    ui: &'a dyn Ui,
    shared: &'a Supervision,
    logs: PathBuf,
    /// Has the plan that each stack's last preview saved.
    plans: TempDir,
    /// What provider functions told those previews, and when.
    answers: Mutex<BTreeMap<StackId, (Instant, Answers)>>,
    pub mover: Mover<'a>,
    pub(super) rehearsed: Mutex<Rehearsed>,
    /// The config secrets that were decrypted for rehearsals.
    plaintexts: Mutex<BTreeMap<StackId, Plaintexts>>,
}

impl<'a> PulumiEngine<'a> {
    pub fn new(
        store: StateStore<'a>,
        catalog: &'a Catalog,
        logs: PathBuf,
        ui: &'a dyn Ui,
        shared: &'a Supervision,
    ) -> Result<Self> {
        let (plans, mover) = (tempfile::tempdir()?, Mover::new(store.target, ui, shared));
        Ok(Self {
            store,
            catalog,
            ui,
            shared,
            logs,
            plans,
            answers: Mutex::default(),
            mover,
            rehearsed: Mutex::default(),
            plaintexts: Mutex::default(),
        })
    }

    /// Runs the engine and logs what it says. `is_shown` also passes its steps to the display.
    pub(super) fn operate(
        &self,
        id: &StackId,
        state: Option<&State>,
        pulumi: &Pulumi,
        operation: Operation<'_>,
        is_shown: bool,
    ) -> Result<Outcome> {
        let mut record = self.begin(id, state, pulumi, operation.name(), is_shown)?;
        pulumi.operate(operation, self.shared, &mut |event| record(SystemTime::now(), event))
    }

    /// Readies an operation and its part of the stack's log. Gives the function that records each of its events.
    fn begin(
        &self,
        id: &StackId,
        state: Option<&State>,
        pulumi: &Pulumi,
        operation: &str,
        is_shown: bool,
    ) -> Result<impl FnMut(SystemTime, &engine::Event)> {
        ensure!(!self.shared.interrupt.is_raised(), "interrupted");
        // The engine would refuse too, in words that help less.
        Problems::check(state.filter(|it| records::has_stop(it)).and_then(|it| records::refusal(id, it)))?;
        // A provider's message may quote a secret that only the old state has.
        state.into_iter().flat_map(State::values).for_each(|value| self.shared.redactor.learn(value));
        let mut log = self.open_log(id)?;
        writeln!(log, "== {operation} {}", pulumi.stack_name())?;
        Ok(move |time, event: &engine::Event| {
            // A full disk must not stop an update half way.
            let _ = writeln!(log, "{} {event}", humantime::format_rfc3339_seconds(time));
            if is_shown {
                self.ui.event(Event::Engine(id, event));
            }
        })
    }

    fn open_log(&self, id: &StackId) -> Result<fs_err::File> {
        fs_err::create_dir_all(&self.logs)?;
        Ok(fs_err::OpenOptions::new().create(true).append(true).open(self.logs.join(file_name(id, "log")))?)
    }

    /// The sandbox's addresses are made up, so it runs no check.
    fn run_check(&self, id: &StackId) -> Result<RunCheck> {
        let (target, id) = (self.store.target, id.clone());
        if target.is_sandbox() {
            let sandbox = Sandbox::at(target.kind.home(&target.workspace));
            return Ok(Arc::new(move |probe| sandbox.check(&id, &probe.name)));
        }
        let (pulumi, folder) = (target.reader(&id)?, target.workspace.project_dir(id.project()));
        let (log, shared) = (Mutex::new(self.open_log(&id)?), self.shared.clone());
        Ok(Arc::new(move |probe| {
            probe.run(&pulumi, &folder, &shared, &mut |said| {
                _ = writeln!(log.lock(), "== check {}: {said}", probe.name)
            })
        }))
    }

    fn job(&self, stack: &Stack, state: Option<&State>, intent: &Intent) -> Result<Job> {
        let job = self.store.target.job(&stack.id, intent.program(stack), intent.deploy.clone(), state)?;
        let lines = self
            .catalog
            .rendered(&stack.id)
            .map(|it| Lines { origins: it.origins.clone(), exports: it.export_origins.clone() });
        Ok(Job {
            assumed: intent.assumed.clone(),
            origins: intent.origins.clone(),
            expected: intent.expected.clone(),
            extent: intent.extent.clone(),
            lines: lines.unwrap_or_default(),
            ..job
        })
    }

    fn advise_on_imports(&self, stack: &Stack, outcome: &mut Outcome) {
        let root = self.catalog.workspace.root();
        for MismatchedImport { step, inputs, advice } in &mut outcome.mismatched_imports {
            if let Some(declared) = stack.program().resources.get(&step.name) {
                *advice = Some(adopting::advice(root, &stack.id, &step.name, declared, inputs));
            }
        }
    }

    /// The file and line that declare a deployed resource. If the code no longer says, the state may.
    pub(super) fn line_of(&self, id: &StackId, state: &State, urn: &str) -> Option<String> {
        let resource = state.resources.iter().find(|resource| resource.urn == urn)?;
        if let Some(foreign) = self.catalog.foreign(id) {
            return foreign.line_of(self.catalog.workspace.root(), state, resource);
        }
        let in_code = |name: &str| self.catalog.origin(id, &Source::Resource(name.to_owned()));
        state.lineage(resource).find_map(|entry| in_code(entry.name())).or_else(|| state.line_of(resource))
    }

    fn plan_file(&self, id: &StackId, intent: &Intent) -> Option<PathBuf> {
        intent.is_planned.then(|| self.plans.path().join(file_name(id, "json")))
    }
}

fn file_name(id: &StackId, ending: &str) -> String {
    format!("{}.{}.{ending}", id.project(), id.name())
}

impl Engine for PulumiEngine<'_> {
    fn read(&self, deployed: &mut Deployed, stacks: &[&Stack], reach: Reach) -> Result<()> {
        self.store.read(deployed, stacks, reach)
    }

    fn preview(
        &self,
        stack: &Stack,
        state: Option<&State>,
        intent: &Intent,
        is_shown: bool,
    ) -> Result<Outcome> {
        let (id, target) = (&stack.id, self.store.target);
        let mut unwritten = self.rehearsed.lock().states.get(&id.to_string()).cloned();
        if !intent.on_trial.is_empty() {
            let stored = match unwritten {
                Some(moved) => moved,
                None => target.reader(id)?.export_revealed()?.unwrap_or_default(),
            };
            let origins = &intent.origins;
            unwritten = Some(stored.amended(Amendment::Revive { revivals: &intent.on_trial, origins }));
        }
        if let Some(unwritten) = unwritten {
            return self.preview_over(stack, &unwritten, state, intent, is_shown);
        }
        if stack.is_foreign() {
            return self.preview_foreign(stack, state, intent, is_shown);
        }
        let stand_in = state.is_none().then(|| target.stand_in(id)).transpose()?;
        stand_in.iter().try_for_each(|it| target.link_local_files(id, stack.program(), &it.stack_file))?;
        let pulumi = stand_in.as_ref().map_or_else(|| target.in_place(id), |it| Ok(it.pulumi.clone()))?;
        let job = Job { backend: pulumi.backend().clone(), ..self.job(stack, state, intent)? };
        let plan = self.plan_file(id, intent);
        if plan.is_some() {
            self.answers.lock().insert(id.clone(), (Instant::now(), job.answers.clone()));
        }
        let operation = Operation::Preview { job: &job, replace: &intent.replace, plan: plan.as_deref() };
        let mut outcome = self
            .store
            .during_preview(stack, state, || self.operate(id, state, &pulumi, operation, is_shown))?;
        self.advise_on_imports(stack, &mut outcome);
        Ok(outcome)
    }

    fn update(
        &self,
        stack: &Stack,
        state: Option<&State>,
        intent: &Intent,
        hold_back: HoldBack<'_>,
    ) -> Result<Outcome> {
        let (id, target) = (&stack.id, self.store.target);
        if stack.is_foreign() {
            return self.update_foreign(stack, state, intent);
        }
        target.check_synced(self.catalog, id)?;
        let answers = self.answers.lock().remove(id).filter(|(asked, _)| asked.elapsed() < ANSWERS_LAST);
        let job = Job {
            answers: answers.map(|(_, answers)| answers).unwrap_or_default(),
            run_check: Some(self.run_check(id)?),
            ..self.job(stack, state, intent)?
        };
        let plan = self.plan_file(id, intent);
        let check_reads = || {
            let mut now = Deployed::default();
            self.store.read(&mut now, &[stack], Reach::Upstreams)?;
            update::check_reads_still_hold(stack, &now, intent)
        };
        let (replace, plan) = (&intent.replace, plan.as_deref());
        let operation = Operation::Up { job: &job, replace, plan, check_reads: &check_reads, hold_back };
        let mut outcome = self.operate(id, state, &target.in_place(id)?, operation, true)?;
        outcome.add_advice(stack.program());
        Ok(outcome)
    }

    fn read_back(&self, stack: &Stack, state: &State) -> Result<()> {
        let pulumi = self.store.target.in_place(&stack.id)?;
        let (before, only) =
            (pulumi.save_state()?, Vec::from_iter(state.half_applied().map(|it| it.urn.clone())));
        let read = self.operate(
            &stack.id,
            Some(state),
            &pulumi,
            Operation::Refresh { preview: false, only: &only },
            false,
        )?;
        // Nobody was asked, so nothing may be forgotten.
        if read.steps.iter().any(|step| step.op == Op::Delete) {
            return pulumi.undo_refresh(&before);
        }
        pulumi.amend(Amendment::StillFailed(state))?;
        ensure!(read.errors.is_empty(), "cannot read what its last update left: {}", read.errors.join("\n"));
        Ok(())
    }

    fn forget_what_is_gone(&self, stack: &Stack, state: &State, urns: &[String]) -> Result<Outcome> {
        // A cluster that was deleted cannot say that its objects are gone. This has its provider take them to be.
        let pulumi = self.store.target.in_place(&stack.id)?.with("PULUMI_K8S_DELETE_UNREACHABLE", "true");
        self.operate(
            &stack.id,
            Some(state),
            &pulumi,
            Operation::Refresh { preview: false, only: urns },
            false,
        )
    }

    fn amend(&self, stack: &Stack, amendment: Amendment<'_>) -> Result<()> {
        self.store.target.in_place(&stack.id)?.amend(amendment).map(drop)
    }

    fn can_spare(&self) -> bool {
        self.store.target.can_exclude_deletes
    }

    fn create(&self, stack: &Stack) -> Result<()> {
        self.store.target.create(&stack.id)
    }

    fn rehearse(&self, facts: &Facts, states: &States, transfer: &Transfer) -> Result<Vec<(String, State)>> {
        self.rehearsed.lock().add(&self.mover, facts, states, transfer)
    }

    fn transfer(&self, transfer: &Transfer) -> Result<()> {
        self.rehearsed.lock().carry_out(&self.mover, transfer)
    }

    fn remove(&self, id: &StackId) -> Result<()> {
        let file = StackFile::load(&self.store.target.stack_file(id))?;
        ensure!(
            !file.keys().is_empty() || file.secrets().is_empty(),
            "Pulumi Cloud would delete the key to the secrets in the file of `{id}`; delete that file first"
        );
        self.store
            .target
            .detached(id)?
            .pulumi
            .run(&["stack", "rm", "--yes", "--force", "--preserve-config"])
            .map(drop)
    }

    fn log(&self, id: &StackId) -> Option<PathBuf> {
        let file = Some(self.logs.join(file_name(id, "log"))).filter(|file| file.exists())?;
        Some(file.strip_prefix(self.catalog.workspace.root()).ok()?.to_owned())
    }
}
