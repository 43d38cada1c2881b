//! What an explicit provider takes from the stack's config.

#![allow(clippy::unwrap_used)]

use microstack_utils::internal::{Snapshot, render_project};
use microstack_utils::testing::TestStack;
use microstack_utils::{Factory, Options, Package, Untyped};
use serde_json::{Value, json};

fn snapshot(package: &str, config: Value, provider: Value) -> Snapshot {
    let mut provider = provider;
    provider["type"] = format!("pulumi:providers:{package}").into();
    serde_json::from_value(json!({ "config": config, "program": { "resources": { "own": provider } } }))
        .unwrap()
}

#[test]
fn an_explicit_provider_starts_from_the_config_unless_it_names_other_credentials() {
    let config = json!({
        "aws:region": "us-east-1", "aws:profile": "prod", "aws:allowedAccountIds": ["1"],
        "aws:defaultTags": { "tags": { "Team": "a" } }, "awsx:other": 1, "shop:size": 2,
    });
    let settings = |own: Value, provider| {
        let settings = snapshot("aws", config.clone(), own).provider_settings("aws", provider);
        let region = settings["region"].as_str().unwrap().to_owned();
        format!("{region}: {}", Vec::from_iter(settings.into_keys()).join(" "))
    };
    assert_eq!(settings(json!({}), None), "us-east-1: allowedAccountIds defaultTags profile region");
    for (own, expected) in [
        (
            json!({ "inputs": { "region": "us-west-2" } }),
            "us-west-2: allowedAccountIds defaultTags profile region",
        ),
        (
            json!({ "inputs": { "assumeRoles": [{ "roleArn": "x" }] } }),
            "us-east-1: assumeRoles defaultTags region",
        ),
        (
            json!({ "inputs": { "forbiddenAccountIds": ["2"] } }),
            "us-east-1: defaultTags forbiddenAccountIds profile region",
        ),
        (json!({ "overrides": { "defaultTags": null } }), "us-east-1: allowedAccountIds profile region"),
    ] {
        assert_eq!(settings(own, Some("own")), expected);
    }
}

#[test]
fn the_secrets_of_an_unknown_package_never_reach_another_server() {
    let reads = |inputs: Value| {
        let snapshot = snapshot("pg", json!({}), json!({ "inputs": inputs }));
        [("pat", true), ("username", false), ("sslmode", false)]
            .map(|(setting, secret)| snapshot.provider_reads(Some("own"), setting, secret))
    };
    assert_eq!(reads(json!({ "database": "orders" })), [true, true, true]);
    assert_eq!(reads(json!({ "baseUrl": "other.invalid" })), [false, false, true]);
    assert_eq!(reads(json!({ "login": "${secret:shop:login}" })), [false, false, true]);
}

#[test]
fn a_component_learns_the_region_of_its_provider() {
    let provider = || Untyped::new(Package::new("aws", "1.0.0"), "pulumi:providers:aws");
    let outcome = TestStack::new("shop/db-dev").config("aws:region", "us-east-1").render(|stack| {
        let west = Options::new().provider(stack.add("west", provider().set("region", "us-west-2")));
        let plain = Options::new().provider(stack.add("plain", provider()));
        for (options, region) in [(&Options::new(), "us-east-1"), (&west, "us-west-2"), (&plain, "us-east-1")]
        {
            assert_eq!(stack.provider_config::<String>("aws:region", options)?, region);
        }
        let inside = stack.component("shop:aws:Group", "group", west, |stack, _| {
            stack.provider_config::<String>("aws:region", &Options::new())
        });
        assert_eq!(inside?, "us-west-2");
        let region = stack.param("region");
        let late = Options::new().provider(stack.add("late", provider().set("region", region)));
        stack.provider_config::<String>("aws:region", &late).map(drop)
    });
    let text = outcome.unwrap_err().to_string();
    assert!(text.contains("`region` of the provider `late` is needed here"), "{text}");
}

