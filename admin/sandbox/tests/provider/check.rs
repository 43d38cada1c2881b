use engine::provider::Provider;
use engine::value::UNKNOWN;
use serde_json::{Value as Json, json};

use crate::{Rig, address, properties, secret, shown, thing};

fn mistakes(inputs: Json) -> Vec<String> {
    let checked = Rig::new().provider.check(&thing("a"), properties(inputs)).unwrap();
    checked.failures.into_iter().map(|failure| failure.reason).collect()
}

#[test]
fn every_mistake_is_reported_with_its_path() {
    let inputs = json!({
        "nmae": "x",
        "tier": "gold",
        "tags": {"a.b": 1},
        "disk": {"gigabyte": 1},
        "code": "main.zip",
        "rules": [{"kind": "port", "port": 1.5}, {"kind": "host"}, {"kind": "path", "host": "h"}, 7],
    });
    assert_eq!(
        mistakes(inputs),
        [
            "`code` must be an archive, not \"main.zip\"",
            "`disk.gigabyte` is not an input; did you mean `gigabytes`?",
            "`nmae` is not an input; did you mean `name`?",
            "`rules[0].port` must be a whole number, not 1.5",
            "`rules[1].host` is required",
            "`rules[2].kind` must be \"host\", not \"path\"",
            "`rules[3]` must be an object, not 7",
            "`tags[\"a.b\"]` must be a string, not 1",
            "`tier` must be one of \"free\", \"paid\", not \"gold\"",
            "`size` is required",
        ]
    );
}

#[test]
fn unknowns_and_nulls_pass_at_any_depth() {
    let rules = json!([UNKNOWN, {"kind": UNKNOWN, "port": UNKNOWN}]);
    let inputs = json!({"size": UNKNOWN, "tier": secret(UNKNOWN), "rules": rules, "note": null});
    assert_eq!(mistakes(inputs), [""; 0]);
}

#[test]
fn nothing_inside_a_secret_is_quoted() {
    let inputs = json!({
        "size": secret("hunter2"),
        "tier": secret("hunter2"),
        "disk": secret(json!({"hunter2": 1})),
        "tags": secret(json!({"hunter2": 1})),
        "password": 31337,
    });
    let mistakes = mistakes(inputs);
    assert_eq!(mistakes.len(), 5);
    assert!(!mistakes.concat().contains("hunter2") && !mistakes.concat().contains("31337"), "{mistakes:?}");
}

#[test]
fn an_input_that_the_schema_calls_secret_becomes_one() {
    let checked = Rig::new().checked(json!({"size": 1, "password": "hunter2"}));
    assert_eq!(shown(&checked), json!({"size": 1, "password": "[secret]"}));
}

#[test]
fn a_type_with_no_schema_is_accepted() {
    let checked = Rig::new().provider.check(&address("test:index:Other", "a"), properties(json!({"any": 1})));
    assert_eq!(checked.unwrap().failures, []);
}

#[test]
fn an_explicit_providers_settings_are_checked_but_never_quoted() {
    let failures = |name, config| {
        let checked =
            Rig::new().provider.check_config(&address("pulumi:providers:test", name), properties(config));
        checked.unwrap().failures.into_iter().map(|failure| failure.reason).collect::<Vec<_>>()
    };
    assert_eq!(failures("west", json!({"retries": "3", "region": "12", "version": "1.0.0"})), [""; 0]);
    assert_eq!(failures("default_1_0_0", json!({"regoin": "x"})), [""; 0]);
    assert_eq!(
        failures("west", json!({"regoin": "x", "retries": "hunter2"})),
        [
            "`regoin` is not an input; did you mean `region`?",
            "`retries` must be a whole number, not the string given"
        ]
    );
}

#[test]
fn a_malformed_schema_is_an_error_that_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("0.json"), "{").unwrap();
    let provider = microstack_sandbox::StandIn::new("test", folder.path().into(), Some(folder.path().into()));
    let error = provider.check(&thing("a"), properties(json!({}))).unwrap_err();
    assert!(error.to_string().contains("0.json is not a provider schema"), "{error}");
}
