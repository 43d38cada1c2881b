//! Which of the declared moves and renames are still to be made, in what order, and what speaks against one.
//!
//! The answer comes from the states alone. So a line that is done, or whose source never existed, does nothing.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use engine::state::{PROVIDER_PREFIX, StateResource};
use engine::{Op, State, Step, urn};
use utils::{Problem, Problems, StackId};

use super::declared_moves::{self, Arrival};
use super::deployed::{Deployed, States};
use super::facts::{Facts, Stack};
use super::guards::{history, steps};
use super::order::Chosen;
use super::split_records as records;
use crate::report::text::{code, names, quoted};
use crate::report::{Moved, Transfer};

/// Whether the stack may be at one end of a move that is not done, so that all the code must be looked at.
pub(crate) fn may_be_moving(stack: &Stack, deployed: &Deployed) -> bool {
    let (program, state) = (stack.program(), deployed.state(stack).ok().flatten());
    let owned =
        state.into_iter().flat_map(State::owned).filter(|it| urn::builder(program, &it.urn).is_none());
    let owned: BTreeSet<_> = owned.map(declared_moves::identity).collect();
    let all: BTreeSet<_> =
        state.into_iter().flat_map(|it| &it.resources).map(declared_moves::identity).collect();
    let awaits = |(name, resource): (&String, &utils::program::Resource)| {
        program.moved_from(name).is_some()
            && !resource.component
            && resource.provides().is_none()
            && !declared_moves::identities(program, name).iter().any(|it| all.contains(it))
    };
    (program.renamed_from.is_some() && owned.is_empty())
        || state.is_some_and(State::is_moved)
        || program.resources.iter().any(awaits)
        || !owned.is_subset(&declared_moves::declared(program))
}

/// The stacks outside the run that are at the other end of a move which is not done.
pub(crate) fn partners(facts: &Facts, deployed: &Deployed) -> Chosen {
    let mut partners = Chosen::new();
    for (from, to) in facts.moves.arrivals.keys() {
        let (inside, outside, reason) = match (facts.stacks.get(from), facts.stacks.get(to)) {
            (Some(source), None) => (source, to, format!("it takes over resources from {from}")),
            (None, Some(heir)) if facts.in_code.contains(from) => {
                (heir, from, format!("it hands resources over to {to}"))
            }
            _ => continue,
        };
        let states = deployed.beside(inside);
        let is_open = state_of(states, outside).is_some_and(State::is_moved)
            || awaits_rename(facts, states, from)
            || !arriving(facts, states, from, to).is_ok_and(|moved| moved.is_empty());
        partners.extend(is_open.then(|| (outside.clone(), reason)));
    }
    partners
}

/// The transfer to make next, with a stack of the run on its backend. Ask again with the states that it leaves.
///
/// What a stopped run left is settled first, whatever the code says now. Renames come next, since a move may name
/// a stack by its new name.
pub(crate) fn next<'a>(facts: &'a Facts, deployed: &Deployed) -> Result<Option<(Transfer, &'a Stack)>> {
    // One that cannot be read fails alone, later.
    let stacks = facts.stacks.values().filter(|stack| deployed.stored(stack).is_ok());
    let mut wanted = Vec::new();
    for stack in stacks {
        let moves =
            facts.moves.arrivals.keys().filter(|(_, to)| *to == stack.id).map(|(from, _)| (from, false));
        let sources: Vec<_> =
            moves.chain(facts.moves.renames.get(&stack.id).map(|old| (old, true))).collect();
        for id in sources.iter().map(|(from, _)| *from).chain([&stack.id]) {
            let state = deployed.beside(stack).stored(&id.to_string())?;
            if let Some((from, to)) = state.and_then(|state| records::stopped_move(id, state)) {
                let settling =
                    Transfer { from, to, is_rename: false, resources: Vec::new(), is_settling: true };
                return Ok(Some((settling, stack)));
            }
        }
        wanted.extend(sources.into_iter().map(|(from, is_rename)| (is_rename, from, stack)));
    }
    wanted.sort_by_key(|(is_rename, ..)| !is_rename);
    for (is_rename, from, stack) in wanted {
        let (states, to) = (deployed.beside(stack), &stack.id);
        let resources = match is_rename {
            true => renaming(facts, states, from, stack)?,
            false => Some(arriving(facts, states, from, to)?).filter(|moved| !moved.is_empty()),
        };
        if let Some(resources) = resources {
            Problems::check(obstacles(facts, states, from, stack))?;
            let transfer =
                Transfer { from: from.clone(), to: to.clone(), is_rename, resources, is_settling: false };
            return Ok(Some((transfer, stack)));
        }
    }
    Ok(None)
}

