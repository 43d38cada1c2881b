//! The firewall rules that let a private cluster's nodes out.

use providers::azure_native::network as az;
use utils::{Problem, Stack};

use crate::Cidr;

/// What AKS requires over HTTPS in Azure's public cloud. A private cluster needs no network rules.
const REQUIRED: [&str; 8] = [
    "mcr.microsoft.com",
    "*.data.mcr.microsoft.com",
    "mcr-0001.mcr-msedge.net",
    "management.azure.com",
    "login.microsoftonline.com",
    "packages.microsoft.com",
    "acs-mirror.azureedge.net",
    "packages.aks.azure.com",
];

/// Allows the nodes to reach what AKS needs and `hosts`. Overlay pods leave with their node's address.
pub(super) fn allow(nodes: Cidr, hosts: &[String]) -> az::FirewallPolicyFilterRuleCollection {
    let protocol =
        |name, port| az::FirewallPolicyRuleApplicationProtocol::new().protocol_type(name).port(port);
    let rule = |name| az::ApplicationRule::new().name(name).source_addresses([nodes]);
    let https = |name| rule(name).protocols([protocol("Https", 443)]);
    let mut rules = vec![
        // Microsoft keeps the tag up to date; the list beside it shows a reviewer what is needed today.
        rule("aks-tag")
            .protocols([protocol("Http", 80), protocol("Https", 443)])
            .fqdn_tags(["AzureKubernetesService"]),
        https("aks-required").target_fqdns(REQUIRED),
    ];
    if !hosts.is_empty() {
        rules.push(https("workloads").target_fqdns(hosts));
    }
    az::FirewallPolicyFilterRuleCollection::new()
        .name("egress")
        .priority(100)
        .action(az::FirewallPolicyFilterRuleCollectionAction::new().r#type("Allow"))
        .rules(rules)
}

#[track_caller]
pub(super) fn check(stack: &mut Stack, hosts: &[String], priority: u16) {
    for host in hosts.iter().filter(|host| !crate::kubernetes::is_host_name(&host.to_ascii_lowercase())) {
        let problem = Problem::new(format!("`{}` is not a host name", host.escape_debug()));
        stack
            .report(problem.hint("write it like `ghcr.io` or `*.example.com`, with no scheme, port or path"));
    }
    if !(100..=65000).contains(&priority) {
        let problem = Problem::new(format!("{priority} is not a firewall priority"));
        stack.report(problem.hint("use 100 to 65000, and another for each spoke of a hub"));
    }
}
