//! Changes that no snapshot shows: the environments in `microstack.yaml`, and the secrets in stack files.

use std::collections::{BTreeMap, BTreeSet};

use engine::Backend;
use serde_json::{Value, json};
use utils::Problems;
use utils::config::{Environment, Settings, yaml};

use super::model::{Change, Entry, Hazard, HazardKind};
use super::program::keyed;
use super::providers::{self, POINTING_VARIABLES};
use crate::report::text::{code, names};
use crate::sync::StackFile;
use crate::target::backend_of;

pub(super) fn environments(old: &Settings, new: &Settings) -> (Vec<Entry>, Vec<Hazard>) {
    let identity = |it: &Settings| {
        BTreeMap::from([
            ("organization".to_owned(), it.organization.clone()),
            ("name".to_owned(), it.name.clone()),
        ])
    };
    let described = |it: &Settings| -> BTreeMap<_, _> {
        it.environments.iter().map(|(name, environment)| (name.clone(), describe(environment))).collect()
    };
    let mut entries = keyed("workspace", &identity(old), &identity(new));
    entries.extend(keyed("environment", &described(old), &described(new)));

    let mut hazards = Vec::new();
    for (name, before) in &old.environments {
        let Some(after) = new.environments.get(name) else { continue };
        let mut flag = |kind, fault: String, hint: &str| {
            let hazard =
                Hazard::new(kind, name, format!("the environment {} {fault}", code(name))).hint(hint);
            hazards.push(Hazard { protected: before.protected, ..hazard });
        };
        if before.protected && !after.protected {
            let hint = "its deploys will delete and replace without `--allow-destructive`";
            flag(HazardKind::ProtectionDropped, "is no longer protected".to_owned(), hint);
        }
        for variable in POINTING_VARIABLES.into_iter().filter(|it| before.env.get(*it) != after.env.get(*it))
        {
            let fault =
                format!("changes {}: a deploy may replace what exists, or no longer find it", code(variable));
            flag(HazardKind::ProviderChanged, fault, providers::HINT);
        }
        let Some((was, from)) = backend(old, before) else { continue };
        let move_state = "state does not follow, so a deploy would create everything again; \
                          first move each stack with `pulumi stack export` and `pulumi stack import`";
        match backend(new, after) {
            None => flag(
                HazardKind::BackendChanged,
                format!("loses its backend {from}"),
                "what is deployed there stays, and no command will reach it",
            ),
            Some((is, to)) if !is.is_same_as(&was) => {
                flag(
                    HazardKind::BackendChanged,
                    format!("moves from the backend {from} to {to}"),
                    move_state,
                );
            }
            Some((is, _)) if is.organization() != was.organization() => {
                let fault = format!("moves to the organization {}", code(is.organization()));
                flag(HazardKind::BackendChanged, fault, move_state);
            }
            Some(_) => {}
        }
    }
    (entries, hazards)
}

/// The environment's backend, and how a message names it.
fn backend(settings: &Settings, environment: &Environment) -> Option<(Backend, String)> {
    let (written, backend) = (environment.backend.as_ref()?, backend_of(settings, environment).ok()?);
    let name = code(address(if backend.folder().is_some() { written } else { backend.url() }));
    Some((backend, name))
}

/// A URL without the password or signature that it may hold.
fn address(url: &str) -> String {
    // A folder is shown as written, not as this machine's path.
    if url.starts_with("file://") {
        return url.split('?').next().unwrap_or_default().to_owned();
    }
    Backend::new(url, "", "".as_ref()).address()
}

fn describe(environment: &Environment) -> Value {
    let fields = [
        ("extends", environment.lineage.get(1).map(|name| json!(name))),
        ("protected", Some(json!(environment.protected))),
        ("only", environment.only.as_ref().map(|only| json!(only))),
        ("after", (!environment.after.is_empty()).then(|| json!(environment.after))),
        ("backend", environment.backend.as_deref().map(|url| json!(address(url)))),
        ("secretsProvider", environment.secrets_provider.as_deref().map(|url| json!(address(url)))),
        ("env", (!environment.env.is_empty()).then(|| json!(environment.env))),
    ];
    fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// What belongs to Pulumi in a stack file.
#[derive(Default)]
pub(super) struct StackSecrets {
    file: StackFile,
    /// The Pulumi ESC environments that it imports.
    imports: BTreeMap<String, Value>,
}

impl StackSecrets {
    pub(super) fn parse(text: Option<&str>, file: &str, project: &str) -> Result<Self, Problems> {
        let Some(text) = text else { return Ok(Self::default()) };
        let mut this = Self { file: StackFile::parse(text, file, project)?, imports: BTreeMap::new() };
        if this.file.imports_environments() {
            let imports = yaml::parse(text, file)?.get("environment").map(|entry| entry.node.to_value());
            this.imports.extend(imports.map(|imports| ("environment".to_owned(), imports)));
        }
        Ok(this)
    }

    /// A file that had no key yet counts as having had the new one.
    pub(super) fn has_same_key_as(&self, new: &Self) -> bool {
        self.file.keys().is_empty() || self.file.keys() == new.file.keys()
    }

    pub(super) fn ciphertexts(&self) -> BTreeMap<String, String> {
        self.file.secrets()
    }

    /// Ciphertext is compared and never shown.
    pub(super) fn entries(&self, new: &Self) -> Vec<Entry> {
        let (before, after) = (self.file.secrets(), new.file.secrets());
        let keys: BTreeSet<_> = before.keys().chain(after.keys()).collect();
        let changed = keys.into_iter().filter(|key| before.get(*key) != after.get(*key));
        let secrets =
            changed.map(|key| Entry::new("secret", key, Change::of(before.get(key), after.get(key))));
        secrets
            .chain(keyed("import", &self.imports, &new.imports))
            .chain(
                self.lost_key(new).map(|_| Entry::new("key", "that decrypts the secrets", Change::Changed)),
            )
            .collect()
    }

    /// The secrets that stayed as they were while their key did not.
    fn lost_key(&self, new: &Self) -> Option<Vec<String>> {
        let [was, is] = [self, new].map(|it| it.file.keys()).map(|keys| (keys.salt, keys.encrypted_key));
        let after = new.file.secrets();
        let same =
            self.file.secrets().into_iter().filter(|(key, ciphertext)| after.get(key) == Some(ciphertext));
        let same: Vec<_> = same.map(|(key, _)| key).collect();
        (was != is && was != (None, None) && !same.is_empty()).then_some(same)
    }

    pub(super) fn hazards(&self, new: &Self, needed: &BTreeSet<String>) -> Vec<Hazard> {
        let (before, after) = (self.file.secrets(), new.file.secrets());
        let restore = "restore the stack file from git";
        let gone = needed.iter().filter(|key| before.contains_key(*key) && !after.contains_key(*key));
        let gone = gone.map(|key| {
            let message = format!("the secret {} is removed, but the program still needs it", code(key));
            Hazard::new(HazardKind::SecretLost, key, message).hint(restore)
        });
        let locked = self.lost_key(new).map(|keys| {
            let message = format!(
                "the stack's key changed but the ciphertext of {} did not, so it may not decrypt",
                names(&keys)
            );
            Hazard::new(HazardKind::SecretLost, &keys.join(", "), message).hint(restore)
        });
        gone.chain(locked).collect()
    }
}
