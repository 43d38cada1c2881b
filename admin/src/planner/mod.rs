//! Decisions about a run, as pure functions.

pub mod graph;
pub mod order;
pub(crate) mod pins;
