use microstack_e2e::programs::{reader_of, thing};
use microstack_e2e::{Ran, Workspace};
use sandbox::{Fault, Operation};
use serde_json::Value;

use crate::runner::Job;

const REVIEWERS: &str = r#"echo '{"protection_rules": [{"type": "required_reviewers"}]}'"#;

fn merge(origin: &Workspace) {
    origin.generate();
    origin.commit("Merge");
}

/// The waves of deploy.yml's two stages, in the order that they run.
fn waves(origin: &Workspace) -> Vec<Vec<Value>> {
    let plan = Job::start(origin, "deploy", "plan", &[]);
    plan.step("waves").ok();
    let stage = |name: &str| serde_json::from_str::<Vec<Value>>(&plan.outputs()[name]).unwrap();
    let waves = [stage("unprotected"), stage("protected")].concat();
    waves.iter().map(|wave| wave["include"].as_array().unwrap().clone()).collect()
}

/// The first job of stack.yml, if the stack differs from what is deployed.
fn start(origin: &Workspace, stack: &str, set: &str) -> Option<Job> {
    let job =
        Job::start(origin, "stack", "start", &[("STACK", stack), ("SET", set), ("ENVIRONMENT", "prod")]);
    job.step("compare").ok();
    (job.outputs()["changed"] == "true").then_some(job)
}

/// Previews a protected stack, and deploys it from another clone that gets only the plan file.
fn approve(origin: &Workspace, preview: &Job, stack: &str, destructive: &str) -> Ran {
    preview.step_with_github("reviewers", REVIEWERS).ok();
    preview.step("preview").ok();
    let approved = Job::start(origin, "stack", "approved", &[("STACK", stack), ("DESTRUCTIVE", destructive)]);
    std::fs::copy(preview.temp("plan.json"), approved.temp("plan.json")).unwrap();
    approved.step("deploy")
}

/// A run of deploy.yml, in which only the planted fault may fail. Gives what became of each stack that differed.
fn roll_out(origin: &Workspace) -> String {
    let mut outcomes = Vec::new();
    for wave in waves(origin) {
        for entry in wave {
            let stack = entry["stack"].as_str().unwrap();
            let Some(job) = start(origin, stack, "") else { continue };
            let ran = if entry["protected"] == true {
                approve(origin, &job, stack, "")
            } else {
                job.step("deploy")
            };
            let failed = ran.code == 1 && ran.stderr.contains("no room");
            ran.exits(failed.into());
            outcomes.push(format!("{stack} {}", if failed { "failed" } else { "deployed" }));
        }
        if outcomes.iter().any(|outcome| outcome.ends_with("failed")) {
            break;
        }
    }
    outcomes.join(", ").replace("app/", "")
}

#[test]
fn waves_deploy_in_order_and_a_later_run_makes_up_for_a_failed_one() {
    let origin = Workspace::cloud();
    origin.stack("base-dev", &thing("value: one"));
    origin.stack("top-dev", &reader_of("base-dev"));
    origin.stack("base-prod", &thing("value: one"));
    merge(&origin);
    assert_eq!(roll_out(&origin), "base-dev deployed, top-dev deployed, base-prod deployed");
    assert_eq!(roll_out(&origin), "");

    origin.stack("base-dev", &thing("value: two"));
    origin.stack("base-prod", &thing("value: two"));
    merge(&origin);
    origin.set_faults(&[Fault::on(Operation::Update, "thing").in_stack("top-dev").fail("no room").times(1)]);
    assert_eq!(roll_out(&origin), "base-dev deployed, top-dev failed");
    assert_eq!(origin.in_state("base-prod", "thing")["inputs"]["value"], "one");

    origin.commit("Something else");
    assert_eq!(roll_out(&origin), "top-dev deployed, base-prod deployed");
    for stack in ["top-dev", "base-prod"] {
        assert_eq!(origin.in_state(stack, "thing")["inputs"]["value"], "two");
    }

    let plan = Job::start(&origin, "drift", "plan", &[]);
    plan.step("environments").ok();
    assert_eq!(
        plan.outputs()["environments"],
        r#"[{"env":"dev","protected":false},{"env":"prod","protected":true}]"#
    );
    let drift = Job::start(&origin, "drift", "drift", &[("ENVIRONMENT", "prod")]);
    drift.step("drift").ok();
    origin.simulated().drift("base-prod", "thing", "value", serde_json::json!("by hand")).unwrap();
    drift.step("drift").exits(3);
    assert!(drift.wrote("GITHUB_STEP_SUMMARY").contains("by hand"));
}

