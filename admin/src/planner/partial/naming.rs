//! Which resources the words of `--target` and `--skip` name.

use std::collections::BTreeSet;

use engine::record::Scope;
use engine::state::{PROVIDER_PREFIX, StateResource};
use engine::{State, urn};
use utils::Problem;

use crate::planner::deployed::Deployed;
use crate::planner::facts::{Facts, Stack};
use crate::report::text::{code, quoted};

fn names_any<'a>(
    facts: &Facts,
    stack: &Stack,
    words: &[String],
    names: impl IntoIterator<Item = &'a str>,
) -> bool {
    names.into_iter().any(|name| words.iter().any(|word| facts.is_named_by(word, &stack.id, name)))
}

/// Whether the flags choose a resource. `lineage` has its name and those of the components around it.
pub(super) fn is_chosen(facts: &Facts, stack: &Stack, lineage: &[&str]) -> bool {
    let scope = &facts.request.scope;
    let is_among = |words| names_any(facts, stack, words, lineage.iter().copied());
    (scope.targets.is_empty() || is_among(&scope.targets)) && !is_among(&scope.skips)
}

/// Whether `--skip` names a resource, or a component that the program has around it.
pub(super) fn is_skipped(facts: &Facts, stack: &Stack, name: &str) -> bool {
    names_any(facts, stack, &facts.request.scope.skips, stack.program().lineage(name))
}

/// The names of a deployed resource and of the components around it.
fn lineage_in<'a>(state: &'a State, resource: &'a StateResource) -> Vec<&'a str> {
    state.lineage(resource).map(StateResource::name).collect()
}

fn deployed_names(state: Option<&State>) -> BTreeSet<&str> {
    state.into_iter().flat_map(|state| state.declared().flat_map(|it| lineage_in(state, it))).collect()
}

/// A deploy may also create a resource, so it knows the names in the code too.
fn all_names<'a>(stack: &'a Stack, state: Option<&'a State>) -> BTreeSet<&'a str> {
    let mut names = deployed_names(state);
    names.extend(stack.program().resources.keys().map(String::as_str));
    names
}

/// The request's scope, with each list such as `api,worker` taken apart. A name may have a comma too, so a word that
/// names a resource stays whole.
pub(crate) fn with_lists_split(facts: &Facts, deployed: &Deployed) -> Scope {
    let is_a_name = |word: &str| {
        facts.stacks.values().any(|stack| {
            let names = all_names(stack, deployed.state(stack).ok().flatten());
            names.into_iter().any(|name| facts.is_named_by(word, &stack.id, name))
        })
    };
    let split = |words: &[String]| {
        let mut names = Vec::new();
        for word in words {
            if is_a_name(word) {
                names.push(word.clone());
            } else {
                names.extend(word.split(',').map(|name| name.trim().to_owned()));
            }
        }
        names
    };
    Scope { targets: split(&facts.request.scope.targets), skips: split(&facts.request.scope.skips) }
}

/// Whether the flags keep the run from doing all that it would to this stack.
pub(crate) fn is_partial(facts: &Facts, stack: &Stack, state: Option<&State>) -> bool {
    let scope = &facts.request.scope;
    if !scope.targets.is_empty() {
        return true;
    }
    !scope.skips.is_empty() && names_any(facts, stack, &scope.skips, all_names(stack, state))
}

/// Whether all of `--target` is in other stacks, so that this one is left as it is.
pub(crate) fn is_left_out(facts: &Facts, stack: &Stack, deployed: &Deployed) -> bool {
    let targets = &facts.request.scope.targets;
    // A stack whose state cannot be read may have a target, and fails for that reason.
    let Ok(state) = deployed.state(stack) else { return false };
    !targets.is_empty() && !names_any(facts, stack, targets, all_names(stack, state))
}

