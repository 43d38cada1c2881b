//! What used a resource that was deleted and made again.

use super::world::World;

fn bucket(zone: &str) -> String {
    format!(
        "resources: {{ bucket: {{ type: 'test:index:Node', inputs: {{ name: the-bucket, zone: {zone} }} }} }}\n\
         exports: {{ name: '${{bucket.name}}' }}"
    )
}

/// `b` has versioning that goes with the bucket of `a`, and a policy that only has its name. The bucket is about to
/// be replaced under the same name.
fn about_to_be_made_again(mut world: World, env: &str) -> World {
    let name = format!("'${{stack:app/a-{env}.name}}'");
    world.stack(&format!("a-{env}"), &bucket("east"));
    world.stack(
        &format!("b-{env}"),
        &format!(
            "resources:\n  versioning: {{ type: 'test:index:Node', inputs: {{ attachedTo: {name} }} }}\n  \
             policy: {{ type: 'test:index:Node', inputs: {{ value: {name} }} }}"
        ),
    );
    world.deploy("").succeeds();
    world.stack(&format!("a-{env}"), &bucket("west"));
    world.done();
    world
}

#[test]
fn one_deploy_restores_what_went_along_and_leaves_what_survived() {
    for line in ["--changed --allow-destructive=a-prod:bucket", "--plan --allow-destructive=a-prod:bucket"] {
        let mut world = about_to_be_made_again(World::cloud(), "prod");
        world.record_plan("");
        let shown = world.deploy(line).succeeds().proposal.unwrap();
        let broken: Vec<_> = shown.stacks[0].broken_uses.iter().filter_map(|it| it.by.as_deref()).collect();
        assert_eq!(broken, ["policy", "versioning"]);
        assert_eq!(world.done(), "replace a-prod/bucket, create b-prod/versioning");
        assert_eq!(world.status(), "a-prod Current, b-prod Current");
    }
}

#[test]
fn a_reader_that_was_left_out_is_not_current_and_its_preview_says_what_it_reads_back() {
    let mut world = about_to_be_made_again(World::cloud(), "dev");
    world.deploy("a-dev").succeeds();
    assert_eq!(world.status(), "a-dev Current, b-dev Changed");
    let shown = world.deploy("b-dev --changed").succeeds().proposal.unwrap();
    assert!(shown.stacks[0].reason.as_ref().unwrap().starts_with("reads back `versioning`, `policy`"));
    assert_eq!(world.done(), "replace a-dev/bucket, create b-dev/versioning");
}

#[test]
fn a_provider_that_cannot_read_until_it_is_updated_reads_back_afterwards() {
    let mut world = about_to_be_made_again(World::sandbox(), "dev");
    world.model().failing = Some("refresh b-dev".into());
    world.engine_runs();
    world.deploy("--changed").succeeds();
    assert_eq!(world.engine_runs(), "up a-dev, refresh b-dev, up b-dev, refresh b-dev, up b-dev");
    assert_eq!(world.done(), "replace a-dev/bucket, create b-dev/versioning");
}

#[test]
fn a_kill_at_any_write_is_mended_by_the_next_deploy() {
    for writes in 0..16 {
        let mut world = about_to_be_made_again(World::sandbox(), "dev");
        world.model().writes_left = Some(writes);
        world.deploy("--changed");
        world.model().writes_left = None;
        world.deploy("--changed").succeeds();
        assert_eq!((world.model().cloud.len(), writes), (3, writes));
    }
}
