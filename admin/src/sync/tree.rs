//! Telling the plain parts of a stack's config from its secrets, and putting the two back together.

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use utils::config::ciphertext;
use utils::internal::PropertyPath;

/// The plain scalars and lists of a config, by their path of map keys.
pub(super) type Leaves = BTreeMap<Vec<String>, Value>;

/// Pulumi keeps a top-level scalar as text, and quotes it whenever it rewrites the file.
pub(super) fn as_pulumi_keeps(value: &Value) -> Value {
    match value {
        Value::Null => "".into(),
        Value::Bool(_) | Value::Number(_) => value.to_string().into(),
        _ => value.clone(),
    }
}

pub(super) fn leaves(config: &Map<String, Value>) -> Leaves {
    let plain = |(key, value): (&String, _)| Some((key.clone(), without_secrets(&as_pulumi_keeps(value))?));
    let config: Value = config.iter().filter_map(plain).collect();
    let leaves = PropertyPath::leaves(&config, Value::is_array).into_iter();
    leaves.map(|(path, value)| (path.keys().map(str::to_owned).collect(), value.clone())).collect()
}

/// Covers the path too, so that it holds wherever a reformatting moves the comment.
pub(super) fn checksum(path: &[String], value: &Value) -> String {
    let digest = Sha256::digest(serde_json::json!([path, value]).to_string());
    hex::encode(digest.iter().take(4).copied().collect::<Vec<_>>())
}

pub fn holds_secret(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().any(holds_secret),
        Value::Object(map) => ciphertext(value).is_some() || map.values().any(holds_secret),
        _ => false,
    }
}

/// The value without its secrets, or `None` if that leaves nothing. List items keep their places.
pub(crate) fn without_secrets(value: &Value) -> Option<Value> {
    match value {
        _ if ciphertext(value).is_some() => None,
        Value::Object(map) if !map.is_empty() => {
            let kept: Map<_, _> =
                map.iter().filter_map(|(key, value)| Some((key.clone(), without_secrets(value)?))).collect();
            (!kept.is_empty()).then_some(kept.into())
        }
        Value::Array(items) if !items.is_empty() => {
            let items: Vec<_> = items.iter().map(without_secrets).collect();
            let last = items.iter().rposition(Option::is_some)?;
            Some(items.into_iter().take(last + 1).map(Option::unwrap_or_default).collect())
        }
        _ => Some(value.clone()),
    }
}

/// Copies the secrets of `old` into `new`, noting the paths where a plain value is in the way.
pub(super) fn carry_secrets(
    old: &Map<String, Value>,
    new: &mut Map<String, Value>,
    path: &[String],
    blocked: &mut Vec<Vec<String>>,
) {
    for (key, old) in old.iter().filter(|(_, value)| holds_secret(value)) {
        let path = [path, std::slice::from_ref(key)].concat();
        let carried = match old {
            _ if ciphertext(old).is_some() => {
                !new.contains_key(key) && new.insert(key.clone(), old.clone()).is_none()
            }
            Value::Object(old) => {
                let new = new.entry(key).or_insert_with(|| Map::new().into()).as_object_mut();
                new.map(|new| carry_secrets(old, new, &path, blocked)).is_some()
            }
            Value::Array(old) => {
                let new = new.entry(key).or_insert_with(|| Value::Array(Vec::new())).as_array_mut();
                new.is_some_and(|new| carry_items(old, new))
            }
            _ => true,
        };
        if !carried {
            blocked.push(path);
        }
    }
}

/// A secret in a list stays only with the very item that had it: after a reordering, position alone would
/// hand one user's password to another.
fn carry_items(old: &[Value], new: &mut Vec<Value>) -> bool {
    for (index, item) in old.iter().enumerate().filter(|(_, item)| holds_secret(item)) {
        let rest = without_secrets(item).unwrap_or_default();
        if index == new.len() && rest.is_null() {
            new.push(Value::Null);
        }
        match new.get_mut(index) {
            Some(slot) if *slot == rest => *slot = item.clone(),
            _ => return false,
        }
    }
    true
}
