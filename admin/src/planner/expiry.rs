//! What `--older-than` selects. An on-demand environment goes as a whole, and only if none of its stacks has been
//! deployed for that long.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use engine::State;
use utils::StackId;

use super::deployed::{Deployed, Unreadable};
use super::facts::{Facts, Stack};

/// Each stack of some on-demand environments, with its state if it has anything deployed.
pub(crate) type Candidates<'a> = BTreeMap<StackId, Result<Option<&'a State>, Unreadable>>;

/// A stack that was not deployed on demand has no age, and so is never old.
fn is_old(facts: &Facts, state: &State, age: Duration) -> bool {
    facts.idle_for(state).is_some_and(|idle| idle >= age)
}

/// The environments that have an old stack, and none that is young or cannot be read. One whose stacks are all empty
/// is left alone, because its first deploy may have only just created them.
pub(crate) fn expired_environments(
    facts: &Facts,
    candidates: &Candidates<'_>,
    age: Duration,
) -> BTreeSet<String> {
    let mut expired = BTreeSet::new();
    let mut kept = BTreeSet::new();
    for (id, state) in candidates {
        match state {
            Ok(None) => {}
            Ok(Some(state)) if is_old(facts, state, age) => _ = expired.insert(id.env().to_owned()),
            Ok(Some(_)) | Err(_) => _ = kept.insert(id.env().to_owned()),
        }
    }
    &expired - &kept
}

/// Checks at a stack's turn that its environment is still expired. It returns a stack there that is no longer old.
pub(crate) fn young_neighbour(
    facts: &Facts,
    stack: &Stack,
    now: &Deployed,
    age: Duration,
) -> Result<Option<String>, Unreadable> {
    let states = now.states_for(stack);
    let is_neighbour = |name: &str| name.parse::<StackId>().is_ok_and(|id| id.env() == stack.id.env());
    if let Some((_, error)) = states.unreadable().find(|(name, _)| is_neighbour(name)) {
        return Err(Unreadable(format!("cannot tell whether its environment is still unused: {error}")));
    }
    for (name, state) in states.readable() {
        let is_ours = state.deploy().is_some_and(|last| facts.is_ours(&last));
        if is_neighbour(name) && is_ours && !is_old(facts, state, age) {
            return Ok(Some(name.to_owned()));
        }
    }
    Ok(None)
}
