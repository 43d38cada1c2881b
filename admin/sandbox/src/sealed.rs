//! How a secret is kept on disk: as a salted digest, which can confirm a value but not give it back.
//!
//! The plaintext lives in the engine's encrypted state, and the engine sends it with each call. Where it has
//! none that fits (an import, or a state older than the resource), the seal itself stands in for the secret.

use engine::{Properties, Value};

use crate::seed::Seed;

const PREFIX: &str = "sandbox-sealed:";

fn seal_with(salt: &str, secret: &Value) -> String {
    let digest = Seed::of(salt).labelled(&secret.revealed().to_masked_json().to_string()).hex(64);
    format!("{PREFIX}{salt}:{digest}")
}

pub(crate) fn is_sealed(value: &Value) -> bool {
    value.as_str().is_some_and(|text| text.starts_with(PREFIX))
}

/// Whether `seal` is a seal of `candidate`.
pub(crate) fn opens(seal: &Value, candidate: &Value) -> bool {
    let Some(text) = seal.as_str() else { return false };
    let parts = text.strip_prefix(PREFIX).and_then(|rest| rest.split_once(':'));
    parts.is_some_and(|(salt, _)| seal_with(salt, candidate) == text)
}

/// Plain JSON with each secret sealed under a salt of its own.
pub(crate) fn seal(properties: &Properties, salts: &Seed) -> serde_json::Map<String, serde_json::Value> {
    properties.iter().map(|(key, value)| (key.clone(), seal_value(value, &salts.labelled(key)))).collect()
}

fn seal_value(value: &Value, salts: &Seed) -> serde_json::Value {
    match value {
        Value::Secret(_) if is_sealed(value) => value.revealed().to_masked_json(),
        Value::Secret(_) => seal_with(&salts.hex(32), value).into(),
        Value::Map(map) => seal(map, salts).into(),
        Value::List(items) => items
            .iter()
            .enumerate()
            .map(|(index, item)| seal_value(item, &salts.labelled(&index.to_string())))
            .collect(),
        plain => plain.to_masked_json(),
    }
}

/// What was stored, with each seal replaced by the secret in `known` that opens it.
pub(crate) fn unseal(stored: &serde_json::Map<String, serde_json::Value>, known: &Properties) -> Properties {
    stored.iter().map(|(key, json)| (key.clone(), unseal_value(json, known.get(key)))).collect()
}

fn unseal_value(stored: &serde_json::Value, known: Option<&Value>) -> Value {
    match stored {
        serde_json::Value::Object(map) => {
            Value::Map(unseal(map, known.and_then(Value::as_map).unwrap_or(&Properties::new())))
        }
        serde_json::Value::Array(items) => {
            let known =
                |index| if let Value::List(known) = known?.unmarked() { known.get(index) } else { None };
            Value::List(
                items.iter().enumerate().map(|(index, item)| unseal_value(item, known(index))).collect(),
            )
        }
        scalar => match Value::from_json(scalar) {
            seal if is_sealed(&seal) => {
                known.filter(|known| opens(&seal, known)).unwrap_or(&seal).clone().into_secret()
            }
            plain => plain,
        },
    }
}
