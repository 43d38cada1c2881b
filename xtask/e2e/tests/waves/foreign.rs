//! The same workflows in a repository whose only project is in Python.

use microstack_e2e::Workspace;

use crate::rollout::{REVIEWERS, batches};
use crate::runner::{Job, shipped};

const PROGRAM: &str = "import pulumi\npulumi.CustomResource('test:index:Thing', 'thing', {'value': 'one'})\n";

fn with_python(job: Job) -> Job {
    job.clone.install_python();
    job
}

/// A run of deploy.yml. Gives the stacks that differed.
fn roll_out(origin: &Workspace) -> String {
    let mut differed = Vec::new();
    for batch in batches(origin) {
        let variables = [("STACKS", "stacks"), ("ENVIRONMENT", "env")]
            .map(|(to, from)| (to, batch[from].as_str().unwrap()));
        let mut job = with_python(Job::start(origin, "environment", "start", &variables));
        job.step("compare").ok();
        let changed = job.outputs()["changed"].clone();
        if changed.is_empty() {
            continue;
        }
        job.clone.set_env("CHANGED", &changed);
        differed.push(changed);
        if batch["protected"] == false {
            job.step("deploy").ok();
            continue;
        }
        job.step_with_github("reviewers", REVIEWERS).ok();
        job.step("preview").ok();
        let approved = with_python(Job::start(origin, "environment", "approved", &[]));
        std::fs::copy(job.temp("plan.json"), approved.temp("plan.json")).unwrap();
        approved.step("deploy").ok();
    }
    differed.join(" ")
}

#[test]
fn foreign_stacks_are_deployed_approved_and_checked_for_drift() {
    let origin = Workspace::cloud();
    let listed = "foreign:\n  - { path: web, environments: { main: prod } }\n";
    origin.write("microstack.yaml", &(origin.read("microstack.yaml") + listed));
    origin.write(".gitignore", ".microstack/\n");
    origin.write("web/Pulumi.yaml", "name: web\nruntime: python\n");
    origin.write("web/__main__.py", PROGRAM);
    origin.write("web/Pulumi.dev.yaml", "");
    origin.write("web/Pulumi.main.yaml", "");
    origin.commit("First");
    assert_eq!(roll_out(&origin), "web/dev web/main");
    origin.commit("Something else");
    assert_eq!(roll_out(&origin), "");
    origin.edit("web/__main__.py", "'one'", "'two' if pulumi.get_stack() == 'main' else 'one'");
    origin.commit("Only prod");
    assert_eq!(roll_out(&origin), "web/main");
    assert_eq!(origin.in_state("web/main", "thing")["inputs"]["value"], "two");

    let drift = with_python(Job::start(&origin, "drift", "drift", &[("ENVIRONMENT", "prod")]));
    drift.step("drift").ok();
    origin.simulated().drift("web/main", "thing", "value", serde_json::json!("by hand")).unwrap();
    drift.step("drift").exits(3);

    let steps = shipped("actions/setup/action.yml")["runs"]["steps"].clone();
    let setup = Job::with_steps(&origin, steps, &[("ENVIRONMENT", "prod")]);
    setup
        .clone
        .wrap_pulumi(r#"[ "$1" = install ] && exec echo "installed in ${PWD##*/}"; exec "$PULUMI" "$@""#);
    setup.step("dependencies").ok().says("installed in web");
}
