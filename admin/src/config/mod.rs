//! Reading and editing config for the `config` command.

mod edit;
mod heuristic;
mod outline;
mod path;
mod plain;
mod scope;
mod secret;
mod splice;
#[cfg(test)]
mod tests;
mod view;

pub use edit::{Draft, Place};
pub use heuristic::looks_secret;
pub use path::KeyPath;
pub(crate) use path::{set_command, short_key};
pub use plain::{Edited, set, unset};
pub use scope::Scope;
pub use secret::{check_secret, reveal, set_secret, unset_secret};
pub use view::{SECRET_LAYER, Source, explain, get, masked};
