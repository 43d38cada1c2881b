//! What an earlier release stored still opens. The folders in `released/` are never regenerated.

use microstack_e2e::watching::{began, in_cloud};
use microstack_e2e::{Workspace, repository};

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

/// The release left these stacks, none of which records where its exports come from:
///
/// - `queue` has checks, and deletes that wait for `worker`: the removed `spare`, and the old copy of `jobs`.
/// - `media` took `files` from `shop`, which was deployed again and now reads it.
/// - `store` was called `db`, and `api` still reads it through that name.
fn with_waiting_deletes_and_moves() -> Workspace {
    let workspace = Workspace::cloud();
    workspace.copy_in(repository().join("xtask/e2e/tests/core/released/format-2-waiting/."), workspace.tmp());
    workspace.write("projects/app/Cargo.toml", "");
    workspace
}

const ALL_CURRENT: &str = "api-prod current, media-prod current, queue-prod current, shop-prod current, \
                           store-prod current, worker-prod current";

#[test]
fn the_deletes_that_a_release_left_waiting_are_made_only_after_their_reader_has_followed() {
    let workspace = with_waiting_deletes_and_moves();
    workspace.run("sync --check").ok();
    let as_released = "api-prod changed, db-prod orphaned, media-prod current, queue-prod waiting, \
                       shop-prod current, store-prod current, worker-prod changed";
    assert_eq!(workspace.run("status --json").ok().statuses(), as_released);

    workspace.run("deploy queue-prod media-prod shop-prod store-prod --yes").ok();
    assert_eq!(began(&workspace), [""; 0]);
    let status = workspace.run("status --json").ok();
    assert_eq!(status.statuses(), as_released);
    assert_eq!(status.stacks()["queue-prod"]["waiting"]["readers"], serde_json::json!(["app/worker-prod"]));

    // The release had the deletes confirmed, so they need no `--allow-destructive` now.
    workspace.run("deploy --changed --yes").ok();
    let mut operations = began(&workspace);
    assert_eq!(operations.remove(0), "update worker-prod/task");
    operations.sort();
    assert_eq!(operations, ["delete queue-prod/jobs", "delete queue-prod/spare"]);
    assert_eq!(workspace.simulated().resource("queue-prod", "jobs").unwrap().inputs["name"], "two");
    assert_eq!(workspace.run("status --json").ok().statuses(), ALL_CURRENT);
}

#[test]
fn what_a_release_moved_is_still_kept_for_the_stacks_that_use_it() {
    let workspace = with_waiting_deletes_and_moves();
    workspace.edit("projects/app/stacks/media-prod.yaml", "name: files", "name: more-files");
    workspace.edit("projects/app/stacks/store-prod.yaml", "name: data", "name: more-data");
    workspace.generate();

    workspace.run("deploy media-prod store-prod --yes --allow-destructive").ok();
    let mut operations = began(&workspace);
    operations.sort();
    assert_eq!(operations, ["create media-prod/files", "create store-prod/data"]);

    workspace.run("deploy --changed --yes").ok();
    let expected = [
        "api-prod/server",
        "media-prod/files",
        "queue-prod/jobs",
        "shop-prod/cart",
        "store-prod/data",
        "worker-prod/task",
    ];
    assert_eq!(in_cloud(&workspace), expected);
    assert_eq!(workspace.run("status --json").ok().statuses(), ALL_CURRENT);
}
