//! Resources that are known by their inputs, as grants and triggers are, and advice on a failure.

use microstack_e2e::Workspace;
use microstack_e2e::watching::began;
use sandbox::{Fault, Operation};

/// A component `worker` with one child of its own, and one trigger for each name and target.
fn worker(options: &str, triggers: &[(&str, &str)]) -> String {
    let mut program = format!(
        "resources:
  worker: {{ type: 'my:test:Worker', component: true, {options} }}
  worker-function: {{ type: 'test:index:Thing', parent: worker }}\n"
    );
    for (name, target) in triggers {
        let known = if name.contains('@') { "knownBy: [value]," } else { "" };
        program += &format!(
            "  'worker-{name}': {{ type: 'test:index:Thing', parent: worker, {known} inputs: {{ value: '{target}' }} }}\n"
        );
    }
    program
}

#[test]
fn an_upgrade_that_also_edits_the_list_touches_only_what_the_edit_names() {
    let workspace = Workspace::sandbox();
    workspace.stack("app-dev", &worker("", &[("trigger", "a"), ("trigger.2", "b"), ("trigger.3", "c")]));
    workspace.run("deploy app-dev").ok();
    let before = began(&workspace).len();

    workspace
        .stack("app-dev", &worker("", &[("trigger@new", "new"), ("trigger@c", "c"), ("trigger@b", "b")]));
    workspace.run("deploy app-dev").ok();
    assert_eq!(
        began(&workspace)[before..],
        ["create app-dev/worker-trigger@new", "delete app-dev/worker-trigger"]
    );
    assert_eq!(workspace.in_state("app-dev", "worker-trigger@b")["inputs"]["value"], "b");
    assert_eq!(workspace.run("status --json").ok().statuses(), "app-dev current");
}

#[test]
fn renaming_the_targets_stack_changes_nothing_in_a_protected_environment() {
    let workspace = Workspace::cloud();
    let queues =
        "resources: { queue: { type: 'test:index:Thing' } }\nexports: { one: '${queue.id}', two: other }";
    let reader = |stack: &str| {
        let [one, two] = ["one", "two"].map(|export| format!("${{stack:app/{stack}-prod.{export}}}"));
        worker("", &[(&format!("trigger@{stack}.one"), &one), (&format!("trigger@{stack}.two"), &two)])
    };
    workspace.stack("jobs-prod", queues);
    workspace.stack("app-prod", &reader("jobs"));
    workspace.generate();
    workspace.commit("First");
    workspace.run("deploy --all --yes").ok();
    let before = began(&workspace);

    workspace.remove("projects/app/stacks/jobs-prod.yaml");
    workspace.stack("work-prod", &format!("renamedFrom: app/jobs-prod\n{queues}"));
    workspace.stack("app-prod", &reader("work"));
    workspace.run("snapshot").ok();
    workspace.commit("Rename");
    workspace.run("deploy --all --yes").ok();
    assert_eq!(began(&workspace), before);
    assert_eq!(workspace.in_state("app-prod", "worker-trigger@work.two")["inputs"]["value"], "other");
}

#[test]
fn triggers_move_with_their_function_though_their_targets_are_then_named_otherwise() {
    let workspace = Workspace::sandbox();
    let queue = "  queue: { type: 'test:index:Thing' }\n";
    let in_one_stack = worker("", &[("trigger@queue.id", "${queue.id}"), ("trigger.2", "b")]);
    workspace.stack("jobs-dev", &in_one_stack.replace("resources:\n", &format!("resources:\n{queue}")));
    workspace.run("deploy jobs-dev").ok();
    let before = began(&workspace);

    workspace.stack("jobs-dev", &format!("resources:\n{queue}exports: {{ id: '${{queue.id}}' }}"));
    let triggers = [("trigger@b", "b"), ("trigger@stack:jobs.id", "${stack:app/jobs-dev.id}")];
    workspace.stack("app-dev", &worker("movedFrom: app/jobs-dev", &triggers));
    workspace.run("deploy --all --yes").ok();
    assert_eq!(began(&workspace), before);
    assert_eq!(workspace.in_state("app-dev", "worker-trigger@b")["inputs"]["value"], "b");
    assert_eq!(workspace.run("status --json").ok().statuses(), "app-dev current, jobs-dev current");
}

#[test]
fn a_failure_comes_with_the_advice_of_its_resource() {
    let workspace = Workspace::sandbox();
    workspace
        .stack("a-dev", "resources: { issued: { type: 'test:index:Thing', advice: delegate the zone } }");
    workspace.set_faults(&[Fault::on(Operation::Create, "issued").fail("timeout")]);
    workspace.run("deploy a-dev").exits(1).says("hint: delegate the zone");
}
