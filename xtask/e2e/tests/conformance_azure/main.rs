//! The Azure stacks, judged by the models of Microsoft's management SDKs.
//!
//! Not covered: Entra's resources, which go to Microsoft Graph, and whatever Azure itself checks beyond a
//! field's name, type and enum.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "../shipped/mod.rs"]
mod shipped;

use std::sync::LazyLock;

use microstack_e2e::servers::tool;
use microstack_e2e::{Workspace, repository};
use serde_json::{Value, json};

/// Every stack as shipped, then `self-hosted` again with its options on.
static DEPLOYED: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let workspace = Workspace::shipped();
    let mut resources = shipped::deploy(
        &workspace,
        "hello-identity-* hello-cluster-* hub-* private-aks-* pulumi-infra-* pulumi-cluster-*",
    );
    shipped::turn_on_options(&workspace);
    resources.extend(shipped::deploy(&workspace, "pulumi-infra-dev pulumi-cluster-dev"));
    resources.retain(|resource| shipped::is_from(resource, "azure-native"));
    resources
});

fn faults(resources: &[Value]) -> String {
    let scratch = Workspace::bare();
    let mut python = scratch.program(tool("azure-sdk").join("bin/python3"));
    python.arg("-B").arg(repository().join("xtask/e2e/tests/conformance_azure/check.py"));
    scratch.finish(python, &json!(resources).to_string()).ok().stdout
}

#[test]
fn every_resources_inputs_load_into_microsofts_models() {
    assert_eq!(faults(&DEPLOYED), "");
    let uses_azure = |text: &str| text.contains("\n      type: azure-native:");
    for file in walkdir::WalkDir::new(repository().join("projects")).into_iter().flatten() {
        let is_snapshot = file.path().extension().is_some_and(|extension| extension == "snap");
        if is_snapshot && uses_azure(&std::fs::read_to_string(file.path()).unwrap()) {
            let stack = format!("{}/", file.path().file_stem().unwrap().display());
            let checked =
                DEPLOYED.iter().any(|resource| resource["name"].as_str().unwrap().starts_with(&stack));
            assert!(checked, "add {stack} to the selection");
        }
    }
}

#[test]
fn planted_mistakes_are_found() {
    let (cluster, egress) = ("private-aks-dev/private-aks", "private-aks-dev/spoke-egress");
    let mistakes = [
        (cluster, "/agentPoolProfiles/0/vnetSubnetId", json!("id"), "has no such writable field"),
        (cluster, "/networkProfile/dockerBridgeCidr", json!("172.17.0.1/16"), "has no such writable field"),
        (cluster, "/privateFQDN", json!("host"), "has no such writable field"),
        (cluster, "/networkProfile/outboundType", json!("firewall"), "is no value of OutboundType"),
        (cluster, "/agentPoolProfiles/0/count", json!("2"), "expected int, not str"),
        (egress, "/ruleCollections/0/rules/0/ruleType", json!("AppRule"), "is none of"),
        (egress, "/ruleCollections/0/rules/0/destinationPorts", json!(["443"]), "has no such writable field"),
        ("pulumi-infra-dev/db-mysql", "/storage/storageSizeGb", json!(20), "has no such writable field"),
        ("pulumi-infra-dev/db-mysql", "/version", json!("8.0"), "is no value of ServerVersion"),
    ];
    let planted =
        mistakes.clone().map(|(name, pointer, value, _)| shipped::planted(&DEPLOYED, name, pointer, value));
    let found = faults(&planted);
    assert_eq!(found.lines().count(), mistakes.len(), "{found}");
    for (line, (_, pointer, _, words)) in found.lines().zip(mistakes) {
        assert!(line.contains(pointer.rsplit('/').next().unwrap()) && line.contains(words), "{line}");
    }
}
