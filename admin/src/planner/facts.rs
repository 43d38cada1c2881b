//! All that a run is decided from, besides the states: the code, the checkout and the request.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use engine::record::{self, Deploy, ReleaseRecord};
use engine::{State, digest};
use utils::internal::Snapshot;
use utils::program::{Program, Read};
use utils::{Problem, StackId};

use super::claims::Claim;
use super::first_seen::FirstSeen;
use super::params::{Params, is_release};
use super::pattern::StackPattern;
use super::place::Surroundings;
use super::plan_file::PlanFile;
use super::request::Request;
use crate::moves::declared::DeclaredMoves;
use crate::report::Kind;

#[derive(Default)]
pub(crate) struct Facts {
    pub target: Kind,
    pub organization: String,
    /// Tells apart two workspaces on one backend.
    pub workspace: String,
    pub environments: BTreeSet<String>,
    /// Names this run's logs and marks its deploys.
    pub run: String,
    /// When it began, in seconds since 1970.
    pub now: u64,
    pub checkout: Checkout,
    pub request: Request,
    /// What `deploy --plan` keeps to.
    pub plan_file: Option<PlanFile>,
    /// The stacks of the run.
    pub stacks: BTreeMap<StackId, Stack>,
    /// The state of each stack of the run when the run first read it. One that could not be read is left out, and fails
    /// anyway.
    pub first_seen: BTreeMap<StackId, FirstSeen>,
    /// The stacks of the run that their backend had at that first read, deployed or not.
    pub was_on_its_backend: BTreeSet<StackId>,
    /// Every stack that the code has, in the run or not.
    pub in_code: BTreeSet<StackId>,
    /// The foreign stacks that were previewed for `--changed` alone, and showed no changes.
    pub found_unchanged: BTreeSet<StackId>,
    /// For each stack, the stacks in the code that read it.
    pub readers: BTreeMap<StackId, Vec<StackId>>,
    /// The names and ids that all the stacks in the code take in a cloud.
    pub claims: Vec<Claim>,
    pub surroundings: Surroundings,
    /// The moves that may concern the run.
    pub moves: DeclaredMoves,
    /// The code whose moves are unknown. It is looked for only when a stack of the run has dropped a resource.
    pub undescribed: Vec<Undescribed>,
}

/// A stack that has mistakes, or a project that does not build.
pub(crate) struct Undescribed {
    pub name: String,
    /// `None` for a project, which may have stacks in any environment.
    pub env: Option<String>,
}

/// The code that a run deploys, and who runs it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Checkout {
    /// `None` outside a repository.
    pub commit: Option<String>,
    pub dirty: bool,
    /// There is a repository, but git is missing or refuses to read it.
    pub unreadable: bool,
    pub author: String,
}

/// What the checkout says of one stack.
#[derive(Clone)]
pub(crate) struct Stack {
    pub id: StackId,
    /// Its backend's address.
    pub backend: String,
    /// The stacks that it reads whose environments have another backend.
    pub upstreams_elsewhere: BTreeSet<String>,
    pub protected: bool,
    pub is_on_demand: bool,
    pub code: Code,
    /// Empty unless the code is sound. That of a foreign stack has its reads and its plain config, and no resources.
    pub snapshot: Snapshot,
    pub differs_from_snapshot: bool,
    /// Whether its program reads the config key `keepData`.
    pub follows_keep_data: bool,
    pub file: StackFileFacts,
    /// Its environment's `env`, which only the cloud target uses.
    pub variables: Option<BTreeMap<String, String>>,
    pub broken_rules: Vec<Problem>,
    /// The values that the sandbox stands in for and the cloud target lacks.
    pub missing: Vec<Problem>,
    pub missing_passphrase: Option<Problem>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Code {
    Sound,
    /// It does not build, or has mistakes.
    Broken,
    Gone,
    /// It is in another language, so only a preview shows what it declares.
    Foreign,
}

#[derive(Clone, Default)]
pub(crate) struct StackFileFacts {
    /// The ciphertext that the program and its providers use, by path.
    pub secrets: BTreeMap<String, String>,
    pub imports_environments: bool,
    /// Whether it has secrets whose key only Pulumi Cloud holds.
    pub lacks_its_key: bool,
    /// For a renamed stack: the secrets that only its former file has.
    pub left_behind: Vec<String>,
    /// For a foreign stack: a hash of its config and of the version of its program.
    pub foreign_source: Option<String>,
}

impl Stack {
    pub fn program(&self) -> &Program {
        &self.snapshot.program
    }

