//! Moving resources from one stack's state to another's, for a move that the code declares and for a split.
//!
//! This is all of what a move is, as pure functions. `planner::moves` decides which are due, and `executor::moves`
//! reads and writes the states.

pub(crate) mod declared;
pub(crate) mod destination;
pub(crate) mod handover;
pub(crate) mod records;
pub(crate) mod remainder;
pub(crate) mod rewrite;
