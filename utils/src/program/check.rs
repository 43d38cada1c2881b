//! A test of what a stack has deployed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Expr;
use super::resource::is_default;

/// An HTTP request or a command that must succeed after each update. Add one with [`Stack::check`](crate::Stack::check).
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
#[must_use]
pub struct Check {
    /// What to GET, unless it is a command.
    #[serde(skip_serializing_if = "is_default")]
    pub url: Option<Expr>,
    /// The program and its arguments.
    #[serde(skip_serializing_if = "is_default")]
    pub command: Vec<Expr>,
    /// A request's headers, or a command's environment variables.
    #[serde(skip_serializing_if = "is_default")]
    pub with: BTreeMap<String, Expr>,
    /// Text that the response or the output must have.
    #[serde(skip_serializing_if = "is_default")]
    pub contains: Option<Expr>,
    /// How long one attempt may take.
    pub timeout_seconds: u64,
    /// How often a failed attempt is repeated.
    #[serde(skip_serializing_if = "is_default")]
    pub retries: u32,
    /// The time between attempts.
    #[serde(skip_serializing_if = "is_default")]
    pub pause_seconds: u64,
}

impl Check {
    /// Every value that it is given.
    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        self.url.iter().chain(&self.command).chain(self.with.values()).chain(&self.contains)
    }
}
