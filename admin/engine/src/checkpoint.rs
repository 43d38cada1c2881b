//! Reading a stack's state: from the backend itself where we can, or else through the CLI.

use anyhow::{Context, Result, bail};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use utils::Problem;

use crate::store::secrets;
use crate::value::SECRET;
use crate::{Pulumi, State, digest};

/// A state as `stack export` prints it and `stack import` takes it.
#[derive(Deserialize, Serialize)]
pub(crate) struct Exported {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    features: Option<Vec<String>>,
    #[serde(default)]
    deployment: Json,
}

/// A state as a self-managed backend stores it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    version: u32,
    features: Option<Vec<String>>,
    checkpoint: Checkpoint,
}

/// An import writes the keys with capitals.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Checkpoint {
    #[serde(rename = "stack", alias = "Stack")]
    _stack: String,
    #[serde(alias = "Latest", default)]
    latest: Json,
}

impl Exported {
    fn parse(printed: &[u8]) -> Option<Self> {
        serde_json::from_slice(printed).ok()
    }

    pub(crate) fn from_checkpoint(stored: &[u8]) -> Option<Self> {
        let Stored { version, features, checkpoint } = serde_json::from_slice(stored).ok()?;
        Some(Self { version, features, deployment: checkpoint.latest })
    }

    /// `None` for a version that only the CLI can convert.
    pub(crate) fn known_state(&self) -> Option<State> {
        self.state().filter(|_| matches!(self.version, 3 | 4))
    }

    /// The hash is of the JSON with sorted keys, and so is the same however the state was read.
    fn state(&self) -> Option<State> {
        let (state, stored) = (state_in(&self.deployment)?, self.deployment.to_string());
        Some(State { stored_hash: Some(digest::of_bytes(stored.as_bytes())), stored: stored.into(), ..state })
    }
}

/// It gives no message, since one could quote a decrypted value.
fn state_in(deployment: &Json) -> Option<State> {
    Some(Option::deserialize(deployment).ok()?.unwrap_or_default())
}

impl Pulumi {
    /// The state with its secrets still encrypted, or `None` if the backend has no such stack.
    pub fn state(&self) -> Result<Option<State>> {
        self.state_without_cli().or_else(|_| {
            match self.export(&[], |printed| Exported::parse(printed)?.state()) {
                Err(error) if self.broken_checkpoint().is_some() => {
                    let hint = format!("cargo xtask recover {} offers the last good one", self.stack);
                    bail!(Problem::new(format!("{error:#}")).hint(hint))
                }
                state => state,
            }
        })
    }

    fn state_without_cli(&self) -> Result<Option<State>> {
        let exported = if self.backend.is_self_managed() {
            let Some(stored) = self.store()?.checkpoint(&self.stack)? else { return Ok(None) };
            Exported::from_checkpoint(&stored)
        } else {
            Exported::parse(&self.export_from_pulumi_cloud()?)
        };
        exported.and_then(|exported| exported.known_state()).context("an unknown shape").map(Some)
    }

    /// The stored bytes, if they are not even JSON.
    pub(crate) fn broken_checkpoint(&self) -> Option<Vec<u8>> {
        let stored = self.store().ok()?.checkpoint(&self.stack).ok()??;
        serde_json::from_slice::<IgnoredAny>(&stored).is_err().then_some(stored)
    }

    /// The state with its secrets decrypted, in memory only.
    pub fn revealed_state(&self) -> Result<Option<State>> {
        self.state()?.map(|state| self.reveal(&state)).transpose()
    }

    /// Decrypts a state that was read from this stack. Where only the CLI can, it reads the stack again: the result
    /// may then be newer than its `stored_hash`, and so will count as changed.
    pub fn reveal(&self, sealed: &State) -> Result<State> {
        if !sealed.stored.contains(SECRET) {
            return Ok(sealed.clone());
        }
        let without_cli = || {
            let provider = sealed.secrets_providers.as_ref().filter(|_| self.reads_directly)?;
            let mut deployment = serde_json::from_str(&sealed.stored).ok()?;
            secrets::reveal(self, provider, &mut deployment).ok()?;
            state_in(&deployment)
        };
        let state = match without_cli() {
            Some(state) => state,
            None => self
                .export(&["--show-secrets"], |printed| state_in(&Exported::parse(printed)?.deployment))?
                .with_context(|| format!("`{}` was removed a moment ago", self.stack))?,
        };
        Ok(State { stored_hash: sealed.stored_hash.clone(), stored: sealed.stored.clone(), ..state })
    }
}
