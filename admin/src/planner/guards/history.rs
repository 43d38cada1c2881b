//! Whether what was deployed before stands in the way: a killed run, a newer version, an earlier name.

use std::collections::BTreeSet;

use engine::State;
use utils::{Problem, StackId};

use crate::planner::declared_moves::factory_line;
use crate::planner::deployed::{Ancestry, Deployed, LockHolder, Unreadable};
use crate::planner::facts::{Facts, Stack};
use crate::report::text::{code, quoted};

/// The engine only warns of pending operations, and would create each resource a second time.
pub(crate) fn pending_operations(id: &StackId, state: &State) -> Option<Problem> {
    let pending: Vec<_> =
        state.pending_operations.iter().map(|it| format!("{} `{}`", it.kind, it.resource.name())).collect();
    let problem = Problem::new(format!("an earlier run was killed while {}", pending.join(", ")));
    (!pending.is_empty()).then(|| problem.in_stack(id).hint(format!("cargo xtask recover {id}")))
}

/// Operations are also pending while another run is at work. That is a lock, which stops only this stack.
pub(crate) fn left_by_a_killed_run(
    stack: &Stack,
    state: Option<&State>,
    locks: &[LockHolder],
) -> Option<Problem> {
    let id = &stack.id;
    // Pulumi Cloud shows no locks.
    if stack.backend.starts_with("http") || locks.iter().any(|lock| lock.is_alive != Some(false)) {
        return None;
    }
    state.and_then(|state| pending_operations(id, state)).or_else(|| {
        let problem =
            Problem::new(format!("it is locked by {}, and that process is gone", locks.first()?.who));
        Some(problem.in_stack(id).hint(format!("cargo xtask recover {id}")))
    })
}

/// What to say of a lock that another run may still hold.
pub(crate) fn locked(id: &StackId, holders: impl Iterator<Item = String>) -> Problem {
    Problem::new(format!("it is locked by {}", holders.collect::<Vec<_>>().join(" and ")))
        .in_stack(id)
        .hint(format!("wait for that run; if it is dead: cargo xtask recover {id}"))
}

/// A protected environment deploys only what was reviewed, from a commit that it can record.
pub(crate) fn unreviewed(facts: &Facts, stack: &Stack, state: Option<&State>) -> Vec<Problem> {
    let differs = stack.differs_from_snapshot.then(|| {
        Problem::new(
            "it differs from its snapshot, and a protected environment deploys only what was reviewed",
        )
        .in_stack(&stack.id)
        .hint("accept the change with `cargo xtask snapshot`, and have it reviewed")
    });
    let unrecorded = facts.checkout.unreadable.then(|| {
        Problem::new(
            "git cannot read this checkout, and a protected environment records the commit that it runs",
        )
        .hint("make `git status` work here; in a container that may need git's `safe.directory` setting")
    });
    differs.into_iter().chain(unrecorded).filter(|_| stack.is_protected(state)).collect()
}

/// The commit that the stack was deployed from, if the code has changed since and so git must be asked about it.
pub(crate) fn commit_in_question(stack: &Stack, state: &State) -> Option<String> {
    let last = state.deploy()?;
    last.commit.filter(|_| last.fingerprint != Some(stack.fingerprint(&last.params)))
}

