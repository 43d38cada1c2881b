//! A key as typed on the command line: `aws:defaultTags.tags.Team`, or `labels["app.kubernetes.io/name"]`.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;
use utils::config::{check_key, full_key};
use utils::{Problem, StackId};

use crate::report::text::shell_word;

/// A top-level key, then the keys of the maps within it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct KeyPath(Vec<String>);

impl KeyPath {
    pub fn new(segments: &[String]) -> Self {
        Self(segments.to_vec())
    }

    pub fn segments(&self) -> &[String] {
        &self.0
    }

    /// The same path with a namespace, which is the project's unless it has one.
    pub fn in_project(&self, project: &str) -> Self {
        let mut segments = self.0.clone();
        if let Some(key) = segments.first_mut() {
            *key = full_key(project, key);
        }
        Self(segments)
    }

    /// Whether one of the two paths is, or leads to, the other.
    pub fn overlaps(&self, other: &[String]) -> bool {
        self.0.starts_with(other) || other.starts_with(&self.0)
    }

    pub fn find<'a>(&self, config: &'a Value) -> Option<&'a Value> {
        self.0.iter().try_fold(config, |value, key| value.get(key))
    }
}

impl FromStr for KeyPath {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let invalid = || {
            Problem::new(format!("`{}` is not a valid config key", text.escape_debug())).hint(
                "write `name`, `namespace:name`, `name.inner` or `name[\"with.dots\"]`; a list is set whole, with `--yaml`",
            )
        };
        let mut segments = Vec::new();
        let mut rest = text;
        loop {
            if let Some(quoted) = rest.strip_prefix('[') {
                let mut strings = serde_json::Deserializer::from_str(quoted).into_iter::<String>();
                segments.push(strings.next().and_then(Result::ok).ok_or_else(invalid)?);
                rest = quoted
                    .get(strings.byte_offset()..)
                    .and_then(|rest| rest.strip_prefix(']'))
                    .ok_or_else(invalid)?;
            } else {
                let plain =
                    if segments.is_empty() { rest } else { rest.strip_prefix('.').ok_or_else(invalid)? };
                let (segment, after) = plain.split_at(plain.find(['.', '[']).unwrap_or(plain.len()));
                if segment.is_empty() {
                    return Err(invalid());
                }
                segments.push(segment.to_owned());
                rest = after;
            }
            if rest.is_empty() {
                segments.first().map_or(Ok(()), |key| check_key(key))?;
                return Ok(Self(segments));
            }
        }
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, segment) in self.0.iter().enumerate() {
            if segment.is_empty() || segment.contains(|c: char| ".[".contains(c) || c.is_control()) {
                write!(f, "[{}]", Value::from(segment.as_str()))?;
            } else {
                write!(f, "{}{segment}", if index == 0 { "" } else { "." })?;
            }
        }
        Ok(())
    }
}

/// A full key as its own project writes it.
pub(crate) fn short_key<'a>(project: &str, key: &'a str) -> &'a str {
    key.strip_prefix(project).and_then(|rest| rest.strip_prefix(':')).unwrap_or(key)
}

/// The command that gives a stack a key. `value` stands for the value, or is `--secret`.
pub(crate) fn set_command(stack: &StackId, key: &str, value: &str) -> String {
    format!("cargo xtask config set {} {value} --stack {stack}", shell_word(short_key(stack.project(), key)))
}
