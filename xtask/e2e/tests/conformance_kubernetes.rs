//! The Kubernetes objects of the shipped stacks, judged by a real API server.
//!
//! Not covered: what the Helm charts contain, and cert-manager's ClusterIssuer, whose definition is in its
//! chart. No pod runs, so nothing here shows that an image starts.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod shipped;

use std::sync::LazyLock;

use microstack_e2e::servers::{KubeApiServer, tool};
use microstack_e2e::{Ran, Workspace};
use serde_json::{Value, json};

const NOT_COVERED: [&str; 2] =
    ["kubernetes:helm.sh/v3:Release", "kubernetes:cert-manager.io/v1:ClusterIssuer"];

/// The objects of `dev`, of `prod`, and of `self-hosted` with its options on.
static DEPLOYED: LazyLock<[Vec<Value>; 3]> = LazyLock::new(|| {
    let workspace = Workspace::shipped();
    give_certificate(&workspace);
    let objects = |selection: &str| {
        let mut resources = shipped::deploy(&workspace, selection);
        resources
            .retain(|it| shipped::is_from(it, "kubernetes") && !NOT_COVERED.iter().any(|t| it["type"] == *t));
        resources
    };
    let [dev, prod] = ["dev", "prod"].map(|env| objects(&format!("hello-*-{env} pulumi-*-{env}")));
    shipped::turn_on_options(&workspace);
    [dev, prod, objects("pulumi-*-dev")]
});

/// The server looks inside a TLS secret, so the sandbox's stand-in will not do.
fn give_certificate(workspace: &Workspace) {
    let mut openssl = workspace.program(tool("kubernetes").join("bin/openssl"));
    openssl.args(
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -out tlsCertificate -keyout tlsKey".split(' '),
    );
    workspace.finish(openssl, "").ok();
    for stack in ["pulumi-service-dev", "pulumi-service-prod"] {
        for key in ["tlsCertificate", "tlsKey"] {
            workspace
                .run_with_input(&format!("config set {key} --secret --stack {stack}"), &workspace.read(key))
                .ok();
        }
    }
}

/// Warnings count, because a Deployment that breaks its namespace's pod security gets only a warning.
fn create(server: &KubeApiServer, resources: &[Value]) -> Ran {
    let manifest = |resource: &Value| {
        let mut object = resource["inputs"].clone();
        // The provider names an object that has no name.
        object["metadata"]["name"] = resource["outputs"]["metadata"]["name"].clone();
        object
    };
    let items: Vec<_> = resources.iter().map(manifest).collect();
    let mut kubectl = server.kubectl();
    kubectl.args(["create", "--validate=strict", "--warnings-as-errors", "--output=name", "--filename=-"]);
    Workspace::bare()
        .finish(kubectl, &json!({ "apiVersion": "v1", "kind": "List", "items": items }).to_string())
}

#[test]
fn every_object_is_accepted() {
    for objects in DEPLOYED.iter() {
        let created =
            create(&KubeApiServer::start(), objects).ok().says("deployment.apps/api-").says("job.batch/");
        assert_eq!(created.stdout.lines().count(), objects.len());
    }
}

#[test]
fn planted_mistakes_are_refused() {
    let [dev, ..] = &*DEPLOYED;
    let server = KubeApiServer::start();
    let namespaces: Vec<_> = dev.iter().filter(|it| it["inputs"]["kind"] == "Namespace").cloned().collect();
    create(&server, &namespaces).ok();
    let container = "/spec/template/spec/containers/0";
    for (name, pointer, value, words) in [
        ("api-deployment", format!("{container}/readynessProbe"), json!({}), "unknown field"),
        ("api-deployment", format!("{container}/env/0/value"), json!(true), "cannot unmarshal bool"),
        ("api-deployment", "/spec/selector/matchLabels/tier".into(), json!("web"), "does not match template"),
        (
            "api-deployment",
            "/spec/template/spec/hostNetwork".into(),
            json!(true),
            "would violate PodSecurity",
        ),
        ("migrations-job", "/spec/template/spec/restartPolicy".into(), json!("Always"), "restartPolicy"),
        ("web-ingress", "/spec/rules/0/host".into(), json!("https://api.example.com"), "RFC 1123"),
    ] {
        let mistake = shipped::planted(dev, &format!("pulumi-service-dev/{name}"), &pointer, value);
        create(&server, &[mistake]).exits(1).says(words);
    }
}
