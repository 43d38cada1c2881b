//! An HTTP API with its database, queue and nightly job, and a Kubernetes cluster, on AWS.

mod api;
mod db;
mod eks;
mod network;
mod queue;
mod repository;
mod schedule;

use std::process::ExitCode;

use utils::{Factory, factory, run_factory};

fn stacks() -> Factory {
    factory! {
        network: [dev, stg, prod],
        repository: [dev, stg, prod],
        queue: [dev, stg, prod],
        db: [dev, stg, prod],
        schedule: [dev, stg, prod],
        api: [dev, stg, prod],
        eks: [dev, stg, prod],
    }
    .rules(components::rules::standard())
}

fn main() -> ExitCode {
    run_factory("my_project", stacks())
}

utils::snapshot_test!("my_project", stacks());