fn state_of<'a>(states: &'a States, id: &StackId) -> Option<&'a State> {
    states.deployed(&id.to_string()).ok().flatten()
}

fn has_resources(state: &State) -> bool {
    state.declared().next().is_some()
}

fn moved(resource: &StateResource, name: &str) -> Moved {
    Moved { from: resource.urn.clone(), token: resource.token.clone(), name: name.to_owned() }
}

fn awaits_rename(facts: &Facts, states: &States, id: &StackId) -> bool {
    let old = facts.moves.renames.get(id).and_then(|old| state_of(states, old));
    old.is_some_and(|old| !old.is_emptied())
        && !state_of(states, id).is_some_and(|it| has_resources(it) && !it.is_moved())
}

/// The resources that a rename brings, or `None` if there is nothing to rename.
fn renaming(facts: &Facts, states: &States, from: &StackId, stack: &Stack) -> Result<Option<Vec<Moved>>> {
    let (to, is_in_code) = (&stack.id, facts.in_code.contains(from));
    let Some(old) = states.deployed(&from.to_string())?.filter(|old| !old.is_emptied()) else {
        return Ok(None);
    };
    let own = state_of(states, to);
    if own.is_some() && (is_in_code || !has_resources(old)) {
        return Ok(None);
    }
    let rival = facts.moves.renames.iter().find(|(new, old)| *old == from && *new != to);
    let (fault, hint) = match rival {
        _ if is_in_code => (
            "which the code still has".to_owned(),
            "remove that stack from its factory; to take only some of its resources, use `moved_from`"
                .to_owned(),
        ),
        Some((rival, _)) => (
            format!("and so is `{rival}`"),
            "rename it to one stack, and let the other take its resources with `moved_from`".to_owned(),
        ),
        None if own.is_some_and(has_resources) => (
            "and both have deployed resources".to_owned(),
            "destroy the one that is a second copy, or drop `from` and take what you need with `moved_from`"
                .to_owned(),
        ),
        None if !stack.file.left_behind.is_empty() => (
            format!("whose file has secrets that its own lacks: {}", quoted(&stack.file.left_behind)),
            format!(
                "ciphertext is carried over only with its key, and into a file that has no key yet; set each with \
                 `cargo xtask config set KEY --secret --stack {to}`, or delete the old file if none is needed"
            ),
        ),
        None => {
            let live = old.live().filter(|it| !it.external && !it.token.starts_with(PROVIDER_PREFIX));
            return Ok(Some(live.map(|it| moved(it, it.name())).collect()));
        }
    };
    bail!(Problem::new(format!("it is renamed from `{from}`, {fault}")).in_stack(to).hint(hint))
}

