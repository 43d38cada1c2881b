//! The options that tie one resource's fate to another's.

use microstack_e2e::Workspace;
use microstack_e2e::programs::things;
use sandbox::{Operation, Phase};

fn deleted(workspace: &Workspace) -> Vec<String> {
    let deletes = workspace
        .journal()
        .into_iter()
        .filter(|it| it.operation == Operation::Delete && it.phase == Phase::End);
    let mut names: Vec<_> = deletes.map(|entry| entry.name).collect();
    names.sort();
    names
}

#[test]
fn a_resource_that_goes_with_another_is_deleted_only_when_it_goes_alone() {
    let workspace = Workspace::sandbox();
    let resources = [("server", ""), ("user", "deletedWith: server"), ("alone", "deletedWith: server")];
    workspace.stack("a-dev", &things(&resources));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &things(&resources[..2]));
    workspace.run("deploy a-dev").ok();
    workspace.run("destroy a-dev").ok();
    assert_eq!(deleted(&workspace), ["alone", "server"]);
}

#[test]
fn a_replacement_follows_another_or_a_trigger_and_an_engine_that_would_ignore_that_is_refused() {
    let workspace = Workspace::sandbox();
    let program = |trigger: &str| {
        things(&[
            ("server", &format!("replacementTrigger: {trigger}")),
            ("user", "replaceWith: [server]"),
            ("other", ""),
        ])
    };
    workspace.stack("a-dev", &program("first"));
    if workspace.engine_is_before(207) {
        workspace
            .run("deploy a-dev")
            .exits(1)
            .says("too old for the option `replacement_trigger` on `server`");
        return assert_eq!(workspace.journal(), []);
    }
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &program("second"));
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "replace server, replace user");
    assert_eq!(deleted(&workspace), ["server", "user"]);
}

#[test]
fn an_engine_that_would_not_pass_an_option_into_a_providers_component_is_refused() {
    let workspace = Workspace::sandbox();
    let deploy = |name: &str, options: &str| {
        let bundle = format!("{{ type: 'test:index:Bundle', remote: true, {options} }}");
        workspace.stack("a-dev", &format!("resources: {{ {name}: {bundle} }}"));
        workspace.run("deploy a-dev")
    };
    deploy("old", "aliases: [{ name: never-deployed }]").ok();
    for (option, since, written) in [
        ("alias", 220, "aliases: [{ name: old }]"),
        ("retain_on_delete", 190, "retainOnDelete: true"),
        ("protect", 190, "protect: true"),
    ] {
        let ran = deploy("new", written);
        if workspace.engine_is_before(since) {
            ran.exits(1).says(&format!("too old for the option `{option}` on `new`"));
        } else {
            ran.ok();
        }
    }
}
