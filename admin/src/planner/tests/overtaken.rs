//! Other runs that come between a run's start and a stack's turn.

use engine::State;
use engine::record::Deploy;
use serde_json::json;

use super::{facts_of, id, marker, resource, stack, state_of};
use crate::planner::facts::{Facts, Stack};
use crate::planner::first_seen::FirstSeen;
use crate::planner::guards::overtaken::{check_deploy, check_destroy};

const THING: &str = "test:index:Thing";

fn ours() -> Stack {
    stack("a-dev", "resources: { kept: { type: 'test:index:Thing' }, added: { type: 'test:index:Thing' } }")
}

fn deployed_by(run: &str, fingerprint: &str, resources: &[&str]) -> State {
    let deploy = Deploy {
        run: run.to_owned(),
        author: "Ada".to_owned(),
        fingerprint: Some(fingerprint.to_owned()),
        ..Deploy::default()
    };
    let resources = resources.iter().map(|name| resource(THING, name, json!({})));
    state_of(resources.chain([marker(&deploy, &State::default())]))
}

/// The run `run-12`, which may deploy over any version that it has seen.
fn having_seen(own: Option<&State>, former: Option<&State>) -> Facts {
    let mut facts = facts_of("run-12", [ours()]);
    facts.request.allowed.supersede = true;
    facts.first_seen.insert(id("a-dev"), FirstSeen::of(own, former));
    facts
}

fn refusal(facts: &Facts, now: Option<&State>) -> String {
    check_deploy(facts, &ours(), now).err().map(|problem| problem.message).unwrap_or_default()
}

#[test]
fn a_deploy_stops_for_whatever_another_run_did_that_it_would_undo() {
    let before = deployed_by("run-1", "old", &["kept", "dropped"]);
    let facts = having_seen(Some(&before), None);
    let same = ours().fingerprint(&Default::default());
    for (now, expected) in [
        (Some(before.clone()), ""),
        (Some(deployed_by("run-12", "ours", &["kept", "added", "dropped"])), ""),
        (Some(deployed_by("run-12-deletes", "ours", &["kept", "added"])), ""),
        (Some(deployed_by("run-2", &same, &["kept", "added"])), ""),
        (
            Some(deployed_by("run-2", "other", &["kept"])),
            "Ada deployed something else to it after this run began",
        ),
        (
            Some(deployed_by("run-123", "other", &["kept"])),
            "Ada deployed something else to it after this run began",
        ),
        (
            Some(deployed_by("run-1", "old", &["kept", "moved-in"])),
            "another run gave it `moved-in` after this run began",
        ),
        (None, "another run destroyed it after this run began"),
    ] {
        assert_eq!(refusal(&facts, now.as_ref()), expected);
    }
}

#[test]
fn a_new_stack_may_get_its_former_state_but_no_other_runs_deploy() {
    let former = deployed_by("run-1", "old", &["kept", "dropped"]);
    let renamed = having_seen(None, Some(&former));
    assert_eq!(refusal(&renamed, None), "");
    assert_eq!(refusal(&renamed, Some(&former)), "");
    assert!(refusal(&having_seen(None, None), Some(&former)).contains("deployed something else"));
}

#[test]
fn a_destroy_stops_for_any_later_deploy() {
    let before = deployed_by("run-1", "old", &["kept"]);
    let facts = having_seen(Some(&before), None);
    assert_eq!(check_destroy(&facts, &ours(), &before), Ok(()));
    let refusal = check_destroy(&facts, &ours(), &deployed_by("run-2", "old", &["kept"])).unwrap_err();
    assert_eq!(refusal.message, "Ada deployed it after this run began");
}

#[test]
fn the_runs_own_move_may_bring_a_resource_under_its_old_name() {
    let heir = stack("a-dev", "resources: { new: { type: 'test:index:Thing', movedFrom: app/b-dev } }");
    let facts = having_seen(Some(&deployed_by("run-1", "old", &[])), None);
    assert_eq!(check_deploy(&facts, &heir, Some(&deployed_by("run-1", "old", &["earlier"]))), Ok(()));
}