/// What `to` has yet to take over from `from`.
fn arriving(facts: &Facts, states: &States, from: &StackId, to: &StackId) -> Result<Vec<Moved>> {
    let arrivals = facts.moves.arrivals.get(&(from.clone(), to.clone())).map_or(&[][..], Vec::as_slice);
    let (source, own) = (states.deployed(&from.to_string())?, state_of(states, to));
    let is_free = |it: &&StateResource| !facts.moves.keeps(from, it);
    let (mut found, mut problems) = (Vec::<Moved>::new(), Vec::new());
    for arrival in arrivals {
        let (theirs, ours) = (arrival.among(source), arrival.among(own));
        let is_other = |(other, it): &(&StackId, &Arrival)| (*other, &it.name) != (to, &arrival.name);
        let (fault, hint) = match theirs.iter().copied().find(is_free) {
            Some(old) if !ours.is_empty() && ours.iter().all(|it| it.id != old.id) => (
                "but each stack has deployed one of its own".to_owned(),
                "to delete the one there, drop `moved_from`; to delete the one here, first deploy without it"
                    .to_owned(),
            ),
            Some(old) => match facts.moves.leaving(from).filter(is_other).find(|(_, it)| it.is(old)) {
                Some((other, rival)) => (
                    format!("and so is {} of `{other}`", code(&rival.name)),
                    "a resource has one owner: drop `moved_from` from one of them".to_owned(),
                ),
                None => {
                    found.push(moved(old, &arrival.name));
                    continue;
                }
            },
            None if !ours.is_empty() => continue,
            None if !theirs.is_empty() => (
                "whose code still declares it".to_owned(),
                "remove it there; if they are two resources, drop `moved_from`".to_owned(),
            ),
            None => {
                // A child that a component gains after its move is simply new.
                let mut siblings = arrivals.iter().filter(|it| it.declared_on == arrival.declared_on);
                let is_done = siblings.any(|it| !it.among(own).is_empty());
                // A grant or a trigger comes under the name that it has, and its next update renames it.
                let has_no_heir =
                    |it: &&StateResource| !facts.moves.leaving(from).any(|(_, other)| other.is(it));
                let live = source.into_iter().flat_map(State::live).filter(is_free).filter(has_no_heir);
                let kin: Vec<_> = live.filter(|it| !is_done && arrival.may_be(it)).collect();
                if !kin.is_empty() {
                    found.retain(|it| kin.iter().all(|old| old.urn != it.from));
                    found.extend(kin.into_iter().map(|old| moved(old, old.name())));
                    continue;
                }
                let is_unclaimed = |it: &&StateResource| {
                    let is_taken =
                        facts.moves.leaving(from).any(|(_, other)| other.is(it) || other.may_be(it));
                    it.token == arrival.token && !is_taken && !facts.allows_destroying(from, it.name())
                };
                let components = source.into_iter().flat_map(|it| &it.resources).filter(|it| !it.custom);
                let mut alike = source
                    .into_iter()
                    .flat_map(State::live)
                    .chain(components)
                    .filter(is_free)
                    .filter(is_unclaimed);
                let Some(alike) = alike.next().filter(|_| !is_done) else { continue };
                (
                    format!("which has none of that name, and would delete its {}", code(alike.name())),
                    format!(
                        "if that is the one, add {}, or give its component the name that it had there as an alias; \
                         if not, drop `moved_from`",
                        code(format!(".alias({:?})", alike.name()))
                    ),
                )
            }
        };
        problems.push(
            Problem::new(format!("{} is moved from `{from}`, {fault}", code(&arrival.name)))
                .in_stack(to)
                .hint(hint),
        );
    }
    Problems::check(problems)?;
    Ok(found)
}

/// What stops the two states from being rewritten. Their locks and pending operations are judged as they are exported.
fn obstacles(facts: &Facts, states: &States, from: &StackId, stack: &Stack) -> Vec<Problem> {
    let (to, mut problems) = (&stack.id, Vec::new());
    if let Some(own) = states.stored(&to.to_string()).ok().flatten() {
        problems.extend(history::belongs_to_others(facts, stack, own));
        problems.extend(records::refusal(to, own));
    }
    let Some(source) = state_of(states, from) else { return problems };
    problems.extend(records::refusal(from, source));
    let refusal = |fault: &str, hint: String| {
        Problem::new(format!("it takes over from `{from}`, which {fault}")).in_stack(to).hint(hint)
    };
    if !source.deploy().is_some_and(|last| facts.is_ours(&last) || facts.request.allowed.take_over) {
        let hint =
            format!("only a split stops its program from creating them again: cargo xtask split {from} {to}");
        problems.push(refusal("this workspace did not deploy", hint));
    }
    if facts.in_code.contains(from) && !facts.stacks.contains_key(from) {
        problems.push(refusal("is not in this run", format!("deploy both: cargo xtask deploy {from} {to}")));
    }
    problems
}

