//! Pulumi's own Kubernetes provider against a real API server.
//!
//! The kubeconfig is a secret that one stack exports and the others give to an explicit provider. No controllers
//! run, so the provider is told not to wait for them, not even for the garbage collector.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

use microstack_e2e::Workspace;
use microstack_e2e::servers::KubeApiServer;
use serde_json::Value;

const PASSWORD: &str = "the database's password";

const WEB: &str = "
  settings:
    type: kubernetes:core/v1:ConfigMap
    provider: cluster
    inputs:
      apiVersion: v1
      kind: ConfigMap
      metadata:
        annotations: &annotations
          pulumi.com/skipAwait: 'true'
          pulumi.com/deletionPropagationPolicy: background
          pulumi.com/patchForce: 'true'
      data: { colour: blue }
  login:
    type: kubernetes:core/v1:Secret
    provider: cluster
    secretOutputs: [data, stringData]
    inputs:
      apiVersion: v1
      kind: Secret
      metadata: { name: login, annotations: *annotations }
      stringData: { password: '${secret:app:password}' }
  web:
    type: kubernetes:apps/v1:Deployment
    provider: cluster
    inputs:
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: web, annotations: *annotations }
      spec:
        replicas: 1
        selector: { matchLabels: { app: web } }
        template:
          metadata: { labels: { app: web } }
          spec:
            containers:
              - { name: web, image: 'web:1', envFrom: [{ configMapRef: { name: '${settings.metadata.name}' } }] }
exports: { settings: '${settings.metadata.name}' }
";

const LEGACY: &str = "
  legacy:
    type: kubernetes:core/v1:ServiceAccount
    provider: cluster
    import: default/legacy
    inputs:
      apiVersion: v1
      kind: ServiceAccount
      metadata: { name: legacy, namespace: default }
      automountServiceAccountToken: true
";

struct Cluster {
    workspace: Workspace,
    server: KubeApiServer,
    /// The file of the stack `web-<env>`.
    program: String,
}

impl Cluster {
    fn with(env: &str, resources: &str) -> Self {
        let (workspace, server) = (Workspace::cloud(), KubeApiServer::start());
        workspace.install_real_provider("pulumi-kubernetes", "kubernetes");
        workspace.stack(&format!("cluster-{env}"), "exports: { kubeconfig: '${secret:app:kubeconfig}' }");
        let provider = format!(
            "providers: {{ kubernetes: 4.24.0 }}\nresources:\n  cluster:\n    type: pulumi:providers:kubernetes\n    \
             inputs: {{ kubeconfig: '${{stack:app/cluster-{env}.kubeconfig}}' }}"
        );
        workspace.stack(&format!("web-{env}"), &format!("{provider}{resources}"));
        let set = |key, stack, value: &str| {
            workspace.run_with_input(&format!("config set {key} --secret --stack {stack}-{env}"), value).ok();
        };
        set("kubeconfig", "cluster", &server.kubeconfig());
        if resources.contains("app:password") {
            set("password", "web", PASSWORD);
        }
        Self { workspace, server, program: format!("projects/app/stacks/web-{env}.yaml") }
    }

    fn kubectl(&self, line: &str) -> String {
        let mut kubectl = self.server.kubectl();
        kubectl.args(line.split_whitespace());
        self.workspace.finish(kubectl, "").ok().stdout
    }

    fn get(&self, object: &str) -> Value {
        serde_json::from_str(&self.kubectl(&format!("get {object} --output=json"))).unwrap()
    }

    fn replicas(&self) -> Value {
        self.get("deployment/web")["spec"]["replicas"].clone()
    }

    fn edit(&self, from: &str, to: &str) {
        self.workspace.edit(&self.program, from, to);
    }

    #[track_caller]
    fn assert_current(&self) {
        let status = self.workspace.run("status --json").ok().stacks();
        assert!(status.values().all(|stack| stack["status"] == "current"), "{status:#?}");
    }
}