/// The stack runs a version that this checkout does not have, so deploying would undo it. Any environment is
/// guarded against its own past, and a protected one against other branches too.
pub(crate) fn superseded(
    facts: &Facts,
    stack: &Stack,
    state: &State,
    deployed: &Deployed,
) -> Option<Problem> {
    let last = state.deploy()?;
    let same_code =
        last.run.starts_with(&facts.run) || last.fingerprint == Some(stack.fingerprint(&last.params));
    // The marker that a split writes names no run, and no version to undo.
    if facts.request.allowed.supersede || same_code || last.run.is_empty() {
        return None;
    }
    let (author, short) =
        (&last.author, last.commit.iter().flat_map(|id| id.chars().take(12)).collect::<String>());
    let ancestry = last.commit.as_ref().map(|commit| deployed.commits.get(commit).copied());
    let (has_it, undoes) = ("make sure that your code has those changes", "this deploy could undo a hotfix");
    let (fault, remedy) = match ancestry {
        Some(Some(Ancestry::Later)) => (
            format!("{author} deployed it from {short}, which comes after HEAD; this deploy would undo that"),
            "deploy from that commit or a later one",
        ),
        _ if !stack.is_protected(Some(state)) => return None,
        None if facts.checkout.commit.is_none() => return None,
        None => (format!("{author} deployed it from outside a git repository; {undoes}"), has_it),
        Some(_) if last.dirty => {
            (format!("{author} deployed it from uncommitted changes on {short}; {undoes}"), has_it)
        }
        Some(Some(Ancestry::Included)) => return None,
        Some(_) => (
            format!("{author} deployed it from {short}, which is not an ancestor of HEAD; {undoes}"),
            "fetch and merge that commit (a shallow clone lacks history)",
        ),
    };
    Some(
        Problem::new(fault).in_stack(&stack.id).hint(format!("{remedy}; to deploy over it, add --supersede")),
    )
}

/// A stack of the same name that another workspace, or another program altogether, deployed.
pub(crate) fn belongs_to_others(facts: &Facts, stack: &Stack, state: &State) -> Option<Problem> {
    let is_in_code = |name: &str| stack.program().resources.contains_key(name);
    let fault = match state.deploy() {
        _ if facts.request.allowed.take_over => return None,
        Some(last) if facts.is_ours(&last) => return None,
        Some(last) => format!("it was deployed by the workspace `{}`", last.workspace),
        None if state.declared().next().is_none() || state.declared().any(|it| is_in_code(it.name())) => {
            return None;
        }
        None => "another program deployed it, and none of its resources is in this code".to_owned(),
    };
    let id = &stack.id;
    let hint = format!(
        "rename this project or stack; if it really is yours, claim it: cargo xtask deploy {id} --take-over"
    );
    Some(Problem::new(fault).in_stack(id).hint(hint))
}

/// The name as a stack that the code lacks and that may have been of this environment.
pub(crate) fn possible_orphan(facts: &Facts, name: &str, env: &str) -> Option<StackId> {
    let id: StackId = name.parse().ok()?;
    (!facts.in_code.contains(&id) && (id.env() == env || !facts.environments.contains(id.env())))
        .then_some(id)
}

/// A new stack that looks like an orphan under another name would build everything a second time.
pub(crate) fn second_copy(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
) -> Result<Option<Problem>, Unreadable> {
    let states = deployed.beside(stack);
    let orphan = |name: &str| possible_orphan(facts, name, stack.id.env());
    if let Some((_, error)) = states.unreadable().find(|(name, _)| stack.protected && orphan(name).is_some())
    {
        return Err(Unreadable(format!("cannot tell whether this new stack is a second copy: {error}")));
    }
    let types: BTreeSet<_> = stack.program().resources.values().map(|resource| &resource.token).collect();
    let is_twin = |state: &State| {
        state.deploy().is_some_and(|last| facts.is_ours(&last) && last.on_demand_at.is_none())
            && state.declared().any(|it| types.contains(&it.token))
    };
    let twins: Vec<_> =
        states.readable().filter_map(|(name, state)| orphan(name).filter(|_| is_twin(state))).collect();
    Ok(twins.first().map(|first| {
        let problem = Problem::new(format!(
            "it is new, and {} left the code while deployed; if this is a rename, deploying builds a second copy",
            quoted(&twins)
        ));
        let remedy = format!("to keep the resources, write {} in the factory", code(factory_line(first, &stack.id)));
        let way_on = if stack.protected { "\nif it really is new, add --despite-orphans" } else { "" };
        problem.in_stack(&stack.id).hint(remedy + way_on)
    }))
}
