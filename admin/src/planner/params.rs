//! Comparing sets of a stack's parameters.

use std::collections::BTreeMap;

use engine::State;
use utils::program::Program;

pub(crate) type Params = BTreeMap<String, String>;

/// Leaves out the values that the program no longer takes.
pub(super) fn declared_by(program: &Program, mut params: Params) -> Params {
    params.retain(|name, _| program.params.contains(name));
    params
}

/// What the program would take from the last good deploy in `state`, which may be another stack's.
pub(super) fn last_good(program: &Program, state: Option<&State>) -> Params {
    let params = state.and_then(|state| state.past().good.into_iter().next());
    declared_by(program, params.unwrap_or_default())
}

/// Those of the values that `other` lacks or has differently.
pub(super) fn differing(mut params: Params, other: &Params) -> Params {
    params.retain(|name, value| other.get(name) != Some(value));
    params
}

pub(super) fn shown(params: &Params) -> String {
    params.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
}

/// Whether deploying `params` over `state` is a release. A parameter that new code adds beside the others has no
/// value to go back to, so giving it one is not.
pub(super) fn is_release(program: &Program, state: Option<&State>, params: &Params) -> bool {
    let good = last_good(program, state);
    if good.is_empty() { !params.is_empty() } else { !differing(good, params).is_empty() }
}
