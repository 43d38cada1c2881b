//! Declared moves and renames.

use super::world::{World, id};
use super::{reader_of, thing, things};

const FROM_A: &str = "movedFrom: app/a-dev";

/// `a-dev` has deployed `x`, and its code no longer has it.
fn given_up() -> World {
    let mut world = World::cloud();
    world.stack("a-dev", &things(&[("x", "inputs: { name: one }")]));
    world.deploy("").succeeds();
    world.stack("a-dev", "{}");
    world.done();
    world
}

fn arrived(name: &str, more: &str) -> String {
    things(&[(name, &format!("{FROM_A}, inputs: {{ name: one }}, {more}"))])
}

#[test]
fn either_stack_makes_the_move_and_the_line_then_does_nothing() {
    for line in ["a-dev", "other/b-dev"] {
        let mut world = given_up();
        world.stack("other/b-dev", &arrived("x", ""));
        let shown = world.deploy(line).succeeds().proposal.unwrap();
        assert!(
            shown.stacks.len() == 2
                && shown.stacks.iter().all(|it| it.moves.len() == 1 && it.steps.is_empty())
        );
        assert_eq!(world.deploy(line).succeeds().outcomes.unwrap().len(), 1);
        assert_eq!((world.done(), world.status()), (String::new(), "a-dev Current, b-dev Current".into()));
    }
    let mut world = World::cloud();
    world.stack("b-dev", &arrived("x", ""));
    world.stack("c-dev", &format!("renamedFrom: app/d-dev\n{}", thing("")));
    world.deploy("").succeeds();
    assert_eq!(world.done(), "create b-dev/x, create c-dev/thing");
}

#[test]
fn a_move_that_could_lose_a_resource_is_refused_before_anything_is_written() {
    let mut world = given_up();
    let refused = |world: &mut World, why: &str| {
        world.deploy("a-dev").refuses(why);
        assert_eq!((world.done(), world.model().states.len()), (String::new(), 1));
    };
    world.stack("b-dev", &arrived("y", ""));
    refused(&mut world, ".alias(\"x\")");
    world.stack("b-dev", &arrived("x", "").replace("one", "two"));
    refused(&mut world, "replace `x` in the deploy that moves it here");
    world.stack("c-dev", &arrived("x", ""));
    refused(&mut world, "and so is `x` of");
    world.code.remove(&id("c-dev"));
    world.stack("a-dev", &things(&[("x", "")]));
    world.deploy("b-dev").refuses("whose code still declares it");
    world.stack("a-dev", "{}");
    world.workspace = "another".into();
    refused(&mut world, "this workspace did not deploy");
}

#[test]
fn an_environment_that_missed_a_move_neither_deletes_the_resource_nor_makes_another() {
    let mut world = given_up();
    world.stack("b-dev", "{}");
    world.stack("c-dev", &arrived("x", "").replace("a-dev", "b-dev"));
    for line in ["a-dev", "c-dev", "--allow-destructive"] {
        world.deploy(line).refuses("deploy this environment with `.moved_from(\"a\")`");
    }
    assert_eq!(world.done(), "");

    world.deploy("a-dev --allow-destructive=app/a-dev:x").succeeds();
    world.deploy("").succeeds();
    assert_eq!(world.done(), "delete a-dev/x, create c-dev/x");
}

#[test]
fn the_source_waits_when_the_destination_cannot_be_previewed() {
    let mut world = given_up();
    world.stack("b-dev", &arrived("x", ""));
    world.model().failing = Some("preview b-dev".into());
    world.deploy("").ends(&["a-dev Skipped: it moves along with app/b-dev", "b-dev Failed"]);
    assert_eq!((world.done(), world.state("a-dev").owned().count()), (String::new(), 1));
}

#[test]
fn a_plan_file_finishes_its_move_wherever_a_kill_lands() {
    for writes in 0..14 {
        let mut world = given_up();
        world.stack("b-dev", &arrived("y", "aliases: [{ name: x }]"));
        world.record_plan("b-dev");
        world.model().writes_left = Some(writes);
        world.deploy("--plan");
        world.model().writes_left = None;
        world.deploy("--plan").succeeds();
        assert_eq!((world.done(), world.status()), (String::new(), "a-dev Current, b-dev Current".into()));
    }
}

