//! Gathering what the planner decides from: the code, the stacks' files and git.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use anyhow::Result;
use engine::{SlowReads, Supervision};
use utils::internal::ClusterNames;
use utils::program::{Program, Source};
use utils::{Problem, StackId};

use super::joining::Gather;
use super::{Finished, Invocation, foreign};
use crate::config::set_command;
use crate::executor::{Executor, PulumiEngine};
use crate::planner::claims;
use crate::planner::deploy::RunPlan;
use crate::planner::deployed::Deployed;
use crate::planner::facts::{Code, Facts, Stack, StackFileFacts};
use crate::planner::first_seen::FirstSeen;
use crate::planner::order::{Chosen, Order};
use crate::planner::outcome::Ending;
use crate::planner::request::Request;
use crate::planner::split::secrets::Secrets;
use crate::report::Report;
use crate::review::rules;
use crate::select::require;
use crate::state::{Reach, Seen, StateStore, parallel};
use crate::sync::renamed;
use crate::target::Target;
use crate::target::claims::{all_claims, surroundings};
use crate::workspace::{self, files};
use crate::{Catalog, Need};
use utils::config::short_key;

const LOGS_KEPT: usize = 50;

/// A workspace on its target, with the facts about the stacks that a command covers.
pub(super) struct Gathered<'a> {
    pub catalog: Catalog,
    pub target: Target,
    pub facts: Facts,
    pub invocation: &'a Invocation<'a>,
    /// The secrets that a split may copy to each stack, which count as set.
    pub offered: BTreeMap<StackId, Secrets>,
    shared: Supervision,
    seen: Seen,
}

impl<'a> Gathered<'a> {
    pub fn open(catalog: Catalog, request: Request, invocation: &'a Invocation<'a>) -> Result<Self> {
        let target = Target::open(&catalog, invocation.sandbox, invocation.ui)?;
        Ok(Self::on(catalog, target, request, invocation))
    }

    pub fn on(
        catalog: Catalog,
        mut target: Target,
        request: Request,
        invocation: &'a Invocation<'a>,
    ) -> Self {
        let settings = &catalog.workspace.settings;
        let facts = Facts {
            target: target.kind,
            organization: settings.organization.clone(),
            workspace: settings.name.clone(),
            environments: settings.environments.keys().cloned().collect(),
            run: format!("{}-{}", workspace::timestamp(), std::process::id()),
            now: UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
            in_code: catalog.ids().cloned().collect(),
            surroundings: surroundings(&catalog.workspace),
            request,
            ..Facts::default()
        };
        let shared = Supervision { interrupt: invocation.interrupt.clone(), ..Supervision::default() };
        let log = catalog.workspace.scratch_dir().join("logs").join(&facts.run).join("slow-reads.log");
        target.slow_reads = SlowReads::logged_in(log);
        Self { catalog, target, facts, invocation, offered: BTreeMap::new(), shared, seen: Seen::default() }
    }

