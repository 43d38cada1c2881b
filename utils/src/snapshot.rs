//! Snapshots: a stack's config and program as YAML, in insta's file format.

#![allow(clippy::exhaustive_structs)]

use serde::{Deserialize, Serialize};

use crate::config::Values;
use crate::program::{FORMAT, Program};
use crate::{Problem, Result};

/// What a reviewer sees of a stack, and what is deployed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Snapshot {
    /// The plain values of its `Pulumi.<stack>.yaml`.
    pub config: Values,
    /// Its program.
    pub program: Program,
}

impl Snapshot {
    /// The text that insta compares.
    pub fn to_yaml(&self) -> Result<String> {
        Ok(serde_yaml::to_string(self)?)
    }

    /// The whole of `projects/<project>/snapshots/<stack>.snap`, as insta writes it.
    pub fn to_file(&self, project: &str) -> Result<String> {
        Ok(format!("---\nsource: projects/{project}/src/main.rs\n---\n{}", self.to_yaml()?))
    }

    /// Reads a snapshot file, with or without insta's header.
    pub fn from_file(text: &str) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let header = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
        let body = header.map_or(text.as_str(), |(_, body)| body);
        let parsed = serde_yaml::from_str::<Self>(body);
        let format = match &parsed {
            Ok(snapshot) => Some(snapshot.program.format),
            Err(_) => serde_yaml::from_str::<serde_json::Value>(body)
                .ok()
                .and_then(|value| value.pointer("/program/format")?.as_u64()?.try_into().ok()),
        };
        check_format(format.unwrap_or(FORMAT))?;
        Ok(parsed?)
    }
}

pub(crate) fn check_format(format: u32) -> Result<(), Problem> {
    if format <= FORMAT {
        return Ok(());
    }
    Err(Problem::new(format!("the program is in format {format}, and this microstack reads up to {FORMAT}"))
        .hint("upgrade microstack to the version that the workspace uses"))
}
