//! Pulumi's own service on AKS, in three stacks that each read the ones before.

mod containers;
mod pulumi_cluster;
mod pulumi_infra;
mod pulumi_service;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use components::Cidr;
use utils::{Factory, Result, Stack, factory, run_factory};

fn stacks() -> Factory {
    // Short ids leave room in the name of the cluster's node resource group.
    factory! {
        pulumi_infra as "pulumi-infra": [dev, prod],
        pulumi_cluster as "pulumi-cluster": [dev, prod],
        pulumi_service as "pulumi-service": [dev, prod],
    }
    .rules(components::rules::standard())
}

/// Who may reach the service. Keep it narrow at first: whoever signs up first becomes its administrator.
fn client_ranges(stack: &mut Stack) -> Result<Vec<Cidr>> {
    stack.config_or_example("clientRanges", vec!["203.0.113.0/24".parse()?])
}

fn main() -> ExitCode {
    run_factory("self-hosted", stacks())
}

utils::snapshot_test!("self-hosted", stacks());
