//! What a run did, stack by stack. This is the `--json` output.

pub mod text;
pub mod ui;

use std::collections::BTreeMap;
use std::path::PathBuf;

use engine::{Op, Step};
use serde::Serialize;
use utils::StackId;

use crate::target::Kind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Preview,
    Deploy,
    Refresh,
    Drift,
    Destroy,
}

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    pub target: Kind,
    pub command: Action,
    pub interrupted: bool,
    pub stacks: Vec<StackReport>,
    /// Deployed stacks outside the run that read an export which it changed.
    pub stale: Vec<StackId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Succeeded,
    Unchanged,
    Failed,
    Skipped,
}

#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StackReport {
    pub stack: StackId,
    pub status: Status,
    pub changes: Changes,
    /// Why it was skipped, or left alone.
    pub reason: Option<String>,
    pub error: Option<String>,
    pub seconds: f64,
    /// From the workspace's root.
    pub log: Option<PathBuf>,
    /// What was done, or in a preview would be.
    pub steps: Vec<Step>,
    /// The exports that were, or would be, added, changed or removed.
    pub changed_exports: Vec<String>,
    /// Secrets are masked.
    pub outputs: BTreeMap<String, serde_json::Value>,
}

/// Counts of cloud resources and explicit providers. An import counts as a create.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Changes {
    pub create: usize,
    pub update: usize,
    pub replace: usize,
    pub delete: usize,
}

impl Changes {
    pub fn of<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Self {
        let mut changes = Self::default();
        for step in steps {
            *match step.op {
                Op::Create | Op::Import => &mut changes.create,
                Op::Update => &mut changes.update,
                Op::Replace => &mut changes.replace,
                Op::Delete => &mut changes.delete,
            } += 1;
        }
        changes
    }
}

impl StackReport {
    pub(crate) fn new(stack: &StackId) -> Self {
        Self {
            stack: stack.clone(),
            status: Status::Unchanged,
            changes: Changes::default(),
            reason: None,
            error: None,
            seconds: 0.0,
            log: None,
            steps: Vec::new(),
            changed_exports: Vec::new(),
            outputs: BTreeMap::new(),
        }
    }

    pub(crate) fn skipped(stack: &StackId, reason: impl Into<String>) -> Self {
        Self { status: Status::Skipped, reason: Some(reason.into()), ..Self::new(stack) }
    }

    /// Makes the status and the counts agree with the steps and the error.
    pub(crate) fn settle(&mut self) {
        self.changes = Changes::of(&self.steps);
        if self.error.is_some() {
            self.status = Status::Failed;
        } else if !self.steps.is_empty() || !self.changed_exports.is_empty() {
            self.status = Status::Succeeded;
        }
    }

    /// Whether `--changed` found it current, so that no engine ran.
    pub(crate) fn was_left_alone(&self) -> bool {
        self.status == Status::Unchanged && self.reason.is_some()
    }

    pub fn is_ok(&self) -> bool {
        matches!(self.status, Status::Succeeded | Status::Unchanged)
    }
}

impl Report {
    pub fn is_ok(&self) -> bool {
        self.stacks.iter().all(StackReport::is_ok)
    }

    pub fn has_steps(&self) -> bool {
        self.stacks.iter().any(|stack| !stack.steps.is_empty())
    }
}
