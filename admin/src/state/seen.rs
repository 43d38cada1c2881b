//! What a run has worked out about each state and each backend, so that a second look costs little.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use engine::{Pulumi, State};
use parking_lot::Mutex;
use utils::config::Environment;

use crate::planner::deployed::States;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Secrets {
    Encrypted,
    Decrypted,
}

#[derive(Default)]
pub(crate) struct Seen {
    /// The last form of each state, by the backend's address. It never stands in for a read.
    states: Mutex<BTreeMap<(String, Secrets), States>>,
    /// By the names of the environment that reads and of the one that is read.
    clients: Mutex<BTreeMap<(String, String), Vec<Pulumi>>>,
    /// The addresses of the backends that nothing depends on, and that have failed once.
    out_of_reach: Mutex<BTreeSet<String>>,
    /// The states that were asked for by name and denied, each after the environment that asked.
    denied: Mutex<BTreeSet<(String, String)>>,
    noted: Mutex<BTreeSet<String>>,
}

impl Seen {
    pub(super) fn clients(
        &self,
        caller: &Environment,
        owner: &Environment,
        find: impl FnOnce() -> Result<Vec<Pulumi>>,
    ) -> Result<Vec<Pulumi>> {
        match self.clients.lock().entry((caller.name.clone(), owner.name.clone())) {
            Entry::Occupied(known) => Ok(known.get().clone()),
            Entry::Vacant(unknown) => Ok(unknown.insert(find()?).clone()),
        }
    }

    pub(super) fn is_out_of_reach(&self, address: &str) -> bool {
        self.out_of_reach.lock().contains(address)
    }

    pub(super) fn set_out_of_reach(&self, address: &str) {
        self.out_of_reach.lock().insert(address.to_owned());
    }

    pub(super) fn was_denied(&self, caller: &Environment, name: &str) -> bool {
        self.denied.lock().contains(&(caller.name.clone(), name.to_owned()))
    }

    pub(super) fn set_denied(&self, caller: &Environment, name: &str) {
        self.denied.lock().insert((caller.name.clone(), name.to_owned()));
    }

    pub(super) fn is_first_note_on(&self, address: &str) -> bool {
        self.noted.lock().insert(address.to_owned())
    }

    /// Adds a state that was just read to `states`.
    pub(super) fn add(
        &self,
        states: &mut States,
        address: &str,
        name: &str,
        state: Arc<State>,
        secrets: Secrets,
    ) {
        let mut backends = self.states.lock();
        let seen = backends.entry((address.to_owned(), secrets)).or_default();
        let last_hash = seen.stored(name).ok().flatten().and_then(|last| last.stored_hash.as_ref());
        if last_hash.is_none() || last_hash != state.stored_hash.as_ref() {
            seen.insert_shared(name, Ok(Some(state)));
        }
        states.copy_from(seen, name);
    }
}
