//! Stacks that wait for each other's deletes finish by themselves, because their resources have an order.

use microstack_e2e::Workspace;
use microstack_e2e::watching::in_cloud;

use super::{assert_settled, nodes};

/// Leaves `top` of `a` using `floor` of `b`, while the removed `old` of `b` still uses the removed `base` of `a`.
/// Those two wait because `c`, which uses `old`, was left out.
fn with_a_read_turned_around() -> Workspace {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &nodes(&[("base", "")], "base: '${base.id}'"));
    workspace.stack("b-dev", &nodes(&[("old", "uses: ['${stack:app/a-dev.base}']")], "old: '${old.id}'"));
    workspace.stack("c-dev", &nodes(&[("user", "uses: ['${stack:app/b-dev.old}']")], ""));
    workspace.run("deploy --all").ok();

    workspace.stack("a-dev", &nodes(&[("top", "uses: ['${stack:app/b-dev.floor}']")], ""));
    workspace.stack("b-dev", &nodes(&[("floor", "")], "floor: '${floor.id}'"));
    workspace.stack("c-dev", &nodes(&[("user", "")], ""));
    workspace.run("deploy a-dev b-dev").ok();
    assert_eq!(in_cloud(&workspace), ["a-dev/base", "a-dev/top", "b-dev/floor", "b-dev/old", "c-dev/user"]);
    workspace
}

fn remove_top_and_floor(workspace: &Workspace) {
    workspace.stack("a-dev", &nodes(&[], ""));
    workspace.stack("b-dev", &nodes(&[], ""));
}

#[test]
fn a_read_that_was_turned_around_finishes_once_the_last_user_has_followed() {
    let workspace = with_a_read_turned_around();
    workspace.run("deploy --changed").ok();
    assert_eq!(in_cloud(&workspace), ["a-dev/top", "b-dev/floor", "c-dev/user"]);
    assert_settled(&workspace);
}

#[test]
fn two_stacks_that_each_must_delete_before_and_after_the_other_finish_in_one_deploy() {
    let workspace = with_a_read_turned_around();
    remove_top_and_floor(&workspace);
    workspace.run("deploy --changed").ok().never_says("--despite-readers");
    assert_eq!(in_cloud(&workspace), ["c-dev/user"]);
    assert_settled(&workspace);
}

#[test]
fn they_also_finish_when_they_are_deployed_one_at_a_time() {
    let workspace = with_a_read_turned_around();
    remove_top_and_floor(&workspace);
    for stack in ["c-dev", "b-dev", "a-dev", "b-dev"] {
        workspace.run(&format!("deploy {stack}")).ok();
    }
    assert_eq!(in_cloud(&workspace), ["c-dev/user"]);
    assert_settled(&workspace);
}

#[test]
fn a_circle_of_old_copies_finishes_in_one_deploy() {
    let workspace = with_a_read_turned_around();
    workspace.stack("a-dev", &nodes(&[("top", "zone: west, uses: ['${stack:app/b-dev.floor}']")], ""));
    workspace.stack("b-dev", &nodes(&[("floor", "zone: west")], "floor: '${floor.id}'"));
    workspace.run("deploy --changed").ok().never_says("--despite-readers");
    assert_eq!(in_cloud(&workspace), ["a-dev/top", "b-dev/floor", "c-dev/user"]);
    assert_settled(&workspace);
}
