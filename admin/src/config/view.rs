//! A stack's config as it ends up, and where each part comes from.

use anyhow::Result;
use engine::value::MASK;
use serde::Serialize;
use serde_json::Value;
use utils::config::{KeyPath, ProjectSettings, ciphertext, resolve, short_key, trace};
use utils::internal::PropertyPath;
use utils::{Problem, StackId};

use crate::Workspace;
use crate::report::text::shell_word;
use crate::sync::{self, StackFile};
use crate::target::Kind;
use crate::workspace::files::shown;

/// Stands for a layer when the value is a secret in the stack's own file.
pub const SECRET_LAYER: &str = "secret";

/// One value that a layer, or the stack's own file, gives a stack.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Source {
    pub key: String,
    /// Secrets are masked, and `null` unsets.
    pub value: Value,
    /// The layer, or `secret`.
    pub layer: String,
    pub file: String,
    pub line: usize,
    pub in_effect: bool,
}

/// The stack's value for a key, with each secret as `{"secure": ciphertext}`.
pub fn get(workspace: &Workspace, kind: Kind, stack: &StackId, key: &KeyPath) -> Result<Value> {
    let layers = ProjectSettings::load(&workspace.settings, stack.project())?;
    let values = resolve(&workspace.settings, &layers, stack)?;
    let config = Value::from(StackFile::load(&kind.stack_file(workspace, stack))?.secrets_beside(values));
    match key.in_project(stack.project()).find(&config) {
        Some(value) => Ok(value.clone()),
        None => Err(not_set(stack, key, &explain(workspace, kind, stack, None)?).into()),
    }
}

pub fn masked(value: &Value) -> Value {
    match value {
        _ if ciphertext(value).is_some() => MASK.into(),
        Value::Array(items) => items.iter().map(masked).collect(),
        Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), masked(value))).collect(),
        _ => value.clone(),
    }
}

/// Every value given for a key, or for all keys. Sorted by key, and within a key the earliest layer is first.
pub fn explain(
    workspace: &Workspace,
    kind: Kind,
    stack: &StackId,
    key: Option<&KeyPath>,
) -> Result<Vec<Source>> {
    let layers = ProjectSettings::load(&workspace.settings, stack.project())?;
    let mut found = Vec::new();
    for it in trace(&workspace.settings, &layers, stack)? {
        let (layer, file, line) = (it.origin.layer.to_string(), it.origin.file.to_string(), it.origin.line);
        let key = KeyPath::new(&it.path).to_string();
        found.push((it.path, Source { key, value: it.value, layer, file, line, in_effect: it.in_effect }));
    }
    let path = kind.stack_file(workspace, stack);
    let stack_file = StackFile::load(&path)?;
    let config = Value::from(stack_file.config().clone());
    let leaves = PropertyPath::leaves(&config, |value| value.is_array() || ciphertext(value).is_some());
    for (at, value) in leaves.into_iter().filter(|(_, value)| sync::holds_secret(value)) {
        let (at, value) = (Vec::from_iter(at.keys().map(str::to_owned)), masked(value));
        let (key, file, line) = (KeyPath::new(&at).to_string(), shown(&path), stack_file.line(&at));
        found.push((at, Source { key, value, layer: SECRET_LAYER.to_owned(), file, line, in_effect: true }));
    }
    found.sort_by(|(a, _), (b, _)| a.cmp(b));

    let full = key.map(|key| key.in_project(stack.project()));
    let is_wanted = |path: &[String]| full.as_ref().is_none_or(|key| key.overlaps(path));
    let (wanted, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|(path, _)| is_wanted(path));
    let sources = |found: Vec<(_, Source)>| found.into_iter().map(|(_, source)| source).collect::<Vec<_>>();
    match key {
        Some(key) if wanted.is_empty() => Err(not_set(stack, key, &sources(others)).into()),
        _ => Ok(sources(wanted)),
    }
}

fn not_set(stack: &StackId, key: &KeyPath, sources: &[Source]) -> Problem {
    let short = |key| short_key(stack.project(), key);
    let known = sources.iter().filter(|source| source.in_effect).map(|source| short(&source.key));
    let key = key.to_string();
    let set = set_command(stack, &key, "VALUE");
    Problem::new(format!("`{key}` is not set")).in_stack(stack).suggest(short(&key), known, set)
}

/// The command that gives a stack a key. `value` stands for the value, or is `--secret`.
pub(crate) fn set_command(stack: &StackId, key: &str, value: &str) -> String {
    format!("cargo xtask config set {} {value} --stack {stack}", shell_word(short_key(stack.project(), key)))
}
