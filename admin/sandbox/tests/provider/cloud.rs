use engine::provider::{Existing, Provider};
use serde_json::json;

use crate::{APPLY, Rig, address, properties, secret, shown, thing};

fn secretive() -> serde_json::Value {
    json!({"size": 1, "name": secret("hush"), "password": "hunter2", "tags": {"a": secret("hunter2")}})
}

#[test]
fn no_secret_is_on_disk_and_equal_ones_look_different() {
    let rig = Rig::new();
    let created = rig.create("a", secretive());
    let files = std::fs::read_dir(rig.folder.path().join("cloud")).unwrap().map(|file| file.unwrap().path());
    let disk: String = files
        .chain([rig.folder.path().join("journal.jsonl")])
        .map(|file| std::fs::read_to_string(file).unwrap())
        .collect();
    for plaintext in ["hunter2", "hush", created.outputs["token"].as_str().unwrap()] {
        assert!(!disk.contains(plaintext), "{disk}");
    }
    let stored = rig.sandbox.resource("db-dev", "a").unwrap();
    assert_ne!(stored.inputs["password"], stored.inputs["tags"]["a"]);
}

#[test]
fn a_refresh_gives_back_the_same_secrets() {
    let rig = Rig::new();
    let created = rig.create("a", secretive());
    assert_eq!(rig.provider.read(&thing("a"), &created).unwrap(), Some(created));
}

#[test]
fn a_state_older_than_a_secret_sees_it_as_drift() {
    let rig = Rig::new();
    let old = rig.create("a", json!({"size": 1, "password": "old"}));
    rig.provider
        .update(&thing("a"), &old, rig.checked(json!({"size": 1, "password": "new"})), APPLY)
        .unwrap();
    let live = rig.provider.read(&thing("a"), &old).unwrap().unwrap();
    let changes = |password: &str| {
        let inputs = rig.checked(json!({"size": 1, "password": password}));
        rig.provider.diff(&thing("a"), &live, &inputs, &[]).unwrap().changes.len()
    };
    assert_eq!((changes("old"), changes("new")), (1, 0));
}

#[test]
fn an_import_needs_only_the_id_and_matches_the_right_secrets() {
    let rig = Rig::new();
    let known = Existing { id: rig.create("a", secretive()).id, ..Existing::default() };
    let found = rig.provider.read(&thing("other"), &known).unwrap().unwrap();
    assert_eq!(shown(&found.inputs)["password"], "[secret]");
    assert_eq!(
        rig.provider.diff(&thing("other"), &found, &rig.checked(secretive()), &[]).unwrap().changes,
        []
    );
}

#[test]
fn drift_shows_in_a_read() {
    let rig = Rig::new();
    let created = rig.create("a", json!({"size": 1}));
    rig.sandbox.drift("shop/db-dev", "a", "size", 9).unwrap();
    let live = rig.provider.read(&thing("a"), &created).unwrap().unwrap();
    assert_eq!((shown(&live.inputs), &shown(&live.outputs)["size"]), (json!({"size": 9}), &json!(9)));
}

#[test]
fn what_vanished_reads_as_gone_cannot_be_updated_and_deletes_quietly() {
    let rig = Rig::new();
    let created = rig.create("a", json!({"size": 1}));
    rig.sandbox.vanish("db-dev", "a").unwrap();
    assert_eq!(rig.provider.read(&thing("a"), &created).unwrap(), None);
    let error = rig.provider.update(&thing("a"), &created, created.inputs.clone(), APPLY).unwrap_err();
    assert!(error.to_string().contains("cargo xtask refresh shop/db-dev"), "{error}");
    rig.provider.delete(&thing("a"), &created, None).unwrap();
}

#[test]
fn two_resources_with_one_id_stay_apart() {
    let (rig, namespace) = (Rig::of("kubernetes"), address("kubernetes:core/v1:Namespace", "a"));
    let create =
        || rig.provider.create(&namespace, properties(json!({"metadata": {"name": "app"}})), APPLY).unwrap();
    let (first, mut second) = (create(), create());
    assert_eq!(first.id, second.id);
    second.outputs = rig.provider.update(&namespace, &second, second.inputs.clone(), APPLY).unwrap();
    rig.provider.delete(&namespace, &second, None).unwrap();
    assert_eq!(rig.provider.read(&namespace, &second).unwrap(), None);
    assert_eq!(rig.provider.read(&namespace, &first).unwrap(), Some(first));
}

#[test]
fn a_file_of_another_format_is_refused() {
    let rig = Rig::new();
    std::fs::create_dir(rig.folder.path().join("cloud")).unwrap();
    std::fs::write(rig.folder.path().join("cloud/x.json"), r#"{"format": 2}"#).unwrap();
    assert!(rig.sandbox.resources().unwrap_err().to_string().contains("x.json has format 2"));
}
