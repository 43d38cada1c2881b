//! Reading a stack's state.

use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;

use crate::{Pulumi, State, digest};

pub(crate) const CHECKPOINT_ENDINGS: [&str; 3] = [".json", ".json.gz", ".json.zst"];

/// A file backend's checkpoint. One that is not exactly like this is left to the CLI, because a file that we
/// misread would pass for a stack with nothing deployed.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "version")]
    _version: u32,
    checkpoint: Checkpoint,
}

/// An import writes the keys with capitals.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Checkpoint {
    #[serde(rename = "stack", alias = "Stack")]
    _stack: String,
    #[serde(alias = "Latest")]
    latest: Option<State>,
}

impl Pulumi {
    /// The state with its secrets still encrypted, or `None` if the backend has no such stack.
    pub fn state(&self) -> Result<Option<State>> {
        let Some([plain, compressed @ ..]) = self.checkpoint_files() else {
            return self.export(&[], exported_state);
        };
        if compressed.iter().any(|file| file.exists()) {
            return self.export(&[], exported_state);
        }
        let bytes = match fs_err::read(&plain) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(None),
            bytes => bytes?,
        };
        let Ok(stored) = serde_json::from_slice::<Stored>(&bytes) else {
            return self.export(&[], exported_state);
        };
        Ok(Some(State {
            stored_hash: Some(digest::of_bytes(&bytes)),
            ..stored.checkpoint.latest.unwrap_or_default()
        }))
    }

    /// The state with its secrets decrypted, in memory only.
    pub fn revealed_state(&self) -> Result<Option<State>> {
        self.export(&["--show-secrets"], exported_state)
    }

    pub(crate) fn checkpoint_files(&self) -> Option<[PathBuf; 3]> {
        let stacks = self.backend.store()?.join("stacks");
        Some(CHECKPOINT_ENDINGS.map(|ending| stacks.join(format!("{}{ending}", self.stack))))
    }
}

fn exported_state(printed: &[u8]) -> Option<State> {
    #[derive(Deserialize)]
    struct Exported {
        deployment: Option<State>,
    }
    Some(serde_json::from_slice::<Exported>(printed).ok()?.deployment.unwrap_or_default())
}
