//! A bucket is deleted and made again under its name, so no export changes, but its versioning went with it.

use microstack_e2e::Workspace;
use sandbox::{Fault, Operation, Resource};

use super::{assert_settled, copies, nodes, only_copy, status_of};

/// What was in the cloud before the bucket was replaced.
struct Before {
    bucket: Resource,
    /// It has the bucket's id in an input, and outlives the bucket.
    alarm: Resource,
    unrelated: Resource,
}

/// Deploys the bucket in `a` and its users in `b`, which reads it from `upstream`. Then edits the bucket's zone.
fn deploy_then_edit(workspace: &Workspace, env: &str, upstream: &str) -> Before {
    let bucket =
        |zone: &str| nodes(&[("bucket", &format!("name: files, zone: {zone}"))], "bucket: '${bucket.id}'");
    let id = format!("'${{stack:app/{upstream}-{env}.bucket}}'");
    let (attached, watching) = (format!("attachedTo: {id}"), format!("value: {id}"));
    workspace.stack(&format!("a-{env}"), &bucket("east"));
    workspace.stack(
        &format!("b-{env}"),
        &nodes(&[("versioning", &attached), ("alarm", &watching), ("unrelated", "")], ""),
    );
    workspace.generate();
    workspace.run("deploy --all --yes").ok();

    workspace.stack(&format!("a-{env}"), &bucket("west"));
    workspace.generate();
    let [bucket, alarm, unrelated] = ["bucket", "alarm", "unrelated"].map(|name| only_copy(workspace, name));
    Before { bucket, alarm, unrelated }
}

fn add_stack_that_passes_the_id_on(workspace: &Workspace) {
    workspace.stack("middle-dev", &nodes(&[], "bucket: '${stack:app/a-dev.bucket}'"));
}

#[track_caller]
fn assert_restored(workspace: &Workspace, before: &Before) {
    let bucket = only_copy(workspace, "bucket");
    assert_eq!(bucket.id, before.bucket.id);
    assert_ne!(bucket.serial, before.bucket.serial, "the bucket was not made again");
    assert_eq!(only_copy(workspace, "versioning").inputs["attachedTo"], bucket.id);
    assert_eq!(only_copy(workspace, "alarm").serial, before.alarm.serial);
    assert_eq!(only_copy(workspace, "unrelated").serial, before.unrelated.serial);
    assert_settled(workspace);
}

#[test]
fn one_deploy_restores_the_attachment_and_replaces_nothing_that_survived() {
    let workspace = Workspace::sandbox();
    let before = deploy_then_edit(&workspace, "dev", "a");
    workspace.run("deploy --changed").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn a_replacement_that_the_command_line_asks_for_is_followed_too() {
    let workspace = Workspace::sandbox();
    let before = deploy_then_edit(&workspace, "dev", "a");
    workspace.edit("projects/app/stacks/a-dev.yaml", "west", "east");
    workspace.edit("projects/app/stacks/a-dev.yaml", "inputs:", "deleteBeforeReplace: true, inputs:");
    workspace.run("deploy a-dev --with-dependents --replace a-dev:bucket").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn a_reader_that_is_left_out_is_not_current_until_it_has_restored_the_attachment() {
    let workspace = Workspace::sandbox();
    let before = deploy_then_edit(&workspace, "dev", "a");
    workspace.run("deploy a-dev").ok();
    assert_eq!(copies(&workspace, "versioning"), []);
    assert_ne!(status_of(&workspace, "b-dev"), "current");

    workspace.run("deploy --changed").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn a_reader_that_failed_to_restore_the_attachment_does_so_in_its_next_deploy() {
    let workspace = Workspace::sandbox();
    let before = deploy_then_edit(&workspace, "dev", "a");
    workspace.set_faults(&[Fault::on(Operation::Create, "versioning").fail("throttled").times(1)]);
    workspace.run("deploy --all").exits(1);
    workspace.run("deploy --changed").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn the_attachment_is_restored_through_a_stack_that_passes_the_id_on() {
    let workspace = Workspace::sandbox();
    add_stack_that_passes_the_id_on(&workspace);
    let before = deploy_then_edit(&workspace, "dev", "middle");
    workspace.run("deploy --changed").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn a_reader_behind_a_stack_that_passes_the_id_on_is_not_current_once_that_has_followed() {
    let workspace = Workspace::sandbox();
    add_stack_that_passes_the_id_on(&workspace);
    let before = deploy_then_edit(&workspace, "dev", "middle");
    workspace.run("deploy a-dev middle-dev").ok();
    assert_ne!(status_of(&workspace, "b-dev"), "current");

    workspace.run("deploy --changed").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn a_protected_environment_restores_the_attachment_in_the_deploy_that_was_allowed() {
    let workspace = Workspace::cloud();
    let before = deploy_then_edit(&workspace, "prod", "a");
    workspace.run("deploy --changed --yes").exits(2);
    assert_eq!(only_copy(&workspace, "bucket"), before.bucket);

    workspace.run("deploy --changed --yes --allow-destructive").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn a_plan_file_covers_the_restoring() {
    let workspace = Workspace::cloud();
    let before = deploy_then_edit(&workspace, "prod", "a");
    workspace.run("preview --all --out plan.json").ok().says("versioning");
    workspace.run("deploy --plan plan.json --yes --allow-destructive").ok();
    assert_restored(&workspace, &before);
}

#[test]
fn the_preview_names_the_resources_that_the_delete_breaks() {
    let workspace = Workspace::sandbox();
    deploy_then_edit(&workspace, "dev", "a");
    workspace.run("preview a-dev").ok().says("app/b-dev").says("versioning").never_says("unrelated");
}
