//! Deletes that wait for readers.

use engine::Value;
use engine::record::{MARKER_TYPE, RECEIPT_TYPE};
use engine::state::REFERENCE_TYPE;

use super::world::{World, id};
use super::{reader_of, thing, things};
use crate::planner::deployed::LockHolder;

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
fn a_delete_that_nothing_uses_takes_one_update_even_if_a_reader_has_failed() {
    let mut world = World::sandbox();
    let network = |all: &[(&str, &str)]| things(all) + "exports: { id: '${vpc.id}' }";
    world.stack("net-dev", &network(&[("vpc", ""), ("rule", "inputs: { value: '${vpc.id}' }")]));
    world.stack("db-dev", &reader_of("net-dev.id"));
    world.deploy("").succeeds();
    world.model().failing = Some("check db-dev".into());
    world.deploy("db-dev").ends(&["db-dev Failed"]);
    _ = (world.done(), world.engine_runs());

    world.stack("net-dev", &network(&[("vpc", "")]));
    assert_eq!(world.deploy("net-dev").succeeds().waits_of("net-dev"), None);
    assert_eq!((world.engine_runs(), world.done()), ("up net-dev".into(), "delete net-dev/rule".into()));
}

#[test]
fn each_delete_is_judged_alone_and_only_an_old_engine_or_a_new_old_copy_takes_a_bail() {
    for (is_old, subnet, bails) in [(false, None, 0), (true, None, 1), (false, Some("two"), 1)] {
        let mut world = World::cloud();
        world.model().is_old = is_old;
        let in_vpc = "inputs: { name: one, value: '${vpc.id}' }";
        world.stack(
            "net-dev",
            &(things(&[("vpc", ""), ("subnet", in_vpc), ("rule", "")]) + "exports: { id: '${subnet.id}' }"),
        );
        world.stack("db-dev", &reader_of("net-dev.id"));
        world.deploy("").succeeds();

        match subnet {
            Some(name) => world.stack(
                "net-dev",
                &(things(&[("subnet", &format!("inputs: {{ name: {name} }}"))])
                    + "exports: { id: '${subnet.id}' }"),
            ),
            None => world.stack("net-dev", "exports: { id: none }"),
        };
        world.done();
        let ran = world.deploy("net-dev").succeeds();
        let uses = ran.proposal.unwrap().stacks[0].waiting.clone().unwrap().uses;
        let uses: Vec<_> =
            uses.iter().map(|it| format!("{} {} {:?}", it.resource, it.stack, it.by)).collect();
        assert_eq!(uses, ["subnet app/db-dev Some(\"thing\")", "vpc app/db-dev Some(\"thing\")"]);
        assert!(world.done().ends_with("delete net-dev/rule"));
        assert_eq!((world.state("net-dev").waiting().count(), world.model().bails.len()), (2, bails));

        // What waits already can be spared, even if it is an old copy.
        world.deploy("net-dev").succeeds();
        assert_eq!(world.model().bails.len(), bails + usize::from(is_old));
        world.deploy("--changed").succeeds();
        assert_eq!(world.done(), "update db-dev/thing, delete net-dev/subnet, delete net-dev/vpc");
    }
}

#[test]
fn an_id_that_was_passed_on_as_another_resources_output_is_in_use_too() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one"));
    world.stack("b-dev", &reader_of("a-dev.id"));
    world.stack("c-dev", &reader_of("b-dev.value"));
    world.deploy("").succeeds();
    world.stack("a-dev", &thing("name: two"));
    assert_eq!(world.deploy("a-dev b-dev").succeeds().waits_of("a-dev").unwrap(), "app/c-dev");
}

#[test]
fn a_run_that_is_at_work_holds_back_what_it_was_given_and_one_that_failed_before_using_it_does_not() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one"));
    world.stack("b-dev", &reader_of("a-dev.id"));
    world.model().failing = Some("create b-dev".into());
    world.deploy("").ends(&["b-dev Failed"]);
    world.stack("a-dev", &thing("name: two"));
    world.model().locks.insert(id("b-dev"), vec![LockHolder { who: "ci".into(), is_alive: None }]);
    assert_eq!(world.deploy("a-dev").succeeds().waits_of("a-dev").unwrap(), "app/b-dev");
    world.model().locks.clear();
    assert_eq!(world.deploy("a-dev --changed").succeeds().waits_of("a-dev"), None);
}