/// The mistakes of a stack that has a config map, under an explicit provider with this context if one is given.
fn kubernetes_mistakes(environment: &str, stack_file: &str, context: Option<&'static str>) -> Vec<String> {
    let root = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(root.path().join("projects/shop")).unwrap();
    let settings = format!("organization: o\nenvironments: {{ dev: {{ {environment} }} }}");
    std::fs::write(root.path().join("microstack.yaml"), settings).unwrap();
    std::fs::write(root.path().join("projects/shop/Pulumi.app-dev.yaml"), stack_file).unwrap();
    let factory = Factory::new().stack("app", "dev", move |stack| {
        let of = |token| Untyped::new(Package::new("kubernetes", "4.0.0"), token);
        let provider =
            context.map(|name| stack.add("cluster", of("pulumi:providers:kubernetes").set("context", name)));
        let options = provider.into_iter().fold(Options::new(), Options::provider);
        stack.add_with("settings", of("kubernetes:core/v1:ConfigMap"), options);
        Ok(())
    });
    let stacks = render_project("shop", &factory, root.path()).stacks.into_values();
    stacks.flat_map(|stack| stack.mistakes).map(|problem| problem.message).collect()
}

#[test]
fn a_kubernetes_resource_must_name_its_cluster() {
    let refused = ["`settings` names no cluster, so it would go to whichever one `kubectl` points at"];
    assert_eq!(kubernetes_mistakes("", "", None), refused);
    assert_eq!(kubernetes_mistakes("", "", Some("")), refused);
    assert_eq!(kubernetes_mistakes("config: { 'kubernetes:namespace': a }", "", None), refused);
    // A plain value in the stack's file is a leftover, which the next sync removes.
    assert_eq!(kubernetes_mistakes("", "config: { 'kubernetes:context': old }", None), refused);
    for (environment, stack_file, context) in [
        ("", "", Some("dev")),
        ("config: { 'kubernetes:context': dev }", "", None),
        ("env: { KUBECONFIG: /etc/dev.yaml }", "", None),
        ("", "config: { 'kubernetes:kubeconfig': { secure: abc } }", None),
        ("", "environment: [shop/dev]", None),
    ] {
        assert_eq!(kubernetes_mistakes(environment, stack_file, context), [""; 0]);
    }
}

#[test]
fn a_provider_needs_the_settings_that_say_where_it_points() {
    let inputs =
        json!({ "region": "${a.b}", "accessKey": "${a.c}", "token": "${a.d}", "maxRetries": "${a.e}" });
    let provider = snapshot("aws", json!({}), json!({ "inputs": inputs })).program.resources["own"].clone();
    assert_eq!(provider.blank_essentials(|name| ["token", "maxRetries"].contains(&name)), [""; 0]);
    assert_eq!(provider.blank_essentials(|_| true), ["accessKey", "region", "token"]);
}

#[test]
fn an_edit_to_a_manifest_that_the_provider_reads_changes_the_program() {
    let project = tempfile::tempdir().unwrap();
    std::fs::create_dir(project.path().join("k8s")).unwrap();
    let hashes = |content: &str, pattern: &str| {
        std::fs::write(project.path().join("k8s/app.yaml"), content).unwrap();
        let stack =
            TestStack::new("shop/app-dev").in_folder(project.path()).config("kubernetes:context", "dev");
        let program = stack.render(|stack| {
            let group =
                Untyped::component(Package::new("kubernetes", "4.0.0"), "kubernetes:yaml/v2:ConfigGroup");
            stack.add("app", group.set("files", [pattern, "https://example.invalid/a.yaml"]));
            Ok(())
        });
        program.map(|program| program.resources["app"].files.clone())
    };
    for pattern in ["k8s/app.yaml", "./k8s/*.yaml"] {
        assert_eq!(hashes("a", pattern).unwrap().len(), 1);
        assert_ne!(hashes("a", pattern).unwrap(), hashes("b", pattern).unwrap());
    }
    assert!(hashes("a", "*.yaml").unwrap_err().to_string().contains("takes in the project's own files"));
}

#[test]
fn a_component_that_a_provider_builds_keeps_the_config_of_the_providers_that_it_may_use() {
    let root = tempfile::tempdir().unwrap();
    let settings = "organization: o\nconfig: { 'aws:region': us-west-2 }\nenvironments: { dev: {} }";
    std::fs::write(root.path().join("microstack.yaml"), settings).unwrap();
    let factory = Factory::new().stack("net", "dev", |stack| {
        stack.add("vpc", Untyped::component(Package::new("awsx", "3.0.0"), "awsx:ec2:Vpc"));
        Ok(())
    });
    let stack = render_project("shop", &factory, root.path()).stacks.into_values().next().unwrap();
    assert_eq!(stack.snapshot.config["aws:region"], "us-west-2");
}
