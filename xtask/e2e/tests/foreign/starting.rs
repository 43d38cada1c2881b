//! `new workspace` beside existing projects, and the manual's page from there on.

use std::os::unix::fs::symlink;

use microstack_e2e::{Page, Workspace, binary};

use crate::project::{PRELUDE, in_the_cloud, without_a_workspace};

const NETWORK: &str = "pulumi.export('subnet', thing('subnet', {'name': config.require('cidr')}).id)";
const BILLING: &str = "thing('server', {'name': read(f'network/{env}', 'subnet')})";

fn add_project(workspace: &Workspace, folder: &str, name: &str, program: &str) {
    workspace.write(&format!("{folder}/Pulumi.yaml"), &format!("name: {name}\nruntime: python\n"));
    workspace.write(&format!("{folder}/__main__.py"), &format!("{PRELUDE}{program}\n"));
}

#[test]
fn the_page_runs() {
    let workspace = without_a_workspace();
    workspace.install_python();
    symlink(binary("microstack-under-test"), workspace.tmp().join("bin/microstack")).unwrap();
    for (folder, name, program) in
        [("network", "network", NETWORK), ("services/billing/infra", "billing", BILLING)]
    {
        add_project(&workspace, folder, name, program);
        for line in ["stack init dev", "up --yes --skip-preview --config=cidr=10.0.1.0/24"] {
            workspace.finish(workspace.plain_pulumi(folder, line), "").ok();
        }
    }
    let mut page = Page::open("docs/foreign.md", &workspace).without_compiling();
    page.follow_through("new workspace");
    assert!(workspace.read("microstack.yaml").ends_with(page.block("yaml", "path: network")));
    page.follow_to_end();
    assert_eq!(in_the_cloud(&workspace), "server subnet");
    let [server, subnet] = [("billing/dev", "server"), ("network/dev", "subnet")]
        .map(|(stack, name)| workspace.simulated().resource(stack, name).unwrap());
    assert_eq!([&server.inputs["name"], &subnet.inputs["name"]], [&subnet.id, "10.0.2.0/24"]);
}

#[test]
fn what_cannot_be_listed_is_named_and_what_cannot_be_shared_is_refused() {
    let mut workspace = without_a_workspace();
    for (folder, name) in
        [("web", "web"), ("web/node_modules/sample", "sample"), ("one", "twin"), ("two", "twin")]
    {
        add_project(&workspace, folder, name, "");
        workspace.write(&format!("{folder}/Pulumi.main.yaml"), "");
    }
    add_project(&workspace, "template", "${PROJECT}", "");
    add_project(&workspace, "library", "library", "");
    workspace.finish(workspace.plain_pulumi("web", "stack init lost"), "").ok();
    workspace.remove("web/Pulumi.lost.yaml");

    workspace.write(".github/workflows/deploy.yml", "# Ours.");
    workspace.run_refused("new workspace .", "").says("`.github/workflows/deploy.yml` already exists");
    workspace.write("Cargo.toml", "# Ours.");
    workspace.run_refused("new workspace .", "").says("new workspace FOLDER --beside .");
    workspace.run_refused("new workspace infra --beside library", "").says("has no Pulumi project to list");
    workspace.set_env("PULUMI_BACKEND_URL", "postgres://me:hunter2@127.0.0.1/state");
    workspace.run_refused("new workspace infra --beside .", "").says("has a password").never_says("hunter2");
    workspace.unset_env("PULUMI_BACKEND_URL");

    let mut ran = workspace.run("new workspace infra --beside .").ok();
    for warning in
        ["`../template` is left out", "`../library` is left out", "`twin/main` too", "has `web/lost`"]
    {
        ran = ran.says(warning);
    }
    assert_eq!(workspace.run_in("infra", "status --json").ok().statuses(), "main never-deployed");
    assert!(workspace.read("infra/microstack.yaml").contains("  main: { protected: true }\n"));
}
