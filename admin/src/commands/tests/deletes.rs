//! Deletes that wait for readers.

use engine::Value;
use engine::record::{MARKER_TYPE, RECEIPT_TYPE};
use engine::state::REFERENCE_TYPE;

use super::world::World;
use super::{reader_of, thing, things};

/// `a` exports an id, which `b` only passes on to `c`.
fn chain(mut world: World, env: &str) -> World {
    world.stack(&format!("a-{env}"), &thing("name: one"));
    world.stack(&format!("b-{env}"), &format!("exports: {{ id: '${{stack:app/a-{env}.id}}' }}"));
    world.stack(&format!("other/c-{env}"), &reader_of(&format!("b-{env}.id")));
    world.deploy("").succeeds();
    world.stack(&format!("a-{env}"), &thing("name: two"));
    _ = (world.done(), world.engine_runs());
    world
}

#[test]
fn a_replaced_resource_goes_after_its_last_user_has_moved_on_and_the_proposal_says_so() {
    let mut world = chain(World::cloud(), "dev");
    let ran = world.deploy("--changed").succeeds();
    assert_eq!(world.done(), "replace a-dev/thing, update c-dev/thing, delete a-dev/thing");
    assert_eq!(world.status(), "a-dev Current, b-dev Current, c-dev Current");
    assert_eq!(ran.waits_of("a-dev"), None);
    let wait = ran.proposal.unwrap().stacks[0].waiting.clone().unwrap();
    assert_eq!(
        (wait.readers.join(" "), wait.resources.join(" ")),
        ("app/b-dev other/c-dev".into(), "thing".into())
    );
}

