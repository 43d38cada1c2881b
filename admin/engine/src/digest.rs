//! Hashes for telling whether something changed.

use serde_json::{Value as Json, json};
use sha2::{Digest, Sha256};

use crate::Value;
use crate::value::SIGNATURE;

pub fn of_bytes(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// Maps are sorted, so equal values give equal hashes.
pub fn of_json(value: &Json) -> String {
    of_bytes(value.to_string().as_bytes())
}

/// A value in the form that is the same in the engine's reply and in the state. It reveals secrets, so
/// its hash is itself a secret.
pub(crate) fn canonical(value: &Value) -> Json {
    match value.unmarked() {
        Value::List(items) => items.iter().map(canonical).collect(),
        Value::Map(map) if map.contains_key(SIGNATURE) => {
            json!(map.get("hash").or(map.get("urn")).map(canonical))
        }
        Value::Map(map) => map
            .iter()
            .filter(|(key, value)| !key.starts_with("__") && *value.unmarked() != Value::Null)
            .map(|(key, value)| (key.clone(), canonical(value)))
            .collect(),
        scalar => scalar.to_masked_json(),
    }
}
