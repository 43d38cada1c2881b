//! What a run has worked out from each state, so that one that has not changed costs nothing to look at again.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::State;
use parking_lot::Mutex;

use crate::planner::deployed::States;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Secrets {
    Encrypted,
    Decrypted,
}

/// The last form of each state, by the backend's address. It never stands in for a read.
#[derive(Default)]
pub(crate) struct Seen(Mutex<BTreeMap<(String, Secrets), States>>);

impl Seen {
    /// Adds a state that was just read to `states`.
    pub(super) fn add(
        &self,
        states: &mut States,
        address: &str,
        name: &str,
        state: Arc<State>,
        secrets: Secrets,
    ) {
        let mut backends = self.0.lock();
        let seen = backends.entry((address.to_owned(), secrets)).or_default();
        let last_hash = seen.stored(name).ok().flatten().and_then(|last| last.stored_hash.as_ref());
        if last_hash.is_none() || last_hash != state.stored_hash.as_ref() {
            seen.insert_shared(name, Ok(Some(state)));
        }
        states.copy_from(seen, name);
    }
}
