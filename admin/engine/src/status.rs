//! How a stack stands, going by its state alone.

use crate::State;
use crate::record::{DESTROYING, EMPTIED, MOVED, RECOVERED};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// The stack was only created, or it was destroyed.
    NotDeployed,
    /// Another program deployed it, so it has none of our records.
    Foreign,
    /// A split has filled it with resources, and it has not been deployed since.
    Filled,
    /// A declared move has changed its state, and its program has not run to the end since.
    Moved,
    /// A declared move took all its resources. It keeps its exports for those who still read them.
    Emptied,
    /// A destroy has begun, and has withdrawn its exports.
    BeingDestroyed,
    /// Its last run failed, was stopped, or is still at work.
    Unfinished,
    /// Plain Pulumi ran its program last. That may have deployed only a part, so it leaves no receipt.
    PlainPulumi,
    /// Its last deploy succeeded, but left deletes that wait.
    Waiting,
    /// Its last deploy did all that it had to.
    Complete,
}

impl Status {
    /// Whether every resource of its program is known to have the inputs that its last deploy gave it.
    pub fn is_fully_updated(self) -> bool {
        matches!(self, Self::Waiting | Self::Complete)
    }

    /// Whether a run or a move stopped part of the way, so that its exports may be out of date.
    pub fn is_half_done(self) -> bool {
        matches!(self, Self::Unfinished | Self::Moved | Self::BeingDestroyed)
    }
}

impl State {
    pub fn status(&self) -> Status {
        let Some(last) = self.deploy() else {
            return if self.is_deployed() { Status::Foreign } else { Status::NotDeployed };
        };
        if self.marker(DESTROYING).is_some() {
            Status::BeingDestroyed
        } else if self.receipt(EMPTIED).is_some() && self.declared().next().is_none() {
            Status::Emptied
        } else if self.receipt(MOVED).is_some() {
            Status::Moved
        } else if !self.pending_operations.is_empty() || self.receipt(RECOVERED).is_some() {
            Status::Unfinished
        } else if last.fingerprint.is_none() {
            // No run writes the marker that a split adds, so that one names none.
            if last.run.is_empty() { Status::Filled } else { Status::PlainPulumi }
        } else if !self.has_completed(&last) || self.has_outdated_exports() {
            Status::Unfinished
        } else if self.has_kept_deletes() {
            Status::Waiting
        } else {
            Status::Complete
        }
    }
}
