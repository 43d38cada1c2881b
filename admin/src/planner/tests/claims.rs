//! Which two claims are on one cloud resource.

use serde_json::{Value as Json, json};
use utils::config::Settings;

use super::{id, resource, stack, state_of};
use crate::planner::claims::{self, Claim};
use crate::planner::place::{SecretConfig, Surroundings};

const QUEUE: &str = "aws:sqs/queue:Queue";
const NAMESPACE: &str = "kubernetes:core/v1:Namespace";

fn surroundings() -> Surroundings {
    let settings = "organization: o\nenvironments:\n  dev: {}\n  stg: {}\n  'pr_*': { extends: dev, env: { COLOUR: red } }\n  \
                    'demo_*': { extends: dev, env: { AWS_PROFILE: demo } }";
    Surroundings {
        settings: Some(Settings::parse("/w".as_ref(), settings).unwrap()),
        ..Surroundings::default()
    }
}

fn declared(name: &str, token: &str, inputs: &Json, config: Json, surroundings: &Surroundings) -> Claim {
    let mut stack =
        stack(name, &json!({ "resources": { "it": { "type": token, "inputs": inputs } } }).to_string());
    stack.snapshot.config = serde_json::from_value(config).unwrap();
    claims::of_program(&stack.id, &stack.snapshot, surroundings, &|_| None).remove(0)
}

/// The claim by name of a resource under a default provider with these settings.
fn deployed(name: &str, token: &str, inputs: &Json, settings: Json, arn: &str) -> Claim {
    let provider = resource("pulumi:providers:any", "default", settings);
    let mut entry = resource(token, "it", inputs.clone());
    entry["provider"] = format!("{}::default", provider["urn"].as_str().unwrap()).into();
    entry["outputs"] = json!({ "arn": arn });
    let claims = claims::of_state(&id(name).to_string(), &state_of([provider, entry]), &surroundings());
    claims.into_iter().find(Claim::is_by_name).unwrap()
}

#[test]
fn an_on_demand_environment_is_in_its_parents_account_unless_it_is_sent_elsewhere() {
    let jobs = json!({ "name": "jobs" });
    let both = json!({ "aws:allowedAccountIds": ["111", "222"], "aws:region": "east" });
    let third = json!({ "aws:allowedAccountIds": ["333"], "aws:region": "east" });
    let settings = json!({ "allowedAccountIds": r#"["111","222"]"#, "region": "east" });
    let in_code = declared("a-dev", QUEUE, &jobs, both.clone(), &surroundings());
    let in_state = deployed("a-dev", QUEUE, &jobs, settings, "arn:aws:sqs:east:222:jobs");
    for (name, config, is_same) in [
        ("a-pr_7", &both, true),
        ("a-pr_7", &third, false),
        ("a-demo_1", &both, false),
        ("a-stg", &both, false),
    ] {
        let claim = declared(name, QUEUE, &jobs, config.clone(), &surroundings());
        assert_eq!(
            [claim.is_same_as(&in_code), claim.is_same_as(&in_state)],
            [is_same; 2],
            "{name} {config}"
        );
    }
    for (one, other) in [("a-dev", "a-pr_7"), ("a-pr_7", "a-pr_8"), ("a-demo_1", "a-demo_2")] {
        let unpinned = declared(one, QUEUE, &jobs, json!({}), &surroundings());
        assert!(unpinned.is_same_as(&deployed(other, QUEUE, &jobs, json!({}), "")), "{one} and {other}");
    }
}

#[test]
fn a_types_other_tokens_and_api_versions_are_the_same_type() {
    let inputs = json!({
        "bucket": "x", "name": "x", "accountName": "x", "privateZoneName": "x", "metadata": { "name": "x" },
    });
    let claim = |name, token| declared(name, token, &inputs, json!({}), &surroundings());
    for (one, other, is_same) in [
        ("aws:s3/bucket:Bucket", "aws:s3/bucketV2:BucketV2", true),
        ("aws:s3/bucket:Bucket", "aws:s3/bucketPolicy:BucketPolicy", false),
        ("aws:lb/targetGroup:TargetGroup", "aws:alb/targetGroup:TargetGroup", true),
        ("azure-native:storage:StorageAccount", "azure-native:storage/v20230501:StorageAccount", true),
        (
            "azure-native:storage:StorageAccount",
            "azure-native_storage_v20240101:storage:StorageAccount",
            true,
        ),
        ("azure-native:privatedns:PrivateZone", "azure-native:network/v20200601:PrivateZone", true),
        (
            "kubernetes:autoscaling/v1:HorizontalPodAutoscaler",
            "kubernetes:autoscaling/v2:HorizontalPodAutoscaler",
            true,
        ),
        ("kubernetes:networking.k8s.io/v1:Ingress", "kubernetes:extensions/v1beta1:Ingress", true),
        ("kubernetes:core/v1:Service", "kubernetes:serving.knative.dev/v1:Service", false),
    ] {
        assert_eq!(claim("a-dev", one).is_same_as(&claim("b-dev", other)), is_same, "{one} and {other}");
    }
}

#[test]
fn secret_kubeconfigs_are_one_cluster_only_where_that_shows() {
    let mut surroundings = surroundings();
    for (name, ciphertext) in [("a-dev", "one"), ("a-pr_7", "one"), ("b-dev", "two")] {
        let ciphertexts = [("kubernetes:kubeconfig".to_owned(), ciphertext.to_owned())].into();
        surroundings.secret_config.insert(id(name), SecretConfig { ciphertexts, may_have_more: false });
    }
    let app = json!({ "metadata": { "name": "app" } });
    let claim = |name| declared(name, NAMESPACE, &app, json!({}), &surroundings);
    assert!(!claim("a-dev").is_same_as(&claim("b-dev")));
    assert!(!claim("a-dev").is_same_as(&claim("plain-dev")));
    assert!(claim("a-dev").is_same_as(&claim("a-pr_7")));

    let secret =
        json!({ "kubeconfig": { engine::value::SIGNATURE: engine::value::SECRET, "ciphertext": "three" } });
    assert!(claim("a-dev").is_same_as(&deployed("a-dev", NAMESPACE, &app, secret.clone(), "")));
    assert!(!claim("a-dev").is_same_as(&deployed("b-dev", NAMESPACE, &app, secret, "")));

    let identified = |name| {
        declared(name, NAMESPACE, &app, json!({ "kubernetes:clusterIdentifier": "main" }), &surroundings)
    };
    assert!(identified("a-dev").is_same_as(&identified("b-dev")));
}

#[test]
fn a_providers_default_namespace_sets_apart_only_the_objects_that_get_it() {
    let config_map = "kubernetes:core/v1:ConfigMap";
    for (token, metadata, is_same) in [
        (config_map, json!({ "name": "app" }), false),
        (config_map, json!({ "name": "app", "namespace": "shop" }), true),
        (NAMESPACE, json!({ "name": "app" }), true),
    ] {
        let claim = |name| {
            let config = json!({ "kubernetes:clusterIdentifier": "main", "kubernetes:namespace": name });
            declared(name, token, &json!({ "metadata": metadata }), config, &surroundings())
        };
        assert_eq!(claim("a-dev").is_same_as(&claim("b-dev")), is_same, "{token} {metadata}");
    }
}
