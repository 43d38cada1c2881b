//! What `check` found. The serialized form is the output of `check --json`.

use anyhow::Result;
use serde::Serialize;
use utils::{Problem, Problems};

/// In the order that they are reported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A project could not say what its stacks are, so they were not checked.
    Build,
    Mistake,
    BrokenRead,
    Cycle,
    Rule,
    PlaintextSecret,
    UnreadKey,
    /// A generated file that `sync` would refuse to write.
    Conflict,
    Leftover,
    StaleSnapshot,
    StalePulumiFile,
    StaleBindings,
    StaleCodeowners,
}

#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    pub kind: Kind,
    #[serde(flatten)]
    pub problem: Problem,
    /// For a stale file, the first lines of how it would change.
    pub diff: Vec<String>,
}

impl Kind {
    pub(super) fn of(self, problem: Problem) -> Finding {
        Finding { kind: self, problem, diff: Vec::new() }
    }

    pub(super) fn all(self, problems: impl IntoIterator<Item = Problem>) -> impl Iterator<Item = Finding> {
        problems.into_iter().map(move |problem| self.of(problem))
    }

    /// The problems in an error as findings. An error of another kind stays one.
    pub(super) fn within(self, error: anyhow::Error) -> Result<Vec<Finding>> {
        Ok(self.all(Problems::within(&error).ok_or(error)?).collect())
    }
}
