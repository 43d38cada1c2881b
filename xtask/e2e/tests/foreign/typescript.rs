//! One TypeScript project at the root of its repository, with a stack for each resource and environment. It runs on
//! Pulumi's real SDK, behind a stand-in for the language's plugin.

use std::os::unix::fs::symlink;

use microstack_e2e::servers::tool;
use microstack_e2e::{Workspace, repository};

use crate::project::{in_the_cloud, without_a_workspace};

/// Plain Pulumi has deployed its dev stacks, and then `new workspace` was run there.
fn adopted() -> Workspace {
    let (workspace, fixtures) = (without_a_workspace(), repository().join("xtask/e2e/tests/foreign"));
    workspace.copy_in(fixtures.join("typescript/."), ".");
    symlink(fixtures.join("language-host.cjs"), workspace.tmp().join("bin/pulumi-language-nodejs")).unwrap();
    symlink(tool("pulumi-nodejs").join("node_modules"), workspace.root().join("node_modules")).unwrap();
    workspace.write(".gitignore", "node_modules");
    workspace.write("README.md", "Ours.\n");
    for stack in ["db-dev", "api-dev"] {
        workspace.finish(workspace.plain_pulumi(".", &format!("stack init {stack}")), "").ok();
        workspace
            .finish(workspace.plain_pulumi(".", "up --yes --skip-preview --config=engine=small"), "")
            .ok();
    }
    workspace.write("pulumi.db-prod.yaml", "config:\n  my_project:engine: large\n");
    workspace
        .run("new workspace .")
        .ok()
        .says("Listed 3 stacks")
        .says("that backend lacks `my_project/db-prod`");
    workspace
}

#[test]
fn a_project_that_picks_its_code_by_the_stacks_name_works_as_it_is() {
    let workspace = adopted();
    let listed = "foreign:\n  - path: \".\"\n    reads:\n      api: [db]\n";
    assert!(workspace.read("microstack.yaml").ends_with(listed), "{}", workspace.read("microstack.yaml"));
    assert!(workspace.read(".gitignore").starts_with("node_modules\n/target/\n"));
    assert_eq!(workspace.read("README.md"), "Ours.\n");
    workspace.run("check").ok();

    workspace.edit("Pulumi.db-dev.yaml", "small", "medium");
    workspace.write("pulumi.api-prod.yaml", "");
    workspace.commit("A larger database");
    let ran = workspace.run("deploy --all --changed --yes --json").ok();
    let steps = ["db-dev", "api-dev", "db-prod", "api-prod"].map(|stack| ran.steps(stack));
    assert_eq!(steps, ["replace db", "update server", "create db", "create server"]);
    assert_eq!(in_the_cloud(&workspace), "db db server server");
    assert_eq!(workspace.simulated().resource("my_project/db-prod", "db").unwrap().inputs["name"], "large");
    assert_eq!(workspace.git(&["status", "--porcelain"]), "");
    workspace.run("find server").ok().says("declared at  projects/api.ts:");

    // The CLI must not take the `Pulumi.yaml` at the root for that of every stack.
    workspace.stack(
        "dns-dev",
        "reads: { my_project/db-dev: {} }\nexports: { db: '${stack:my_project/db-dev.data.id}' }",
    );
    workspace.run("deploy dns-dev --yes").ok();
    workspace.run("history dns-dev").ok().says("succeeded");
}

#[test]
fn a_program_that_crashes_or_exits_deletes_nothing() {
    let workspace = adopted();
    let program = workspace.read("projects/api.ts");
    // With a request still under way, the SDK would turn the exit into a failure by itself.
    let exits_once_it_has_read = "process.once('beforeExit', () => process.exit(0)); return {};";
    for (line, message) in [
        ("throw new Error('out of luck');", "out of luck"),
        ("require('left-pad');", "cargo xtask pulumi my_project/api-dev -- install"),
        ("process.exit(0);", "its program exited before its end"),
        (exits_once_it_has_read, "its program exited before its end, so Pulumi would delete `server`"),
        ("if (!pulumi.runtime.isDryRun()) process.exit();", "its program exited before its end"),
    ] {
        workspace
            .write("projects/api.ts", &program.replace("  const server", &format!("{line}\n  const server")));
        workspace.run("deploy api-dev --yes --allow-destructive").exits(1).says(message);
        assert_eq!(in_the_cloud(&workspace), "db server", "{line}");
    }
}