#[test]
fn a_renamed_stack_keeps_its_past_its_guards_and_its_readers() {
    let (mut world, program) = (World::cloud(), thing("name: one, value: '${param:image}'"));
    (world.checkout.commit, world.checkout.author) = (Some("hotfix".into()), "Ada".into());
    world.stack("db-prod", &program);
    world.stack("web-prod", &reader_of("db-prod.id"));
    world.deploy("--image=v1").succeeds();
    world.deploy("--image=v2").succeeds();
    world.done();

    world.code.remove(&id("db-prod"));
    world.stack("store-prod", &format!("renamedFrom: app/db-prod\n{program}"));
    world.stack("web-prod", &reader_of("store-prod.id"));
    world.checkout.commit = Some("main".into());
    world.deploy("store-prod").refuses("Ada deployed it from hotfix");
    world.deploy("store-prod --supersede").succeeds().says("while it is read by `app/web-prod`");
    let images: Vec<_> = world.state("store-prod").past().good.iter().map(|it| it["image"].clone()).collect();
    assert_eq!((images, world.done()), (vec!["v2".to_owned(), "v1".to_owned()], String::new()));

    world.stack("store-prod", &program.replace("one", "two"));
    world.model().commits.insert("main".into(), crate::planner::deployed::Ancestry::Included);
    let replaced = world.deploy("store-prod --allow-destructive").succeeds();
    assert_eq!(replaced.waits_of("store-prod").unwrap(), "app/web-prod");
}

#[test]
fn when_a_move_makes_two_stacks_read_each_other_the_one_whose_old_resource_is_the_user_deletes_first() {
    for (low, high) in [("a", "b"), ("b", "a")] {
        let mut world = World::sandbox();
        let uses = |stack: &str| format!("value: '${{stack:app/{stack}-dev.id}}'");
        world.stack(&format!("{low}-dev"), &thing(""));
        world.stack(&format!("{high}-dev"), &thing(&uses(low)));
        world.stack("c-dev", &things(&[("x", &format!("inputs: {{ name: one, {} }}", uses(high)))]));
        world.deploy("").succeeds();
        world.stack(&format!("{high}-dev"), "{}");
        world.deploy(&format!("{high}-dev")).succeeds();
        world.done();

        let moved = things(&[("thing", ""), ("x", "movedFrom: app/c-dev, inputs: { name: two }")]);
        world.stack(&format!("{low}-dev"), &moved);
        world.stack("c-dev", "{}");
        world.deploy("--allow-destructive").succeeds();
        assert_eq!(world.done(), format!("replace {low}-dev/x, delete {low}-dev/x, delete {high}-dev/thing"));
    }
}

#[test]
fn neither_stack_of_a_killed_rename_would_delete_a_resource_that_waits() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing(""));
    world.stack("web-dev", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    world.stack("a-dev", "{}");
    world.stack("web-dev", &thing(""));
    world.deploy("a-dev").succeeds();

    world.code.remove(&id("a-dev"));
    world.stack("b-dev", "renamedFrom: app/a-dev");
    world.model().writes_left = Some(3);
    world.deploy("b-dev");
    let retained = |name| Vec::from_iter(world.state(name).owned().map(|it| it.retain_on_delete));
    assert_eq!(["a-dev", "b-dev"].map(retained), [[true], [true]]);
}

#[test]
fn a_removal_stops_while_code_that_might_take_it_over_cannot_be_described() {
    let mut world = given_up();
    world.stack("b-dev", &arrived("x", "")).code = crate::planner::facts::Code::Broken;
    world.stack("c-stg", "{}").code = crate::planner::facts::Code::Broken;
    for line in ["a-dev", "a-dev --allow-destructive", "a-dev --allow-destructive=a-dev"] {
        world.deploy(line).refuses("this would delete `x`, and the code of `app/b-dev` cannot be described");
    }
    assert_eq!(world.done(), "");
    world.deploy("a-dev --allow-destructive=a-dev:x").succeeds();
    assert_eq!(world.done(), "delete a-dev/x");
}
