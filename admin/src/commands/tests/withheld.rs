//! States that these credentials may not see, and broken ones.

use super::world::{World, id};
use super::{reader_of, thing};

/// `b-dev` uses the resource of `a-stg`, which the code now replaces. `other-dev` has nothing to do with either.
fn replaced() -> World {
    let mut world = World::sandbox();
    world.stack("a-stg", &thing("name: one"));
    world.stack("b-dev", &reader_of("a-stg.id"));
    world.stack("other-dev", &thing(""));
    world.deploy("").succeeds();
    world.stack("a-stg", &thing("name: two"));
    world.done();
    world
}

#[test]
fn a_denied_state_holds_deletes_only_if_the_code_connects_it() {
    let mut world = replaced();
    world.model().denied = ["app/other-dev".to_owned()].into();
    assert_eq!(world.deploy("a-stg b-dev").succeeds().waits_of("a-stg"), None);

    world.stack("a-stg", &thing("name: three"));
    world.model().denied.insert("app/b-dev".to_owned());
    assert_eq!(world.deploy("a-stg").succeeds().waits_of("a-stg").unwrap(), "app/b-dev");
    assert_eq!(world.deploy("a-stg --despite-readers=*-dev").succeeds().waits_of("a-stg"), None);
}

#[test]
fn a_denied_reader_that_has_left_the_code_is_remembered_until_it_is_seen_to_have_moved_on() {
    let mut world = replaced();
    world.stack("b-dev", &thing("value: none"));
    world.model().denied = ["app/b-dev".to_owned()].into();
    for _ in 0..2 {
        assert_eq!(world.deploy("a-stg").succeeds().waits_of("a-stg").unwrap(), "app/b-dev");
    }
    world.model().denied.clear();
    world.deploy("b-dev").succeeds();
    assert_eq!(world.deploy("a-stg").succeeds().waits_of("a-stg"), None);

    world.model().denied = ["app/b-dev".to_owned()].into();
    world.stack("a-stg", &thing("name: three"));
    assert_eq!(world.deploy("a-stg").succeeds().waits_of("a-stg"), None);
}

#[test]
fn a_denied_reader_is_found_behind_a_stack_that_passes_the_value_on() {
    let mut world = World::sandbox();
    world.stack("a-stg", &thing("name: one"));
    world.stack("b-stg", "exports: { id: '${stack:app/a-stg.id}' }");
    world.stack("c-dev", &reader_of("b-stg.id"));
    world.deploy("").succeeds();
    world.stack("a-stg", &thing("name: two"));
    world.model().denied = ["app/c-dev".to_owned()].into();
    assert_eq!(world.deploy("a-stg b-stg").succeeds().waits_of("a-stg").unwrap(), "app/c-dev");
}

#[test]
fn a_reader_that_the_code_has_and_the_listing_lacks_may_be_hidden() {
    let mut world = replaced();
    world.model().hidden = Some(["app/b-dev".to_owned(), "app/other-dev".to_owned()].into());
    assert_eq!(world.deploy("a-stg").succeeds().waits_of("a-stg").unwrap(), "app/b-dev");
    world.code.remove(&id("b-dev"));
    assert_eq!(world.deploy("a-stg").succeeds().waits_of("a-stg").unwrap(), "app/b-dev");
    assert_eq!(world.deploy("a-stg --despite-readers=b-dev").succeeds().waits_of("a-stg"), None);
}

#[test]
fn a_new_name_passes_a_denied_state_and_a_broken_one_only_if_it_is_named() {
    let mut world = World::sandbox();
    world.stack("a-dev", "resources: { queue: { type: 'aws:sqs/queue:Queue', inputs: { name: jobs } } }");
    world.model().unreadable = ["app/broken-dev".to_owned()].into();
    world.deploy("a-dev").ends(&["a-dev Failed", "--despite-readers=app/broken-dev"]);

    world.model().states.insert("app/db-prod".to_owned(), Default::default());
    world.model().denied = ["app/db-prod".to_owned()].into();
    world.deploy("a-dev --despite-readers=broken-dev").succeeds();
}

#[test]
fn a_patterns_sample_stands_for_a_denied_on_demand_reader_after_the_read_has_left_the_code() {
    let mut world = World::sandbox();
    world.settings =
        Some("organization: my_org\nenvironments: { dev: {}, stg: {}, 'pr_*': { extends: dev } }");
    world.stack("a-stg", &thing("name: one"));
    world.stack("b-pr_N", &reader_of("a-stg.id"));
    world.deploy("a-stg").succeeds();
    world.model().states.insert("app/b-pr_12".to_owned(), Default::default());
    world.model().denied = ["app/b-pr_12".to_owned()].into();

    world.stack("a-stg", &thing("name: two"));
    world.stack("b-pr_N", &thing(""));
    for _ in 0..2 {
        assert_eq!(world.deploy("a-stg").succeeds().waits_of("a-stg").unwrap(), "app/b-pr_12");
    }
}
