//! Discovery, planning, runs and review. Emits events and returns values; never prints.
//!
//! Internal to the `microstack` binary: nothing here is a stable interface.

#![doc(hidden)]

mod accounts;
pub mod bind;
mod build;
mod catalog;
pub mod config;
pub mod doctor;
pub mod files;
pub mod generated;
mod git;
pub mod graph;
mod parallel;
pub mod plan;
mod reads;
pub mod review;
pub mod rules;
pub mod run;
pub mod scaffold;
mod select;
pub mod split;
pub mod sync;
pub mod target;
pub mod text;
pub mod ui;
mod workspace;

pub use catalog::Catalog;
pub use plan::Plan;
pub use select::{Need, Selection};
pub use workspace::Workspace;
