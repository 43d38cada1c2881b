//! Previews that show whether a destination's program fits the resources that it receives.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use engine::host::{Job, Scope, evaluate};
use engine::record::{self, Deploy, ReadValues};
use engine::state::PROVIDER_PREFIX;
use engine::surgery::Export;
use engine::value::{is_within, mark_secret};
use engine::{Op, Operation, Outcome, Properties, Pulumi, Step, Value};
use serde_json::{Value as Json, json};
use utils::program::Source;
use utils::{Problem, StackId};

use super::Splitter;
use super::matching::Candidate;
use crate::config::shell_word;
use crate::sync::{self, Keys, StackFile};
use crate::ui::quoted;

/// The updates that the user allows a later deploy to make, each as `RESOURCE:PROPERTY`.
pub(super) struct Accepted(Vec<String>);

impl Accepted {
    pub fn parse(words: &[String]) -> Result<Self, Problem> {
        match words
            .iter()
            .find(|word| word.split_once(':').is_none_or(|(name, path)| name.is_empty() || path.is_empty()))
        {
            Some(word) => {
                Err(Problem::new(format!("`--accept-update {word}` names no resource and property"))
                    .hint("write RESOURCE:PROPERTY, such as `logs:tags`; either may be `*`"))
            }
            None => Ok(Self(words.to_vec())),
        }
    }

    /// Names and paths may both hold colons, so a word is read from the name's side.
    pub fn covers(&self, name: &str, path: &str) -> bool {
        let paths = self.0.iter().filter_map(|word| {
            word.strip_prefix("*:").or_else(|| word.strip_prefix(name)?.strip_prefix(':'))
        });
        paths.into_iter().any(|accepted| accepted == "*" || is_within(path, accepted))
    }

    /// A provider is no cloud resource. If its change matters, the resources that use it show that.
    pub fn objection(&self, step: &Step) -> Option<Problem> {
        let (name, verb) = (&step.name, step.op.verb());
        let paths = |only_replacing: bool| -> Vec<&str> {
            step.properties
                .iter()
                .filter(|change| change.replaces || !only_replacing)
                .map(|change| change.path.as_str())
                .collect()
        };
        let problem = |detail: String| Problem::new(format!("its deploy would {verb} `{name}`{detail}"));
        match step.op {
            _ if step.token.starts_with(PROVIDER_PREFIX) => None,
            Op::Import => None,
            Op::Update => {
                let changed = if step.properties.is_empty() { vec!["*"] } else { paths(false) };
                let open: Vec<_> = changed.into_iter().filter(|path| !self.covers(name, path)).collect();
                let flags: Vec<_> = open
                    .iter()
                    .map(|path| format!("--accept-update {}", shell_word(format!("{name}:{path}"))))
                    .collect();
                let hint = format!("make the code say what is deployed, or add {}", flags.join(" "));
                (!open.is_empty()).then(|| problem(format!(": {}", quoted(open))).hint(hint))
            }
            Op::Replace if paths(true).is_empty() => Some(
                problem(String::new()).hint("give its provider the settings that it had in the monolith"),
            ),
            Op::Replace => Some(
                problem(format!(", because of {}", quoted(paths(true))))
                    .hint("make the code say what is deployed, or use `ignore_changes`"),
            ),
            Op::Create | Op::Delete => {
                Some(problem(String::new()).hint("make that change before or after the split"))
            }
        }
    }
}

/// How a state names the keys of a stack file. `None` if the file has none.
pub(super) fn secrets_provider(keys: &Keys) -> Option<Json> {
    match keys {
        Keys { provider: Some(url), encrypted_key: Some(key), .. } => {
            Some(json!({"type": "cloud", "state": {"url": url, "encryptedkey": key}}))
        }
        Keys { salt: Some(salt), .. } => Some(json!({"type": "passphrase", "state": {"salt": salt}})),
        _ => None,
    }
}

