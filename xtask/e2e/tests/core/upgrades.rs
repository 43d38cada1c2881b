//! What an earlier release stored still opens. The folders in `released/` are never regenerated.

use microstack_e2e::{Workspace, repository};

use crate::began;

#[test]
fn a_workspace_deployed_in_format_1_opens_whole_and_deploys_without_a_change() {
    let workspace = Workspace::cloud();
    workspace.copy_in(repository().join("xtask/e2e/tests/core/released/format-1/."), workspace.tmp());
    workspace.write("projects/app/Cargo.toml", "");

    workspace.run("sync --check").ok();
    assert_eq!(workspace.run("status --json").ok().statuses(), "api-prod current, db-prod current");
    workspace.run("drift --all").ok();
    let deployed = workspace.run("deploy --plan plan.json --yes --json").ok();
    assert_eq!(deployed.statuses(), "api-prod unchanged, db-prod unchanged");
    assert_eq!(began(&workspace), [""; 0]);
    assert_eq!(workspace.in_state("api-prod", "task")["inputs"]["name"], "v1");
    workspace.run("output db-prod url --show-secrets").ok().says("db://released-password@");
}
