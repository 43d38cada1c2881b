//! Parameters that come from earlier deploys: promoting, rolling back, and leaving a failed release behind.

use std::collections::BTreeMap;

use engine::State;

use super::deployed::Deployed;
use super::facts::{Facts, Stack};

pub(crate) type Params = BTreeMap<String, String>;

/// The values that the stack's program still takes.
fn declared(stack: &Stack, mut params: Params) -> Params {
    params.retain(|name, _| stack.program().params.contains(name));
    params
}

/// What the stack would take from the last good deploy in `state`, which may be another stack's.
pub(crate) fn last_good(stack: &Stack, state: &State) -> Params {
    declared(stack, state.past().good.into_iter().next().unwrap_or_default())
}

/// The parameters of the last good deploy that had other values than the last deploy, good or not.
pub(crate) fn previous(stack: &Stack, state: &State) -> Option<Params> {
    let tried = state.deploy()?.params;
    let differs = |params: &Params| params.iter().any(|(name, value)| tried.get(name) != Some(value));
    state.past().good.into_iter().map(|params| declared(stack, params)).find(differs)
}

pub(crate) fn shown(params: &Params) -> String {
    params.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

/// The hint for a release that has just failed.
pub(crate) fn way_back(facts: &Facts, stack: &Stack, state: &State) -> Option<String> {
    let back = previous(stack, state).filter(|params| *params == last_good(stack, state))?;
    let sandbox = if facts.is_sandbox() { " --sandbox" } else { "" };
    Some(format!(
        "\nhint: to go back to {}: cargo xtask deploy {} --rollback{sandbox}",
        shown(&back),
        stack.id
    ))
}

/// Says so when the parameters of a deploy that failed are left behind.
pub(crate) fn going_back(facts: &Facts, stack: &Stack, deployed: &Deployed) -> Option<String> {
    let state = deployed.state(stack).ok()??;
    let (tried, given) = (state.deploy()?.params, facts.request.release.given(&stack.id));
    let mut back = last_good(stack, state);
    back.retain(|name, value| !given.contains_key(name) && tried.get(name) != Some(value));
    (!back.is_empty()).then(|| {
        format!(
            "the last deploy of {} failed, so it goes back to {} from its last good one",
            stack.id,
            shown(&back)
        )
    })
}
