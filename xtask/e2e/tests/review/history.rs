//! Finding the merge base, and `--changed-since`.

use insta::assert_snapshot;
use microstack_e2e::Workspace;

use crate::{edit, team};

fn changed(workspace: &Workspace, flags: &str) -> Vec<String> {
    workspace.run(&format!("list --json {flags}")).ok().column("stacks", "stack")
}

#[test]
fn only_this_branchs_changes_count_however_far_main_has_moved() {
    let workspace = team();
    workspace.git(&["branch", "topic"]);
    workspace.edit("projects/app/config.yaml", "size: 1", "size: 2");
    workspace.generate();
    workspace.commit("Move on");
    workspace.git(&["switch", "--quiet", "topic"]);
    workspace.write("projects/app/README.md", "Notes");
    assert_eq!(changed(&workspace, "--changed-since main"), [""; 0]);

    edit(&workspace, "app/db", "value:", "name:");
    workspace.stack("cache-dev", "{}");
    assert_eq!(changed(&workspace, "--changed-since main --env dev"), ["app/cache-dev", "app/db-dev"]);
    assert_eq!(
        changed(&workspace, "--changed-since main --env prod --with-dependents"),
        ["app/db-prod", "shop/web-prod"]
    );
    assert_eq!(
        workspace.run("diff --json").column("stacks", "stack"),
        ["app/cache-dev", "app/db-dev", "app/db-prod"]
    );
}

#[test]
fn a_stack_with_a_new_mistake_is_not_skipped_as_unchanged() {
    let workspace = team();
    workspace.edit("projects/app/config.yaml", "size: 1", "sise: 1");
    workspace.run("deploy --changed-since main --dry-run").exits(2).says("`size` is not set");
}

#[test]
fn the_default_is_the_pull_requests_target_or_else_the_remotes_main_branch() {
    let origin = team();
    origin.git(&["branch", "release"]);
    let mut clone = origin.clone_for_teammate();
    assert_eq!(clone.run("diff --json").ok().json()["ref"], "origin/main");
    clone.set_env("GITHUB_BASE_REF", "release");
    assert_eq!(clone.run("diff --json").ok().json()["ref"], "origin/release");
    assert_snapshot!(clone.run("diff release"));
}

#[test]
fn the_workspace_may_be_a_subfolder_of_the_repository() {
    let workspace = team();
    workspace.remove(".github");
    std::fs::create_dir(workspace.root().join("our infra")).unwrap();
    workspace.git(&["mv", "microstack.yaml", "projects", "our infra"]);
    let run = |line: &str| workspace.run_in("our infra/projects/shop", line).ok();
    run("diff").says("no workspace in this folder").says("6 stacks added");
    run("sync");
    assert!(workspace.read(".github/CODEOWNERS").contains("\n/our\\ infra/projects/app/ @my_org/platform\n"));
    run("check");
    workspace.commit("Move");
    workspace.edit("our infra/projects/app/config.yaml", "size: 1", "size: 2");
    assert_eq!(run("diff --json").column("stacks", "stack"), ["app/network-dev", "app/network-prod"]);
}

#[test]
fn a_missing_history_is_explained() {
    let workspace = Workspace::sandbox();
    workspace.stack("db-dev", "{}");
    assert_snapshot!("no_repository", workspace.run("diff"));
    workspace.git(&["init", "--quiet", "--initial-branch=trunk"]);
    assert_snapshot!("no_commits", workspace.run("diff"));
    workspace.commit("Start");
    assert_snapshot!("no_default", workspace.run("diff"));
    assert_snapshot!("unknown_ref", workspace.run("diff trunc"));
    assert_snapshot!("unknown_ref_in_a_selection", workspace.run("list --changed-since=--all"));
    assert_snapshot!("range", workspace.run("diff trunk...HEAD"));
    workspace.git(&["checkout", "--quiet", "--orphan", "other"]);
    workspace.commit("Start again");
    assert_snapshot!("unrelated", workspace.run("diff trunk"));
}

#[test]
fn a_shallow_clone_is_explained_and_its_hint_cures_it() {
    let origin = team();
    origin.git(&["switch", "--quiet", "--create", "topic"]);
    origin.commit("Work");
    let clone = Workspace::bare();
    clone.git(&["clone", "--quiet", "--depth=1", &format!("file://{}", origin.root().display()), "."]);
    assert_snapshot!("shallow_without_the_ref", clone.run("diff origin/main --snapshots"));
    let branches = "+refs/heads/*:refs/remotes/origin/*";
    clone.git(&["fetch", "--quiet", "--depth=1", "origin", branches]);
    assert_snapshot!("shallow", clone.run("diff origin/main --snapshots"));
    clone.git(&["fetch", "--quiet", "--unshallow", "origin", branches]);
    clone.run("diff origin/main --snapshots").ok().says("No stack has changed");
}
