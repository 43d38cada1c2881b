//! Which stacks make their deletes before a given one.
//!
//! A reader's come before its upstream's. After a move, or a change that turns a read around, the reads may form a
//! circle or no longer show a use. So the inputs of the resources that are to go count too.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use engine::State;
use engine::state::StateResource;

use super::deployed::States;

type Rank<'a> = (usize, usize, bool, &'a str);

pub(super) struct DeleteOrder<'a> {
    states: &'a States,
    stack: &'a str,
    /// The resources that each stack is about to delete.
    going: BTreeMap<&'a str, Vec<&'a StateResource>>,
    own_rank: OnceCell<Rank<'a>>,
}

impl<'a> DeleteOrder<'a> {
    /// `deleted` are the ids of what `stack` is about to delete.
    pub fn new(states: &'a States, stack: &'a str, deleted: &[String]) -> Self {
        let mut going: BTreeMap<_, Vec<_>> =
            states.readable().map(|(name, state)| (name, state.waiting().collect())).collect();
        let own = states.deployed(stack).ok().flatten().into_iter().flat_map(State::owned);
        going.insert(stack, own.filter(|it| deleted.contains(&it.id)).collect());
        Self { states, stack, going, own_rank: OnceCell::new() }
    }

    /// The stacks whose leftovers use what this one deletes. A run that did not finish may have left anything over.
    pub fn users(&self) -> impl Iterator<Item = (&'a str, &'a State)> {
        let is_user = |(name, state): &(&str, &State)| {
            let uses_it = |it: &StateResource| self.is_user(it, self.stack);
            let is_unfinished_user = || state.is_unfinished() && state.owned().any(uses_it);
            *name != self.stack && (state.waiting().any(uses_it) || is_unfinished_user())
        };
        self.states.readable().filter(is_user)
    }

    /// Whether a reader, direct or not, whose own deletes wait makes them first.
    pub fn goes_first(&self, reader: &'a str) -> bool {
        self.rank(reader) < *self.own_rank.get_or_init(|| self.rank(self.stack))
    }

    /// In a circle the inputs decide. Where they do not, the stack that is giving up a read goes first.
    fn rank(&self, stack: &'a str) -> Rank<'a> {
        let keeps_its_reads =
            !self.states.deployed(stack).ok().flatten().is_some_and(State::has_dropped_reads);
        (self.reach(stack, true), self.reach(stack, false), keeps_its_reads, stack)
    }

    /// How many stacks use what this one deletes, directly or through others.
    fn reach(&self, stack: &'a str, counts_readers: bool) -> usize {
        let (mut found, mut pending) = (BTreeSet::from([stack]), vec![stack]);
        while let Some(used) = pending.pop() {
            let users = self.going.iter().filter(|(_, going)| going.iter().any(|it| self.is_user(it, used)));
            let readers = counts_readers.then(|| self.states.readers(used)).into_iter().flatten();
            let next = users.map(|(name, _)| *name).chain(readers.map(|reader| reader.name));
            pending.extend(next.filter(|name| found.insert(name)));
        }
        found.len()
    }

    fn is_user(&self, resource: &StateResource, of: &str) -> bool {
        self.going.get(of).into_iter().flatten().any(|it| !it.retain_on_delete && resource.mentions(it))
    }
}
