use engine::provider::{Diff, Existing, Provider};
use engine::value::{ARCHIVE, SIGNATURE, UNKNOWN};
use serde_json::{Value as Json, json};

use crate::{Rig, address, properties, secret, thing};

/// Each change as `Edit path`, with `!` when it replaces.
fn listed(diff: &Diff) -> Vec<String> {
    let mark = |replaces| if replaces { "!" } else { "" };
    diff.changes
        .iter()
        .map(|change| format!("{:?} {}{}", change.edit, change.path, mark(change.replaces)))
        .collect()
}

fn changes(olds: Json, news: Json, ignored: &[&str]) -> Vec<String> {
    let old = Existing { inputs: properties(olds), ..Existing::default() };
    let ignored: Vec<_> = ignored.iter().map(|path| (*path).to_owned()).collect();
    listed(&Rig::new().provider.diff(&thing("a"), &old, &properties(news), &ignored).unwrap())
}

#[test]
fn each_leaf_is_a_change_of_its_own() {
    let olds = json!({"size": 1, "note": "x", "tags": {"a": "1", "b.c": "2"}, "rules": [{"port": 1}]});
    let news = json!({"size": 1, "tags": {"a": "2", "d": "3"}, "rules": [{"port": 2}, {"port": 3}]});
    let expected = [
        "Delete note",
        "Update rules[0].port",
        "Add rules[1]",
        "Update tags.a",
        "Delete tags[\"b.c\"]",
        "Add tags.d",
    ];
    assert_eq!(changes(olds, news, &[]), expected);
}

#[test]
fn the_schema_and_the_name_decide_what_replaces() {
    for key in ["zone", "flavour", "name"] {
        assert_eq!(changes(json!({key: "a"}), json!({key: "b"}), &[]), [format!("Update {key}!")]);
        assert_eq!(changes(json!({key: "a"}), json!({key: UNKNOWN}), &[]), [format!("Update {key}!")]);
    }
    assert_eq!(
        changes(json!({"disk": {"key": "a"}}), json!({"disk": {"key": "b"}}), &[]),
        ["Update disk.key!"]
    );
}

#[test]
fn a_replacement_is_found_inside_a_change_that_is_reported_whole() {
    let disk = |disk: Json| json!({ "disk": disk });
    let keyed = |key: &str, size: u8| json!({"key": key, "gigabytes": size});
    assert_eq!(changes(json!({}), disk(keyed("a", 1)), &[]), ["Add disk!"]);
    assert_eq!(changes(json!({}), disk(json!({"gigabytes": 1})), &[]), ["Add disk"]);
    assert_eq!(changes(disk(keyed("a", 1)), disk(json!(UNKNOWN)), &[]), ["Update disk!"]);
    assert_eq!(changes(disk(secret(keyed("a", 1))), disk(secret(keyed("b", 1))), &[]), ["Update disk!"]);
    assert_eq!(changes(disk(secret(keyed("a", 1))), disk(secret(keyed("a", 2))), &[]), ["Update disk"]);
}

#[test]
fn becoming_secret_is_an_update_and_never_a_replacement() {
    assert_eq!(changes(json!({"zone": "a"}), json!({"zone": secret("a")}), &[]), ["Update zone"]);
    assert_eq!(changes(json!({"zone": secret("a")}), json!({"zone": secret("a")}), &[]), [""; 0]);
}

#[test]
fn ignored_paths_do_not_count() {
    let version = |n: u8| json!({"zone": n, "tags": {"a.b": n, "c": n}, "rules": [{"port": n}]});
    assert_eq!(
        changes(version(1), version(2), &["zone", "tags[\"a.b\"]", "rules[*].port"]),
        ["Update tags.c"]
    );
    assert_eq!(changes(version(1), version(2), &["*"]), [""; 0]);
}

#[test]
fn a_change_is_ignored_by_the_path_that_reports_it() {
    for (key, path) in [(r"a\d", r"tags.a\d"), (r#"a"]b"#, r#"tags["a\"]b"]"#)] {
        let version = |n: u8| json!({"tags": {key: n}});
        assert_eq!(changes(version(1), version(2), &[]), [format!("Update {path}")]);
        assert_eq!(changes(version(1), version(2), &[path]), [""; 0]);
    }
}

#[test]
fn an_archive_changes_with_its_content_and_not_with_its_place() {
    let code = |path: &str, hash: &str| json!({"code": {SIGNATURE: ARCHIVE, "path": path, "hash": hash}});
    assert_eq!(changes(code("/a", "1"), code("/b", "1"), &[]), [""; 0]);
    assert_eq!(changes(code("/a", "1"), code("/a", "2"), &[]), ["Update code"]);
}

#[test]
fn spelling_out_an_automatic_name_replaces_nothing() {
    let rig = Rig::new();
    let old = rig.create("a", json!({"size": 1}));
    let named = |name: &str| {
        listed(
            &rig.provider
                .diff(&thing("a"), &old, &properties(json!({"size": 1, "name": name})), &[])
                .unwrap(),
        )
    };
    assert_eq!(named(old.outputs["name"].as_str().unwrap()), ["Add name"]);
    assert_eq!(named("other"), ["Add name!"]);
}

#[test]
fn a_replacement_that_keeps_its_physical_name_deletes_first() {
    let rig = Rig::of("aws");
    let diff = |token, olds, news| {
        let old = Existing { inputs: properties(olds), ..Existing::default() };
        let diff = rig.provider.diff(&address(token, "a"), &old, &properties(news), &[]).unwrap();
        (listed(&diff).concat(), diff.delete_first)
    };
    let group = "aws:ec2/securityGroup:SecurityGroup";
    let named = diff(group, json!({"name": "n", "vpcId": "a"}), json!({"name": "n", "vpcId": "b"}));
    assert_eq!(named, ("Update vpcId!".into(), true));
    assert_eq!(diff(group, json!({"vpcId": "a"}), json!({"vpcId": "b"})), ("Update vpcId!".into(), false));
    let task = "aws:ecs/taskDefinition:TaskDefinition";
    let revised = diff(task, json!({"family": "f", "cpu": "1"}), json!({"family": "f", "cpu": "2"}));
    assert_eq!(revised, ("Update cpu!".into(), false));
}

#[test]
fn a_provider_is_replaced_only_when_it_points_elsewhere() {
    let diff = |package, olds, news| {
        listed(&Rig::of(package).provider.diff_config(&properties(olds), &properties(news), &[]).unwrap())
    };
    assert_eq!(diff("aws", json!({"region": "a"}), json!({"region": "b"})), ["Update region!"]);
    assert_eq!(diff("aws", json!({"version": "1.0.0"}), json!({"version": "2.0.0"})), ["Update version"]);
    assert_eq!(diff("aws", json!({"defaultTags": "{\"a\": 1}"}), json!({"defaultTags": {"a": 1}})), [""; 0]);
    assert_eq!(diff("azure-native", json!({"location": "a"}), json!({"location": "b"})), ["Update location"]);
    assert_eq!(
        diff("kubernetes", json!({"kubeconfig": "a"}), json!({"kubeconfig": "b"})),
        ["Update kubeconfig!"]
    );
    let pinned = |kubeconfig: &str| json!({"kubeconfig": kubeconfig, "clusterIdentifier": "c"});
    assert_eq!(diff("kubernetes", pinned("a"), pinned("b")), ["Update kubeconfig"]);
}