#[test]
fn nothing_new_is_built_on_an_export_that_has_outlived_its_resource() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one"));
    world.stack("b-dev", "exports: { id: '${stack:app/a-dev.id}' }");
    world.deploy("").succeeds();
    world.stack("a-dev", &thing("name: two"));
    assert_eq!(world.deploy("a-dev").succeeds().waits_of("a-dev"), None);
    world.stack("c-dev", &reader_of("b-dev.id"));
    world
        .deploy("c-dev")
        .ends(&["c-dev Failed: it reads `id` from `app/b-dev`, which comes from a resource that is deleted"]);
    world.deploy("--changed").succeeds();
}

#[test]
fn a_plan_file_that_made_a_waiting_delete_and_failed_elsewhere_runs_again_as_it_was_approved() {
    for failing in ["create z-prod", "check a-prod"] {
        let mut world = chain(World::cloud(), "prod");
        world.deploy("a-prod --allow-destructive").succeeds();
        world.deploy("b-prod other/c-prod").succeeds();
        world.stack("z-prod", &thing(""));
        world.record_plan("");
        world.model().failing = Some(failing.into());
        world.deploy("--plan").ends(&["Failed"]);
        world.model().failing = None;
        world.deploy("--plan").succeeds();
        assert_eq!(world.status(), "a-prod Current, b-prod Current, z-prod Current, c-prod Current");
    }
}

#[test]
fn a_later_environment_neither_moves_nor_updates_nor_deletes_once_a_delete_of_an_earlier_one_has_failed() {
    let mut world = chain(chain(World::cloud(), "dev"), "prod");
    world.after = vec![("prod", "dev")];
    world.stack("m-prod", &thing(""));
    world.deploy("m-prod").succeeds();
    world.stack("a-dev", &thing("name: three"));
    world.stack("m-prod", "{}");
    world.stack("n-prod", &things(&[("thing", "movedFrom: app/m-prod")]));
    world.model().failing = Some("delete a-dev".into());
    world.done();
    world.deploy("--allow-destructive").ends(&[
        "a-dev Failed",
        "a-prod Skipped: app/a-dev failed",
        "n-prod Skipped",
    ]);
    assert_eq!(world.done(), "replace a-dev/thing, update c-dev/thing");
    assert_eq!(world.state("m-prod").owned().count(), 1);
}

