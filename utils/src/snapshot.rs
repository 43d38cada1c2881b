//! Snapshots: a stack's config and program as YAML, in insta's file format.

#![allow(clippy::exhaustive_structs)]

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::config::Values;
use crate::program::{Expr, FORMAT, Program};
use crate::{Problem, Result, ToExpr};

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
    /// The settings of a package's default provider, or of the explicit one with this name. Secret config is not in
    /// a snapshot: for that, ask [`Self::provider_reads`].
    pub fn provider_settings(&self, package: &str, provider: Option<&str>) -> BTreeMap<String, Expr> {
        let own = provider.and_then(|name| self.program.resources.get(name)?.sent_inputs().ok());
        let inherited = self.config.iter().filter_map(|(key, value)| {
            let setting = key.strip_prefix(package)?.strip_prefix(':')?;
            self.provider_reads(provider, setting, false).then(|| (setting.to_owned(), value.to_expr()))
        });
        inherited.chain(own.unwrap_or_default()).collect()
    }

    /// Those of the stack's secrets, given by config key, that the same provider takes. The result is by setting.
    pub fn secret_provider_settings(
        &self,
        package: &str,
        provider: Option<&str>,
        secrets: &BTreeMap<String, String>,
    ) -> BTreeMap<String, String> {
        let taken = secrets.iter().filter_map(|(key, value)| {
            let setting = key.strip_prefix(package)?.strip_prefix(':')?;
            self.provider_reads(provider, setting, true).then(|| (setting.to_owned(), value.clone()))
        });
        taken.collect()
    }

    /// Whether the default provider, or the explicit one with this name, takes a setting from the stack's config.
    pub fn provider_reads(&self, provider: Option<&str>, setting: &str, secret: bool) -> bool {
        provider.is_none_or(|name| {
            self.program.resources.get(name).is_some_and(|it| it.inherits(setting, secret))
        })
    }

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
