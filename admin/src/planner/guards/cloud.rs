//! What the sandbox stands in for, and a cloud must really have.

use engine::State;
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
    problems.extend([&pins::AWS, &pins::AZURE].into_iter().flat_map(|pin| unpinned(stack, pin)));
    let problems = problems.into_iter().map(|problem| problem.in_stack(&stack.id));
    problems.chain(stack.missing_passphrase.clone()).collect()
}

fn unpinned(stack: &Stack, pin: &Pin) -> Vec<Problem> {
    let (snapshot, key) = (&stack.snapshot, pin.key());
    let is_pinned = |provider: Option<&str>| {
        let is_blank = |value: &Expr| value.as_str() == Some("") || *value == Expr::List(Vec::new());
        let is_secret = stack.file.secrets.keys().any(|path| path.starts_with(&key));
        snapshot.provider_settings(pin.package, provider).get(pin.name).is_some_and(|value| !is_blank(value))
            || (is_secret && snapshot.provider_reads(provider, pin.name, true))
    };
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
    let problem = Problem::new(format!("its environment must pin its account with `{key}`"));
    problems.extend(needs_the_key.then(|| problem.hint(pin.command(stack.id.env()))));
    problems
}
