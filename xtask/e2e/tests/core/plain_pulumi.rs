//! Plain `pulumi` in a project's folder.

use microstack_e2e::programs::thing;
use microstack_e2e::watching::in_cloud;
use microstack_e2e::{Ran, Workspace};

fn pulumi(workspace: &Workspace, line: &str, input: &str) -> Ran {
    workspace.finish(workspace.plain_pulumi("projects/app", line), input)
}

#[test]
fn plain_pulumi_works_once_the_host_is_installed_and_only_on_the_stacks_own_backend() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing("value: '${param:image}', password: '${secret:app:password}'"));
    workspace.run("init a-dev").ok();
    workspace.run("install-host").ok();
    pulumi(&workspace, &format!("login file://{}/state", workspace.tmp().display()), "").ok();
    pulumi(&workspace, "config set --secret password -s a-dev", "first-password").ok();
    workspace.run("deploy a-dev --yes --set image=v1").ok();
    pulumi(&workspace, "preview --expect-no-changes -s a-dev", "").ok();

    pulumi(&workspace, "config set --secret password -s a-dev", "second-password").ok();
    pulumi(&workspace, "up --diff --yes -s a-dev", "").ok().says("1 updated").never_says("second-password");
    assert_eq!(workspace.in_state("a-dev", "thing")["inputs"]["value"], "v1");
    assert_eq!(workspace.run("deploy a-dev --yes --json").ok().statuses(), "a-dev unchanged");

    pulumi(&workspace, &format!("login file://{}/home", workspace.tmp().display()), "").ok();
    pulumi(&workspace, "stack init a-dev", "").ok();
    pulumi(&workspace, "up --yes --skip-preview -s a-dev", "").says("but the stack lives on").fails();
    assert_eq!(in_cloud(&workspace), ["a-dev/thing"]);
}

#[test]
fn the_pulumi_command_is_set_up_for_its_stack() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: x"));
    workspace.run("pulumi a-dev -- up --yes").ok();
    let exported = workspace.run("pulumi a-dev -- stack export").ok().json();
    assert!(
        exported["deployment"]["resources"].as_array().unwrap().iter().any(|it| it["inputs"]["value"] == "x")
    );
    for line in ["version", "about", "whoami", "stack ls", "stack history", "config", "plugin ls"] {
        workspace.run(&format!("pulumi a-dev -- {line}")).ok();
    }
    workspace.run("pulumi a-dev -- stack output nothing").exits(1);

    workspace.run("pulumi a-dev -- config set size 3").ok();
    workspace.run("deploy a-dev").exits(2).says("cargo xtask config set");
    workspace.run("sync --force").ok();
    workspace.run("deploy a-dev").ok();
}