#[test]
fn deploy_update_drift_and_destroy() {
    let cluster = Cluster::with("dev", WEB);
    let workspace = &cluster.workspace;

    let first = workspace
        .run("deploy web-dev --yes --json --diff")
        .ok()
        .never_says(KubeApiServer::TOKEN)
        .never_says(PASSWORD);
    assert_eq!(first.statuses(), "cluster-dev succeeded, web-dev succeeded");
    assert_eq!(first.steps("web-dev"), "create cluster, create login, create settings, create web");
    let settings = first.stacks()["web-dev"]["outputs"]["settings"].as_str().unwrap().to_owned();
    assert_eq!(cluster.get(&format!("configmap/{settings}"))["data"]["colour"], "blue");
    assert_eq!(
        cluster.kubectl("get secret/login --output=go-template={{.data.password|base64decode}}"),
        PASSWORD
    );
    cluster.assert_current();
    assert_eq!(workspace.run("preview web-dev --json").ok().statuses(), "web-dev unchanged");

    cluster.edit("replicas: 1", "replicas: 2");
    let updated = workspace.run("deploy --changed --yes --json").ok();
    assert_eq!(updated.statuses(), "cluster-dev unchanged, web-dev succeeded");
    assert_eq!(updated.steps("web-dev"), "update web");
    assert_eq!(cluster.replicas(), 2);
    cluster.assert_current();
    workspace.run("drift web-dev").ok();

    cluster.kubectl("scale deployment/web --replicas=5");
    let state = std::fs::read(workspace.state_file("web-dev")).unwrap();
    let drifted = workspace.run("drift web-dev --json").exits(3).says("spec.replicas");
    assert_eq!(drifted.steps("web-dev"), "update web");
    assert_eq!(std::fs::read(workspace.state_file("web-dev")).unwrap(), state);
    workspace.run("refresh web-dev --yes").ok();
    assert_eq!(workspace.run("deploy --changed --yes --json").ok().steps("web-dev"), "update web");
    assert_eq!(cluster.replicas(), 2);

    workspace.run("destroy cluster-dev --yes").exits(2).says("web-dev");
    let destroyed = workspace.run("destroy --all --yes --json").ok();
    assert_eq!(destroyed.steps("web-dev"), "delete cluster, delete login, delete settings, delete web");
    assert_eq!(cluster.kubectl("get deployments,secrets,configmaps --output=name"), "");
    for secret in [KubeApiServer::TOKEN, PASSWORD] {
        workspace.assert_no_file_contains(secret);
    }
}

#[test]
fn a_protected_environment_keeps_to_its_plan() {
    let cluster = Cluster::with("prod", WEB);
    let workspace = &cluster.workspace;
    workspace.run("snapshot").ok();
    workspace.run("deploy --env prod --yes").ok();

    cluster.edit("replicas: 1", "replicas: 3");
    workspace.run("snapshot").ok();
    workspace.run("preview web-prod --out plan.json").ok();
    assert_eq!(cluster.replicas(), 1);
    assert_eq!(workspace.run("deploy --plan plan.json --yes --json").ok().steps("web-prod"), "update web");
    assert_eq!(cluster.replicas(), 3);

    // The provider replaces a config map whose data changes, under a new name that it makes up.
    cluster.edit("colour: blue", "colour: green");
    workspace.run("snapshot").ok();
    let before = cluster.kubectl("get configmaps --output=name");
    workspace.run("deploy web-prod --yes").exits(2).says("--allow-destructive");
    assert_eq!(cluster.kubectl("get configmaps --output=name"), before);
    let replaced = workspace.run("deploy web-prod --yes --json --allow-destructive=web-prod:settings").ok();
    assert_eq!(replaced.steps("web-prod"), "replace settings, update web");
    let pod = &cluster.get("deployment/web")["spec"]["template"]["spec"];
    let name = pod["containers"][0]["envFrom"][0]["configMapRef"]["name"].as_str().unwrap();
    assert_eq!(cluster.kubectl("get configmaps --output=name").trim(), format!("configmap/{name}"));
    assert_eq!(cluster.get(&format!("configmap/{name}"))["data"]["colour"], "green");
    cluster.assert_current();
}

