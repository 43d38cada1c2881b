//! What the checks may look at: one stack's settings, and the machine.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use serde_json::Value;
use utils::config::{Environment, Values};

use super::finding::{Finding, Topic};
use crate::planner::pins::Pin;

/// The facts that the checks need from outside the workspace.
pub(super) trait Machine {
    fn variable(&self, name: &str) -> Option<String>;
    fn read(&self, path: &Path) -> Option<Vec<u8>>;
    /// The version of the Azure CLI, if it runs.
    fn azure_cli(&self) -> Option<String>;
}

#[derive(Default)]
pub(super) struct ThisMachine {
    azure_cli: OnceLock<Option<String>>,
}

impl Machine for ThisMachine {
    fn variable(&self, name: &str) -> Option<String> {
        std::env::var_os(name).map(|value| value.to_string_lossy().into_owned())
    }

    fn read(&self, path: &Path) -> Option<Vec<u8>> {
        // Reading a pipe would use up what the engine is meant to get.
        path.is_file().then(|| std::fs::read(path).ok())?
    }

    fn azure_cli(&self) -> Option<String> {
        let ask = || {
            let mut az = Command::new("az");
            az.args(["version", "--output", "json"]).env("AZURE_CORE_COLLECT_TELEMETRY", "false");
            let reply = az.stdin(Stdio::null()).output().ok()?;
            let versions: BTreeMap<String, Value> = serde_json::from_slice(&reply.stdout).ok()?;
            versions.get("azure-cli")?.as_str().map(str::to_owned)
        };
        self.azure_cli.get_or_init(ask).clone()
    }
}

/// What the engine and the providers are given for one stack.
#[derive(Clone, Copy)]
pub(super) struct Setup<'a> {
    pub(super) machine: &'a dyn Machine,
    pub(super) environment: &'a Environment,
    /// Where the engine runs, which relative paths start from.
    pub(super) folder: &'a Path,
    pub(super) config: &'a Values,
    /// The config keys whose values are encrypted.
    pub(super) secrets: &'a BTreeSet<String>,
}

/// A setting that has a value. It has no `Debug` or `Display`, so that the value is hard to print by accident.
pub(super) struct Setting {
    /// The variable or config key that gives it.
    pub(super) name: String,
    /// `None` if it is encrypted.
    pub(super) value: Option<String>,
}

impl Setup<'_> {
    /// A variable as the engine gets it, even if empty.
    pub(super) fn raw_variable(&self, name: &str) -> Option<String> {
        self.environment.env.get(name).cloned().or_else(|| self.machine.variable(name))
    }

    /// To the cloud SDKs, an empty variable is an unset one.
    pub(super) fn variable(&self, name: &str) -> Option<String> {
        self.raw_variable(name).filter(|value| !value.is_empty())
    }

    pub(super) fn has(&self, variable: &str) -> bool {
        self.variable(variable).is_some()
    }

    pub(super) fn key(&self, key: &str) -> Option<Setting> {
        let value = match self.config.get(key) {
            Some(Value::String(text)) if text.is_empty() => return None,
            Some(Value::String(text)) => Some(text.clone()),
            Some(other) => Some(other.to_string()),
            None if self.secrets.contains(key) => None,
            None => return None,
        };
        Some(Setting { name: key.to_owned(), value })
    }

    /// A provider's setting: the config key wins over the variable.
    pub(super) fn setting(&self, key: &str, variable: &str) -> Option<Setting> {
        self.key(key)
            .or_else(|| Some(Setting { name: variable.to_owned(), value: Some(self.variable(variable)?) }))
    }

    /// A finding unless config ties the provider to one account. A protected environment deploys only with one.
    pub(super) fn unpinned(&self, topic: Topic, pin: &Pin) -> Option<Finding> {
        let key = pin.key();
        if self.key(&key).is_some_and(|set| set.value.as_deref() != Some("[]")) {
            return None;
        }
        let message = format!("`{key}` is not set, so a deploy would go to whichever account is signed in");
        let fix = pin.command(&self.environment.name);
        Some(if self.environment.protected {
            topic.problem(message, fix)
        } else {
            topic.warning(message, fix)
        })
    }

    pub(super) fn read(&self, path: impl AsRef<Path>) -> Option<Vec<u8>> {
        self.machine.read(&self.folder.join(path))
    }

    /// Whether a setting names a file that cannot be read.
    pub(super) fn names_missing_file(&self, setting: &Setting) -> bool {
        setting.value.as_ref().is_some_and(|path| self.read(path).is_none())
    }
}
