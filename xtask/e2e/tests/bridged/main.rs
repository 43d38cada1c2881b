//! Providers that Pulumi's Terraform bridge serves, as most of Pulumi's are.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod aws;
mod chain;
mod parameterized;