/// The URNs that a refresh reads, or `None` if it reads the whole stack.
pub(crate) fn to_refresh(facts: &Facts, stack: &Stack, state: &State) -> Option<Vec<String>> {
    if !is_partial(facts, stack, Some(state)) {
        return None;
    }
    let chosen = state.declared().filter(|it| !it.delete && is_chosen(facts, stack, &lineage_in(state, it)));
    Some(chosen.map(|resource| resource.urn.clone()).collect())
}

/// Refuses a refresh that would read more than it was asked to. The engine takes a `*` in a URN for a wildcard, and has
/// no way to escape it.
pub(crate) fn refresh_beyond_the_part(facts: &Facts, stack: &Stack, state: &State) -> Option<Problem> {
    let chosen = to_refresh(facts, stack, state)?;
    for pattern in &chosen {
        let (Some((start, _)), Some((_, end))) = (pattern.split_once('*'), pattern.rsplit_once('*')) else {
            continue;
        };
        let fits = |urn: &str| urn.strip_prefix(start).is_some_and(|rest| rest.ends_with(end));
        let beyond = state.declared().filter(|it| !it.delete && fits(&it.urn) && !chosen.contains(&it.urn));
        let beyond: Vec<_> = beyond.map(StateResource::name).collect();
        if !beyond.is_empty() {
            let (name, beyond) = (code(urn::name(pattern)), quoted(&beyond));
            let fault =
                format!("Pulumi takes the `*` in {name} for a wildcard, and would refresh {beyond} too");
            return Some(
                Problem::new(fault).in_stack(&stack.id).hint("refresh them together, or leave them all out"),
            );
        }
    }
    None
}

/// The words of a preview or a deploy that name nothing, or something that cannot be left out.
pub(super) fn unknown_names(facts: &Facts, deployed: &Deployed) -> Vec<Problem> {
    let mut problems = unknown_among(facts, deployed, "resource", all_names);
    for stack in facts.stacks.values() {
        let providers =
            stack.program().resources.iter().filter(|(_, it)| it.token.starts_with(PROVIDER_PREFIX));
        for (name, _) in providers {
            if names_any(facts, stack, &facts.request.scope.skips, [name.as_str()]) {
                let problem = Problem::new(format!("{} is a provider, which Pulumi never skips", code(name)));
                problems.push(problem.in_stack(&stack.id).hint("skip the resources that use it"));
            }
        }
    }
    problems
}

pub(crate) fn unknown_names_to_refresh(facts: &Facts, deployed: &Deployed) -> Vec<Problem> {
    unknown_among(facts, deployed, "deployed resource", |_, state| deployed_names(state))
}

fn unknown_among(
    facts: &Facts,
    deployed: &Deployed,
    noun: &str,
    names_in: for<'a> fn(&'a Stack, Option<&'a State>) -> BTreeSet<&'a str>,
) -> Vec<Problem> {
    let scope = &facts.request.scope;
    if scope.is_whole() {
        return Vec::new();
    }
    let mut known = Vec::new();
    for stack in facts.stacks.values() {
        match deployed.state(stack) {
            Ok(state) => known.extend(names_in(stack, state).into_iter().map(|name| (&stack.id, name))),
            // The word may be meant for this stack. If it is a slip instead, going on would deploy what was to be skipped.
            Err(error) => {
                return vec![Problem::new(error.0).in_stack(&stack.id).hint("leave this stack out")];
            }
        }
    }
    let mut problems = Vec::new();
    for word in scope.targets.iter().chain(&scope.skips) {
        if !known.iter().any(|(id, name)| facts.is_named_by(word, id, name)) {
            let problem = Problem::new(format!("no selected stack has a {noun} {}", code(word)));
            // The word may start with a stack, or be a whole URN.
            let bare = if word.starts_with("urn:") {
                urn::name(word)
            } else {
                word.rsplit(':').next().unwrap_or(word)
            };
            let names = known.iter().map(|(_, name)| name).filter(|name| **name != word.as_str());
            problems.push(problem.suggest(bare, names, "use its name as `preview` or `find` prints it"));
        }
    }
    problems
}
