//! Bringing one stack file in line with the layers without losing anything.

use serde_json::{Map, Value};
use utils::config::yaml::bare_value;
use utils::config::{KeyPath, Values, ciphertext, escape};
use utils::{Problem, Problems};

use super::tree::{as_pulumi_keeps, carry_secrets, checksum, leaves};
use super::{StackFile, emit, looks_secret};
use crate::report::text::shell_word;

/// A stack file, and the names that messages give it and its stack.
pub(super) struct Existing<'a> {
    pub text: Option<&'a str>,
    pub file: &'a str,
    pub project: &'a str,
    pub stack: String,
}

/// The file's new content, or `None` if the existing one says the same.
pub(super) fn update(existing: &Existing, values: &Values, force: bool) -> Result<Option<String>, Problems> {
    let Existing { text, file, project, stack } = existing;
    let old = StackFile::parse(text.unwrap_or_default(), file, project)?;
    let at = |path: &[String], problem: Problem| problem.at(format!("{file}:{}", old.line(path)));

    let mut new = old.clone();
    new.config = values.clone().into_iter().collect();
    let mut blocked = Vec::new();
    carry_secrets(&old.config, &mut new.config, &[], &mut blocked);
    let wanted = leaves(&new.config);
    new.checksums = wanted.iter().map(|(path, value)| checksum(path, value)).collect();

    let mut problems = Vec::new();
    for (path, value) in leaves(&old.config) {
        if !force && wanted.get(&path) != Some(&value) && !old.checksums.contains(&checksum(&path, &value)) {
            problems.push(at(&path, edited(&KeyPath::new(&path), &value, stack)));
        }
    }
    let old_config = Value::from(old.config.clone());
    for path in &blocked {
        let key = KeyPath::new(path);
        problems.push(at(path, collision(&key, key.find(&old_config).unwrap_or(&Value::Null), stack)));
    }
    Problems::check(problems)?;

    let as_read = |config: &Map<String, Value>| -> Values {
        config.iter().map(|(key, value)| (key.clone(), as_pulumi_keeps(value))).collect()
    };
    let current = text.is_some()
        && as_read(&old.config) == as_read(&new.config)
        && new.checksums.is_subset(&old.checksums)
        && !old.needs_quotes();
    Ok((!current).then(|| new.render()))
}

fn edited(key: &KeyPath, value: &Value, stack: &str) -> Problem {
    let set = format!("cargo xtask config set {}", shell_word(key));
    let keep = if looks_secret(&key.to_string(), value) {
        format!("it looks like a secret; to keep it, run `{set} --secret --stack {stack}`")
    } else {
        format!("to keep it, run `{set} {} --stack {stack}`", argument(key, &escaped(value)))
    };
    Problem::new(format!("`{key}` was set in a generated file, and syncing would lose it"))
        .hint(format!("{keep}\nto drop it, run `cargo xtask sync {stack} --force`"))
}

/// What to give `config set` for it to store exactly this value.
fn argument(key: &KeyPath, value: &Value) -> String {
    let typed_alike = |text: &str| {
        key.segments().len() == 1 || !matches!(bare_value(text), Value::Bool(_) | Value::Number(_))
    };
    match value {
        Value::String(text)
            if typed_alike(text) && !text.starts_with('-') && !text.contains(char::is_control) =>
        {
            shell_word(text)
        }
        Value::Bool(_) | Value::Number(_) => value.to_string(),
        _ => format!("{} --yaml", shell_word(emit::flow(value))),
    }
}

fn escaped(value: &Value) -> Value {
    match value {
        Value::String(text) => escape(text).into(),
        Value::Array(items) => items.iter().map(escaped).collect(),
        Value::Object(map) => map.iter().map(|(key, value)| (escape(key), escaped(value))).collect(),
        _ => value.clone(),
    }
}

fn collision(key: &KeyPath, held: &Value, stack: &str) -> Problem {
    let word = shell_word(key);
    let drop = format!("to drop the secret, run `cargo xtask config unset {word} --secret --stack {stack}`");
    if held.is_array() {
        return Problem::new(format!(
            "an item of the list `{key}` holds a secret, and the layers change that item"
        ))
        .hint(format!("leave the item as it was, in the same position\n{drop}"));
    }
    let what = if ciphertext(held).is_some() { "is" } else { "holds" };
    Problem::new(format!("`{key}` {what} a secret, and a layer gives it a plain value too")).hint(format!(
        "to keep the secret, run `cargo xtask config set {word} null --yaml --stack {stack}`\n{drop}"
    ))
}
