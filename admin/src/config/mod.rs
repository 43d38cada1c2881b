//! Reading and editing config for the `config` command.

mod edit;
mod heuristic;
mod outline;
mod path;
mod splice;
#[cfg(test)]
mod tests;

pub use edit::{Draft, Place};
pub use heuristic::looks_secret;
pub use path::{KeyPath, shell_word};
