//! `--target` and `--skip`.

use engine::state::StateResource;
use engine::urn;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::world::{World, id};
use super::{reader_of, thing, things};
use crate::planner::guards::request::unknown_release;
use crate::planner::partial::Part;
use crate::planner::{destroy, refresh, releases, rollback};

fn both(value: &str) -> String {
    let inputs = format!("inputs: {{ value: '{value}' }}");
    things(&[("api", &inputs), ("broken", &inputs)])
}

/// `task` is replaced with each version, and `service` uses it.
fn service(version: u32) -> String {
    things(&[
        ("task", &format!("inputs: {{ name: v{version} }}")),
        ("service", "inputs: { uses: ['${task.id}'] }"),
    ])
}

fn deployed(mut world: World, stacks: &[(&str, &str)]) -> World {
    stacks.iter().for_each(|(name, program)| _ = world.stack(name, program));
    world.deploy("").succeeds();
    world.done();
    world
}

#[test]
fn a_part_ships_past_a_broken_resource_and_the_stack_is_not_current_until_it_is_deployed_whole() {
    for flag in ["--skip=broken", "--target=api", "--target=a-prod:api", "--plan"] {
        let mut world = deployed(World::cloud(), &[("a-prod", &both("one"))]);
        world.stack("a-prod", &both("two"));
        world.model().failing = Some("update a-prod/broken".into());
        world.record_plan("--skip=broken");
        world.deploy(flag).succeeds().says("only a part of app/a-prod");
        assert_eq!(world.done(), "update a-prod/api");
        assert_eq!(world.status(), "a-prod Changed");

        world.model().failing = None;
        world.deploy("--changed").succeeds();
        assert_eq!(world.done(), "update a-prod/broken");
        assert_eq!(world.status(), "a-prod Current");
    }
}

#[test]
fn a_name_must_exist_and_target_leaves_other_stacks_alone_while_skip_deploys_them() {
    let mut world = deployed(World::cloud(), &[("a-dev", &both("one")), ("b-dev", &thing("value: one"))]);
    world.stack("a-dev", &both("two"));
    world.stack("b-dev", &thing("value: two"));
    world.deploy("--skip=brokn").refuses("did you mean `broken`?");
    world.deploy("--target=b-dev:api").refuses("no selected stack has a resource `b-dev:api`");
    world.deploy("--target=api --replace=broken").refuses("--replace names `broken`, which is left out");
    world.deploy("--target=api").ends(&["b-dev Unchanged: --target names none of its resources"]);
    assert_eq!(world.done(), "update a-dev/api");
    world.deploy("--skip=broken").succeeds();
    assert_eq!(world.done(), "update b-dev/thing");
    assert_eq!(world.status(), "a-dev Changed, b-dev Current");
}

#[test]
fn what_needs_a_resource_that_is_not_made_is_skipped_too_or_refused() {
    let mut world = deployed(World::cloud(), &[("a-dev", &both("one"))]);
    let resources = things(&[
        ("new", ""),
        ("api", "inputs: { value: '${new.id}' }"),
        ("broken", "inputs: { value: two }"),
    ]);
    world.stack("a-dev", &(resources + "exports: { id: '${new.id}' }"));
    world.deploy("--target=api").refuses("`api` needs `new`").refuses("add --target new");
    world.deploy("--skip=new").succeeds().says("`api` is skipped too");
    assert_eq!(world.done(), "update a-dev/broken");
    assert!(world.state("a-dev").outputs().is_empty());
}

