//! The only code that knows the Pulumi CLI and its gRPC protocol.
//!
//! Internal to the `microstack` binary: nothing here is a stable interface.

#![doc(hidden)]

mod amend;
mod backend;
mod checkpoint;
mod cli;
mod denied;
pub mod dependencies;
pub mod digest;
mod drift;
mod event;
pub mod export;
mod foreign;
pub mod host;
mod import;
pub mod install;
mod interrupt;
mod lock;
mod lock_lookup;
mod made_from;
mod moved;
mod old_copies;
mod operation;
pub mod origins;
mod outcome;
pub mod parallel;
pub mod phrases;
mod plan;
mod probe;
pub mod provider;
mod reading;
mod ready;
pub mod receipt;
pub mod record;
mod redact;
pub mod references;
pub mod removal;
mod repair;
mod revealing;
mod rpc;
mod slow_reads;
mod stacks;
pub mod state;
mod status;
mod store;
mod supervision;
pub mod urn;
pub mod value;

pub use amend::{Amended, Amendment, SavedState};
pub use backend::Backend;
pub use cli::{Pulumi, is_unsafe_setting};
pub use denied::Denied;
pub use event::{Event, Op, PropertyChange, Severity, Step, abridged};
pub use import::StateVersion;
pub use install::Engine;
pub use interrupt::Interrupt;
pub use lock::Lock;
pub use made_from::made_from;
pub use old_copies::{Revival, Separation};
pub use operation::Operation;
pub use outcome::Outcome;
pub use probe::Probe;
pub use reading::ReadStates;
pub use ready::ReadyQueue;
pub use redact::Redactor;
pub use repair::LastGood;
pub use revealing::Sealed;
pub use slow_reads::SlowReads;
pub use stacks::HistoryEntry;
pub use state::State;
pub use status::Status;
pub use store::aws_profiles::lacks_aws_profile;
pub use supervision::Supervision;
pub use value::{Properties, Value};
