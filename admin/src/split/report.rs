//! What a split will do or did. Its JSON is a public format.

use engine::Step;
use serde::Serialize;
use utils::{Problem, StackId};

use super::{Missing, Move, Staying};
use crate::target::Kind;

#[derive(Debug, Serialize)]
pub struct Report {
    pub target: Kind,
    /// `project/stack`.
    pub monolith: String,
    pub status: Status,
    /// Upstreams first.
    pub stacks: Vec<StackPlan>,
    /// The cloud resources that the monolith keeps.
    pub stays: Vec<Staying>,
    /// The folder of the states from before, from the workspace's root.
    pub backups: Option<String>,
    /// Why it is refused.
    pub problems: Vec<Problem>,
    /// Whether the monolith is a stack that this workspace deployed, so that we know its program.
    #[serde(skip)]
    pub is_ours: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Planned,
    Refused,
    Moved,
    Unchanged,
    Undone,
    Restored,
    FenceLifted,
}

/// One micro-stack's part.
#[derive(Debug, Serialize)]
pub struct StackPlan {
    pub stack: StackId,
    /// With none, the stack is left out.
    pub moves: Vec<Move>,
    pub missing: Vec<Missing>,
    /// What its next deploy would do.
    pub steps: Vec<Step>,
}

impl StackPlan {
    pub(super) fn new(stack: &StackId, moves: Vec<Move>) -> Self {
        Self { stack: stack.clone(), moves, missing: Vec::new(), steps: Vec::new() }
    }
}
