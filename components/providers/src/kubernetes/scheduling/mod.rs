// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `scheduling` of the `kubernetes` provider.

pub mod v1alpha3;
