//! The sandbox: under the real schemas, and through the real engine.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod engine_runs;
mod package;
mod quirks;
mod schemas;
