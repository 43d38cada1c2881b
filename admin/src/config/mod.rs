//! Reading and editing config for the `config` command.

mod heuristic;
mod path;

pub use heuristic::looks_secret;
pub use path::{KeyPath, shell_word};