impl Splitter<'_> {
    /// With no fingerprint, the stack counts as changed until its first deploy.
    pub(super) fn deploy_record(&self, id: &StackId) -> Result<Deploy> {
        let taken = &self.catalog.snapshot(id)?.program.params;
        let last = self.target.states.get(&self.target.reader(id)?)?.and_then(|state| state.deploy());
        let mut params = last.map(|deploy| deploy.params).unwrap_or_default();
        params.extend(self.request.params.clone().into_iter().filter(|(name, _)| taken.contains(name)));
        let workspace = &self.catalog.workspace;
        let (name, protected) = (workspace.settings.name.clone(), workspace.is_protected(id));
        Ok(Deploy { format: record::FORMAT, workspace: name, protected, params, ..Deploy::default() })
    }

    /// Previews the stack's program. Any upstream that is not in `assumed` is read from the backend.
    pub(super) fn preview(&self, id: &StackId, pulumi: &Pulumi, assumed: ReadValues) -> Result<Outcome> {
        self.check_interrupt()?;
        let job = Job {
            follows: None,
            answers: Default::default(),
            program: Arc::new(self.catalog.snapshot(id)?.program.clone()),
            project_dir: self.catalog.workspace.project_dir(id.project()),
            backend: pulumi.backend().clone(),
            assumed,
            stand_ins: self.target.is_sandbox(),
            deploy: self.deploy_record(id)?,
        };
        let outcome = pulumi.operate(
            Operation::Preview { job: &job, replace: &[], plan: None },
            &self.shared,
            &mut |_| {},
        )?;
        self.check_interrupt()?;
        Ok(outcome)
    }

    pub(super) fn objections(&self, id: &StackId, outcome: &Outcome) -> Vec<Problem> {
        let failures =
            outcome.errors.iter().map(|error| Problem::new(format!("its preview failed: {error}")));
        let steps = outcome
            .steps
            .iter()
            .chain(&outcome.mismatched_imports)
            .filter_map(|step| self.accepted.objection(step));
        failures.chain(steps).map(|problem| problem.in_stack(id)).collect()
    }

    /// Previews the stack against `state` on a temporary backend, so that a misfit shows before anything moves.
    /// `None` if only Pulumi Cloud can decrypt the stack's config.
    pub(super) fn rehearse(
        &self,
        id: &StackId,
        state: &Export,
        upstreams: ReadValues,
    ) -> Result<Option<Outcome>> {
        let own = StackFile::load(&self.target.stack_file(id))?;
        let has_keys = self.target.is_sandbox() || own.keys() != Keys::default();
        if !has_keys && !own.secrets().is_empty() {
            self.ui.warn(format!(
                "{id} cannot be previewed away from its backend, so it is checked only after the copy"
            ));
            return Ok(None);
        }
        self.ui.note(format!("Rehearsing {id}"));
        let copy = self.target.stand_in(id)?;
        let pulumi = if has_keys { copy.pulumi.clone() } else { with_throwaway_key(id, &copy.pulumi)? };
        let mut state = state.clone();
        let keys = StackFile::load(&pulumi.folder().join(sync::file_name(id.name())))?.keys();
        state.deployment.secrets_providers = secrets_provider(&keys);
        pulumi.import(&state)?;
        self.preview(id, &pulumi, upstreams).map(Some)
    }

    /// The exports as the moved resources give them. A preview knows those that need a call or a config secret.
    pub(super) fn exports(
        &self,
        id: &StackId,
        filled: Candidate,
        upstreams: &ReadValues,
        previewed: Option<&Properties>,
    ) -> Properties {
        let reads = upstreams
            .iter()
            .map(|(stack, exports)| (Source::Stack(stack.clone()), Value::Map(exports.clone())));
        let mut values: BTreeMap<_, _> = reads.collect();
        for (name, resource) in &filled.program.resources {
            let Some(entry) = filled.existing(name) else { continue };
            let mut outputs = entry.decoded_outputs();
            mark_secret(&mut outputs, &resource.secret_outputs);
            outputs
                .extend([("id".into(), entry.id.as_str().into()), ("urn".into(), entry.urn.as_str().into())]);
            values.insert(Source::Resource(name.clone()), Value::Map(outputs));
        }
        let scope = Scope {
            values: &values,
            preview: false,
            project_dir: &self.catalog.workspace.project_dir(id.project()),
        };
        let export = |(name, expr): (&String, _)| {
            let value = evaluate(expr, &scope).ok().or_else(|| previewed?.get(name).cloned());
            Some((name.clone(), value.filter(|value| !value.has_unknown())?))
        };
        filled.program.exports.iter().filter_map(export).collect()
    }
}

/// A stand-in with no keys of its own has a passphrase that everyone knows. Real secrets get one that only this
/// process does, so that a copy left by a kill is unreadable.
fn with_throwaway_key(id: &StackId, stand_in: &Pulumi) -> Result<Pulumi> {
    let mut random = [0; 32];
    if let Err(error) = getrandom::fill(&mut random) {
        bail!("the system gave no random bytes: {error}");
    }
    let pulumi = stand_in.clone().with("PULUMI_CONFIG_PASSPHRASE", hex::encode(random));
    pulumi.for_stack(&format!("{}/throwaway", id.project())).init(Some("passphrase"))?;
    let keys = StackFile::load(&pulumi.folder().join("Pulumi.throwaway.yaml"))?.keys();
    keys.salt.as_ref().context("the engine made no key")?;
    sync::set_keys(&pulumi.folder().join(sync::file_name(id.name())), &keys)?;
    Ok(pulumi)
}