#[test]
fn an_import_must_match_the_live_object() {
    let cluster = Cluster::with("dev", LEGACY);
    let workspace = &cluster.workspace;
    cluster.kubectl("create serviceaccount legacy");
    cluster.kubectl(r#"patch serviceaccount/legacy --patch={"automountServiceAccountToken":false}"#);
    let live = cluster.get("serviceaccount/legacy");

    // The first preview has no kubeconfig yet, so it cannot see the object. The oldest engine stops there.
    workspace.run("deploy web-dev --yes").exits(1);
    assert_eq!(cluster.get("serviceaccount/legacy"), live);
    workspace.run("deploy cluster-dev --yes").ok();
    for command in ["preview web-dev", "deploy web-dev --yes"] {
        workspace.run(command).exits(1).says("inputs to import").says("automountServiceAccountToken");
    }
    assert_eq!(cluster.get("serviceaccount/legacy"), live);

    cluster.edit("Token: true", "Token: false");
    assert_eq!(
        workspace.run("deploy web-dev --yes --json").ok().steps("web-dev"),
        "create cluster, import legacy"
    );
    assert_eq!(cluster.get("serviceaccount/legacy"), live);
    cluster.assert_current();

    cluster.edit("metadata: { name: legacy,", "metadata: { labels: { owner: us }, name: legacy,");
    assert_eq!(workspace.run("deploy web-dev --yes --json").ok().steps("web-dev"), "update legacy");
    assert_eq!(cluster.get("serviceaccount/legacy")["metadata"]["uid"], live["metadata"]["uid"]);
}

#[test]
fn the_children_of_a_component_that_the_provider_builds_count_like_any_other_resource() {
    let map = |name: &str| {
        let metadata =
            format!("name: {name}, annotations: {{ pulumi.com/deletionPropagationPolicy: background }}");
        format!("{{ apiVersion: v1, kind: ConfigMap, metadata: {{ {metadata} }}, data: {{ a: b }} }}")
    };
    let group = format!(
        "
  group:
    type: kubernetes:yaml/v2:ConfigGroup
    remote: true
    provider: cluster
    inputs: {{ skipAwait: true, objs: [{}, {}] }}
  chart:
    type: kubernetes:helm.sh/v4:Chart
    remote: true
    provider: cluster
    inputs: {{ skipAwait: true, chart: ./chart, values: {{ colour: blue }} }}
",
        map("first"),
        map("second")
    );
    let cluster = Cluster::with("prod", &group);
    let workspace = &cluster.workspace;
    workspace.write("projects/app/chart/Chart.yaml", "{ apiVersion: v2, name: app, version: 1.0.0 }");
    workspace.write(
        "projects/app/chart/templates/map.yaml",
        "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: third\ndata:\n  a: {{ .Values.colour }}\n",
    );
    workspace.generate();
    let created = workspace.run("deploy web-prod --yes --json").ok().steps("web-prod");
    assert_eq!(
        created,
        "create chart:default/third, create cluster, create group:default/first, create group:default/second"
    );
    assert_eq!(cluster.get("configmap/third")["data"]["a"], "blue");
    cluster.assert_current();

    cluster.edit(&format!(", {}", map("second")), "");
    workspace.generate();
    workspace.run("deploy --changed --yes").exits(2).says("this would delete `group:default/second`");
    workspace.run("deploy --changed --yes --allow-destructive=web-prod:group:default/second").ok();
    assert!(!cluster.kubectl("get configmaps").contains("second"));
    cluster.assert_current();

    cluster.kubectl("delete configmap/first");
    workspace.run("refresh web-prod --yes --allow-destructive=web-prod").ok();
    assert_eq!(
        workspace.run("deploy --changed --yes --json").ok().steps("web-prod"),
        "create group:default/first"
    );
}

#[test]
fn bind_takes_the_schema_from_the_provider_on_path() {
    let workspace = Workspace::sandbox();
    workspace.forbid_downloads();
    workspace.install_real_provider("pulumi-kubernetes", "kubernetes");
    workspace.write("components/providers/Cargo.toml", "[package]\nname = \"shop-providers\"\n");
    workspace
        .run("bind kubernetes:yaml/v2:ConfigGroup --version 4.24.0")
        .ok()
        .says("kubernetes::yaml::v2::ConfigGroup");
}