#[test]
fn a_release_sets_a_parameter_that_later_runs_keep_and_deletes_only_on_request() {
    let origin = Workspace::cloud();
    origin.stack("api-prod", &thing("name: old, value: '${param:image}'"));
    merge(&origin);
    let find = Job::start(&origin, "release", "find", &[("STACK", "api-prod")]);
    find.step("find").ok();
    assert_eq!(find.outputs()["found"], r#"{"stack":"app/api-prod","env":"prod","protected":true}"#);

    let (stack, image) = ("app/api-prod", "1.4 $(exit 1) \"*\"");
    let preview = start(&origin, stack, &format!("image={image}")).unwrap();
    preview
        .step_with_github("reviewers", "echo '{\"protection_rules\": []}'")
        .exits(1)
        .says("required reviewers");
    approve(&origin, &preview, stack, "").ok();
    assert!(preview.wrote("GITHUB_STEP_SUMMARY").contains("+ create thing"));
    assert_eq!(preview.outputs()["plan"], "plan app api-prod");

    origin.stack("api-prod", &thing("name: new, value: '${param:image}'"));
    merge(&origin);
    let preview = start(&origin, stack, "").unwrap();
    approve(&origin, &preview, stack, "").exits(2).says("--allow-destructive");
    approve(&origin, &preview, stack, "yes").ok();
    let inputs = &origin.in_state("api-prod", "thing")["inputs"];
    assert_eq!([&inputs["name"], &inputs["value"]], ["new", image]);
}

#[test]
fn a_reader_of_a_protected_stack_waits_for_it_and_never_deploys_it() {
    let origin = Workspace::cloud();
    origin.stack("dns-prod", &thing("value: one"));
    origin.stack("site-dev", &reader_of("dns-prod"));
    origin.stack("probe-dev", &reader_of("site-dev"));
    origin.stack("queue-dev", &thing("value: one"));
    merge(&origin);
    let names = |wave: &Vec<Value>| wave.iter().map(|it| it["stack"].as_str().unwrap()).collect::<String>();
    let order: Vec<_> = waves(&origin).iter().map(names).collect();
    assert_eq!(order, ["app/queue-dev", "app/dns-prod", "app/site-dev", "app/probe-dev"]);
    let early = Job::start(&origin, "stack", "start", &[("STACK", "app/site-dev")]);
    early.step("compare").says("first deploy app/dns-prod").fails();
}

#[test]
fn more_waves_than_the_workflow_has_jobs_are_refused() {
    let origin = Workspace::cloud();
    origin.stack("link0-dev", &thing("value: one"));
    for at in 1..8 {
        origin.stack(&format!("link{at}-dev"), &reader_of(&format!("link{}-dev", at - 1)));
    }
    merge(&origin);
    assert_eq!(waves(&origin).len(), 8);
    origin.stack("link8-dev", &reader_of("link7-dev"));
    merge(&origin);
    let plan = Job::start(&origin, "deploy", "plan", &[]);
    plan.step("waves").says("9 waves are too many").fails();
    assert!(plan.outputs().is_empty());
}

#[test]
fn without_a_backend_nothing_is_deployed_released_or_checked_for_drift() {
    let origin = Workspace::sandbox();
    origin.stack("base-dev", &thing("value: one"));
    merge(&origin);
    assert!(waves(&origin).is_empty());
    let drift = Job::start(&origin, "drift", "plan", &[]);
    drift.step("environments").ok();
    assert_eq!(drift.outputs()["environments"], "[]");
    let release = Job::start(&origin, "release", "find", &[("STACK", "base-dev")]);
    release.step("find").says("has no backend").fails();
}
