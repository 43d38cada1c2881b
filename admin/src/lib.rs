//! Discovery, planning, runs and review. Emits events and returns values; never prints.
//!
//! Internal to the `microstack` binary: nothing here is a stable interface.

#![doc(hidden)]

pub mod bind;
pub mod config;
pub mod files;
pub mod sync;
