//! Provokes each message of Pulumi's whose wording we rely on. Those of Pulumi Cloud are in the suite `backends`.

use engine::phrases::{self, Stderr};
use microstack_e2e::Workspace;
use microstack_e2e::programs::things;
use microstack_e2e::watching::{in_cloud, wait_for};
use sandbox::{Fault, Operation};
use serde_json::Value;

/// The messages that a plain `pulumi up` with these flags sends as events of this severity.
fn said_by_update(workspace: &Workspace, flags: &str, severity: &str) -> Vec<String> {
    let ran = workspace.run(&format!("pulumi a-dev -- up --yes --skip-preview --json --color=never {flags}"));
    let events = ran.stdout.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let said = events.map(|event| event["diagnosticEvent"].clone()).filter(|it| it["severity"] == severity);
    said.map(|it| phrases::without_labels(it["message"].as_str().unwrap()).to_owned()).collect()
}

/// The error that a short command ends with.
fn refusal(workspace: &Workspace, line: &str) -> String {
    let ran = workspace.finish(workspace.plain_pulumi("projects/app", line), "").fails();
    Stderr::parse(&ran.stderr).error.unwrap()
}

#[test]
fn an_update_that_leaves_its_plan_in_any_way() {
    let workspace = Workspace::sandbox();
    let kept = ("kept", "inputs: { value: planned }");
    workspace.stack("a-dev", &things(&[("spare", "")]));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &things(&[("spare", ""), kept]));
    let plan = workspace.tmp().join("plan.json").display().to_string();
    workspace.run(&format!("pulumi a-dev -- preview --save-plan={plan}")).ok();
    let errors = |resources: &[(&str, &str)]| {
        workspace.stack("a-dev", &things(resources));
        said_by_update(&workspace, &format!("--plan={plan}"), "error")
    };

    let other_value = errors(&[("spare", ""), ("kept", "inputs: { value: unforeseen }")]);
    let violation = other_value.iter().find(|error| phrases::is_beyond_plan(error)).unwrap();
    assert!(violation.contains("unforeseen"), "{violation}");
    assert!(!phrases::before_quoted_values(violation).contains("unforeseen"));

    let fewer_steps = errors(&[("spare", "")]);
    assert!(fewer_steps.iter().any(|error| phrases::is_short_of_plan(error)), "{fewer_steps:?}");
    assert!(!fewer_steps.iter().any(|error| phrases::is_beyond_plan(error)), "{fewer_steps:?}");

    let further_step = errors(&[kept]);
    assert!(further_step.iter().any(|error| phrases::is_beyond_plan(error)), "{further_step:?}");
}

#[test]
fn the_labels_the_closing_lines_and_the_warning_about_path() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("thing", "")]));
    workspace.run("deploy a-dev").ok();
    let warnings = said_by_update(&workspace, "", "warning");
    assert!(!warnings.is_empty() && warnings.iter().all(|it| phrases::is_noise(it)), "{warnings:?}");

    let error_of = |command: &str| {
        let ran = workspace.run(&format!("{command} a-dev --json")).exits(1);
        ran.stacks()["a-dev"]["error"].as_str().unwrap().to_owned()
    };
    workspace.stack("a-dev", &things(&[("thing", "inputs: { value: { fn::fromJSON: '{' } }")]));
    for error in ["preview", "deploy"].map(error_of) {
        assert!(error.starts_with("thing: `value`: it is not JSON") && !error.contains("failed"), "{error}");
    }
}

#[test]
fn a_stack_that_is_missing_already_there_or_locked() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", "{}");
    workspace.run("deploy a-dev --yes").ok();
    let login = format!("login file://{}/state", workspace.tmp().display());
    workspace.finish(workspace.plain_pulumi("projects/app", &login), "").ok();
    assert!(phrases::is_missing_stack(&refusal(&workspace, "stack export -s b-dev")));
    assert!(phrases::is_existing_stack(&refusal(&workspace, "stack init a-dev")));

    workspace.lock_from_elsewhere("a-dev");
    let locks = phrases::locks(&refusal(&workspace, "destroy --yes --skip-preview -s a-dev"));
    let [lock] = &locks[..] else { panic!("{locks:?}") };
    assert_eq!((lock.username.as_str(), lock.hostname.as_str(), lock.pid), ("ci", "runner-7", 41));
}

#[test]
fn a_state_that_cannot_be_saved() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("thing", "")]));
    workspace.set_faults(&[Fault::on(Operation::Create, "thing").until("go")]);
    let running = workspace.start("deploy a-dev");
    wait_for(&workspace, "create a-dev/thing");
    // With a file in place of the project's folder, even root cannot write the state.
    let folder = workspace.backend().join("stacks/app");
    std::fs::rename(&folder, workspace.tmp().join("moved-away")).unwrap();
    std::fs::write(&folder, "").unwrap();
    workspace.simulated().release("go").unwrap();
    running.wait().exits(1).says("its state could not be saved");
}

/// The host asks the engine about each resource that the state has inside a provider's component.
#[test]
fn a_resource_that_nothing_registered() {
    let workspace = Workspace::sandbox();
    let bundle = "  bundle: { type: 'test:index:Bundle', remote: true }\n";
    workspace.stack("a-dev", &(things(&[("kept", ""), ("bundle-part", "parent: bundle")]) + bundle));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &(things(&[("kept", "")]) + bundle));
    workspace.run("deploy a-dev").ok();
    assert_eq!(in_cloud(&workspace), ["a-dev/kept"]);
}
