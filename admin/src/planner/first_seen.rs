//! What a run remembers of a state, to tell at the stack's turn whether another run has come between.

use std::collections::BTreeSet;

use engine::{State, Status};

/// What a stack's state was when the run first read it.
pub(crate) struct FirstSeen {
    pub had_a_deploy: bool,
    pub was_being_destroyed: bool,
    /// The runs that had deployed it last, under its present name and under its former one.
    pub runs: BTreeSet<String>,
    /// The logical names of its cloud resources.
    pub resources: BTreeSet<String>,
}

impl FirstSeen {
    /// `former` is the state under the name that the stack is renamed from, which this run may make its own.
    pub fn of(own: Option<&State>, former: Option<&State>) -> Self {
        let both = || own.into_iter().chain(former);
        Self {
            had_a_deploy: own.and_then(State::deploy).is_some(),
            was_being_destroyed: both().any(|state| state.status() == Status::BeingDestroyed),
            runs: both().filter_map(State::deploy).map(|last| last.run).collect(),
            resources: both().flat_map(State::owned).map(|it| it.name().to_owned()).collect(),
        }
    }
}
