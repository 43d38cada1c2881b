//! Deploying, through the real engine.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod adopting;
mod changed;
mod checks;
mod consent;
mod deletes;
mod finding;
mod help;
mod installing;
mod lifecycle;
mod messages;
mod on_demand;
mod options;
mod owners;
mod phrases;
mod plain_pulumi;
mod reads;
mod recognising;
mod releases;
mod reports;
mod rollback;
mod safety;
mod secrets;
mod selection;
mod upgrades;
