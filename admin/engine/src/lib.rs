//! The only code that knows the Pulumi CLI and its gRPC protocol.
//!
//! Internal to the `microstack` binary: nothing here is a stable interface.

#![doc(hidden)]

pub mod provider;
mod rpc;
pub mod value;

pub use value::{Properties, Value};
