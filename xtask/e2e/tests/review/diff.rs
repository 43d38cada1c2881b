use insta::assert_snapshot;
use microstack_e2e::Workspace;
use serde_json::json;

use crate::{edit, seal, team};

#[test]
fn a_change_is_shown_hazards_first_with_its_readers_and_owners() {
    let workspace = team();
    assert_snapshot!("nothing_changed", workspace.run("diff"));
    workspace.edit("projects/app/config.yaml", "size: 1", "size: 2");
    edit(&workspace, "app/network", "[a, b, c]", "[z, a, b, c]");
    edit(&workspace, "app/network", ", zone: north", "");
    edit(&workspace, "app/db", "ENV-data", "ENV-store");
    workspace.edit("projects/app/stacks/db-prod.yaml", "protect: true", "deleteBeforeReplace: true");
    workspace.stack(
        "cache-dev",
        "waivers: [{ rule: no-open-ports, reason: 'asked by @all <b>' }]\nresources: { c: { type: 'test:index:Thing' } }",
    );
    workspace.generate();
    assert_snapshot!("text", workspace.run("diff main"));
    assert_snapshot!("markdown", workspace.run("diff main --markdown"));

    let ran = workspace.run("diff --json").ok();
    assert_eq!(ran.column("downstream", "stack"), ["shop/web-dev", "shop/web-prod"]);
    assert_eq!(ran.json()["downstream"][0]["owners"], json!(["@my_org/shop", "ann@example.com"]));
    assert_eq!(ran.json()["hazards"][0]["alias"], r#"Options::new().alias("app-db-prod-data")"#);
    assert_eq!(
        ran.stacks()["network-dev"]["entries"][1]["properties"],
        json!([{"path": "any[0]", "after": "z"}, {"path": "size", "before": 1, "after": 2}])
    );
    assert_eq!(workspace.run("diff --json --snapshots").stdout, ran.stdout);
}

#[test]
fn removed_stacks_and_exports_name_their_readers() {
    let workspace = team();
    workspace.edit("projects/app/stacks/network-dev.yaml", "address: '$", "place: '$");
    workspace.edit("projects/app/stacks/network-prod.yaml", "address: '$", "place: '$");
    workspace.edit("projects/app/stacks/db-dev.yaml", "network-dev.address", "network-dev.place");
    workspace.stack("store-prod", &workspace.read("projects/app/stacks/db-prod.yaml"));
    workspace.remove("projects/app/stacks/db-prod.yaml");
    assert_snapshot!(workspace.run("diff"));
}

#[test]
fn a_removed_project_is_removed_stacks() {
    let workspace = team();
    workspace.remove("projects/shop");
    assert_eq!(
        workspace.run("diff --json").ok().column("hazards", "name"),
        ["shop/web-prod", "shop/web-dev"]
    );
}

#[test]
fn a_backend_or_protection_that_changes_is_a_hazard_and_shows_no_password() {
    let workspace = team();
    workspace.edit("microstack.yaml", "environments:", "backend: s3://old\nenvironments:");
    assert_eq!(workspace.run("diff --json").says("s3://old").json()["hazards"], json!([]));
    workspace.commit("Set a backend");
    workspace.edit("microstack.yaml", "{ protected: true }", "{ backend: 'postgres://me:hunter2@db/state' }");
    assert_snapshot!(workspace.run("diff").never_says("hunter2"));
}

#[test]
fn a_secret_changes_by_its_ciphertext_which_is_not_shown() {
    let workspace = team();
    let file = "projects/app/Pulumi.db-dev.yaml";
    workspace.edit(
        "projects/app/stacks/db-dev.yaml",
        "inputs: {",
        "inputs: { password: '${secret:app:token}',",
    );
    workspace.generate();
    seal(&workspace, file, "v1:first");
    workspace.commit("Add a secret");

    workspace.write(file, &format!("# reformatted\r\n{}", workspace.read(file).replace('\n', "\r\n")));
    workspace.run("diff").ok().says("No stack has changed");
    seal(&workspace, file, "v1:second");
    workspace.run("diff").ok().says("~ secret app:token").says("no hazards").never_says("v1:");
    assert_eq!(workspace.run("list --changed-since main --json").column("stacks", "stack"), ["app/db-dev"]);

    seal(&workspace, file, "v1:first");
    workspace.edit(file, "v1:salt", "v1:other");
    workspace.run("diff").ok().says("may not decrypt").never_says("v1:");
    workspace.remove(file);
    workspace.run("diff").ok().says("the secret `app:token` is removed, but the program still needs it");
}

#[test]
fn the_code_counts_and_stale_snapshots_are_noted_unless_only_snapshots_are_asked_for() {
    let workspace = team();
    edit(&workspace, "shop/web", "value:", "name:");
    assert_snapshot!(workspace.run("diff"));
    workspace.remove(".microstack/built");
    workspace.run("diff --snapshots").ok().says("No stack has changed");
    assert!(!workspace.root().join(".microstack/built").exists());
}

#[test]
fn a_project_that_does_not_build_is_never_removed_and_blocks_no_other() {
    let workspace = team();
    workspace.write("projects/shop/does-not-compile", "");
    workspace.remove("projects/shop/snapshots/web-prod.snap");
    workspace.edit("projects/shop/snapshots/web-dev.snap", "value:", "name:");
    workspace.edit("projects/app/stacks/db-prod.yaml", "inputs: {", "inputs: { size: 'config:unset',");
    assert_snapshot!(workspace.run("diff").ok());
    workspace.run("graph --env dev").ok().says("shop/web-dev");
    workspace.run("check --project app --env dev").ok();
    workspace.run("sync network-dev").ok();
    workspace.run("deploy network-dev").ok();
    workspace.run("deploy web-dev").exits(2).says("does not build");
}

#[test]
fn a_snapshot_saved_differently_is_no_change_and_an_unreadable_one_is_said() {
    let workspace = team();
    for name in ["app/snapshots/db-dev", "shop/snapshots/web-dev"] {
        let file = format!("projects/{name}.snap");
        workspace.write(&file, &format!("\u{feff}{}", workspace.read(&file).replace('\n', "\r\n")));
    }
    assert_eq!(workspace.run("diff").ok().says("No stack has changed").stderr, "");
    workspace.run("check").ok();
    workspace.write("projects/app/snapshots/network-dev.snap", "<<<<<<< ours\n");
    workspace.commit("Merge badly");
    assert_snapshot!(workspace.run("diff"));
    workspace.run("snapshot network-dev").ok();
    workspace.run("diff --snapshots").ok().says("shop/web-dev  reads app/db-dev");
}

#[test]
fn the_engine_keeps_exactly_what_the_diff_says_an_alias_keeps() {
    let workspace = Workspace::sandbox();
    let program = |name: &str, kind: &str, [on_box, on_loose]: [&str; 2]| {
        let parent = if name == "old" { "" } else { "parent: new," };
        format!(
            "resources:
               {name}: {{ type: 'my:index:{kind}', component: true, {on_box} }}
               {name}-disk: {{ type: 'test:index:Thing', parent: {name}, inputs: {{ size: 1 }} }}
               {name}-disk-copy: {{ type: 'test:index:Thing', parent: {name}-disk, inputs: {{ size: 2 }} }}
               loose: {{ type: 'test:index:Thing', {parent} {on_loose} }}"
        )
    };
    workspace.stack("db-dev", &program("old", "Box", ["", ""]));
    workspace.generate();
    workspace.commit("Start");
    workspace.run("deploy db-dev").ok();

    workspace.stack("db-dev", &program("new", "Box", ["", ""]));
    assert_eq!(
        workspace.run("diff --json").column("hazards", "alias"),
        ["Options::new().alias(Alias::default().under(&[]))", r#"Options::new().alias("old")"#]
    );
    assert_eq!(
        workspace.run("preview db-dev --json").ok().steps("db-dev").matches("delete old-disk").count(),
        2
    );

    let loose = "aliases: [{ parentTypes: [] }]";
    for (kind, alias) in
        [("Box", "aliases: [{ name: old }]"), ("Crate", "aliases: [{ name: old, type: 'my:index:Box' }]")]
    {
        workspace.stack("db-dev", &program("new", kind, [alias, loose]));
        assert_eq!(workspace.run("diff --json").json()["hazards"], json!([]));
        let steps = workspace.run("preview db-dev --json").ok().steps("db-dev");
        assert!(!steps.contains("delete") && !steps.contains("create"), "{steps}");
    }
}

#[test]
fn another_storage_account_is_another_backend() {
    let workspace = team();
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "backend: azblob://state\nenv: { AZURE_STORAGE_ACCOUNT: old }\nenvironments:",
    );
    workspace.commit("Set a backend");
    workspace.edit("microstack.yaml", "ACCOUNT: old", "ACCOUNT: new");
    let ran = workspace.run("diff --json").ok().says("to `azblob://state?storage_account=new`");
    assert_eq!(ran.column("hazards", "kind"), ["backend-changed"; 2]);
}