/// Refuses to change a stack while it has what the code gives to another, which would then be deleted.
pub(crate) fn spoken_for(facts: &Facts, stack: &Stack, deployed: &Deployed) -> Option<Problem> {
    let (id, states) = (&stack.id, deployed.beside(stack));
    let state = Some(state_of(states, id)?);
    let is_there = |arrival: &Arrival| arrival.among(state).iter().any(|it| !facts.moves.keeps(id, it));
    let takes_it = |(new, old): &(&StackId, &StackId)| {
        *old == id
            && !facts.in_code.contains(id)
            && states.has(&new.to_string())
            && awaits_rename(facts, states, new)
    };
    let (heir, what) = match facts.moves.leaving(id).find(|(_, arrival)| is_there(arrival)) {
        Some((to, arrival)) => (to, format!("its {}", code(&arrival.name))),
        None => (facts.moves.renames.iter().find(takes_it)?.0, "all that it has".to_owned()),
    };
    let problem = Problem::new(format!("`{heir}` has yet to take over {what}"));
    Some(problem.in_stack(id).hint(format!("make the move first: cargo xtask deploy {heir}")))
}

/// The proof of a move: the steps that remain after it neither replace nor delete what it brought. A protected
/// stack has the same rule for every resource.
pub(crate) fn damage(
    facts: &Facts,
    stack: &Stack,
    state: Option<&State>,
    transfers: &[Transfer],
    steps: &[Step],
) -> Option<Problem> {
    let brought = transfers.iter().filter(|it| it.to == stack.id).flat_map(|it| &it.resources);
    let brought: BTreeSet<_> = brought.map(|it| it.name.as_str()).collect();
    let asked = facts.replacements(&stack.id, state);
    let is_lost = |step: &&Step| {
        let is_replaceable = stack.program().resources.get(&step.name).is_some_and(|it| it.replaceable);
        let is_meant = step.op == Op::Replace && (is_replaceable || asked.contains(&step.urn));
        // A child that a provider builds is in no program, and comes with its component.
        let is_inside = urn::builder(stack.program(), &step.urn).is_some_and(|builder| {
            brought.iter().any(|name| stack.program().resources.get(*name) == Some(builder))
        });
        let mut urns = [&step.urn].into_iter().chain(&step.former_urn);
        step.op.is_destructive()
            && !step.old_copy
            && !is_meant
            && (is_inside || urns.any(|it| brought.contains(urn::name(it))))
    };
    let lost: Vec<_> = steps.iter().filter(is_lost).filter(|_| !stack.is_protected(state)).collect();
    let verb = |step: Option<&Step>| step.map_or("delete or replace", Step::verb);
    steps::needs_leave(facts, stack, &lost, verb, "in the deploy that moves it here")
}

/// The stacks of this environment that a move emptied, each with those that still read it.
pub(crate) fn emptied<'a>(facts: &Facts, states: &'a States, env: &str) -> Vec<(StackId, Option<String>)> {
    let is_left =
        |state: &'a State| state.is_emptied() && state.deploy().is_some_and(|last| facts.is_ours(&last));
    let left = states.readable().filter(|(_, state)| is_left(state));
    let with_readers = |id: StackId| {
        let readers = states.readers(&id.to_string()).into_iter().map(|reader| reader.name);
        // A state that cannot be read may be a reader's.
        let readers: Vec<_> = readers.chain(states.unreadable().map(|(name, _)| name)).collect();
        (id, (!readers.is_empty()).then(|| names(readers)))
    };
    let ids = left.filter_map(|(name, _)| name.parse::<StackId>().ok());
    ids.filter(|id| id.env() == env && !facts.in_code.contains(id)).map(with_readers).collect()
}
