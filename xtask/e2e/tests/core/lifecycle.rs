//! Creating, changing and deleting resources.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{reader_of, thing, things};
use microstack_e2e::watching::{began, in_cloud, wait_for};
use sandbox::{Fault, Operation};
use serde_json::json;

#[test]
fn a_resource_is_created_updated_replaced_and_deleted() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("name: one, value: x"));
    let created = workspace.run("deploy a-dev --json").ok().says("Sandbox");
    assert_eq!(created.json()["target"], "sandbox");
    assert_eq!(
        created.stacks()["a-dev"]["changes"],
        json!({"create": 1, "update": 0, "replace": 0, "delete": 0, "import": 0, "forget": 0})
    );
    let first_id = workspace.run("output a-dev id").ok().stdout;
    assert_eq!(workspace.run("deploy a-dev --json").ok().statuses(), "a-dev unchanged");

    workspace.stack("a-dev", &thing("name: one, value: y"));
    let updated = workspace.run("deploy a-dev --json --diff").ok().says(r#"~ value: "x" => "y""#);
    assert_eq!(updated.steps("a-dev"), "update thing");
    assert_eq!(workspace.run("output a-dev id").ok().stdout, first_id);

    workspace.stack("a-dev", &thing("name: two, value: y"));
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "replace thing");
    assert_ne!(workspace.run("output a-dev id").ok().stdout, first_id);

    workspace.stack("a-dev", "{}");
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "delete thing");
    assert_eq!(workspace.run("output a-dev --json").ok().json(), json!({}));
    assert_eq!(in_cloud(&workspace), [""; 0]);
}

#[test]
fn the_cloud_target_uses_its_backend_its_passphrase_and_the_pinned_provider() {
    let mut workspace = Workspace::cloud();
    workspace.set_env("PULUMI_BACKEND_URL", format!("file://{}/home", workspace.tmp().display()));
    workspace.stack("a-dev", &thing("value: x"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.run("deploy b-dev").exits(2).says("add --yes").says("create thing");
    assert!(!workspace.state_file("a-dev").exists(), "nothing is created before consent");

    let deployed = workspace.run("deploy b-dev --yes --json").ok().never_says("Sandbox");
    assert_eq!(
        (deployed.json()["target"].as_str(), deployed.statuses().as_str()),
        (Some("cloud"), "a-dev succeeded, b-dev succeeded")
    );
    let stored = workspace.in_state("b-dev", "thing");
    assert_eq!(stored["inputs"]["value"], "x");
    assert!(stored["provider"].as_str().unwrap().contains("::default_1_0_0::"));
    assert!(workspace.read("projects/app/Pulumi.a-dev.yaml").contains("encryptionsalt"));

    // A runner that never committed the salt must not lock its teammates out.
    workspace.remove("projects/app/Pulumi.b-dev.yaml");
    assert_eq!(workspace.run("deploy b-dev --yes --json").ok().statuses(), "b-dev unchanged");

    let before = std::fs::read(workspace.state_file("a-dev")).unwrap();
    assert_eq!(workspace.run("deploy a-dev --sandbox --json").ok().steps("a-dev"), "create thing");
    assert_eq!(std::fs::read(workspace.state_file("a-dev")).unwrap(), before);
    assert_eq!(in_cloud(&workspace), ["a-dev/thing", "b-dev/thing"]);
}

#[test]
fn independent_resources_and_stacks_are_made_at_the_same_time() {
    let workspace = Workspace::sandbox();
    workspace
        .stack("a-dev", &things(&[("one", ""), ("two", ""), ("after", "inputs: { value: '${one.id}' }")]));
    workspace.stack("b-dev", &things(&[("one", "")]));
    workspace.set_faults(&[Fault::on(Operation::Create, "*").until("go")]);
    let running = workspace.start("deploy --all");
    ["create a-dev/one", "create a-dev/two", "create b-dev/one"]
        .iter()
        .for_each(|it| wait_for(&workspace, it));
    assert_eq!(began(&workspace).len(), 3);
    workspace.simulated().release("go").unwrap();
    running.wait().ok();
    assert_eq!(began(&workspace).last().unwrap(), "create a-dev/after");
}

#[test]
fn functions_files_and_expressions_reach_the_provider() {
    let workspace = Workspace::sandbox();
    workspace.write("projects/app/code/main.py", "one");
    workspace.stack(
        "a-dev",
        r#"
calls:
  found: { function: 'test:index:lookUp', arguments: { query: '${first.address}' } }
resources:
  first: { type: 'test:index:Thing', inputs: { size: 5432, file: { fn::fileAsset: code/main.py }, code: { fn::fileArchive: code } } }
  second:
    type: 'test:index:Thing'
    inputs:
      value: { fn::toJSON: { port: '${first.size}', text: '$${aws:username}' } }
      tags: { asked: '${call:found.query}' }
    overrides: { 'tags["a.b"]': raw }
"#,
    );
    workspace.run("preview a-dev --diff").ok().says("+ tags.asked: [unknown]");
    workspace.run("deploy a-dev").ok();
    let (first, second) = (workspace.in_state("a-dev", "first"), workspace.in_state("a-dev", "second"));
    assert_eq!(second["inputs"]["value"], r#"{"port":5432,"text":"${aws:username}"}"#);
    assert_eq!(second["inputs"]["tags"], json!({"asked": first["outputs"]["address"], "a.b": "raw"}));
    assert!(second["dependencies"].as_array().unwrap().contains(&first["urn"]));
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev current");

    workspace.write("projects/app/code/main.py", "two");
    assert_eq!(workspace.run("deploy --changed --json").ok().steps("a-dev"), "update first");
}

#[test]
fn a_project_that_panics_or_ends_early_deletes_nothing_and_printing_is_harmless() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: x"));
    workspace.run("snapshot").ok();
    workspace.remove("projects/app/Pulumi.yaml");
    workspace.run("deploy a-dev").ok();
    let snapshot = workspace.read("projects/app/snapshots/a-dev.snap");
    for (misbehaviour, message) in [("panic", "the project went wrong"), ("exit", "before it had described")]
    {
        workspace.write("projects/app/misbehave", misbehaviour);
        for command in ["deploy a-dev", "snapshot", "sync"] {
            workspace.run(command).exits(2).says(message);
        }
        assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev changed");
    }
    assert_eq!(workspace.read("projects/app/snapshots/a-dev.snap"), snapshot);
    assert!(!workspace.root().join("projects/app/Pulumi.yaml").exists());
    workspace.write("projects/app/misbehave", "print");
    assert_eq!(workspace.run("deploy a-dev --json").ok().statuses(), "a-dev unchanged");
    assert_eq!(began(&workspace), ["create a-dev/thing"]);
}

#[test]
fn a_value_that_cannot_be_computed_fails_the_run_and_deletes_nothing() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("kept", ""), ("old", "")]));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &things(&[("kept", ""), ("new", "inputs: { value: 'at ${kept.adress}' }")]));
    workspace.run("deploy a-dev").exits(1).says("`kept.adress` is not set");
    assert_eq!(in_cloud(&workspace), ["a-dev/kept", "a-dev/old"]);
}

