//! Choosing stacks.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{add_connected_layers, reader_of, thing};
use serde_json::json;

pub fn two_projects() -> Workspace {
    let workspace = Workspace::sandbox();
    for env in ["dev", "prod"] {
        workspace.stack(&format!("network-{env}"), &thing("value: x"));
        workspace.stack(&format!("db-{env}"), &reader_of(&format!("network-{env}")));
        workspace.stack(&format!("shop/private-api-{env}"), &reader_of(&format!("db-{env}")));
    }
    workspace.stack("shop/db-prod", &thing(""));
    workspace.run("snapshot").ok();
    workspace
}

#[test]
fn each_way_of_selecting_gives_its_stacks_in_order() {
    let workspace = two_projects();
    for (selection, expected) in [
        ("db-dev", "app/db-dev"),
        ("shop/db-prod my_org/app/db-prod", "app/db-prod shop/db-prod"),
        ("*-dev", "app/network-dev app/db-dev shop/private-api-dev"),
        ("--project shop --env prod", "shop/db-prod shop/private-api-prod"),
        ("db-prod --project shop", "shop/db-prod"),
        ("--resource private-api,network --exclude *-prod", "app/network-dev shop/private-api-dev"),
        ("db-dev --with-deps", "app/network-dev app/db-dev"),
        ("db-dev --with-dependents", "app/db-dev shop/private-api-dev"),
        ("private-api-dev --with-deps --exclude db-dev", "app/network-dev shop/private-api-dev"),
    ] {
        let names = workspace.run(&format!("list --json {selection}")).ok().column("stacks", "stack");
        assert_eq!(names.join(" "), expected, "{selection}");
    }
    assert_eq!(
        workspace.run("list db-dev --json").ok().json()["stacks"][0]["reads"],
        json!(["app/network-dev"])
    );
    insta::assert_snapshot!(workspace.run("deploy private-api-dev --dry-run"));
}

#[test]
fn a_command_builds_only_the_projects_that_it_selects() {
    let workspace = two_projects();
    workspace.write("projects/shop/does-not-compile", "");
    workspace.remove(".microstack/built");
    workspace.run("deploy db-dev --dry-run").ok().never_says("shop");
    assert_eq!(workspace.read(".microstack/built"), "app\n");
    workspace.run("deploy --all --exclude shop/* --dry-run").ok().says("`shop` does not build");
    workspace.run("deploy --env dev").exits(2).says("cannot find value `oops`");
    assert_eq!(workspace.run("list --json").ok().stacks()["private-api-dev"]["source"], "snapshot");
}

#[test]
fn the_first_and_last_of_ten_fully_connected_layers_keep_their_order() {
    let workspace = Workspace::sandbox();
    add_connected_layers(&workspace, 10, 30);
    let plan = workspace.run("preview l0* l9* --dry-run --json").ok().stacks();
    assert_eq!(plan.len(), 60);
    assert!(plan.iter().all(
        |(name, it)| it["after"].as_array().unwrap().len() == if name.starts_with("l9") { 30 } else { 0 }
    ));
}

#[test]
fn commands_work_from_any_subfolder() {
    let workspace = Workspace::sandbox();
    workspace.stack("db-dev", &thing("size: 1"));
    workspace.write("notes/deep/down.txt", "");
    workspace.write("projects/app/src/main.rs", "");
    workspace.generate();
    workspace.commit("Start");
    let run_in = |folder: &str, line: &str| workspace.run_in(folder, line).ok();
    run_in("notes/deep", "preview db-dev --out plan.json");
    assert_eq!(run_in("notes/deep", "deploy --plan plan.json --yes --json").statuses(), "db-dev succeeded");
    workspace.edit("projects/app/stacks/db-dev.yaml", "size: 1", "size: 2");
    run_in("notes/deep", "snapshot").says("accepted app/db-dev");
    for line in ["list", "show db-dev", "sync --check", "check", "diff main", "status"] {
        let at_the_root = run_in("", line).stdout;
        for folder in ["projects/app/src", "notes/deep"] {
            assert_eq!(run_in(folder, line).stdout, at_the_root, "{line} in {folder}");
        }
    }
}
