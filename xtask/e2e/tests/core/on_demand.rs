//! Environments that exist on demand, and those that have only some resources.

use microstack_e2e::Workspace;
use microstack_e2e::programs::thing;
use serde_json::json;

fn with_pattern(workspace: &Workspace) {
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "environments:\n  'pr_*': { extends: dev, only: [api] }",
    );
    workspace.stack("db-dev", &thing("value: one"));
    let api = thing("value: '${read:db.value}-${param:image}', any: '${secret:app:token}'");
    workspace.stack("api-dev", &api.replace("inputs:", "files: { ./charts/api: hash }, inputs:"));
    workspace.write("projects/app/charts/api/Chart.yaml", "name: api");
}

#[test]
fn it_borrows_from_its_parent_leaves_nothing_to_commit_and_goes_from_any_checkout() {
    let workspace = Workspace::cloud();
    with_pattern(&workspace);
    workspace.run_with_input("config set token --secret --stack api-dev", "hunter2").ok();
    workspace
        .run("deploy --env pr_12 --set image=1 --yes")
        .exits(2)
        .says("`app/db-dev`, which is not deployed");
    workspace.run("deploy --all --set image=1 --yes").ok();
    workspace.generate();
    workspace.commit("Start");

    let deployed =
        workspace.run("deploy --env pr_12 --yes --json").ok().says("takes image=1 from app/api-dev");
    assert_eq!(deployed.statuses(), "api-pr_12 succeeded");
    let inputs = workspace.simulated().resource("api-pr_12", "thing").unwrap().inputs;
    assert_eq!(inputs["value"], "one-1");
    let state = workspace.run("pulumi api-pr_12 -- stack export --show-secrets").ok();
    assert!(state.stdout.contains("hunter2"));
    assert_eq!(workspace.git(&["status", "--porcelain"]), "");
    assert_eq!(workspace.read(".microstack/cloud/projects/app/charts/api/Chart.yaml"), "name: api");
    workspace.assert_no_file_contains("hunter2");
    assert_eq!(
        workspace.run("deploy api-pr_12 --changed --yes --json").ok().statuses(),
        "api-pr_12 unchanged"
    );
    workspace.run("destroy db-dev api-dev --yes").exits(2).says("read by the deployed `app/api-pr_12`");

    let teammate = workspace.clone_for_teammate();
    teammate.write("projects/app/does-not-compile", "");
    let status = teammate.run("status --env pr_12 --json").ok();
    assert_eq!(status.statuses(), "api-pr_12 on-demand");
    assert_eq!(status.stacks()["api-pr_12"]["params"], json!({ "image": "1" }));
    assert_eq!(teammate.run("status --env pr_* --json").ok().statuses(), "api-pr_12 on-demand");
    teammate.run("destroy --env pr_* --yes").exits(2);
    teammate.run("status").ok().says("s ago");
    teammate.run("deploy --env pr_13 --yes").exits(2).says("does not build");
    for line in ["--older-than 1h", "--env pr_13"] {
        assert_eq!(teammate.run(&format!("destroy {line} --remove --yes --json")).ok().statuses(), "");
    }
    assert_eq!(
        teammate.run("destroy --older-than 0s --remove --yes --json").ok().statuses(),
        "api-pr_12 succeeded"
    );
    assert!(!workspace.state_file("api-pr_12").exists());
    assert_eq!(microstack_e2e::watching::in_cloud(&workspace), ["api-dev/thing", "db-dev/thing"]);
}

#[test]
fn review_sees_a_pattern_once_and_no_other_command_selects_it_unasked() {
    let workspace = Workspace::sandbox();
    with_pattern(&workspace);
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "environments:\n  west: { extends: dev, only: ['app/a*'] }",
    );
    workspace.generate();
    workspace.run("snapshot --env pr_1").ok().says("current");
    workspace.run("check").ok();
    assert!(workspace.read("projects/app/snapshots/api-pr_N.snap").contains("app/db-dev"));
    assert!(!workspace.root().join("projects/app/Pulumi.api-pr_N.yaml").exists());
    for selection in ["--all", "'*'", "db-dev --with-dependents"] {
        let listed = workspace.run(&format!("list {selection} --json").replace('\'', "")).ok();
        assert_eq!(listed.column("stacks", "stack"), ["app/db-dev", "app/api-dev", "app/api-west"]);
    }
    workspace.run("deploy --env pr_N").exits(2).says("only stands for `pr_*`");
    workspace.run("config set size 2 --env pr_1").exits(2).says("exists only on demand");
    workspace.run("config set size 2 --env pr_*").ok();
    assert!(workspace.read("microstack.yaml").contains("size"));
    workspace.edit("microstack.yaml", "[api]", "[apu]");
    workspace.run("check").fails().says("`only` lists `apu`");
}

#[test]
fn the_sample_gives_its_code_a_name_in_lower_case_and_no_hint_names_it() {
    let workspace = Workspace::sandbox();
    with_pattern(&workspace);
    workspace.stack("api-dev", &thing("value: 'config:host', name: '${read:db.value}'"));
    let unset = workspace.run("check").fails().says("config set host").says("--env 'pr_*'");
    unset.never_says("--stack app/api-pr_N");
    workspace.run("config set host ${env}.example.com").ok();
    workspace.generate();
    assert!(workspace.read("projects/app/snapshots/api-pr_N.snap").contains("value: pr_n.example.com"));
    workspace.run("deploy --env pr").exits(2).never_says("pr_N");
    workspace.run("deploy api-pr_N").exits(2).never_says("deploy app/api-pr_N");
}