    pub fn store(&self) -> StateStore<'_> {
        let (ui, jobs) = (self.invocation.ui, self.invocation.pace.jobs);
        StateStore { target: &self.target, catalog: &self.catalog, ui, seen: &self.seen, jobs }
    }

    /// Reads other stacks' states for this one.
    pub fn load_for(&self, stack: &Stack, deployed: &mut Deployed, names: &BTreeSet<String>) -> Result<()> {
        let view = self.store().view(self.target.environment(&stack.id)?)?;
        let states = deployed.backends.entry(stack.backend.clone()).or_default();
        view.load(states, names.iter());
        view.load_for_the_coarse_rule(states, names);
        Ok(())
    }

    pub fn executor(&self) -> Result<Executor<'_, PulumiEngine<'_>>> {
        let (ui, shared) = (self.invocation.ui, &self.shared);
        let engine = PulumiEngine::new(self.store(), &self.catalog, self.logs()?, ui, shared)?;
        Ok(Executor { engine, facts: &self.facts, pace: self.invocation.pace, ui, shared })
    }

    /// Adds stacks to the facts, and their states to `deployed`.
    pub fn add<'i>(
        &mut self,
        ids: impl IntoIterator<Item = &'i StackId>,
        deployed: &mut Deployed,
        reach: Reach,
    ) -> Result<()> {
        // Each stack's file is parsed, which in a large workspace is worth spreading over the cores.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let stacks = parallel::each(&Vec::from_iter(ids), cores, |id| self.describe(id));
        let stacks = stacks.into_iter().collect::<Result<Vec<_>>>()?;
        self.store().read(deployed, &stacks.iter().collect::<Vec<_>>(), reach)?;
        let missing_passphrases = parallel::each(&stacks, cores, |stack| {
            self.target.missing_passphrase(&stack.id, deployed.stored(stack).ok().flatten())
        });
        for (mut stack, missing_passphrase) in stacks.into_iter().zip(missing_passphrases) {
            self.note_first_seen(&stack, deployed)?;
            stack.missing_passphrase = missing_passphrase?;
            stack.differs_from_snapshot = deployed.is_protected(&stack)
                && !stack.is_foreign()
                && !self.catalog.equals_its_snapshot(&stack.id);
            self.facts.stacks.insert(stack.id.clone(), stack);
        }
        // Building a project may have added or removed stacks.
        self.facts.in_code = self.catalog.ids().cloned().collect();
        Ok(())
    }

    fn note_first_seen(&mut self, stack: &Stack, deployed: &mut Deployed) -> Result<()> {
        let mut former_name = None;
        let has_resources =
            matches!(deployed.state(stack), Ok(Some(state)) if state.declared().next().is_some());
        if let Some(former) = stack.program().renamed_from.as_ref().filter(|_| !has_resources) {
            former_name = Some(former.to_string());
            self.load_for(stack, deployed, &[former.to_string()].into())?;
        }
        let former = former_name.map_or(Ok(None), |name| deployed.states_for(stack).deployed(&name));
        if matches!(deployed.stored(stack), Ok(Some(_))) {
            self.facts.was_on_its_backend.insert(stack.id.clone());
        }
        if let (Ok(own), Ok(former)) = (deployed.state(stack), former) {
            self.facts.first_seen.insert(stack.id.clone(), FirstSeen::of(own, former));
        }
        Ok(())
    }

    /// Finds which foreign stacks are current, for a command that applies `--changed` and previews nothing else.
    pub fn preview_foreign_stacks(&mut self, deployed: &mut Deployed) -> Result<()> {
        let is_in_doubt = |stack: &&Stack| stack.is_foreign() && matches!(deployed.state(stack), Ok(Some(_)));
        let stacks: Vec<_> = self.facts.stacks.values().filter(is_in_doubt).collect();
        if stacks.is_empty() || self.target.is_sandbox() {
            return Ok(());
        }
        // One whose last run did not finish is not current, and only its history says so.
        self.store().read(deployed, &stacks, Reach::Activity)?;
        let order = Order::at_once(stacks.iter().map(|stack| &stack.id));
        self.facts.request.only_changed = true;
        let previews = self.executor()?.preview(&RunPlan::of(order), deployed);
        for (id, preview) in previews {
            match preview.ending {
                Ending::LeftAlone(_) => _ = self.facts.found_unchanged.insert(id),
                Ending::Failed(why) => self.invocation.ui.warn(format!("{id} counts as changed: {why}")),
                Ending::Done | Ending::Skipped(_) => {}
            }
        }
        Ok(())
    }

    /// Finds who reads each stack. That takes every snapshot, so only the commands that need it ask.
    pub fn add_readers(&mut self) {
        self.facts.readers = self.catalog.readers();
    }

    /// Finds the names that all the code takes. It reads every snapshot, so it is left out when no stack of the run
    /// has a name to take or to give up.
    pub fn add_claims(&mut self, deployed: &Deployed) {
        let has_claims = |stack: &Stack| {
            let state = deployed.state(stack).ok().flatten();
            claims::may_have_any(stack.program()) || state.is_some_and(claims::has_names)
        };
        if self.facts.stacks.values().any(has_claims) {
            (self.facts.claims, self.facts.surroundings) = all_claims(&self.catalog, self.target.kind);
        }
    }

    fn describe(&self, id: &StackId) -> Result<Stack> {
        let catalog = &self.catalog;
        if let Some(stack) = catalog.foreign(id) {
            return foreign::describe(catalog, &self.target, stack);
        }
        let snapshot = catalog.snapshot(id).ok().filter(|_| catalog.problems([id]).is_empty());
        let code = match snapshot {
            Some(_) => Code::Sound,
            None if catalog.contains(id) => Code::Broken,
            None => Code::Gone,
        };
        let snapshot = catalog.snapshot(id).cloned().unwrap_or_default();
        let projects = self.target.kind.projects_dir(&catalog.workspace);
        let parent = catalog.workspace.parent(id);
        let (mut file, left_behind) = match catalog.workspace.pattern(id) {
            Some(_) => (self.target.borrowed_file(id)?, Vec::new()),
            None => renamed::file_of(&projects, id, snapshot.program.renamed_from.as_ref())?,
        };
        self.offered.get(id).into_iter().flat_map(Secrets::keys).for_each(|path| file.assume_secret(path));
        let unset = |key: &String| {
            let mut problem =
                Problem::new(format!("the secret `{}` is not set", short_key(id.project(), key)));
            problem.location = catalog.origin(id, &Source::Secret(key.clone()));
            problem.hint(match &parent {
                Some(parent) => format!(
                    "it has the secrets of `{parent}`, unless Pulumi Cloud holds their key\n{}",
                    set_command(parent, key, "--secret")
                ),
                None => set_command(id, key, "--secret"),
            })
        };
        let secrets = snapshot.program.secrets.iter().filter(|key| !file.may_provide(key)).map(unset);
        let clusters = ClusterNames {
            program: &snapshot.program,
            environment: self.target.environment(id)?,
            config: &snapshot.config,
            may_have_secret: &|key| file.may_provide(key),
        };
        let unnamed_clusters = clusters
            .resources_with_none()
            .into_iter()
            .map(|it| ClusterNames::refusal(&format!("--stack {id}"), it));
        let keep_data = format!("{}:keepData", id.project());
        Ok(Stack {
            id: id.clone(),
            backend: self.target.address(self.target.environment(id)?)?,
            upstreams_elsewhere: self.target.upstreams_elsewhere(id, &snapshot.program)?,
            protected: catalog.workspace.is_protected(id),
            is_on_demand: catalog.workspace.pattern(id).is_some(),
            code,
            differs_from_snapshot: false,
            follows_keep_data: catalog.rendered(id).is_some_and(|it| it.keys_read.contains(&keep_data)),
            file: StackFileFacts {
                secrets: file.secrets_used_by(id.project(), &snapshot.program),
                imports_environments: file.imports_environments(),
                lacks_its_key: file.keys().is_empty() && !file.secrets().is_empty(),
                left_behind,
                foreign_source: None,
            },
            variables: Some(self.target.environment(id)?.env.clone()).filter(|_| !self.target.is_sandbox()),
            broken_rules: rules::violations(catalog, id),
            missing: example_values(catalog, id).into_iter().chain(secrets).chain(unnamed_clusters).collect(),
            missing_passphrase: None,
            snapshot,
        })
    }

    fn logs(&self) -> Result<PathBuf> {
        Ok(self.catalog.workspace.scratch("logs")?.join(&self.facts.run))
    }

    /// Keeps the report beside the logs, where it outlives a terminal that was closed.
    pub fn finish(&self, report: Report) -> Finished {
        let save = || -> Result<()> {
            files::write(&self.logs()?.join("report.json"), serde_json::to_string_pretty(&report)?)?;
            let runs = workspace::children(&self.catalog.workspace.scratch("logs")?)?;
            // Another run may be pruning too.
            runs.iter().rev().skip(LOGS_KEPT).for_each(|old| drop(std::fs::remove_dir_all(old)));
            Ok(())
        };
        if let Err(error) = save() {
            self.invocation.ui.warn(format!("cannot save the report: {error:#}"));
        }
        Finished::Ran(report)
    }
}

