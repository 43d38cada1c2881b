// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! Typed bindings for Pulumi providers. Each provider is a module, behind a feature of its name.

// Providers choose the names and write the descriptions.
#![allow(clippy::style, clippy::type_complexity, rustdoc::bare_urls)]

#[cfg(feature = "aws")]
#[rustfmt::skip]
pub mod aws;

#[cfg(feature = "azure-native")]
#[rustfmt::skip]
pub mod azure_native;

#[cfg(feature = "azuread")]
#[rustfmt::skip]
pub mod azuread;

#[cfg(feature = "kubernetes")]
#[rustfmt::skip]
pub mod kubernetes;

#[cfg(feature = "random")]
#[rustfmt::skip]
pub mod random;

#[cfg(feature = "tls")]
#[rustfmt::skip]
pub mod tls;
