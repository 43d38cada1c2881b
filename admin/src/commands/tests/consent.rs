//! Consent, protected environments, plan files, and never doing more than was confirmed.

use super::world::{World, id};
use super::{reader_of, thing, things};

#[test]
fn a_protected_environment_needs_its_snapshot_and_leave_for_each_piece_of_damage() {
    let mut world = World::sandbox();
    let version = |name: &str, other: &str| {
        let inputs = format!("inputs: {{ name: {name} }}");
        things(&[("db", &inputs), (other, ""), ("task", &format!("replaceable: true, {inputs}"))])
    };
    world.stack("a-prod", &version("one", "old")).differs_from_snapshot = true;
    world.deploy("").refuses("it differs from its snapshot");
    world.stack("a-prod", &version("one", "old"));
    assert!(world.deploy("").succeeds().proposal.is_some());
    world.done();

    // Dropping the environment's protection in the same change lifts nothing.
    world.stack("a-prod", &version("two", "new")).protected = false;
    world.deploy("").refuses("delete or replace 2 resources in a protected environment");
    world.deploy("--allow-destructive=a-prod:db").refuses("--allow-destructive=app/a-prod:old");
    world.deploy("--allow-destructive=a-stg").refuses("names no stack of this run");
    assert_eq!(world.done(), "");
    world.deploy("--allow-destructive=a-prod:db --allow-destructive=a-prod:old").succeeds();
}

#[test]
fn only_the_cloud_and_protected_stacks_are_previewed_and_an_update_reuses_the_confirmed_plan() {
    for (mut world, name, runs) in [
        (World::sandbox(), "a-dev", "up a-dev"),
        (World::sandbox(), "a-prod", "preview a-prod, up a-prod"),
        (World::cloud(), "a-dev", "preview a-dev, up a-dev"),
    ] {
        for value in ["value: x", "value: y"] {
            world.stack(name, &thing(value));
            assert_eq!(world.deploy("").succeeds().proposal.is_some(), runs.contains("preview"));
            assert_eq!(world.engine_runs(), runs);
        }
        assert!(world.deploy("--changed").succeeds().proposal.is_none());
        assert_eq!(world.engine_runs(), "");
    }
}

#[test]
fn a_resource_that_another_run_made_meanwhile_is_not_deleted() {
    let mut world = World::cloud();
    world.stack("a-dev", &thing("value: x"));
    world.stack(
        "b-dev",
        &reader_of("a-dev.value").replace("exports", "  theirs: { type: 'test:index:Thing' }\nexports"),
    );
    world.deploy("").succeeds();
    let theirs = world.state("b-dev");
    world.stack("b-dev", &reader_of("a-dev.value"));
    world.deploy("").succeeds();
    world.engine_runs();

    world.stack("a-dev", &thing("value: y"));
    world.model().meanwhile = Some(("app/b-dev".into(), theirs));
    world.deploy("").ends(&["a-dev Succeeded", "b-dev Failed", "deployed something else"]);
    assert_eq!(world.engine_runs(), "preview a-dev, preview b-dev, up a-dev");
}

#[test]
fn a_failed_preview_holds_back_its_readers_and_the_upstreams_that_were_added_for_it() {
    let mut world = World::cloud();
    world.stack("a-dev", &thing("value: x"));
    world.stack("b-dev", &reader_of("a-dev.value"));
    world.stack("c-dev", &reader_of("b-dev.value"));
    world.stack("other-dev", &thing(""));
    world.model().failing = Some("preview b-dev".into());
    let alone =
        world.deploy("c-dev").ends(&["a-dev Skipped: it was added for", "b-dev Failed", "c-dev Skipped"]);
    assert!(alone.proposal.is_none() && world.model().states.is_empty());

    world.deploy("c-dev other-dev").ends(&["a-dev Skipped", "other-dev Succeeded"]);
    world.stack("d-dev", &reader_of("a-dev.value"));
    world.deploy("c-dev d-dev").ends(&["a-dev Succeeded", "c-dev Skipped", "d-dev Succeeded"]);
}

#[test]
fn a_plan_file_allows_no_more_than_its_approver_saw() {
    let mut world = World::cloud();
    let service =
        |value: &str| things(&[("task", "inputs: { value: '${param:image}' }"), ("service", value)]);
    world.stack("api-prod", &service(""));
    world.record_plan("--image=v1");
    world.deploy("--plan").succeeds();
    world.deploy("--plan").ends(&["Unchanged: this plan file was already deployed"]);

    world.record_plan("--image=v2");
    world.stack("api-prod", &service("inputs: { size: 2 }"));
    world.deploy("--plan").refuses("changed since the plan file was made");
    world.stack("api-prod", &service("")).backend = "s3://other".into();
    world.deploy("--plan").refuses("made for another backend");
    world.stack("api-prod", &service(""));
    world.stack("new-prod", &thing(""));
    world.deploy("--plan").refuses("it is not in the plan file");
    world.code.remove(&id("new-prod"));

    // The code is as it was approved, but the state has lost a resource, so it would now do more.
    world.model().states.get_mut("app/api-prod").unwrap().resources.retain(|it| it.name() != "service");
    world.deploy("--plan").ends(&["Failed: it would now create `service`"]);
    world.deploy("--image=hotfix").succeeds();
    world.deploy("--plan").refuses("deployed again after the plan file was made");
}

#[test]
fn protect_and_retain_count_from_the_change_that_adds_them() {
    for mut world in [World::sandbox(), World::cloud()] {
        let bucket =
            |name: &str, option: &str| things(&[("bucket", &format!("{option} inputs: {{ name: {name} }}"))]);
        world.stack("a-dev", &bucket("one", ""));
        world.deploy("").succeeds();
        world.stack("a-dev", &bucket("two", "protect: true,"));
        world.deploy("").ends(&["this would replace `bucket`, which the code protects"]);
        assert_eq!(world.done(), "create a-dev/bucket");

        world.stack("a-dev", &bucket("two", "retainOnDelete: true,"));
        world.deploy("").succeeds();
        assert_eq!(world.model().cloud.len(), 2);
    }
}