    pub fn is_foreign(&self) -> bool {
        self.code == Code::Foreign
    }

    /// What the code says of a step's resource: its own declaration, or that of the component that a provider
    /// made it in.
    pub fn declaration(&self, step: &engine::Step) -> Option<&utils::program::Resource> {
        engine::urn::builder(self.program(), &step.urn).or_else(|| self.program().resources.get(&step.name))
    }

    /// A hash of everything on our side that decides what a deploy does. Secrets count by their ciphertext.
    pub fn fingerprint(&self, params: &BTreeMap<String, String>) -> String {
        // The project's plain keys matter only through the program, which already has their effect.
        let own = format!("{}:", self.id.project());
        let config: BTreeMap<_, _> =
            self.snapshot.config.iter().filter(|(key, _)| !key.starts_with(&own)).collect();
        let params: BTreeMap<_, _> =
            params.iter().filter(|(name, _)| self.program().params.contains(*name)).collect();
        let all = (self.program(), config, &self.file.secrets, params, &self.variables, self.protected);
        let mut bytes = serde_json::to_vec(&all).unwrap_or_default();
        bytes.extend(self.file.foreign_source.iter().flat_map(|source| source.bytes()));
        digest::of_bytes(&bytes)
    }
}

impl Facts {
    pub fn stack(&self, id: &StackId) -> Result<&Stack, Problem> {
        self.stacks.get(id).ok_or_else(|| Problem::new("it is not part of this run").in_stack(id))
    }

    /// The id of `project/stack`, if that is a foreign stack or has the name of one of ours.
    pub fn id_of(&self, name: &str) -> Option<StackId> {
        self.surroundings.id_of(name)
    }

    /// Whether `project/stack` is one of the run's stacks.
    pub fn is_in_run(&self, name: &str) -> bool {
        StackId::any(name).is_ok_and(|id| self.stacks.contains_key(&id))
    }

    /// The stack of this workspace that a program's read means. `read_foreign` may mean one outside it.
    pub fn upstream(&self, name: &str, read: &Read) -> Option<StackId> {
        self.id_of(name).filter(|id| !read.foreign || self.surroundings.foreign.contains(id))
    }

    pub fn stacks_with_params(&self) -> impl Iterator<Item = &Stack> {
        self.stacks.values().filter(|stack| !stack.program().params.is_empty())
    }

    pub fn is_sandbox(&self) -> bool {
        self.target == Kind::Sandbox
    }

    /// The sandbox is this checkout's alone, whatever the workspace was called when it deployed.
    pub fn is_ours(&self, deploy: &Deploy) -> bool {
        self.is_sandbox() || deploy.workspace == self.workspace
    }

    /// An update after the run's first may add an ending such as `-again` to the run's name.
    pub fn is_this_run(&self, deploy: &Deploy) -> bool {
        deploy.run.strip_prefix(&self.run).is_some_and(|ending| ending.is_empty() || ending.starts_with('-'))
    }

    /// The stack's parameters: those of its last good deploy, with `--set` on top.
    pub fn params(&self, stack: &Stack, state: Option<&State>) -> BTreeMap<String, String> {
        record::params(state, stack.program(), &self.request.release.given(&stack.id))
    }