#[test]
fn a_target_takes_no_new_parameter_ahead_of_what_it_waits_for_unless_that_is_skipped() {
    let image = "inputs: { value: '${param:image}' }";
    let program = things(&[
        ("migration", image),
        ("unrelated", image),
        ("task", "inputs: { uses: ['${migration.id}'] }"),
        ("worker", "inputs: { value: '${param:image}', uses: ['${task.id}'] }"),
    ]);
    let mut world = World::cloud();
    world.stack("a-dev", &program);
    world.deploy("--image=1").succeeds();
    world.deploy("--target=worker").succeeds();
    world.done();

    world.deploy("--image=2 --target=worker").refuses("add --target migration, or --skip migration");
    world.deploy("--image=2 --target=worker --target=migration").succeeds();
    assert_eq!(world.done(), "update a-dev/migration, update a-dev/worker");
    world.deploy("--image=3 --target=worker --skip=migration").succeeds();
    assert_eq!(world.done(), "update a-dev/worker");
    world.deploy("--target=worker").refuses("waits for `migration`");
}

#[test]
fn an_old_copy_waits_for_a_resource_of_its_own_stack_that_was_left_out() {
    let mut world = deployed(World::cloud(), &[("a-prod", &service(1))]);
    world.stack("a-prod", &service(2));
    world.deploy("--skip=service").refuses("--allow-destructive");
    let ran = world.deploy("--skip=service --allow-destructive").succeeds();
    assert_eq!(ran.waits_of("a-prod").unwrap(), "app/a-prod");
    assert_eq!(
        ran.proposal.unwrap().stacks[0].waiting.as_ref().unwrap().uses[0].by.as_deref(),
        Some("service")
    );
    assert_eq!(world.done(), "replace a-prod/task");

    world.deploy("--skip=service").succeeds();
    assert_eq!(world.done(), "");
    world.deploy("--changed").succeeds();
    assert_eq!(world.done(), "update a-prod/service, delete a-prod/task");
    assert_eq!(world.status(), "a-prod Current");
}

#[test]
fn a_resource_that_was_left_out_still_uses_what_its_code_has_stopped_reading() {
    let reader = things(&[("api", ""), ("broken", "inputs: { value: '${stack:app/a-dev.id}' }")]);
    let mut world = deployed(World::cloud(), &[("a-dev", &thing("")), ("b-dev", &reader)]);
    world.stack("a-dev", "{}");
    world.stack("b-dev", &both("two"));
    // The second deploy starts from the record of the first.
    for _ in 0..2 {
        world.deploy("b-dev --skip=broken").succeeds();
        let (facts, states, order) = world.survey("a-dev");
        let refusal = destroy::plan_destroy(&facts, &states, order, false).err().unwrap();
        assert!(refusal.to_string().contains("read by the deployed `app/b-dev`"), "{refusal}");
        assert_eq!(world.deploy("a-dev").succeeds().waits_of("a-dev").unwrap(), "app/b-dev");
        assert!(world.state("a-dev").outputs().contains_key("id"));
    }
    assert_eq!(world.done(), "update b-dev/api");
    world.deploy("--changed").succeeds();
    assert_eq!(world.done(), "update b-dev/broken, delete a-dev/thing");
}

#[test]
fn a_targeted_delete_waits_for_another_stack_and_goes_in_the_run_in_which_that_moves_on() {
    let mut world =
        deployed(World::cloud(), &[("a-dev", &thing("name: one")), ("b-dev", &reader_of("a-dev.id"))]);
    world.stack("a-dev", &thing("name: two"));
    let ran = world.deploy("--target=a-dev:thing").succeeds();
    assert_eq!(ran.waits_of("a-dev").unwrap(), "app/b-dev");
    let ran = world.deploy("--target=thing").succeeds();
    assert_eq!(ran.waits_of("a-dev"), None);
    assert_eq!(world.done(), "replace a-dev/thing, update b-dev/thing, delete a-dev/thing");
}

