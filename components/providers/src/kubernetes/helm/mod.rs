// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `helm` of the `kubernetes` provider.

pub mod v3;
pub mod v4;
