//! The smallest useful AKS system: a service principal, a cluster that runs as it, and a web server.

mod hello_app;
mod hello_cluster;
mod hello_identity;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use components::Cidr;
use utils::{Factory, Result, Stack, factory, run_factory};

fn stacks() -> Factory {
    // Short ids leave room in the name of the cluster's node resource group.
    factory! {
        hello_identity as "hello-identity": [dev, prod],
        hello_cluster as "hello-cluster": [dev, prod],
        hello_app as "hello-app": [dev, prod],
    }
    .rules(components::rules::standard())
}

/// Who may reach the API server and the web page.
fn allowed_ranges(stack: &mut Stack) -> Result<Vec<Cidr>> {
    stack.config_or_example("allowedRanges", vec!["203.0.113.0/24".parse()?])
}

fn main() -> ExitCode {
    run_factory("aks-hello-world", stacks())
}

utils::snapshot_test!("aks-hello-world", stacks());