#[test]
fn a_dropped_resource_that_was_left_out_stays_and_its_delete_is_not_taken_as_confirmed() {
    let user = "inputs: { value: '${api.id}' }";
    let before = things(&[("api", "inputs: { value: one }"), ("stays", user), ("goes", user)]);
    let mut world = deployed(World::cloud(), &[("a-prod", &before)]);
    world.stack("a-prod", &things(&[("api", "inputs: { value: two }")]));
    world.deploy("--skip=stays").refuses("this would delete `goes`");
    let ran = world.deploy("--skip=stays --allow-destructive").succeeds();
    assert_eq!(ran.waits_of("a-prod"), None);
    assert_eq!(world.done(), "update a-prod/api, delete a-prod/goes");
    assert_eq!(world.status(), "a-prod Changed");
    world.deploy("").refuses("this would delete `stays`");
}

#[test]
fn parameters_that_ran_only_in_part_are_kept_and_are_never_rolled_back_to() {
    let mut world = World::cloud();
    world.stack("a-dev", &both("${param:image}"));
    world.deploy("--image=1").succeeds();
    world.deploy("--image=2 --skip=broken").succeeds();
    let way_back = |world: &mut World| {
        let (facts, states, _) = world.survey("");
        rollback::plan(&facts, &states).unwrap().into_values().next().unwrap().back_to["image"].clone()
    };
    assert_eq!(way_back(&mut world), "1");
    world.deploy("--image=3 --skip=broken").succeeds();
    assert_eq!(way_back(&mut world), "1");

    let said = world.deploy("--changed").succeeds().said;
    assert!(!said.contains("goes back"), "{said}");
    assert!(world.model().cloud.things.values().all(|thing| thing.inputs["value"] == "3".into()));
    assert_eq!(way_back(&mut world), "1");
    world.deploy("--image=4").succeeds();
    assert_eq!(way_back(&mut world), "3");
}

#[test]
fn a_rollback_of_a_part_is_finished_by_the_next_before_any_goes_further_back() {
    for flag in ["--skip=broken", "--target=api"] {
        let mut world = World::cloud();
        world.stack("a-prod", &both("${param:image}"));
        for image in 1..=3 {
            world.deploy(&format!("--image={image}")).succeeds();
        }
        world.done();
        let mut deploy = |line: &str| {
            world.deploy(line).succeeds();
            format!("{}: {}", world.state("a-prod").deploy().unwrap().params["image"], world.done())
        };
        assert_eq!(deploy(&format!("--rollback {flag}")), "2: update a-prod/api");
        assert_eq!(deploy(&format!("--rollback {flag}")), "2: ");
        assert_eq!(deploy(flag), "2: ");
        assert_eq!(deploy("--rollback"), "2: update a-prod/broken");
        assert_eq!(deploy("--rollback"), "1: update a-prod/api, update a-prod/broken");
    }
}

#[test]
fn what_a_resource_that_is_left_out_uses_is_not_deleted_before_it_is_replaced() {
    let program = |version: u32| {
        let task = format!("deleteBeforeReplace: true, inputs: {{ name: v{version} }}");
        things(&[("task", &task), ("service", "inputs: { value: '${task.id}' }")])
    };
    let mut world = deployed(World::sandbox(), &[("a-dev", &program(1)), ("b-prod", &program(1))]);
    world.stack("a-dev", &program(2));
    world.stack("b-prod", &program(2));
    let fault = "it deletes `task` before replacing it, which breaks `service` outside this part";
    world.deploy("a-dev --target=task").ends(&[fault, "add --target service"]);
    world.deploy("b-prod --skip=service --allow-destructive").refuses(fault);
    assert_eq!(world.done(), "");
    world.deploy("a-dev --target=task --target=service").succeeds();
    assert_eq!(world.done(), "replace a-dev/task, update a-dev/service");
}

#[test]
fn a_renamed_resource_answers_to_the_name_that_it_is_deployed_under() {
    let mut world = deployed(World::cloud(), &[("a-dev", &both("one"))]);
    world.stack("a-dev", &both("two").replace("broken: {", "mended: { aliases: [{ name: broken }],"));
    let (facts, states, _) = world.survey("--skip=broken");
    let stack = &facts.stacks[&id("a-dev")];
    assert!(Part::of(&facts, stack, states.state(stack).unwrap()).unwrap().leaves_out("mended"));
    world.deploy("--target=broken").succeeds();
    assert_eq!(world.done(), "update a-dev/mended");
}

