use std::time::Duration;

use engine::provider::{Mode, Provider};
use microstack_sandbox::{Fault, Operation, Phase, StandIn};
use serde_json::json;

use crate::{APPLY, Rig, properties, secret, thing};

#[test]
fn a_failure_quotes_inputs_changes_nothing_and_is_in_the_journal() {
    let rig = Rig::new();
    rig.sandbox
        .set_faults(&[Fault::on(Operation::Create, "a").fail("no {inputs.size} for {inputs.note}")])
        .unwrap();
    let inputs = properties(json!({"size": 1, "note": secret("hunter2")}));
    assert_eq!(rig.provider.create(&thing("a"), inputs, APPLY).unwrap_err().to_string(), "no 1 for hunter2");
    assert_eq!(rig.sandbox.resources().unwrap(), []);
    let journal: Vec<_> =
        rig.sandbox.journal().unwrap().iter().map(|entry| (entry.phase, entry.failed)).collect();
    assert_eq!(journal, [(Phase::Start, false), (Phase::End, true)]);
}

#[test]
fn a_fault_strikes_only_its_resource_stack_and_operation() {
    let rig = Rig::new();
    let faults = [
        Fault::on(Operation::Any, "b"),
        Fault::on(Operation::Any, "*").in_stack("db-prod"),
        Fault::on(Operation::Delete, "*"),
    ];
    rig.sandbox.set_faults(&faults.map(|fault| fault.fail("struck"))).unwrap();
    let created = rig.create("a", json!({"size": 1}));
    assert_eq!(rig.provider.delete(&thing("a"), &created, None).unwrap_err().to_string(), "struck");
}

#[test]
fn times_are_counted_across_providers() {
    let rig = Rig::new();
    rig.sandbox.set_faults(&[Fault::on(Operation::Create, "*").fail("struck").times(2)]).unwrap();
    let create = |_| {
        StandIn::new("test", rig.folder.path().into(), None).create(&thing("a"), properties(json!({})), APPLY)
    };
    assert_eq!([1, 2, 3].map(create).map(|outcome| outcome.is_ok()), [false, false, true]);
}

#[test]
fn an_operation_waits_for_its_file_while_others_go_on() {
    let rig = Rig::new();
    rig.sandbox.set_faults(&[Fault::on(Operation::Create, "slow").until("go")]).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| rig.create("slow", json!({"size": 1})));
        while rig.sandbox.journal().unwrap().is_empty() {
            std::thread::yield_now();
        }
        rig.create("quick", json!({"size": 1}));
        rig.sandbox.release("go").unwrap();
    });
    let names: Vec<_> = rig.sandbox.journal().unwrap().into_iter().map(|entry| entry.name).collect();
    assert_eq!(names, ["slow", "quick", "quick", "slow"]);
}

#[test]
fn a_wait_ends_at_the_resources_timeout() {
    let rig = Rig::new();
    rig.sandbox.set_faults(&[Fault::on(Operation::Create, "a").until("never")]).unwrap();
    let mode = Mode::Apply { timeout: Some(Duration::from_millis(1)) };
    let error = rig.provider.create(&thing("a"), properties(json!({})), mode).unwrap_err();
    assert_eq!(error.to_string(), "timed out waiting for `a`");
    assert_eq!(rig.sandbox.journal().unwrap()[0].timeout, Some(0.001));
}

#[test]
fn the_file_may_be_empty_or_have_a_bom_but_not_a_misspelt_key() {
    let rig = Rig::new();
    let check = |text: &str| {
        std::fs::write(rig.folder.path().join("faults.json"), text).unwrap();
        rig.provider.check(&thing("a"), properties(json!({}))).map(drop).map_err(|error| format!("{error:#}"))
    };
    assert_eq!(check("\r\n"), Ok(()));
    assert_eq!(check("\u{feff}[{\"resource\": \"a\", \"fail\": \"struck\"}]\r\n"), Err("struck".into()));
    let error = check(r#"[{"resource": "a", "delay": 1}]"#).unwrap_err();
    assert!(error.contains("faults.json is not a list of faults") && error.contains("`delay`"), "{error}");
}
