//! What helps with an edit: one command to accept it, schemas for editors, and stack names in the shell.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

use microstack_e2e::{Workspace, binary};
use serde_json::json;

fn workspace() -> Workspace {
    let workspace = Workspace::sandbox();
    workspace.stack("db-dev", "exports: { size: 'config:size' }");
    workspace.write("projects/app/config.yaml", "owners: '@ann'\nconfig: { size: 1 }");
    workspace.generate();
    workspace
}

#[test]
fn snapshot_leaves_nothing_for_sync_and_keeps_a_hand_edit() {
    let workspace = workspace();
    workspace.edit("projects/app/config.yaml", "size: 1", "size: 2");
    let file = "projects/app/Pulumi.db-dev.yaml";
    let accepted = json!({ "written": ["app/db-dev"], "removed": [], "files": [file] });
    assert_eq!(workspace.run("snapshot --json").ok().json(), accepted);
    workspace.run("check").ok();

    workspace.edit(file, "app:size: 2", "app:size: 9");
    workspace.edit("projects/app/config.yaml", "size: 2", "size: 3");
    workspace.run("snapshot").ok().says("accepted app/db-dev").says("not synced").says("--force");
    assert!(workspace.read(file).contains("app:size: 9"));
}

#[test]
fn a_workspace_that_has_schemas_keeps_them_current() {
    let workspace = workspace();
    assert!(!workspace.root().join(".schemas").exists());
    workspace.write(".schemas/config.json", "{}");
    workspace.run("snapshot").ok().says("wrote .schemas/config.json").says("wrote .schemas/microstack.json");
    workspace.write(".schemas/config.json", &workspace.read(".schemas/config.json").replace('\n', "\r\n"));
    workspace.run("sync --check").ok();
}

#[test]
fn bash_completes_stack_names_without_a_build() {
    let workspace = workspace();
    workspace.edit("microstack.yaml", "environments:", "environments:\n  'pr_*': { extends: dev }");
    workspace.stack("dns-dev", "{}");
    workspace.stack("shop/dns-dev", "{}");
    workspace.generate();
    workspace.write("projects/app/does-not-compile", "");
    std::os::unix::fs::symlink(binary("microstack-under-test"), workspace.tmp().join("bin/microstack"))
        .unwrap();
    let script = workspace.run("completions bash").ok().stdout;
    let press_tab = |line: &str| {
        let call = "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _microstack microstack ${COMP_WORDS[COMP_CWORD]} \
                    ${COMP_WORDS[COMP_CWORD - 1]}; echo ${COMPREPLY[@]}";
        workspace
            .finish(workspace.program("bash"), &format!("{script}COMP_WORDS=(microstack {line}); {call}"))
            .ok()
    };
    assert_eq!(press_tab("deploy d").stdout, "db-dev\n");
    assert_eq!(press_tab("show app/").stdout, "app/db-dev app/dns-dev\n");
    assert_eq!(press_tab("config get size --stack s").stdout, "shop/dns-dev\n");
    workspace.remove("microstack.yaml");
    let outside = press_tab("deploy d");
    assert_eq!([outside.stdout.trim(), &outside.stderr], ["", ""]);
}