#[test]
fn a_grant_that_is_known_by_its_inputs_is_skipped_by_either_of_its_names() {
    for (name, aliases) in [("send@new", ""), ("post@new", "{ name: send@new }")] {
        let mut world = deployed(World::cloud(), &[("a-dev", &things(&[("send@old", "")]))]);
        let grant = format!("knownBy: [value], aliases: [{aliases}]");
        world.stack("a-dev", &things(&[(name, &grant), ("read@new", "knownBy: [value]")]));
        let warning = format!("`{name}` is skipped too, because it may be `send@old` under a new name");
        world.deploy("--skip=send@old").succeeds().says(&warning);
        world.deploy(&format!("--skip={name}")).succeeds();
        assert_eq!(world.done(), "create a-dev/read@new");
    }
}

/// The part that the flags choose, of a stack whose state has each of these components with one child.
fn part_of_components(deployed: &[&str], program: &str, flags: &str) -> Part {
    let mut world = World::cloud();
    world.stack("a-dev", program);
    let mut state = engine::State::default();
    for name in deployed {
        let component = urn::new("app/a-dev", "test:index:Chart", name);
        let child = StateResource {
            urn: urn::new("app/a-dev", "test:index:Chart$test:index:Thing", &format!("{name}-pod")),
            token: "test:index:Thing".to_owned(),
            id: format!("{name}-1"),
            custom: true,
            parent: component.clone(),
            ..StateResource::default()
        };
        state.resources.extend([StateResource { urn: component, ..StateResource::default() }, child]);
    }
    let (facts, ..) = world.survey(flags);
    Part::of(&facts, &facts.stacks[&id("a-dev")], Some(&state)).unwrap()
}

#[test]
fn skipping_a_renamed_component_leaves_its_deployed_children_alone() {
    for kind in ["component", "remote"] {
        let site = format!(
            "resources: {{ site: {{ type: 'test:index:Chart', {kind}: true, aliases: [{{ name: web }}] }} }}"
        );
        for flag in ["--skip=site", "--skip=web"] {
            let part = part_of_components(&["web"], &site, flag);
            assert!(part.leaves_out("web-pod"), "{kind} {flag}");
            assert!(part.targets.urns.iter().all(|it| !it.contains("Chart$")), "{kind} {flag}");
        }
    }
}

#[test]
fn the_engine_makes_no_deletes_if_the_pattern_for_one_chart_fits_the_children_of_another() {
    let chart = "{ type: 'test:index:Chart', remote: true }";
    let charts = format!("resources: {{ redis: {chart}, redis-cache: {chart} }}");
    let bails = |flag| part_of_components(&["redis", "redis-cache"], &charts, flag).targets.bails;
    assert!(bails("--target=redis"));
    assert!(!bails("--target=redis-cache"));
}

#[test]
fn a_release_that_only_a_stack_with_no_target_would_take_is_refused() {
    let mut world = World::cloud();
    world.stack("a-dev", &both("one"));
    world.stack("b-dev", &thing("value: '${param:image}'"));
    world.deploy("--image=1").succeeds();
    world.deploy("--target=api --image=2").refuses("--set image is only for `app/b-dev`");
    world.deploy("--target=api --replace=thing").refuses("--replace thing is only for `app/b-dev`");
    world.deploy("--target=thing --image=2").succeeds();

    for (flag, refusals) in [("--target=api", 1), ("--target=thing", 0)] {
        let (mut facts, states, _) = world.survey(flag);
        facts.request.release.rollback = true;
        facts.request.release = releases::resolve(&facts, &states, &Default::default()).unwrap().release;
        assert_eq!(unknown_release(&facts, &states).len(), refusals, "{flag}");
    }
}

