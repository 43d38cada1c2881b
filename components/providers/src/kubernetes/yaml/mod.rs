// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `yaml` of the `kubernetes` provider.

pub mod v2;