impl Gather for Gathered<'_> {
    fn facts(&self) -> &Facts {
        &self.facts
    }

    fn facts_mut(&mut self) -> &mut Facts {
        &mut self.facts
    }

    fn join(&mut self, stacks: &Chosen, deployed: &mut Deployed) -> Result<()> {
        require(&mut self.catalog, stacks, Need::Code, self.invocation.ui)?;
        self.add(stacks.keys(), deployed, Reach::Upstreams)
    }

    fn build_everything(&mut self) -> Result<()> {
        self.catalog.build_all(self.invocation.ui)?;
        self.facts.in_code = self.catalog.ids().cloned().collect();
        self.facts.undescribed = self.catalog.undescribed();
        Ok(())
    }

    fn program(&self, id: &StackId) -> Option<&Program> {
        Some(&self.catalog.snapshot(id).ok()?.program)
    }

    fn read_others(&self, deployed: &mut Deployed, stack: &Stack, names: &[String]) -> Result<()> {
        self.load_for(stack, deployed, &names.iter().cloned().collect())
    }
}

fn example_values(catalog: &Catalog, id: &StackId) -> Vec<Problem> {
    let refusal = |key: &String| {
        let usage = catalog.rendered(id).and_then(|stack| stack.example_usages.get(key));
        let problem = Problem::new(format!("`{}` still has its example value", short_key(id.project(), key)));
        problem.hint(set_command(id, key, usage.map_or("VALUE", String::as_str)))
    };
    catalog.snapshot(id).iter().flat_map(|snapshot| &snapshot.program.examples).map(refusal).collect()
}
