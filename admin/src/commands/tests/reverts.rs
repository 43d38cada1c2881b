//! Reverting a replacement whose old copy is still there.

use super::world::World;
use super::{reader_of, thing};

fn ids(world: &World) -> Vec<String> {
    world.model().cloud.things.keys().cloned().collect()
}

#[test]
fn the_old_copy_comes_back_into_use_and_the_new_one_is_deleted() {
    for token in ["aws:sqs/queue:Queue", "test:index:Thing"] {
        for failing in ["update b-prod", "check b-prod", "check a-prod"] {
            let mut world = World::sandbox();
            let queue = |name: &str| thing(name).replace("test:index:Thing", token);
            world.stack("a-prod", &queue("name: one"));
            world.stack("b-prod", &reader_of("a-prod.id"));
            world.deploy("").succeeds();
            let at_first = ids(&world);
            world.stack("a-prod", &queue("name: two"));
            world.model().failing = Some(failing.into());
            world.deploy("--allow-destructive").ends(&["Failed"]);
            world.model().failing = None;

            // The copy that it displaces may have data by now.
            world.stack("a-prod", &queue("name: one"));
            world.deploy("").refuses("this would bring back `thing` in a protected environment");
            world.record_plan("");
            world.deploy("--plan").refuses("--allow-destructive=app/a-prod:thing");
            world.deploy("--plan --allow-destructive=a-prod:thing").succeeds();
            assert_eq!(ids(&world), at_first, "{token} after {failing}");
            assert_eq!(world.status(), "a-prod Current, b-prod Current");
        }
    }
}

#[test]
fn of_several_old_copies_the_one_that_fits_comes_back_wherever_a_kill_lands() {
    for writes in 0..14 {
        let mut world = World::sandbox();
        world.stack("a-dev", &thing("name: one"));
        world.deploy("").succeeds();
        let at_first = ids(&world);
        world.model().failing = Some("check a-dev".into());
        for name in ["name: two", "name: three"] {
            world.stack("a-dev", &thing(name));
            world.deploy("").ends(&["a-dev Failed"]);
        }
        world.model().failing = None;
        world.stack("a-dev", &thing("name: one, value: changed"));
        world.model().writes_left = Some(writes);
        world.deploy("");
        world.model().writes_left = None;
        world.deploy("--changed").succeeds();
        assert_eq!(ids(&world), at_first, "after {writes} writes");
    }
}

#[test]
fn a_replacement_that_was_asked_for_brings_nothing_back() {
    let mut world = World::sandbox();
    world.stack("a-dev", &thing(""));
    world.stack("b-dev", &reader_of("a-dev.id"));
    world.deploy("").succeeds();
    let first = world.state("a-dev").owned().next().unwrap().id.clone();
    for line in ["a-dev --replace=a-dev:thing", "--replace=a-dev:thing"] {
        world.deploy(line).succeeds();
    }
    assert!(!ids(&world).contains(&first));
}
