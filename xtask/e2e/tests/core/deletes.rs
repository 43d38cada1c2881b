//! Deletes that wait for readers, on the real engine. The planner's own tests have the many cases.

use microstack_e2e::Workspace;
use microstack_e2e::programs::thing;
use microstack_e2e::watching::{began, in_cloud};
use serde_json::json;

#[test]
fn under_a_plan_a_changed_secret_export_and_a_dropped_one_wait_for_their_reader() {
    let workspace = Workspace::cloud();
    let queue = |name: &str, more: &str, exports: &str| {
        format!(
            "resources:\n  queue: {{ type: 'test:index:Thing', inputs: {{ name: {name} }} }}\n{more}\
             exports: {{ url: {{ fn::secret: '${{queue.id}}' }}, {exports} }}"
        )
    };
    workspace
        .stack("a-prod", &queue("one", "  spare: { type: 'test:index:Thing' }\n", "spare: '${spare.id}'"));
    workspace.stack("b-prod", &thing("value: '${stack:app/a-prod.url}', any: '${stack:app/a-prod.spare}'"));
    workspace.run("snapshot").ok();
    workspace.run("deploy --all --yes").ok();

    workspace.stack("a-prod", &queue("two", "", ""));
    workspace.stack("b-prod", &thing("value: '${stack:app/a-prod.url}'"));
    workspace.run("snapshot").ok();
    insta::assert_snapshot!(workspace.run("deploy a-prod --yes --allow-destructive"));
    assert_eq!(began(&workspace)[3..], ["create a-prod/queue"]);
    let status = workspace.run("status --json").ok();
    assert_eq!(status.statuses(), "a-prod waiting, b-prod changed");
    let waiting = &status.stacks()["a-prod"]["waiting"];
    assert_eq!((&waiting["readers"], &waiting["exports"]), (&json!(["app/b-prod"]), &json!(["spare"])));

    workspace.run("preview --changed --out plan.json").ok().says("! deletes wait for app/b-prod:");
    let finished = workspace.run("deploy --plan plan.json --changed --yes --json").ok();
    assert_eq!(finished.steps("a-prod"), "delete queue, delete spare");
    assert!(finished.stacks()["a-prod"]["waiting"].is_null());
    assert_eq!(began(&workspace)[4], "update b-prod/thing");
    assert_eq!(in_cloud(&workspace), ["a-prod/queue", "b-prod/thing"]);
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-prod current, b-prod current");
    let history = workspace.run("history a-prod --json").ok();
    assert_eq!(history.column("runs", "result"), ["succeeded"; 3]);
    assert_eq!(history.json()["runs"][1]["deletesWaited"], true);
}

#[test]
fn a_replacement_that_deletes_first_is_shown_with_the_readers_that_it_breaks() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("name: one").replace("inputs:", "deleteBeforeReplace: true, inputs:"));
    workspace.stack("b-dev", &thing("value: '${stack:app/a-dev.id}'"));
    workspace.run("deploy --all").ok();
    workspace.edit("projects/app/stacks/a-dev.yaml", "one", "two");
    workspace
        .run("preview a-dev")
        .ok()
        .says("before it is replaced, which breaks app/b-dev (not in this run)");
    assert!(workspace.run("deploy a-dev --json").ok().stacks()["a-dev"]["waiting"].is_null());
}
