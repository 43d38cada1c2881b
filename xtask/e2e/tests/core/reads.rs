//! References between stacks.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{reader_of, thing};
use microstack_e2e::watching::{began, in_cloud};
use sandbox::{Fault, Operation};

fn chain() -> Workspace {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: x"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.stack("c-dev", &reader_of("b-dev"));
    workspace
}

#[test]
fn deploy_adds_only_upstreams_that_were_never_deployed_and_names_the_readers_left_stale() {
    let workspace = chain();
    let first = workspace.run("deploy b-dev --json").ok().says("Adding app/a-dev");
    assert_eq!(first.statuses(), "a-dev succeeded, b-dev succeeded");
    workspace.stack("a-dev", &thing("value: y"));
    assert_eq!(workspace.run("deploy b-dev --json").ok().statuses(), "b-dev unchanged");
    let second = workspace.run("deploy a-dev --json").ok().says("cargo xtask deploy app/b-dev");
    assert_eq!(second.json()["stale"], serde_json::json!(["app/b-dev"]));
}

#[test]
fn a_stack_that_is_read_is_destroyed_only_with_and_after_its_readers() {
    let workspace = chain();
    workspace.run("deploy --all").ok();
    // What is deployed counts, whatever the code says now.
    workspace.stack("b-dev", &thing(""));
    insta::assert_snapshot!(workspace.run("destroy a-dev --yes"));
    workspace.run("destroy c-dev b-dev --yes").ok();
    assert_eq!(began(&workspace)[3..], ["delete c-dev/thing", "delete b-dev/thing"]);
    assert_eq!(in_cloud(&workspace), ["a-dev/thing"]);
}

#[test]
fn a_failure_skips_its_readers_and_lets_the_rest_finish() {
    let workspace = chain();
    workspace.stack("other-dev", &thing(""));
    workspace.run("deploy a-dev").ok();
    let extra = "  first: { type: 'test:index:Thing' }\n  second: { type: 'test:index:Thing', dependsOn: [first] }\nexports";
    workspace.stack("a-dev", &thing("value: x").replace("exports", extra));
    workspace.set_faults(&[Fault::on(Operation::Create, "second").fail("quota exceeded")]);
    let failed = workspace
        .run("deploy --all --json")
        .exits(1)
        .says("already applied: created first")
        .says("quota exceeded");
    let stacks = failed.stacks();
    assert_eq!(failed.statuses(), "a-dev failed, b-dev skipped, c-dev skipped, other-dev succeeded");
    assert_eq!(stacks["c-dev"]["reason"], "app/a-dev failed");
    let log = stacks["a-dev"]["log"].as_str().unwrap();
    assert!(workspace.read(log).contains("quota exceeded") && failed.stderr.trim_end().ends_with(log));
}

#[test]
fn a_preview_has_unknowns_for_what_is_missing_or_will_change_and_creates_no_stack() {
    let workspace = chain();
    let nothing =
        workspace.run("preview --all --diff").ok().says(r#"+ value: "x""#).says("+ value: [unknown]");
    nothing.says("3 create in 3 stacks");
    assert!(["a-dev", "b-dev", "c-dev"].iter().all(|stack| !workspace.state_file(stack).exists()));

    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &thing("value: x").replace("exports: {", "exports: { fresh: new,"));
    workspace.stack(
        "b-dev",
        &thing("value: '${stack:app/a-dev.value}', tags: { fresh: '${stack:app/a-dev.fresh}' }"),
    );
    for prepare in ["list", "init b-dev"] {
        workspace.run(prepare).ok();
        workspace.run("preview b-dev --diff").ok().says(r#"+ value: "x""#).says("+ tags.fresh: [unknown]");
    }
    workspace.run("deploy b-dev").exits(2).says("cargo xtask deploy app/a-dev app/b-dev");
    workspace.run("deploy a-dev b-dev").ok();
    assert_eq!(workspace.in_state("b-dev", "thing")["inputs"]["tags"]["fresh"], "new");

    workspace.edit("projects/app/stacks/a-dev.yaml", "value: x", "value: y");
    workspace.run("preview a-dev b-dev --changed --diff").ok().says(r#"~ value: "x" => [unknown]"#);
}
