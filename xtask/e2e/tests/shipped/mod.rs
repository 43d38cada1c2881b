//! What the tests of the shipped projects share.

// Each test binary uses a part of it.
#![allow(dead_code)]

use microstack_e2e::Workspace;
use serde_json::{Value, json};

/// Turns on everything that `self-hosted` ships turned off, in `dev`.
pub fn turn_on_options(workspace: &Workspace) {
    let options = "
      dnsZone: { name: example.com, resourceGroup: dns }
      smtp: { server: 'mail.example.com:587', username: pulumi, sender: pulumi@example.com }
      saml: true
      turnstileSiteKey: site
      registryLogin: true
      clientRanges: [198.51.100.0/24, 203.0.113.7/32]
      passwordExpires: '2030-01-31T00:00:00Z'";
    let dev = "\n  dev:\n    config:";
    workspace.edit("projects/self-hosted/config.yaml", dev, &format!("{dev}{options}"));
    let login = r#"{"auths": {"registry.example.com": {"auth": "dTpw"}}}"#;
    workspace.run_with_input("config set dockerConfig --secret --stack pulumi-service-dev", login).ok();
}

/// Deploys a selection, and gives each of its resources as `{name, type, inputs, outputs}`.
///
/// They come from Pulumi's state, so the inputs are those that the provider was given, secrets included.
pub fn deploy(workspace: &Workspace, selection: &str) -> Vec<Value> {
    let mut resources = Vec::new();
    for stack in workspace.run(&format!("deploy {selection} --yes --json")).ok().stacks().keys() {
        let state = workspace.run(&format!("pulumi {stack} -- stack export --show-secrets")).ok().json();
        for resource in state["deployment"]["resources"].as_array().unwrap() {
            let name = resource["urn"].as_str().unwrap().rsplit("::").next().unwrap();
            resources.push(json!({
                "name": format!("{stack}/{name}"),
                "type": resource["type"],
                "inputs": revealed(&resource["inputs"]),
                "outputs": revealed(&resource["outputs"]),
            }));
        }
    }
    resources
}

fn revealed(value: &Value) -> Value {
    match value {
        Value::Object(secret) if secret.contains_key("plaintext") => {
            revealed(&serde_json::from_str(secret["plaintext"].as_str().unwrap()).unwrap())
        }
        Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), revealed(value))).collect(),
        Value::Array(items) => items.iter().map(revealed).collect(),
        plain => plain.clone(),
    }
}

pub fn is_from(resource: &Value, package: &str) -> bool {
    resource["type"].as_str().unwrap().split(':').next() == Some(package)
}

/// A resource with one input changed or added. `pointer` is a JSON pointer into its inputs.
pub fn planted(resources: &[Value], name: &str, pointer: &str, value: Value) -> Value {
    let mut resource = resources.iter().find(|resource| resource["name"] == name).unwrap().clone();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    resource["inputs"].pointer_mut(parent).unwrap()[key] = value;
    resource
}
