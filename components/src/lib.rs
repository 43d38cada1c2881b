//! Shared models for Microstack projects, and the rules that check them.
//!
//! Each cloud is behind a feature: `aws`, and `azure`, which also gives `kubernetes`. `aws-site` adds
//! `aws::StaticSite`. Components do no I/O of their own, and expose handles and `utils` types rather than generated bindings.

#![warn(missing_docs, clippy::exhaustive_enums, clippy::exhaustive_structs)]

#[cfg(feature = "aws")]
pub mod aws;
#[cfg(feature = "azure")]
pub mod azure;
#[cfg(feature = "azure")]
pub mod kubernetes;
pub mod rules;

mod cidr;
#[cfg(any(feature = "aws", feature = "azure"))]
mod guards;
#[cfg(any(feature = "aws", feature = "azure"))]
mod setup;
#[cfg(test)]
#[cfg(any(feature = "aws", feature = "azure"))]
mod testing;

pub use cidr::Cidr;
