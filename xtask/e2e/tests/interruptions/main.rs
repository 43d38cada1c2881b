//! Runs that are stopped, killed, or met by another run.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod overlapping;
mod signals;
