use utils::json;
use utils::program::{Expr, Function, Program};
use utils::testing::TestStack;

fn programs(resource: &str) -> [Program; 2] {
    let render = |env| utils::testing::program("self-hosted", &crate::stacks(), &format!("{resource}-{env}"));
    ["dev", "prod"].map(|env| render(env).unwrap())
}

fn is_secret(value: &Expr) -> bool {
    matches!(value, Expr::Apply(Function::Secret, _))
}

fn source(value: &Expr) -> String {
    value.references().map(ToString::to_string).collect()
}

fn variable(program: &Program, workload: &str, name: &str) -> Expr {
    let spec = &program.resources[workload].inputs["spec"];
    spec.walk().find(|entry| entry.get("name") == json!(name)).unwrap().get("value")
}

#[test]
fn each_stage_reads_the_ones_before() {
    let reads = |resource| programs(resource)[0].reads.keys().cloned().collect::<Vec<_>>();
    assert!(reads("pulumi-infra").is_empty());
    assert_eq!(reads("pulumi-cluster"), ["self-hosted/pulumi-infra-dev"]);
    assert_eq!(reads("pulumi-service"), ["self-hosted/pulumi-cluster-dev", "self-hosted/pulumi-infra-dev"]);
}

#[test]
fn no_store_is_open_to_the_internet() {
    for infra in programs("pulumi-infra") {
        let input = |resource: &str, key: &str| infra.resources[resource].inputs[key].clone();
        assert_eq!(input("db-mysql", "network").get("publicNetworkAccess"), json!("Disabled"));
        assert_eq!(source(&input("db-mysql", "network").get("delegatedSubnetResourceId")), "db-subnet.id");
        assert_eq!(input("statest", "networkRuleSet").get("defaultAction"), json!("Deny"));
        assert_eq!(input("statest", "allowBlobPublicAccess"), json!(false));
        assert_eq!(input("secrets-kv", "properties").get("networkAcls").get("defaultAction"), json!("Deny"));
    }
}

#[test]
fn the_network_and_the_server_take_one_write_at_a_time() {
    let order = [
        "network-vnet",
        "nodes",
        "db-subnet",
        "db-link",
        "db-mysql",
        "db-log_bin_trust_function_creators",
        "db-sql_generate_invisible_primary_key",
        "db-require_secure_transport",
        "db-database",
    ];
    for infra in programs("pulumi-infra") {
        for pair in order.windows(2) {
            assert_eq!(infra.resources[pair[1]].depends_on, [pair[0]]);
        }
    }
}

#[test]
fn passwords_keys_and_the_kubeconfig_are_secret() {
    for infra in programs("pulumi-infra") {
        for export in ["dbPassword", "storageKey", "clientSecret"] {
            assert!(is_secret(&infra.exports[export]), "{export}");
        }
        assert!(is_secret(&infra.resources["db-mysql"].inputs["administratorLoginPassword"]));
    }
    for cluster in programs("pulumi-cluster") {
        assert!(is_secret(&cluster.exports["kubeconfig"]));
        assert!(is_secret(&cluster.resources["cluster"].inputs["kubeconfig"]));
    }
}

#[test]
fn secrets_reach_pods_only_through_kubernetes_secrets() {
    let everything = TestStack::new("self-hosted/pulumi-service-dev")
        .config("smtp", json!({ "server": "mail:587", "username": "u", "sender": "s" }))
        .config("turnstileSiteKey", "site")
        .config("registryLogin", true)
        .config("agGrid", true);
    let service = everything.render(crate::pulumi_service::dev).unwrap();
    let is_sensitive = |source: &String| {
        let exports = [".dbPassword", ".storageKey", ".clientSecret", ".privateKeyPem"];
        source.starts_with("secret:") || exports.iter().any(|export| source.ends_with(export))
    };
    let mut held = 0;
    for (name, object) in service.resources.iter().filter(|(_, r)| r.token.starts_with("kubernetes:")) {
        for (key, value) in &object.inputs {
            if key == "stringData" {
                assert!(is_secret(value), "{name}");
                held += value.references().count();
            } else {
                assert_eq!(value.references().map(ToString::to_string).find(is_sensitive), None, "{name}");
            }
        }
    }
    assert_eq!(held, 12);
}

#[test]
fn the_api_starts_after_the_migrations_and_the_console_finds_it_by_name() {
    for service in programs("pulumi-service") {
        assert_eq!(service.resources["api-deployment"].depends_on, ["migrations-job"]);
        let endpoint = variable(&service, "console-deployment", "PULUMI_API_INTERNAL_ENDPOINT");
        assert!(source(&endpoint).starts_with("api-service.metadata.name"));
        for workload in ["migrations-job", "api-deployment"] {
            let endpoint = variable(&service, workload, "PULUMI_DATABASE_ENDPOINT");
            assert!(endpoint.walk().any(|part| *part == json!(":3306")));
        }
    }
}

#[test]
fn a_release_replaces_only_what_is_marked_replaceable() {
    let [_, prod] = programs("pulumi-service");
    let replaceable = prod.resources.iter().filter(|(_, resource)| resource.replaceable);
    let names: Vec<_> = replaceable.map(|(name, _)| name).collect();
    assert_eq!(names, ["migrations-env", "migrations-job", "api-env", "console-env", "web-tls"]);
}

#[test]
fn with_a_dns_zone_the_ingress_asks_the_clusters_issuer_and_needs_no_key() {
    let zone = json!({ "name": "example.com", "resourceGroup": "dns" });
    let service = TestStack::new("self-hosted/pulumi-service-dev").config("dnsZone", zone);
    let service = service.render(crate::pulumi_service::dev).unwrap();
    assert_eq!(Vec::from_iter(&service.secrets), ["self-hosted:licenseKey"]);
    let annotations = service.resources["web-ingress"].inputs["metadata"].get("annotations");
    let issuer = source(&annotations.get("cert-manager.io/cluster-issuer"));
    assert_eq!(issuer, "stack:self-hosted/pulumi-cluster-dev.certificateIssuer");
}
