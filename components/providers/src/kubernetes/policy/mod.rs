// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `policy` of the `kubernetes` provider.

pub mod v1;
