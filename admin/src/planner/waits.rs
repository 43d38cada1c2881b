//! Delete last: a stack's deletes wait until no reader can still be using what they remove.
//!
//! The answer comes from the states alone, so it is the same after a kill, on another machine, and for readers
//! that are outside the run or are not ours.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use engine::receipt::{DeployedRead, Removal};
use engine::{Op, Properties, State, Step, Value};
use utils::program::Source;

use super::delete_order::DeleteOrder;
use super::deployed::States;
use super::facts::{Facts, Stack};
use crate::report::Wait;

/// An on-demand stack that nobody has deployed for this long holds no delete back.
const FORGOTTEN: Duration = Duration::from_secs(3 * 24 * 3600);

/// The exports that stacks will have, where their states do not show them yet.
pub(crate) type Upcoming = BTreeMap<String, Properties>;

/// The stacks that a removal waits for. If it only drops exports, only their readers count.
pub(crate) fn blockers(
    facts: &Facts,
    states: &States,
    stack: &str,
    removal: &Removal,
    upcoming: &Upcoming,
) -> Vec<String> {
    let state = states.deployed(stack).ok().flatten();
    let dropped = state.map(|it| dropped(it, &removal.exports)).unwrap_or_default();
    let (readers, is_dropped) = (states.readers(stack), |read: &&DeployedRead| {
        read.export.as_ref().is_none_or(|it| dropped.contains(it))
    });
    let loses_an_export = |name: &str| {
        !dropped.is_empty()
            && (states.stored(name).is_err()
                || readers.iter().any(|it| it.name == name && it.reads.iter().any(is_dropped)))
    };
    let concerns_all = !removal.deleted.is_empty() || removal.gives_up_a_read;
    let behind = not_moved_on(facts, states, stack, removal, upcoming).into_iter();
    behind
        .filter(|name| !facts.disregards(name) && (concerns_all || loses_an_export(name)))
        .map(str::to_owned)
        .collect()
}

/// The stacks that may still use an old value. One may be passed on, so readers of readers count too.
fn not_moved_on<'a>(
    facts: &Facts,
    states: &'a States,
    stack: &'a str,
    removal: &Removal,
    upcoming: &Upcoming,
) -> BTreeSet<&'a str> {
    // A state that cannot be read may be a reader's.
    let mut found: BTreeSet<_> = states.unreadable().map(|(name, _)| name).collect();
    let is_forgotten = |state: &State| facts.idle_for(state).is_some_and(|idle| idle > FORGOTTEN);
    let order = DeleteOrder::new(states, stack, &removal.deleted);
    found.extend(order.users().filter(|(_, state)| !is_forgotten(state)).map(|(name, _)| name));
    let (mut seen, mut pending) = (BTreeSet::from([stack]), vec![stack]);
    while let Some(upstream) = pending.pop() {
        let deployed = states.deployed(upstream).ok().flatten().map(State::exports);
        let own = (upstream == stack).then_some(&removal.exports);
        let Some(exports) = own.or(upcoming.get(upstream)).or(deployed) else { continue };
        for reader in states.readers(upstream) {
            let uses_a_value = reader.reads.iter().any(|read| read.export.as_deref() != Some(""));
            if reader.name == stack
                || !uses_a_value
                || !reader.state.is_deployed()
                || facts.disregards(reader.name)
                || is_forgotten(reader.state)
            {
                continue;
            }
            if reader.state.is_unfinished()
                || reader.reads.iter().any(|read| is_behind(read, exports))
                || (reader.state.is_waiting() && order.goes_first(reader.name))
            {
                found.insert(reader.name);
            }
            pending.extend(seen.insert(reader.name).then_some(reader.name));
        }
    }
    found
}

/// A secret that could not be decrypted may have changed.
fn is_behind(read: &DeployedRead, exports: &Properties) -> bool {
    let is_current = |(name, used): (&String, &Value)| {
        !used.has_unknown() && exports.get(name).is_some_and(|now| now.revealed() == used.revealed())
    };
    !read.values.as_ref().is_some_and(|values| values.iter().all(is_current))
}

/// What waits in a deployed stack, and for whom. With no readers left in it, the next update finishes.
pub(crate) fn of_state(facts: &Facts, states: &States, stack: &str) -> Option<Wait> {
    let state = states.deployed(stack).ok().flatten().filter(|state| state.is_waiting())?;
    let (resources, deleted) = state.waiting().map(|it| (it.name().to_owned(), it.id.clone())).unzip();
    let gives_up_a_read = state.has_links() || state.has_dropped_reads();
    let removal = Removal { exports: state.exports().clone(), deleted, gives_up_a_read };
    let readers = blockers(facts, states, stack, &removal, &Upcoming::new());
    Some(Wait { readers, resources, exports: dropped(state, &removal.exports) })
}

/// What would wait after a preview's steps, if anything would.
pub(crate) fn of_preview(
    facts: &Facts,
    states: &States,
    stack: &str,
    steps: &[Step],
    upcoming: &Upcoming,
) -> Option<Wait> {
    let state = states.deployed(stack).ok().flatten().filter(|state| state.may_be_read())?;
    let deletes = steps.iter().filter(|step| step.op.is_destructive() && !step.deletes_first);
    let (resources, deleted) = deletes.map(|step| (step.name.clone(), step.id.clone())).unzip();
    let removal = Removal { exports: upcoming.get(stack)?.clone(), deleted, gives_up_a_read: false };
    let readers = blockers(facts, states, stack, &removal, upcoming);
    (!readers.is_empty()).then(|| Wait { readers, resources, exports: dropped(state, &removal.exports) })
}

/// The deployed exports that are not among `exports`.
pub(crate) fn dropped(state: &State, exports: &Properties) -> Vec<String> {
    state.outputs().keys().filter(|name| !exports.contains_key(*name)).cloned().collect()
}

/// The readers of a resource that is deleted before it is replaced, which cannot wait for them.
pub(crate) fn broken_readers(states: &States, stack: &Stack, steps: &[Step]) -> Vec<String> {
    let name = stack.id.to_string();
    let doomed: Vec<_> = steps.iter().filter(|step| step.op == Op::Replace && step.deletes_first).collect();
    let Ok(Some(state)) = states.deployed(&name) else { return Vec::new() };
    let is_lost = |(export, value): &(&String, &Value)| {
        match stack.program().exports.get(*export) {
        Some(expr) => expr.references().any(|reference| {
            matches!(&reference.source, Source::Resource(source) if doomed.iter().any(|step| step.name == *source))
        }),
        // The code no longer says where it came from.
        None => {
            let resources = state.declared().filter(|it| doomed.iter().any(|step| step.id == it.id));
            resources.flat_map(|it| it.outputs.values()).any(|output| value.quotes(output))
        }
    }
    };
    let lost = state.outputs().iter().filter(is_lost).collect::<Vec<_>>();
    let (mut found, mut pending) = (BTreeSet::new(), vec![(name.as_str(), lost)]);
    while let Some((upstream, lost)) = pending.pop() {
        let uses = |read: &&DeployedRead| {
            lost.iter().any(|(name, _)| read.export.as_ref().is_none_or(|it| it == *name))
        };
        for reader in states.readers(upstream).into_iter().filter(|it| it.reads.iter().any(uses)) {
            if reader.name != name && found.insert(reader.name) {
                let is_passed_on =
                    |(_, value): &(&String, &Value)| lost.iter().any(|(_, it)| value.quotes(it));
                pending.push((reader.name, reader.state.outputs().iter().filter(is_passed_on).collect()));
            }
        }
    }
    found.into_iter().map(str::to_owned).collect()
}
