//! The guarantees of one stack, across random stacks, edits, selections and kills.

use std::collections::BTreeMap;

use engine::State;
use petgraph::algo::is_cyclic_directed;
use petgraph::graphmap::DiGraphMap;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::edits::{Code, histories};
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
    prop_assert_eq!(&model.deleted_in_use, &[""; 0]);
    let mut owned: Vec<_> = model.states.values().flat_map(State::owned).collect();
    owned.sort_by_key(|it| &it.id);
    // A move that was killed leaves two owners, neither of which would delete it.
    owned.dedup_by(|a, b| a.id == b.id && [a, b].iter().all(|it| it.retain_on_delete || it.delete));
    let owned: Vec<_> = owned.iter().map(|it| &it.id).collect();
    for (id, (_, inputs)) in &model.cloud {
        let first = made.entry(inputs["name"].as_str().unwrap().to_owned()).or_insert_with(|| id.clone());
        prop_assert_eq!(&*first, id, "a resource is created once, wherever it moves");
    }
    prop_assert_eq!(owned, Vec::from_iter(model.cloud.keys()), "each resource has one owner");
    for used in model.cloud.values().filter_map(|(_, inputs)| inputs["value"].as_str()) {
        prop_assert!(used.is_empty() || model.cloud.contains_key(used), "{} is used, and gone", used);
    }
    Ok(())
}

/// A stack makes its deletes in one update, so none can go first if their waiting resources use each other's.
fn is_deadlocked(world: &World) -> bool {
    let model = world.model();
    let waiting =
        || model.states.iter().flat_map(|(stack, state)| state.waiting().map(move |it| (stack, it)));
    let owners: BTreeMap<_, _> = waiting().map(|(stack, it)| (it.id.as_str(), stack)).collect();
    let uses = waiting().filter_map(|(stack, it)| Some((stack, *owners.get(it.inputs["value"].as_str()?)?)));
    is_cyclic_directed(&DiGraphMap::<_, ()>::from_iter(uses.filter(|(user, owner)| user != owner)))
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
        if is_deadlocked(&world) {
            let readers: String = code.stacks.keys().map(|name| format!(" --despite-readers=app/{name}-dev")).collect();
            world.deploy(&format!("--changed --allow-destructive{readers}")).succeeds();
        }
        let status = world.status();
        prop_assert!(status.split(", ").all(|stack| stack.ends_with("Current")), "{}", status);
        prop_assert_eq!(world.model().cloud.len(), code.resource_count());
        prop_assert_eq!(world.model().states.values().filter(|it| it.is_deployed()).count(), code.stacks.len(), "no renamed stack is left");
    }
}
