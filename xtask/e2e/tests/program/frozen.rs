//! A workspace as format 2 stored it still opens. Its folder is never regenerated.

use microstack_e2e::{Workspace, repository};

#[test]
fn a_workspace_deployed_in_format_2_opens_whole_and_deploys_without_a_change() {
    let workspace = Workspace::cloud();
    workspace.copy_in(repository().join("xtask/e2e/tests/core/released/format-2/."), workspace.tmp());
    workspace.write("projects/app/Cargo.toml", "");

    workspace.run("sync --check").ok();
    assert_eq!(workspace.run("status --json").ok().statuses(), "api-prod current, store-prod current");
    // A protected environment deploys only what its snapshots say, so this reads them too.
    let deployed = workspace.run("deploy --plan plan.json --yes --json").ok();
    assert_eq!(deployed.statuses(), "api-prod unchanged, store-prod unchanged");
    assert_eq!(workspace.journal(), []);
    assert_eq!(workspace.in_state("api-prod", "task")["inputs"]["value"], "https://b.test");
    workspace.run("output store-prod url --show-secrets").ok().says("db://released-password@");
}
