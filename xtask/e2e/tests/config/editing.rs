use microstack_e2e::Workspace;
use serde_json::json;

use crate::{DB_DEV, LAYERS, paste, with_stacks};

#[test]
fn flags_choose_the_layer_and_unsetting_restores_the_files() {
    let workspace = with_stacks(Workspace::sandbox());
    let settings =
        "# Ours.\norganization: my_org # since 2020\n\nenvironments:\n  dev:\n  prod: { protected: true }\n";
    workspace.write("microstack.yaml", settings);
    workspace.write(LAYERS, "# Who reviews.\nowners: ['@my_org/data']\n");
    workspace.run("sync").ok();
    let before = workspace.read(LAYERS);
    let layers =
        ["", "--env dev", "--project app", "--project app --env dev", "--resource db", "--stack app/db-dev"];
    for (index, flags) in layers.iter().enumerate() {
        workspace.run(&format!("config set size {index} {flags}")).ok();
        assert!(workspace.read(DB_DEV).contains(&format!("app:size: {index}")));
    }
    workspace.run("sync --check").ok();
    insta::assert_snapshot!("layers", workspace.read("microstack.yaml") + "---\n" + &workspace.read(LAYERS));
    insta::assert_snapshot!("explain", workspace.run("config explain size --stack db-dev"));
    insta::assert_snapshot!("overridden", workspace.run("config set size 9 --project app"));
    let explained = workspace.run("config explain --stack web-prod --json").ok().json();
    let last = json!({"key": "app:size", "value": 9, "layer": "project", "file": LAYERS, "line": 4, "inEffect": true});
    assert_eq!(explained["values"][1], last);
    assert_eq!(workspace.run("config get size --env dev").ok().stdout, "1\n");
    assert_eq!(workspace.run("config get size --stack web-dev").ok().stdout, "3\n");

    for flags in layers {
        workspace.run(&format!("config unset size {flags}")).ok();
    }
    assert_eq!((workspace.read("microstack.yaml").as_str(), workspace.read(LAYERS)), (settings, before));
    workspace.run("sync --check").ok();
}

#[test]
fn the_hint_for_a_missing_key_works_while_the_stack_cannot_render() {
    let workspace = Workspace::sandbox();
    workspace.stack("db-dev", "exports: { a: 'config:first', b: 'config:second' }");
    let refusal = workspace.run("sync").exits(2).stderr;
    let hints: Vec<_> = refusal.lines().filter_map(|line| line.trim().strip_prefix("hint: ")).collect();
    assert_eq!(hints.len(), 2, "{refusal}");
    paste(&workspace, hints[0]).ok().says("not synced");
    paste(&workspace, hints[1]).ok().never_says("not synced");
    workspace.run("sync --check").ok();
}

#[test]
fn values_may_be_nested_structured_or_piped() {
    let workspace = with_stacks(Workspace::sandbox());
    for line in [
        "set m.account 012345678912",
        "set 'm[\"a.b/c\"]' -1",
        "set app:m.word null",
        "set m.blank ''",
        "set m.list '[1.10, {a: true}]' --yaml",
        "set m.apiToken public --plaintext",
        "set m.hidden 1",
        "set m.hidden 2 --json",
    ] {
        paste(&workspace, &format!("cargo xtask config {line} --project app")).ok();
    }
    workspace.run("config set m.hidden null --yaml --stack *-dev").ok();
    workspace.run_with_input("config set m.ssh --resource db --env dev", "ssh-ed25519 AAAA me: #1\n").ok();
    let expected = json!({
        "account": "012345678912", "a.b/c": -1, "word": "null", "blank": "", "list": ["1.10", {"a": true}],
        "apiToken": "public", "ssh": "ssh-ed25519 AAAA me: #1",
    });
    assert_eq!(workspace.run("config get m --stack db-dev --json").ok().json(), expected);
    workspace.run("config get m.hidden --stack web-dev").exits(2);
    workspace.run("config get m.ssh --stack db-prod").exits(2);
}

#[test]
fn a_project_that_does_not_build_does_not_block_a_shared_edit() {
    let workspace = with_stacks(Workspace::sandbox());
    workspace.stack("zoo/cat-dev", "{}");
    workspace.run("snapshot").ok();
    workspace.write("projects/zoo/does-not-compile", "");
    workspace.run("config set size 1").ok().says("not synced").says("zoo");
    assert!(workspace.read(DB_DEV).contains("app:size: 1"));
}