#[test]
fn a_stack_whose_readers_use_nothing_that_changes_takes_one_update() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one, value: x").replace("exports: {", "exports: { unread: 1,"));
    world.stack("b-dev", &reader_of("a-dev.value"));
    world.deploy("").succeeds();
    world.engine_runs();
    world.stack("a-dev", &thing("name: two, value: x"));
    world.deploy("--changed").succeeds();
    assert_eq!((world.engine_runs().as_str(), world.model().cloud.len()), ("up a-dev", 2));
}

#[test]
fn readers_outside_the_run_or_that_fail_leave_the_deletes_to_a_later_deploy_which_needs_no_new_leave() {
    let mut world = chain(World::sandbox(), "prod");
    assert_eq!(
        world.deploy("a-prod --allow-destructive").succeeds().waits_of("a-prod").unwrap(),
        "app/b-prod"
    );
    assert_eq!(world.status(), "a-prod Waiting, b-prod Changed, c-prod Current");
    world.deploy("b-prod").succeeds().says("app/a-prod has deletes that wait");
    world.model().failing = Some("update c-prod/thing".into());
    assert_eq!(world.deploy("--changed").waits_of("a-prod").unwrap(), "other/c-prod");
    world.model().failing = None;
    world.deploy("other/c-prod").succeeds();
    assert_eq!(world.done(), "replace a-prod/thing, update c-prod/thing");

    world.record_plan("");
    world.deploy("--plan --changed").succeeds();
    assert_eq!(world.done(), "delete a-prod/thing");
    assert_eq!(world.status(), "a-prod Current, b-prod Current, c-prod Current");
}

#[test]
fn a_waiting_old_copy_is_no_leave_to_delete_the_new_one() {
    let mut world = chain(World::sandbox(), "prod");
    world.deploy("a-prod --allow-destructive").succeeds();
    world.stack("a-prod", "exports: { id: none }");
    world.deploy("").refuses("this would delete `thing` in a protected environment");
}

#[test]
fn an_export_and_its_last_reader_go_in_one_run() {
    let mut world = World::cloud();
    world.stack("a-dev", &thing("value: x"));
    world.stack("b-dev", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    world.done();
    world.stack("a-dev", "{}");
    world.stack("b-dev", &thing("value: own"));
    assert_eq!(world.deploy("a-dev").succeeds().waits_of("a-dev").unwrap(), "app/b-dev");
    assert!(world.state("a-dev").outputs().contains_key("id"));
    world.deploy("--changed").succeeds();
    assert_eq!(world.done(), "update b-dev/thing, delete a-dev/thing");
    assert!(world.state("a-dev").outputs().is_empty());
}

#[test]
fn a_delete_in_a_later_change_still_waits_for_a_reader_that_is_behind_even_after_its_refresh() {
    let mut world = World::sandbox();
    let exporting =
        |name: &str, all: &[(&str, &str)]| format!("{}exports: {{ id: '${{{name}.id}}' }}", things(all));
    world.stack("a-dev", &exporting("old", &[("old", ""), ("new", "")]));
    world.stack("b-dev", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    world.stack("a-dev", &exporting("new", &[("old", ""), ("new", "")]));
    assert_eq!(world.deploy("a-dev").waits_of("a-dev"), None);

    let renewed = Value::Map(world.state("a-dev").outputs().clone());
    for reference in world.model().states.get_mut("app/b-dev").unwrap().resources.iter_mut() {
        reference
            .outputs
            .extend((reference.token == REFERENCE_TYPE).then(|| ("outputs".into(), renewed.clone())));
    }
    world.stack("a-dev", &exporting("new", &[("new", "")]));
    assert_eq!(world.deploy("a-dev").waits_of("a-dev").unwrap(), "app/b-dev");
}

#[test]
fn a_foreign_reader_is_waited_for_until_it_is_disregarded() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one"));
    world.stack("b-dev", &reader_of("a-dev.value"));
    world.deploy("").succeeds();
    let mut foreign = world.model().states.remove("app/b-dev").unwrap();
    foreign.resources.retain(|it| ![MARKER_TYPE, RECEIPT_TYPE].contains(&it.token.as_str()));
    world.model().states.insert("legacy/main".into(), foreign);
    world.stack("a-dev", &thing("name: two"));
    assert_eq!(world.deploy("a-dev").waits_of("a-dev").unwrap(), "legacy/main");
    assert_eq!(
        world.deploy("a-dev --changed --despite-readers=legacy/other").waits_of("a-dev").unwrap(),
        "legacy/main"
    );
    assert_eq!(
        world.deploy("a-dev --changed --despite-readers=legacy/main").succeeds().waits_of("a-dev"),
        None
    );
}

#[test]
fn a_delete_before_a_replacement_names_the_readers_that_it_breaks_and_prod_needs_them_in_the_run() {
    for env in ["dev", "prod"] {
        let mut world = chain(World::cloud(), env);
        world.stack(
            &format!("a-{env}"),
            &thing("name: two").replace("inputs:", "deleteBeforeReplace: true, inputs:"),
        );
        let ran = world.deploy(&format!("a-{env} b-{env} --allow-destructive"));
        assert_eq!(
            ran.proposal.as_ref().unwrap().stacks[0].breaks,
            [format!("app/b-{env}"), format!("other/c-{env}")]
        );
        if env == "prod" {
            ran.refuses("which breaks `other/c-prod` outside this run");
            world.deploy("--allow-destructive").succeeds();
        } else {
            assert_eq!(ran.succeeds().waits_of("a-dev"), None);
        }
    }
}

#[test]
fn going_back_to_a_name_whose_old_copy_still_waits_is_refused() {
    let mut world = chain(World::sandbox(), "dev");
    let queue = |name: &str| thing(name).replace("test:index:Thing", "aws:sqs/queue:Queue");
    world.stack("a-dev", &queue("name: one"));
    world.deploy("").succeeds();
    world.stack("a-dev", &queue("name: two"));
    world.deploy("a-dev").succeeds();
    world.stack("a-dev", &queue("name: one"));
    world.deploy("").ends(&["a-dev Failed", "its old copy still waits"]);
}

#[test]
fn an_on_demand_reader_holds_deletes_back_only_until_it_is_forgotten() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one"));
    world.stack("b-pr_1", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    world.stack("a-dev", &thing("name: two"));
    world.now = 3 * 24 * 3600;
    assert_eq!(world.deploy("a-dev").succeeds().waits_of("a-dev").unwrap(), "app/b-pr_1");
    world.now += 1;
    assert_eq!(world.deploy("a-dev").succeeds().waits_of("a-dev"), None);
}

#[test]
fn two_stacks_whose_waiting_resources_use_each_others_wait_until_one_is_disregarded() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing(""));
    world.stack("b-dev", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    world.stack("a-dev", &things(&[("late", "inputs: { value: '${stack:app/b-dev.id}' }")]));
    world.stack("b-dev", &thing(""));
    world.deploy("a-dev").succeeds();
    world.done();

    world.stack("a-dev", "{}");
    world.stack("b-dev", "{}");
    let ran = world.deploy("").succeeds();
    assert_eq!(["a-dev", "b-dev"].map(|name| ran.waits_of(name).unwrap()), ["app/b-dev", "app/a-dev"]);
    assert_eq!(world.done(), "");
    world.deploy("--changed --despite-readers=app/a-dev").succeeds();
    assert_eq!(world.done(), "delete b-dev/thing, delete a-dev/thing, delete a-dev/late");
}

#[test]
fn a_stack_that_stops_passing_a_value_on_keeps_its_read_until_its_readers_have_moved_on() {
    let mut world = chain(World::sandbox(), "dev");
    world.stack("b-dev", "exports: { id: own }");
    let ran = world.deploy("a-dev b-dev").succeeds();
    assert_eq!(
        ["a-dev", "b-dev"].map(|name| ran.waits_of(name).unwrap()),
        ["app/b-dev other/c-dev", "other/c-dev"]
    );
    world.deploy("--changed").succeeds();
    assert_eq!(world.done(), "replace a-dev/thing, update c-dev/thing, delete a-dev/thing");
    assert_eq!(world.status(), "a-dev Current, b-dev Current, c-dev Current");
}
