//! A private AKS cluster in a spoke network, whose only way out is the firewall in a hub.

mod hub;
mod private_aks;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use utils::{Factory, factory, run_factory};

fn stacks() -> Factory {
    // A short id leaves room in the name of the cluster's node resource group.
    factory! {
        hub: [dev, prod],
        private_aks as "private-aks": [dev, prod],
    }
    .rules(components::rules::standard())
}

fn main() -> ExitCode {
    run_factory("aks-private", stacks())
}

utils::snapshot_test!("aks-private", stacks());
