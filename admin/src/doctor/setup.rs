//! The settings that the checks look at.

use std::collections::BTreeMap;
use std::path::Path;

use utils::config::{Environment, Values};

/// What the engine and the providers are given for one stack. It has no `Debug`, since variables may be secret.
#[derive(Clone, Copy)]
pub(super) struct Setup<'a> {
    pub(super) shell: &'a BTreeMap<String, String>,
    pub(super) environment: &'a Environment,
    /// Where the engine runs, which relative paths start from.
    pub(super) folder: &'a Path,
    /// With each secret as its ciphertext.
    pub(super) config: &'a Values,
}

impl<'a> Setup<'a> {
    /// A variable as the engine gets it, even if empty.
    pub(super) fn variable(self, name: &str) -> Option<&'a str> {
        self.environment.env.get(name).or_else(|| self.shell.get(name)).map(String::as_str)
    }

    /// To the cloud SDKs, an empty variable is an unset one.
    pub(super) fn has_any(self, variables: &[&str]) -> bool {
        variables.iter().any(|name| self.variable(name).is_some_and(|value| !value.is_empty()))
    }

    /// A config value as text.
    pub(super) fn key(self, key: &str) -> Option<String> {
        self.config.get(key).map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }
}
