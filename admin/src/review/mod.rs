//! Review without credentials: what changed, what reads it, and who owns it.

pub mod diff;
pub mod drawing;
pub(crate) mod literals;
mod owners;
pub mod rules;

pub use diff::changed_since;
pub use owners::codeowners;
