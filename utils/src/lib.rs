//! Describe Pulumi micro-stacks as plain Rust values.

#![warn(missing_docs, clippy::exhaustive_enums, clippy::exhaustive_structs)]

#[doc(hidden)]
pub mod config;
mod name;
mod problem;

pub use name::{StackId, StackName, fetch_stack};
pub use problem::{Problem, Problems};

/// What the `microstack` binary and generated bindings need. Not a stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::name::check_name;
    pub use crate::problem::nearest;
}

#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
