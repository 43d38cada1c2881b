//! Config layers, `sync` and `config`, through the real command line.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod editing;
mod errors;
mod generated;
mod scalars;
mod secrets;

use microstack_e2e::{Ran, Workspace};

const LAYERS: &str = "projects/app/config.yaml";
const DB_DEV: &str = "projects/app/Pulumi.db-dev.yaml";

/// Gives `app` the stacks `db` and `web`, in `dev` and `prod`, which do nothing.
fn with_stacks(workspace: Workspace) -> Workspace {
    for stack in ["db-dev", "db-prod", "web-dev", "web-prod"] {
        workspace.stack(stack, "{}");
    }
    workspace
}

/// Pastes a `cargo xtask …` command into a shell.
fn paste(workspace: &Workspace, line: &str) -> Ran {
    let mut shell = workspace.program("sh");
    shell
        .args(["-c", &line.replacen("cargo xtask", "\"$0\"", 1)])
        .arg(microstack_e2e::binary("microstack-under-test"));
    workspace.finish(shell, "")
}
