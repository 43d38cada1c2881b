//! The forms in which a state is stored and printed.

use std::io::Read;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::{State, digest};

/// A state as `stack export` prints it and `stack import` takes it.
#[derive(Deserialize, Serialize)]
pub(crate) struct Exported {
    version: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    features: Option<Vec<String>>,
    #[serde(default)]
    pub(crate) deployment: Json,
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
    pub(crate) fn parse(printed: &[u8]) -> Option<Self> {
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
    pub(crate) fn state(&self) -> Option<State> {
        let (state, stored) = (state_in(&self.deployment)?, self.deployment.to_string());
        Some(State { stored_hash: Some(digest::of_bytes(stored.as_bytes())), stored: stored.into(), ..state })
    }
}

/// It gives no message, since one could quote a decrypted value.
pub(crate) fn state_in(deployment: &Json) -> Option<State> {
    Some(Option::deserialize(deployment).ok()?.unwrap_or_default())
}

/// Like Pulumi, it goes by the first bytes, and not by the object's name.
pub(crate) fn decompress(stored: Vec<u8>) -> Result<Vec<u8>> {
    let mut plain = Vec::new();
    match stored.as_slice() {
        gzip @ [0x1f, 0x8b, ..] => flate2::read::MultiGzDecoder::new(gzip).read_to_end(&mut plain),
        zstd @ [0x28, 0xb5, 0x2f, 0xfd, ..] => ruzstd::decoding::StreamingDecoder::new(zstd)
            .map_err(std::io::Error::other)
            .and_then(|mut decoder| decoder.read_to_end(&mut plain)),
        _ => return Ok(stored),
    }
    .context("a state cannot be decompressed")?;
    Ok(plain)
}
