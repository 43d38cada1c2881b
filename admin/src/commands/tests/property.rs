//! One owner for each resource, and none deleted while in use, across random moves and renames of stacks, with
//! selections and kills.

use std::collections::BTreeMap;

use engine::State;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::edits::{Code, histories};
use super::model::cloud::Thing;
use super::world::World;

/// `PROPTEST_CASES` asks for more, as `.ci/run` does.
const CASES: u32 = 100;

fn write(world: &mut World, code: &Code) {
    world.code.clear();
    code.programs().iter().for_each(|(name, program)| _ = world.stack(name, program));
}

/// `made` has the id of each version of a resource that there ever was.
fn check_guarantees(world: &World, made: &mut BTreeMap<String, String>) -> Result<(), TestCaseError> {
    let model = world.model();
    prop_assert_eq!(&model.cloud.faults, &[""; 0]);
    let mut owned: Vec<_> = model.states.values().flat_map(State::owned).collect();
    owned.sort_by_key(|it| &it.id);
    // A move that was killed leaves two owners, neither of which would delete it.
    owned.dedup_by(|a, b| a.id == b.id && [a, b].iter().all(|it| it.retain_on_delete || it.delete));
    let owned: Vec<_> = owned.iter().map(|it| &it.id).collect();
    for (id, Thing { inputs, .. }) in &model.cloud.things {
        let first = made.entry(inputs["name"].as_str().unwrap().to_owned()).or_insert_with(|| id.clone());
        prop_assert_eq!(&*first, id, "a resource is created once, wherever it moves");
    }
    prop_assert_eq!(owned, Vec::from_iter(model.cloud.things.keys()), "each resource has one owner");
    for used in model.cloud.things.values().filter_map(|thing| thing.inputs["value"].as_str()) {
        prop_assert!(used.is_empty() || model.cloud.has(used), "{} is used, and gone", used);
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: CASES, ..Config::default() })]

    #[test]
    fn each_resource_has_one_owner_nothing_in_use_is_deleted_and_a_rerun_converges(
        (mut code, rounds) in histories(),
        is_previewed: bool,
    ) {
        let mut world = if is_previewed { World::cloud() } else { World::sandbox() };
        write(&mut world, &code);
        world.deploy("").succeeds();
        let mut made = BTreeMap::new();
        check_guarantees(&world, &mut made)?;
        for round in rounds {
            round.edits.iter().for_each(|edit| code.apply(*edit));
            write(&mut world, &code);
            world.model().writes_left = round.failure;
            world.deploy(&round.line(&code));
            check_guarantees(&world, &mut made)?;
        }
        world.model().writes_left = None;
        world.deploy("--changed --allow-destructive").succeeds();
        check_guarantees(&world, &mut made)?;
        let status = world.status();
        prop_assert!(status.split(", ").all(|stack| stack.ends_with("Current")), "{}", status);
        prop_assert_eq!(world.model().cloud.len(), code.resource_count());
        prop_assert_eq!(world.model().states.values().filter(|it| it.is_deployed()).count(), code.stacks.len(), "no renamed stack is left");
    }
}
