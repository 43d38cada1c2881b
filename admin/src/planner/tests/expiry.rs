//! What `--older-than` selects.

use std::time::Duration;

use engine::State;
use engine::record::Deploy;

use super::{backend_with, facts_of, id, marker, stack, state_of};
use crate::planner::deployed::Unreadable;
use crate::planner::expiry::{Candidates, expired_environments, young_neighbour};
use crate::planner::facts::Facts;

const AGE: Duration = Duration::from_secs(100);

fn facts() -> Facts {
    Facts { now: 1000, ..facts_of("sweep", []) }
}

fn deployed_at(on_demand_at: Option<u64>) -> State {
    state_of([marker(&Deploy { on_demand_at, ..Deploy::default() }, &State::default())])
}

#[test]
fn an_environment_expires_only_when_all_that_it_has_is_known_to_be_old() {
    let (old, young, ageless) = (deployed_at(Some(900)), deployed_at(Some(901)), deployed_at(None));
    let damaged = Err(Unreadable("it is damaged".to_owned()));
    for (api, web, expires) in [
        (Ok(Some(&old)), Ok(Some(&old)), true),
        (Ok(Some(&old)), Ok(None), true),
        (Ok(Some(&old)), Ok(Some(&young)), false),
        (Ok(Some(&old)), Ok(Some(&ageless)), false),
        (Ok(Some(&old)), damaged, false),
        (Ok(None), Ok(None), false),
    ] {
        let candidates = Candidates::from([
            (id("api-pr_1"), api),
            (id("web-pr_1"), web),
            (id("api-pr_2"), Ok(Some(&young))),
        ]);
        let expected = if expires { vec!["pr_1"] } else { Vec::new() };
        assert_eq!(Vec::from_iter(expired_environments(&facts(), &candidates, AGE)), expected);
    }
}

#[test]
fn at_its_turn_a_stack_is_kept_for_any_young_one_of_its_environment() {
    let now = backend_with([
        ("api-pr_1", deployed_at(Some(0))),
        ("new-pr_1", deployed_at(Some(1005))),
        ("api-pr_2", deployed_at(Some(0))),
    ]);
    let kept_for = |name| young_neighbour(&facts(), &stack(name, "{}"), &now, AGE).unwrap();
    assert_eq!(kept_for("api-pr_1").as_deref(), Some("app/new-pr_1"));
    assert_eq!(kept_for("api-pr_2"), None);
}
