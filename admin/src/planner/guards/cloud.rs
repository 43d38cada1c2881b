//! What the sandbox stands in for, and a cloud must really have.

use engine::{State, Step};
use utils::Problem;
use utils::program::Expr;

use crate::planner::facts::{Facts, Stack};
use crate::planner::pins::{self, Pin};

pub(crate) fn unfit(facts: &Facts, stack: &Stack, state: Option<&State>) -> Vec<Problem> {
    if facts.is_sandbox() {
        return Vec::new();
    }
    let (mut problems, params) = (stack.missing.clone(), facts.params(stack, state));
    for name in stack.program().params.iter().filter(|name| !params.contains_key(*name)) {
        let problem = Problem::new(format!("the parameter `{name}` has no value yet"));
        problems.push(
            problem.hint(format!("add --set {name}=VALUE; once that deploy succeeds, later ones keep it")),
        );
    }
    problems.extend(pins::ALL.into_iter().flat_map(|pin| unpinned(stack, pin)));
    let problems = problems.into_iter().map(|problem| problem.in_stack(&stack.id));
    problems.chain(stack.missing_passphrase.clone()).collect()
}

/// Only a preview shows which clouds a component that a provider builds makes its children in.
pub(super) fn unpinned_children(facts: &Facts, stack: &Stack, steps: &[Step]) -> Vec<Problem> {
    let is_needed = |pin: &&Pin| {
        !facts.is_sandbox() && pin.places_a_child(stack.program(), steps) && !has_pin(stack, pin, None)
    };
    pins::ALL.into_iter().filter(is_needed).map(|pin| missing_key(stack, pin).in_stack(&stack.id)).collect()
}

fn has_pin(stack: &Stack, pin: &Pin, provider: Option<&str>) -> bool {
    let is_blank = |value: &Expr| value.as_str() == Some("") || *value == Expr::List(Vec::new());
    let is_secret = stack.file.secrets.keys().any(|path| path.starts_with(&pin.key()));
    stack
        .snapshot
        .provider_settings(pin.package, provider)
        .get(pin.name)
        .is_some_and(|value| !is_blank(value))
        || (is_secret && stack.snapshot.provider_reads(provider, pin.name, true))
}

fn missing_key(stack: &Stack, pin: &Pin) -> Problem {
    Problem::new(format!("its environment must pin its account with `{}`", pin.key()))
        .hint(pin.command(stack.id.env()))
}

fn unpinned(stack: &Stack, pin: &Pin) -> Vec<Problem> {
    let is_pinned = |provider| has_pin(stack, pin, provider);
    let (mut problems, mut needs_the_key) =
        (Vec::new(), pin.places_a_resource(stack.program()) && !is_pinned(None));
    for (name, provider) in &stack.program().resources {
        if provider.provides() != Some(pin.package) || is_pinned(Some(name)) {
            continue;
        }
        if provider.inherits(pin.name, false) {
            needs_the_key = true;
        } else {
            let problem = Problem::new(format!("the provider `{name}` must pin its account"));
            problems.push(
                problem.hint(format!("set its `{}`; the stack's pin is for other credentials", pin.name)),
            );
        }
    }
    if needs_the_key {
        problems.push(missing_key(stack, pin));
    }
    problems
}
