use microstack_e2e::{Ran, Workspace};

use crate::compiling::{self, cargo};

const DEPLOY_CHANGES: &str = "deploy --project my_project --env dev --changed --json";

/// One test, so that the copy's projects compile once.
#[test]
fn a_change_goes_from_failing_snapshots_through_review_to_only_the_stacks_that_it_affects() {
    let _turn = compiling::take_turn();
    let repo = compiling::copy_of_this_repository();
    a_compile_error_blocks_only_its_own_project(&repo);
    a_rule_points_at_the_projects_line_and_not_into_the_component(&repo);
    repo.run(DEPLOY_CHANGES).ok();
    snapshot_test(&repo).ok();
    a_shared_component_changes(&repo);
    the_region_changes(&repo);
    a_project_and_a_resource_are_added(&repo);
}

fn snapshot_test(repo: &Workspace) -> Ran {
    cargo(repo, "test --locked -p my_project stacks_match_their_snapshots").says("running 1 test")
}

fn changed_files(repo: &Workspace, pattern: &str) -> Vec<String> {
    repo.git(&["diff", "--name-only", "--", pattern]).lines().map(str::to_owned).collect()
}

fn a_compile_error_blocks_only_its_own_project(repo: &Workspace) {
    repo.edit("projects/self-hosted/src/main.rs", "run_factory(\"self-hosted\", stacks())", "oops");
    repo.edit("projects/self-hosted/src/main.rs", "fn main()", "use std::io::Seek;\nfn main()");
    let deployed = repo.run("deploy db-dev --json").ok();
    assert_eq!(deployed.statuses(), "db-dev succeeded, network-dev succeeded");
    repo.run("deploy pulumi-infra-dev")
        .exits(2)
        .says("`self-hosted` does not build")
        .says("oops")
        .never_says("unused import");
    repo.git(&["checkout", "--", "projects/self-hosted"]);
}

fn a_rule_points_at_the_projects_line_and_not_into_the_component(repo: &Workspace) {
    repo.run("config set requiredTags [Owner] --yaml --stack queue-dev").ok();
    let checked = repo.run("check queue-dev").exits(3).says("has no tag `Owner`");
    checked.says("--> projects/my_project/src/queue.rs:").never_says("components/src");
    repo.git(&["checkout", "--", "projects/my_project"]);
}

fn a_shared_component_changes(repo: &Workspace) {
    repo.git(&["switch", "--create", "shorter-polls"]);
    repo.edit(
        "components/src/aws/queue.rs",
        "receive_wait_time_seconds(20)",
        "receive_wait_time_seconds(10)",
    );
    snapshot_test(repo).exits(101).says("queue-dev, queue-prod, queue-stg changed");
    repo.run("snapshot --project my_project").ok();
    snapshot_test(repo).ok();
    let accepted =
        ["dev", "prod", "stg"].map(|env| format!("projects/my_project/snapshots/queue-{env}.snap"));
    assert_eq!(changed_files(repo, "projects"), accepted);
    repo.commit("Poll for less long");

    repo.run("diff main").ok().says("queue-prod").says("receiveWaitTimeSeconds").never_says("network-dev");
    let deployed = repo.run(DEPLOY_CHANGES).ok();
    let statuses = deployed.statuses();
    assert_eq!(
        statuses.split(", ").filter(|it| !it.ends_with("unchanged")).collect::<Vec<_>>(),
        ["queue-dev succeeded"]
    );
    assert_eq!(deployed.steps("queue-dev"), "update my_project-queue-dev-main");
    repo.run("preview queue-dev").ok().says("No resource changes");
}

fn the_region_changes(repo: &Workspace) {
    repo.edit("microstack.yaml", "aws:region: us-east-1", "aws:region: eu-west-1");
    repo.run("sync --project my_project").ok();
    let files = changed_files(repo, "projects/my_project/Pulumi.*.yaml");
    assert_eq!(files.len(), repo.run("list --project my_project --json").ok().stacks().len());
    assert!(
        files
            .iter()
            .map(|file| repo.read(file))
            .all(|text| text.contains("eu-west-1") && !text.contains("us-east-1"))
    );
    snapshot_test(repo).exits(101).says("accept with `cargo xtask snapshot`");
    repo.run("snapshot --project my_project").ok();
    // The pattern's sample has a snapshot too, but no Pulumi file.
    assert_eq!(changed_files(repo, "*.snap").len(), files.len() + 1);
    snapshot_test(repo).ok();
    repo.commit("Move to Ireland");
}

fn a_project_and_a_resource_are_added(repo: &Workspace) {
    repo.run("new resource my_project cache").ok();
    repo.run("new project billing --resource ledger").ok();
    cargo(repo, "fmt --check -p billing -p my_project").ok();
    snapshot_test(repo).ok();
    repo.run("check --project billing,my_project").ok();
    let deployed = repo.run("deploy cache-stg ledger-stg --json").ok();
    assert_eq!(deployed.statuses(), "cache-stg succeeded, ledger-stg succeeded");
}
