//! `--changed`, `status` and parameters.

use engine::Value;
use engine::state::ROOT_TYPE;
use serde_json::json;

use super::world::{World, id};
use super::{reader_of, thing, things};

#[test]
fn a_change_ripples_through_one_run_and_starts_no_engine_for_a_reader_that_it_does_not_reach() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("value: x"));
    world.stack("b-dev", &reader_of("a-dev.value"));
    world.stack("c-dev", &reader_of("b-dev.value"));
    world.deploy("").succeeds();
    world.engine_runs();
    world.stack("a-dev", &thing("value: x, size: 1").replace("exports: {", "exports: { unread: 1,"));
    world.deploy("--changed").ends(&["a-dev Succeeded", "b-dev Unchanged", "c-dev Unchanged"]);
    assert_eq!(world.engine_runs(), "up a-dev");

    world.stack("a-dev", &thing("value: y"));
    assert_eq!(world.status(), "a-dev Changed, b-dev Current, c-dev Current");
    world.deploy("a-dev").succeeds();
    assert_eq!(world.status(), "a-dev Current, b-dev Changed, c-dev Current");
    world.deploy("--changed").ends(&["a-dev Unchanged", "b-dev Succeeded", "c-dev Succeeded"]);
    assert_eq!(world.state("c-dev").outputs()["value"], "y".into());
}

#[test]
fn each_kind_of_edit_changes_the_stack_and_an_unread_key_of_its_project_does_not() {
    type Edit = fn(&mut crate::planner::facts::Stack);
    let edits: [(Edit, &str); 8] = [
        (|it| _ = it.snapshot.config.insert("app:unread".into(), json!(1)), "Current"),
        (|it| _ = it.snapshot.config.insert("test:region".into(), json!("west")), "Changed"),
        (|it| _ = it.snapshot.program.providers.insert("test".into(), "1.1.0".into()), "Changed"),
        (|it| _ = it.snapshot.program.exports.remove("id"), "Changed"),
        (|it| _ = it.file.secrets.insert("app:password".into(), "v1:new".into()), "Changed"),
        (|it| it.variables = Some([("AWS_PROFILE".into(), "other".into())].into()), "Changed"),
        (|it| it.protected = true, "Changed"),
        (|it| it.file.imports_environments = true, "Changed"),
    ];
    let mut world = World::cloud();
    world.stack("a-dev", &thing("value: x"));
    world.deploy("").succeeds();
    for (edit, expected) in edits {
        edit(world.stack("a-dev", &thing("value: x")));
        assert_eq!(world.status(), format!("a-dev {expected}"));
    }
}

#[test]
fn a_kill_at_any_write_never_leaves_a_stack_current() {
    let new = things(&[("thing", "inputs: { name: two }")]) + "exports: { id: '${thing.id}' }";
    for writes in 1.. {
        let mut world = World::sandbox();
        world.stack("a-dev", &thing("name: one, value: x"));
        world.deploy("").succeeds();
        world.stack("a-dev", &new);
        world.model().writes_left = Some(writes);
        if world.deploy("").outcomes.unwrap()[&id("a-dev")].is_ok() {
            assert_eq!(writes, 5, "the marker, the create, the receipt, the delete and the exports");
            break;
        }
        assert_eq!(world.status(), "a-dev Failed", "after {writes} writes");
        world.model().writes_left = None;
        world.deploy("--changed").succeeds();
        assert_eq!((world.status().as_str(), world.model().cloud.len()), ("a-dev Current", 1));
    }
}

#[test]
fn an_edit_of_the_state_is_a_change() {
    type Edit = fn(&mut engine::State);
    let edits: [(Edit, &str); 4] = [
        (|it| it.resources.retain(|it| it.name() != "thing"), "Changed"),
        (|it| it.resources.iter_mut().for_each(|it| it.protect = true), "Changed"),
        (
            |it| it.resources.iter_mut().for_each(|it| it.modified = Some("2999-01-01T00:00:00Z".into())),
            "Changed",
        ),
        (
            |it| it.resources.iter_mut().filter(|it| it.token == ROOT_TYPE).for_each(|it| it.outputs.clear()),
            "Failed",
        ),
    ];
    for (edit, expected) in edits {
        let mut world = World::sandbox();
        world.stack("a-dev", &thing("value: x"));
        world.deploy("").succeeds();
        edit(world.model().states.get_mut("app/a-dev").unwrap());
        assert_eq!(world.status(), format!("a-dev {expected}"));
    }
}

#[test]
fn parameters_are_remembered_from_good_deploys_alone() {
    let mut world = World::cloud();
    world.stack("api-dev", &thing("value: '${param:image}'"));
    world.deploy("").refuses("add --set image=VALUE");
    world.deploy("--image=v1").succeeds();
    assert_eq!(world.status(), "api-dev Current");

    world.model().failing = Some("update api-dev/thing".into());
    for bad in ["--image=bad", "--image=worse"] {
        world.deploy(bad).ends(&["api-dev Failed"]);
    }
    world.model().failing = None;
    world.deploy("--changed").succeeds().says("failed, so it goes back to image=v1");
    assert_eq!(world.state("api-dev").outputs()["value"], Value::from("v1"));
    world.deploy("--image=v2").succeeds();
    let good: Vec<_> =
        world.state("api-dev").past().good.iter().map(|params| params["image"].clone()).collect();
    assert_eq!(good, ["v2", "v1"]);
}

#[test]
fn an_environment_follows_those_that_it_is_after_unless_they_read_it() {
    let mut world = World::cloud();
    world.after = vec![("prod", "stg")];
    world.stack("api-prod", &thing("value: one"));
    world.stack("dns-prod", &thing("value: one"));
    world.stack("web-stg", &reader_of("dns-prod.id"));
    world.deploy("").succeeds();
    assert_eq!(world.done(), "create dns-prod/thing, create web-stg/thing, create api-prod/thing");

    world.stack("web-stg", &thing("value: two"));
    world.engine_runs();
    world.deploy("--changed").succeeds();
    assert!(!world.engine_runs().contains("prod"));
}
