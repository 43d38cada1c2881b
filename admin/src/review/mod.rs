//! Review without credentials: what changed, and whether the workspace is in order.

pub mod check;
pub mod diff;
pub mod drawing;
mod literals;
mod owners;
pub mod rules;

pub use diff::changed_since;
pub use owners::codeowners;