#[test]
fn readers_outside_the_run_or_that_fail_leave_the_deletes_to_a_later_deploy_which_needs_no_new_consent() {
    let mut world = chain(World::sandbox(), "prod");
    assert_eq!(
        world.deploy("a-prod --allow-destructive").succeeds().waits_of("a-prod").unwrap(),
        "app/b-prod other/c-prod"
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
fn a_waiting_old_copy_is_no_consent_to_delete_the_new_one() {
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

/// `legacy/main` is another program's, and has read the export `value` of `a-dev`, which is no id.
fn with_a_foreign_reader() -> World {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one, value: same"));
    world.stack("b-dev", &reader_of("a-dev.value"));
    world.deploy("").succeeds();
    let mut foreign = world.model().states.remove("app/b-dev").unwrap();
    foreign.resources.retain(|it| ![MARKER_TYPE, RECEIPT_TYPE].contains(&it.token.as_str()));
    world.model().states.insert("legacy/main".into(), foreign);
    world.code.remove(&id("b-dev"));
    world.stack("a-dev", &thing("name: two, value: same"));
    world
}

#[test]
fn a_foreign_reader_is_waited_for_until_it_is_disregarded() {
    let mut world = with_a_foreign_reader();
    assert_eq!(world.deploy("a-dev").waits_of("a-dev").unwrap(), "legacy/main");
    let other = world.deploy("a-dev --changed --despite-readers=legacy/other");
    assert_eq!(other.waits_of("a-dev").unwrap(), "legacy/main");
    assert_eq!(
        world.deploy("a-dev --changed --despite-readers=legacy/main").succeeds().waits_of("a-dev"),
        None
    );
}

#[test]
fn a_foreign_reader_moves_on_by_an_update_and_not_while_it_has_the_id() {
    let mut world = with_a_foreign_reader();
    let old_id = world.state("a-dev").owned().next().unwrap().id.clone();
    let set_input = |world: &World, text: &str| {
        let mut model = world.model();
        let resources = &mut model.states.get_mut("legacy/main").unwrap().resources;
        resources.iter_mut().find(|it| it.is_cloud()).unwrap().inputs.insert("peer".into(), text.into());
    };
    world.model().last_updates.insert("legacy/main".into(), Some(1));
    assert_eq!(world.deploy("a-dev").waits_of("a-dev").unwrap(), "legacy/main");

    world.model().last_updates.insert("legacy/main".into(), Some(u64::MAX));
    let exports = engine::Value::Map(world.state("a-dev").outputs().clone());
    let mut model = world.model();
    let resources = &mut model.states.get_mut("legacy/main").unwrap().resources;
    resources.iter_mut().find(|it| it.external).unwrap().outputs.insert("outputs".into(), exports);
    drop(model);
    set_input(&world, &old_id);
    assert_eq!(world.deploy("a-dev --changed").waits_of("a-dev").unwrap(), "legacy/main");
    set_input(&world, "");
    assert_eq!(world.deploy("a-dev --changed").succeeds().waits_of("a-dev"), None);
}

#[test]
fn an_updated_foreign_reader_does_not_hold_a_resource_through_the_export_that_was_kept_for_it() {
    let mut world = with_a_foreign_reader();
    world.stack("a-dev", "{}");
    assert_eq!(world.deploy("a-dev").waits_of("a-dev").unwrap(), "legacy/main");

    let mut model = world.model();
    model.last_updates.insert("legacy/main".into(), Some(u64::MAX));
    model
        .states
        .get_mut("legacy/main")
        .unwrap()
        .resources
        .iter_mut()
        .filter(|it| it.is_cloud())
        .for_each(|it| it.inputs.clear());
    drop(model);
    assert_eq!(world.deploy("a-dev --changed").succeeds().waits_of("a-dev"), None);
}

#[test]
fn what_a_retained_resource_depends_on_waits_for_that_ones_users() {
    let mut world = World::sandbox();
    let resources =
        super::things(&[("group", ""), ("db", "retainOnDelete: true, inputs: { value: '${group.id}' }")]);
    world.stack("a-dev", &format!("{resources}exports: {{ id: '${{db.id}}' }}"));
    world.stack("b-dev", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    world.done();
    world.stack("a-dev", "exports: { id: none }");
    world.deploy("a-dev").succeeds();
    assert_eq!(world.done(), "");
    assert_eq!(world.deploy("--changed").succeeds().waits_of("a-dev"), None);
    assert!(world.done().ends_with("delete a-dev/group"));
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
fn an_on_demand_reader_holds_a_delete_back_however_long_it_has_been_idle() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing("name: one"));
    world.stack("b-pr_1", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    world.stack("a-dev", &thing("name: two"));
    world.now = 30 * 24 * 3600;
    assert_eq!(world.deploy("a-dev").succeeds().waits_of("a-dev").unwrap(), "app/b-pr_1");
}

#[test]
fn two_stacks_that_wait_for_each_others_deletes_finish_in_the_order_of_their_resources() {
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
    world.deploy("").succeeds();
    assert_eq!(world.done(), "delete a-dev/late, delete b-dev/thing, delete a-dev/thing");
    assert_eq!(world.status(), "a-dev Current, b-dev Current");
}

#[test]
fn a_reader_holds_a_delete_back_after_the_stack_in_between_has_stopped_passing_the_value_on() {
    let mut world = chain(World::sandbox(), "dev");
    world.stack("b-dev", "exports: { id: own }");
    let ran = world.deploy("a-dev b-dev").succeeds();
    assert_eq!(["a-dev", "b-dev"].map(|name| ran.waits_of(name)), [Some("other/c-dev".into()), None]);
    world.deploy("--changed").succeeds();
    assert_eq!(world.done(), "replace a-dev/thing, update c-dev/thing, delete a-dev/thing");
    assert_eq!(world.status(), "a-dev Current, b-dev Current, c-dev Current");
}