    /// What a deploy of the stack would record.
    pub fn record(&self, stack: &Stack, state: Option<&State>) -> Deploy {
        let params = self.params(stack, state);
        Deploy {
            format: record::FORMAT,
            run: self.run.clone(),
            workspace: self.workspace.clone(),
            protected: stack.protected,
            commit: self.checkout.commit.clone(),
            dirty: self.checkout.dirty,
            author: self.checkout.author.clone(),
            plan: self.plan_file.as_ref().map(|file| file.id.clone()),
            fingerprint: Some(stack.fingerprint(&params)),
            on_demand_at: stack.is_on_demand.then_some(self.now),
            spares_deletes: false,
            scope: Default::default(),
            release: self.record_of_release(stack, state, &params),
            undoes: self.release_to_undo(stack, state, &params),
            params,
        }
    }

    /// A deploy that keeps the values of an unfinished rollback goes on with it. Otherwise the next `--rollback` would
    /// take that one for done, and go back a release too far.
    fn release_to_undo(
        &self,
        stack: &Stack,
        state: Option<&State>,
        params: &Params,
    ) -> Option<ReleaseRecord> {
        if let Some(release) = self.request.release.undone.get(&stack.id) {
            return Some(release.clone());
        }
        let state = state?;
        if state.deploy()?.params == *params { state.still_to_undo() } else { None }
    }

    fn record_of_release(
        &self,
        stack: &Stack,
        state: Option<&State>,
        params: &Params,
    ) -> Option<ReleaseRecord> {
        let asked = &self.request.release;
        if asked.undone.contains_key(&stack.id) || !is_release(stack.program(), state, params) {
            return None;
        }
        let name = asked.continues.clone().unwrap_or_else(|| self.run.clone());
        Some(ReleaseRecord { name: Some(name), run: self.run.clone(), params: params.clone() })
    }

    /// For an on-demand stack: the time since its last deploy.
    pub fn idle_for(&self, state: &State) -> Option<Duration> {
        Some(Duration::from_secs(self.now.saturating_sub(state.deploy()?.on_demand_at?)))
    }

    pub fn pattern(&self, text: &str) -> Result<StackPattern, Problem> {
        StackPattern::parse(text, &self.organization)
    }

    /// Whether `STACK` or `STACK:RESOURCE` covers a resource.
    fn covers(&self, text: &str, id: &StackId, resource: &str) -> bool {
        let (stack, named) = text.split_once(':').unwrap_or((text, resource));
        named == resource && self.pattern(stack).is_ok_and(|pattern| pattern.matches(id))
    }

    pub fn allows_destroying(&self, id: &StackId, resource: &str) -> bool {
        self.request.allowed.destructive.iter().any(|text| self.covers(text, id, resource))
    }

    /// Whether `--allow-destructive` names this very resource, or with `None` this very stack, with no wildcard.
    pub fn names_for_destroying(&self, id: &StackId, resource: Option<&str>) -> bool {
        self.request.allowed.destructive.iter().any(|text| {
            let (stack, named) =
                text.split_once(':').map_or((text.as_str(), None), |(stack, it)| (stack, Some(it)));
            named == resource
                && !stack.contains('*')
                && self.pattern(stack).is_ok_and(|pattern| pattern.matches(id))
        })
    }

    pub fn disregards(&self, reader: &str) -> bool {
        let names = |text: &String| self.pattern(text).is_ok_and(|pattern| pattern.matches_name(reader));
        self.request.allowed.despite_readers.iter().any(names)
    }

    /// Whether `RESOURCE` or `STACK:RESOURCE` means this resource.
    pub fn is_named_by(&self, text: &str, id: &StackId, resource: &str) -> bool {
        text == resource || (text.contains(':') && self.covers(text, id, resource))
    }

    /// The URNs that `--replace` names in a stack.
    pub fn replacements(&self, id: &StackId, state: Option<&State>) -> Vec<String> {
        let texts = &self.request.release.replace;
        let asked = |name: &str| texts.iter().any(|text| self.is_named_by(text, id, name));
        let resources = state.filter(|_| !texts.is_empty()).into_iter().flat_map(State::live);
        resources.filter(|it| asked(it.name())).map(|it| it.urn.clone()).collect()
    }
}
