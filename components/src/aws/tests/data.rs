use serde_json::json;
use utils::Options;

use super::*;
use crate::rules;

fn prod() -> TestStack {
    let tags = json!({ "tags": { "Environment": "Production", "Project": "Shop" } });
    dev().protected().config("aws:defaultTags", tags).rules(rules::standard())
}

#[test]
fn a_protected_environment_guards_every_store_and_its_key() {
    for size in SIZES {
        let program = system(prod(), size);
        let stores = ["images-key", "images-images", "db-key", "db-instance", "jobs-dead", "jobs-main"];
        let expected = [stores.as_slice(), &["alarm-key", "k8s-key", "k8s-cluster"]].concat();
        assert_eq!(names_where(&program, |resource| resource.protect), expected);
        let db = inputs(&program, "db-instance");
        assert_eq!((&db["deletionProtection"], &db["skipFinalSnapshot"]), (&json!(true), &json!(false)));
        assert_eq!(inputs(&program, "images-images")["forceDelete"], false);
    }
}

#[test]
fn giving_up_the_data_lifts_every_guard_and_removes_nothing() {
    let (kept, given_up) =
        (system(prod(), Size::Large), system(prod().config("keepData", false), Size::Large));
    assert!(kept.resources.keys().eq(given_up.resources.keys()));
    assert_eq!(names_where(&given_up, |resource| resource.protect), [""; 0]);
    for (name, input, lifted) in [
        ("db-instance", "deletionProtection", false),
        ("images-images", "forceDelete", true),
        ("api-balancer", "enableDeletionProtection", false),
        ("k8s-cluster", "deletionProtection", false),
    ] {
        assert_eq!(inputs(&kept, name)[input], !lifted, "{name} {input}");
        assert_eq!(inputs(&given_up, name)[input], lifted, "{name} {input}");
    }
}

#[test]
fn a_destroy_of_a_protected_environment_leaves_a_snapshot_its_key_and_the_logs() {
    let lifted = prod().config("keepData", false);
    let program = system(lifted.clone(), Size::Large);
    let db = inputs(&program, "db-instance");
    assert_eq!((&db["skipFinalSnapshot"], &db["deleteAutomatedBackups"]), (&json!(false), &json!(false)));
    assert_eq!(db["finalSnapshotIdentifier"], "db-final-${db-key.keyId}");
    assert_eq!(
        names_where(&program, |resource| resource.retain_on_delete),
        ["net-logs", "db-key", "db-postgresql-logs", "db-upgrade-logs", "api-logs", "k8s-logs"]
    );
    for setting in [lifted.config("keepBackups", false), dev()] {
        let program = system(setting, Size::Large);
        let db = inputs(&program, "db-instance");
        assert_eq!((&db["skipFinalSnapshot"], &db["deleteAutomatedBackups"]), (&json!(true), &json!(true)));
        assert_eq!(names_where(&program, |resource| resource.retain_on_delete), [""; 0]);
    }
}

#[test]
fn a_smaller_size_deletes_no_backups_or_logs_in_a_protected_environment() {
    for size in SIZES {
        let program = system(prod(), size);
        assert_eq!(inputs(&program, "db-instance")["backupRetentionPeriod"], 14);
        for group in of_type(&program, "LogGroup") {
            assert_eq!(inputs(&program, group)["retentionInDays"], 90, "{group}");
        }
    }
}

#[test]
fn only_images_with_no_tag_expire() {
    for size in SIZES {
        let rules = document(&system(dev(), size), "images-expiry", "policy")["rules"].clone();
        let [rule] = &rules.as_array().unwrap()[..] else { panic!("{rules}") };
        assert_eq!(rule["selection"]["tagStatus"], "untagged");
    }
}

#[test]
fn protecting_a_component_by_hand_reaches_its_store() {
    let protect = Options::new().protect(true);
    let program =
        dev().render(|stack| Queue::new().options(protect).create(stack, "jobs").map(drop)).unwrap();
    assert!(program.resources["jobs-main"].protect);
}

#[test]
fn the_database_is_private_and_encrypted_with_no_password_in_the_program() {
    for size in SIZES {
        let program = system(dev(), size);
        let db = inputs(&program, "db-instance");
        assert_eq!(db["publiclyAccessible"], false);
        assert_eq!((&db["storageEncrypted"], &db["kmsKeyId"]), (&json!(true), &json!("${db-key.arn}")));
        assert_eq!((&db["manageMasterUserPassword"], db.get("password")), (&json!(true), None));
        assert_eq!(db["multiAz"], size != Size::Small);
        let subnets = inputs(&program, "db-subnets")["subnetIds"].clone();
        assert!(subnets.as_array().unwrap().iter().all(|id| id.as_str().unwrap().starts_with("${net-data-")));
        let tls = &inputs(&program, "db-parameters")["parameters"][0];
        assert_eq!((&tls["name"], &tls["value"]), (&json!("rds.force_ssl"), &json!("1")));
        assert!(waits_for(&program, "db-instance", "db-postgresql-logs"));
    }
}

#[test]
fn dead_letters_outlive_the_queue_and_raise_the_alarm() {
    let program = system(dev(), Size::Small);
    assert_eq!(document(&program, "jobs-main", "redrivePolicy")["deadLetterTargetArn"], "${jobs-dead.arn}");
    let retention = |name| inputs(&program, name)["messageRetentionSeconds"].as_u64().unwrap();
    assert!(retention("jobs-dead") > retention("jobs-main"));
    let alarm = inputs(&program, "alarm-dead-letters");
    assert_eq!(alarm["dimensions"], json!({ "QueueName": "${jobs-dead.name}" }));
    assert_eq!(alarm["alarmActions"], json!(["${alarm-topic.arn}"]));
}
