//! A key as typed on the command line: `aws:defaultTags.tags.Team`, or `labels["app.kubernetes.io/name"]`.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::{check_key, full_key};
use crate::Problem;
use crate::program::PropertyPath;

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
        let path = PropertyPath::parse(text).filter(|path| path.keys().count() == path.steps().len());
        let path = path.ok_or_else(invalid)?;
        check_key(path.first_key())?;
        Ok(Self(path.keys().map(str::to_owned).collect()))
    }
}

impl fmt::Display for KeyPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        PropertyPath::of_keys(&self.0).fmt(f)
    }
}

/// A full key as its own project writes it.
pub fn short_key<'a>(project: &str, key: &'a str) -> &'a str {
    key.strip_prefix(project).and_then(|rest| rest.strip_prefix(':')).unwrap_or(key)
}