#[test]
fn a_refresh_is_refused_if_a_star_in_a_name_fits_a_resource_that_is_left_out() {
    let records = things(&[("'*.shop'", ""), ("www.shop", ""), ("www.blog", "")]);
    let mut world = deployed(World::cloud(), &[("a-dev", &records)]);
    let mut refusal = |flags| {
        let (facts, states, order) = world.survey(flags);
        refresh::plan_refresh(&facts, &states, order).err().map(|error| error.to_string())
    };
    for flags in ["--target=*.shop", "--skip=www.shop"] {
        let said = refusal(flags).unwrap();
        assert!(said.contains("`*.shop` for a wildcard, and would refresh `www.shop` too"), "{said}");
    }
    for flags in ["", "--target=*.shop --target=www.shop", "--skip=www.blog", "--skip=*.shop"] {
        assert_eq!(refusal(flags), None, "{flags}");
    }
}

/// Each of a stack's three resources is absent, or has a version and may use an earlier resource of either stack.
type Resources = [Option<(u8, Option<usize>)>; 6];

fn write(world: &mut World, resources: &Resources) {
    for (stack, own) in [("a-dev", 0..3), ("b-dev", 3..6)] {
        let (mut declared, mut exports) = (serde_json::Map::new(), serde_json::Map::new());
        for index in own.clone() {
            let Some((version, used)) = resources[index] else { continue };
            let uses = match used.filter(|used| *used < index && resources[*used].is_some()) {
                Some(used) if own.contains(&used) => vec![format!("${{r{used}.id}}")],
                Some(used) => vec![format!("${{stack:app/a-dev.r{used}}}")],
                None => Vec::new(),
            };
            let inputs = serde_json::json!({ "name": format!("v{version}"), "uses": uses });
            declared.insert(
                format!("r{index}"),
                serde_json::json!({ "type": "test:index:Thing", "inputs": inputs }),
            );
            exports.insert(format!("r{index}"), format!("${{r{index}.id}}").into());
        }
        world.stack(stack, &serde_json::json!({ "resources": declared, "exports": exports }).to_string());
    }
}

fn resources() -> impl Strategy<Value = Resources> {
    prop::array::uniform6(prop::option::weighted(0.8, (0..2u8, prop::option::weighted(0.8, 0..4usize))))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, cases: 60, ..Config::default() })]

    #[test]
    fn partial_deploys_touch_only_their_part_delete_nothing_in_use_and_a_whole_one_then_converges(
        first in resources(),
        rounds in prop::collection::vec(
            (resources(), any::<bool>(), prop::collection::btree_set(0..6usize, 1..4), prop::option::weighted(0.25, 0..12usize)),
            1..5,
        ),
        is_old: bool,
        is_previewed: bool,
    ) {
        let mut world = if is_previewed { World::cloud() } else { World::sandbox() };
        world.model().is_old = is_old;
        write(&mut world, &first);
        world.deploy("").succeeds();
        for (resources, skips, named, writes_left) in &rounds {
            write(&mut world, resources);
            world.done();
            world.model().writes_left = *writes_left;
            let flag = if *skips { "--skip" } else { "--target" };
            world.deploy(&named.iter().map(|index| format!("{flag}=r{index} ")).collect::<String>());
            for step in world.done().split_terminator(", ") {
                let is_named = named.iter().any(|index| step.ends_with(&format!("/r{index}")));
                prop_assert!(is_named != *skips, "{} was not chosen", step);
            }
            prop_assert_eq!(&world.model().cloud.faults, &[""; 0]);
        }
        world.model().writes_left = None;
        world.deploy("--changed").succeeds();
        prop_assert_eq!(&world.model().cloud.faults, &[""; 0]);
        prop_assert_eq!(world.status(), "a-dev Current, b-dev Current");
        prop_assert_eq!(world.model().cloud.len(), rounds.last().unwrap().0.iter().flatten().count());
    }
}
