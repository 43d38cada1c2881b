//! Trying the backend and the secrets provider, by reading only.

use std::collections::BTreeMap;

use engine::{Backend, Denied, Pulumi, Redactor, Value};
use utils::{Problems, StackId};

use super::finding::{Finding, Topic};
use super::setup::Setup;
use super::storage::{self, Access};
use crate::sync::{Keys, PASSPHRASE};
use crate::target::Target;

/// What came of listing a backend's stacks.
enum Listing {
    Listed(Vec<String>),
    /// The finding counts only if the environment's own states cannot be read either.
    Denied(Finding),
    Failed(Finding),
}

pub(super) struct Prober<'a> {
    target: &'a Target,
    /// By backend and by the variables that choose its credentials.
    listings: BTreeMap<(Backend, BTreeMap<String, String>), Listing>,
}

impl<'a> Prober<'a> {
    pub(super) fn new(target: &'a Target) -> Self {
        Self { target, listings: BTreeMap::new() }
    }

    pub(super) fn check(
        &mut self,
        setup: Setup,
        backend: &Backend,
        access: &Access,
        stacks: &[&StackId],
    ) -> Vec<Finding> {
        let address = backend.address();
        if access.is_broken() {
            return vec![
                Topic::Backend.warning(
                    format!("`{address}` was not tried"),
                    "correct its settings or credentials first",
                ),
            ];
        }
        if access.uses_metadata {
            return vec![not_tried(Topic::Backend, &format!("`{address}`"))];
        }
        let failure = |error| {
            let (message, hint) = explain(&error, backend);
            let fix = hint.unwrap_or_else(|| backend_fix(backend));
            Topic::Backend.problem(format!("cannot read `{address}`: {message}"), fix)
        };
        let pulumi = match self.target.for_environment(setup.environment) {
            Ok(pulumi) => pulumi.with("AWS_EC2_METADATA_DISABLED", "true"),
            Err(error) => return vec![failure(error)],
        };
        // That we can read a remote backend does not show that Pulumi can.
        let cli = if backend.folder().is_some() { pulumi.clone() } else { pulumi.clone().through_cli() };
        let key = (backend.clone(), setup.environment.env.clone());
        let listing = self.listings.entry(key).or_insert_with(|| match cli.list_stacks() {
            Ok(listed) => Listing::Listed(listed),
            Err(error) if Denied::is_cause_of(&error) => Listing::Denied(failure(error)),
            Err(error) => Listing::Failed(failure(error)),
        });
        let (message, listed) = match listing {
            Listing::Listed(listed) => (format!("`{address}` can be read"), listed.clone()),
            Listing::Denied(finding) => match look_up(&pulumi, stacks) {
                Some(found) => (
                    format!("Pulumi may not list `{address}`, but the environment's own states can be read"),
                    found,
                ),
                None => return vec![finding.clone()],
            },
            Listing::Failed(finding) => return vec![finding.clone()],
        };
        let mut existing = stacks.iter().filter(|id| listed.contains(&id.to_string()));
        let decrypted = existing.find_map(|id| decrypt(setup, &cli.for_stack(&id.to_string()), id));
        [Topic::Backend.ok(message)].into_iter().chain(decrypted).collect()
    }
}

/// Those of the stacks that the backend has, each asked for by name. `None` if one cannot be read, or there is none.
fn look_up(pulumi: &Pulumi, stacks: &[&StackId]) -> Option<Vec<String>> {
    if stacks.is_empty() {
        return None;
    }
    let mut found = Vec::new();
    for name in stacks.iter().map(ToString::to_string) {
        if pulumi.for_stack(&name).state().ok()?.is_some() {
            found.push(name);
        }
    }
    Some(found)
}

/// `None` if the stack has no secret to try, or if the settings already show why it would fail.
fn decrypt(setup: Setup, pulumi: &Pulumi, id: &StackId) -> Option<Finding> {
    let backend = pulumi.backend();
    let state = match pulumi.state() {
        Ok(state) => state?,
        Err(error) => return Some(Topic::Backend.problem(explain(&error, backend).0, backend_fix(backend))),
    };
    let mut values =
        state.resources.iter().flat_map(|resource| resource.inputs.values().chain(resource.outputs.values()));
    let keys = Keys::of_state(state.secrets_providers.clone().filter(|_| values.any(Value::has_secret))?);
    let provider = keys.provider_name();
    let access = storage::secrets(setup, provider, backend.is_self_managed());
    if access.is_broken() {
        return None;
    }
    if access.uses_metadata {
        return Some(not_tried(Topic::Secrets, "the key"));
    }
    let fix = match provider {
        Some(PASSPHRASE) => "set the passphrase that the stack was created with",
        _ => "check that the key exists, and that these credentials may decrypt with it",
    };
    Some(match pulumi.revealed_state() {
        Ok(_) => Topic::Secrets.ok(format!("the secrets of `{id}` can be decrypted")),
        Err(error) => Topic::Secrets
            .problem(format!("cannot decrypt the secrets of `{id}`: {}", explain(&error, backend).0), fix),
    })
}

pub(super) fn not_tried(topic: Topic, subject: &str) -> Finding {
    topic.warning(
        format!("{subject} was not tried, since Pulumi may ask a metadata address for its credentials"),
        "`cargo xtask status` tries it",
    )
}

fn backend_fix(backend: &Backend) -> String {
    if backend.is_self_managed() {
        "check that `backend` names a place that exists, and that these credentials may list and read it"
            .to_owned()
    } else {
        format!(
            "run `pulumi login {}` or set `PULUMI_ACCESS_TOKEN`, and check `organization`",
            backend.address()
        )
    }
}

/// The cause and any hint. The CLI may quote the backend's URL, and that may hold a password.
pub(super) fn explain(error: &anyhow::Error, backend: &Backend) -> (String, Option<String>) {
    if let Some(problem) = Problems::within(error).and_then(|problems| problems.into_iter().next()) {
        return (problem.message, problem.hint);
    }
    let redactor = Redactor::default();
    let user = backend.url().split_once("://").and_then(|(_, rest)| rest.rsplit_once('@'));
    if let Some((_, password)) = user.and_then(|(user, _)| user.split_once(':')) {
        redactor.learn(&Value::from(password).into_secret());
    }
    (redactor.redact(&error.root_cause().to_string().replace(backend.url(), &backend.address())), None)
}