#[test]
fn a_retry_finishes_what_failed_and_fail_fast_starts_nothing_new() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("first", ""), ("flaky", "dependsOn: [first]")]));
    workspace.stack("b-dev", &thing(""));
    workspace.set_faults(&[Fault::on(Operation::Create, "flaky").fail("not yet").times(2)]);
    let stopped = workspace.run("deploy --all --jobs 1 --fail-fast --json").exits(1);
    assert_eq!(stopped.statuses(), "a-dev failed, b-dev skipped");
    assert_eq!(
        workspace.run("deploy a-dev --retries 1 --json").ok().says("retry 1").steps("a-dev"),
        "create flaky"
    );
}

#[test]
fn drift_is_reported_without_touching_the_state_and_a_failure_outranks_it() {
    let workspace = Workspace::sandbox();
    for name in ["clean-dev", "drifted-dev", "spare-dev"] {
        workspace.stack(name, &thing("value: x"));
    }
    workspace.run("deploy --all").ok();
    workspace.run("drift clean-dev").ok();
    workspace.simulated().drift("drifted-dev", "thing", "value", json!("edited")).unwrap();
    let before = std::fs::read(workspace.state_file("drifted-dev")).unwrap();
    workspace.run("drift drifted-dev --diff").exits(3).says(r#"~ value: "x" => "edited""#);
    let again = workspace.run("drift --all --exclude spare-dev --json").exits(3);
    assert_eq!(
        (again.steps("drifted-dev").as_str(), again.steps("clean-dev").as_str()),
        ("update thing", "")
    );
    assert_eq!(std::fs::read(workspace.state_file("drifted-dev")).unwrap(), before);

    // One at a time, so the failure ends first, and then last.
    for (failing, statuses) in [
        ("clean-dev", "clean-dev failed, drifted-dev succeeded, spare-dev unchanged"),
        ("spare-dev", "clean-dev unchanged, drifted-dev succeeded, spare-dev failed"),
    ] {
        workspace.set_faults(&[Fault::on(Operation::Read, "thing").in_stack(failing).fail("denied")]);
        assert_eq!(workspace.run("drift --all --jobs 1 --json").exits(1).says("denied").statuses(), statuses);
    }

    assert_eq!(workspace.run("refresh drifted-dev --json").ok().steps("drifted-dev"), "update thing");
    assert_eq!(workspace.run("deploy --changed --json").ok().steps("drifted-dev"), "update thing");
    workspace.simulated().vanish("clean-dev", "thing").unwrap();
    assert_eq!(workspace.run("drift clean-dev --json").exits(3).steps("clean-dev"), "delete thing");
}

#[test]
fn a_file_that_is_edited_during_a_run_is_not_deployed() {
    let workspace = Workspace::sandbox();
    workspace.write("projects/app/page.html", "reviewed");
    workspace.stack("a-dev", &thing("value: x"));
    workspace.stack("b-dev", &thing("value: '${stack:app/a-dev.value}', file: { fn::fileAsset: page.html }"));
    workspace.set_faults(&[Fault::on(Operation::Create, "thing").until("go")]);
    let running = workspace.start("deploy --all");
    wait_for(&workspace, "create a-dev/thing");
    workspace.write("projects/app/page.html", "not reviewed");
    workspace.simulated().release("go").unwrap();
    running.wait().exits(1).says("`page.html` changed while this command ran");
    assert_eq!(in_cloud(&workspace), ["a-dev/thing"]);
}
