//! A test of what a stack has deployed.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Expr;
use super::resource::is_default;
use crate::{Input, ToExpr};

const TIMEOUT_SECONDS: u64 = 60;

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
    /// A GET that must answer with a 2xx status within a minute. It follows no redirect.
    pub fn http(url: impl Input<String>) -> Self {
        Self { url: Some(url.to_expr()), timeout_seconds: TIMEOUT_SECONDS, ..Self::default() }
    }

    /// A program that must exit with 0 within a minute. It runs in the project's folder, with no shell.
    pub fn command(program: &str) -> Self {
        Self { command: vec![program.to_expr()], timeout_seconds: TIMEOUT_SECONDS, ..Self::default() }
    }

    /// Adds an argument to a command. Other users of a machine can see it, so a secret is refused.
    pub fn arg(mut self, argument: impl Input<String>) -> Self {
        self.command.push(argument.to_expr());
        self
    }

    /// Gives a request a header, or a command an environment variable. It may be a secret.
    pub fn with(mut self, name: &str, value: impl Input<String>) -> Self {
        self.with.insert(name.to_owned(), value.to_expr());
        self
    }

    /// Also requires this text in the response or the output, such as the version that was released.
    pub fn contains(mut self, text: impl Input<String>) -> Self {
        self.contains = Some(text.to_expr());
        self
    }

    /// Limits each attempt, in whole seconds.
    pub fn timeout(mut self, limit: Duration) -> Self {
        self.timeout_seconds = limit.as_secs().max(1);
        self
    }

    /// Repeats a failed attempt up to `times`, after a pause.
    pub fn retries(mut self, times: u32, pause: Duration) -> Self {
        (self.retries, self.pause_seconds) = (times, pause.as_secs());
        self
    }

    /// Every value that it is given.
    pub fn exprs(&self) -> impl Iterator<Item = &Expr> {
        self.url.iter().chain(&self.command).chain(self.with.values()).chain(&self.contains)
    }
}
