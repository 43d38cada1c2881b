//! Reading states from the backends. Each read says what is there now, and one that finds no change is cheap.

pub(crate) mod parallel;
mod seen;

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use engine::{Pulumi, ReadStates, Sealed, State, Status, Value};
use seen::Secrets;
pub(crate) use seen::Seen;

use crate::planner::coarse;
use crate::planner::deployed::{Deployed, LockHolder, States, Unreadable};
use crate::planner::facts::Stack;
use crate::planner::guards::history;
use crate::target::Target;
use crate::workspace::git;

/// What to read for some stacks. Whatever a [`Deployed`] already has is not read again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Their own states.
    Own,
    /// Those, and the states that their programs read.
    Upstreams,
    /// Their locks, and how their last commits stand to this checkout. Read their states first.
    Activity,
    /// Every state on their backends.
    Backend,
}

#[derive(Clone, Copy)]
pub(crate) struct StateStore<'a> {
    pub target: &'a Target,
    pub seen: &'a Seen,
    /// How many states are read at once where that takes the CLI.
    pub jobs: usize,
}

impl StateStore<'_> {
    pub fn read(&self, deployed: &mut Deployed, stacks: &[&Stack], reach: Reach) -> Result<()> {
        if reach == Reach::Activity {
            return self.read_activity(deployed, stacks);
        }
        let mut by_backend = BTreeMap::<_, Vec<&Stack>>::new();
        stacks
            .iter()
            .for_each(|stack| by_backend.entry((&stack.backend, stack.id.env())).or_default().push(stack));
        for ((address, _), stacks) in by_backend {
            let Some(first) = stacks.first() else { continue };
            let backend = self.target.reader(&first.id)?;
            let states = deployed.backends.entry(address.clone()).or_default();
            let own: Vec<_> = stacks.iter().map(|stack| stack.id.to_string()).collect();
            let reads =
                stacks.iter().flat_map(|stack| &stack.program().reads).filter(|_| reach == Reach::Upstreams);
            if reach == Reach::Backend && !states.is_whole {
                self.load_all(states, &backend)?;
            }
            self.load(states, &backend, own.iter().chain(reads.clone().map(|(name, _)| name)));

            // Decrypting takes a key, so only the secrets that will be compared or masked are opened.
            let mut secretive: BTreeSet<_> = own.iter().cloned().collect();
            for (name, read) in reads {
                let is_secret = |it: &State| {
                    read.exports.iter().filter_map(|name| it.outputs().get(name)).any(Value::has_secret)
                };
                if holds(states, name, is_secret) {
                    secretive.insert(name.clone());
                }
            }
            let mut in_question: BTreeSet<_> = own.iter().cloned().collect();
            in_question.extend(stacks.iter().flat_map(|stack| stack.program().reads.keys()).cloned());
            if reach == Reach::Backend {
                in_question
                    .extend(states.downstream(own.iter().map(String::as_str)).into_iter().map(str::to_owned));
                find_running(states, &backend, &in_question);
            }
            if reach != Reach::Own {
                self.load_for_the_coarse_rule(states, &backend, &in_question);
            }
            self.reveal(states, &backend, secretive);
        }
        Ok(())
    }

    /// Reads those of the named states that `states` lacks.
    pub fn load<'n>(&self, states: &mut States, backend: &Pulumi, names: impl Iterator<Item = &'n String>) {
        let names: BTreeSet<_> = names.map(String::as_str).filter(|name| !states.has(name)).collect();
        self.add(states, backend, backend.states(&Vec::from_iter(names), self.jobs));
    }

    /// Reads every state on the backend that `states` lacks.
    fn load_all(&self, states: &mut States, backend: &Pulumi) -> Result<()> {
        let read = backend.all_states(|name| !states.has(name), self.jobs)?;
        self.add(states, backend, read);
        states.is_whole = true;
        Ok(())
    }

    fn add(&self, states: &mut States, backend: &Pulumi, read: ReadStates) {
        let address = backend.backend().address();
        for (name, state) in read {
            match state {
                Ok(Some(state)) => self.seen.add(states, &address, &name, state, Secrets::Encrypted),
                Ok(None) => states.insert(&name, Ok(None)),
                Err(error) => states.insert(&name, Err(unreadable(error))),
            }
        }
    }

    /// Reads what else it takes to tell what these stacks use, if one of them has no record of that.
    pub fn load_for_the_coarse_rule(&self, states: &mut States, backend: &Pulumi, stacks: &BTreeSet<String>) {
        let mut missing = coarse::missing(states, stacks.iter().map(String::as_str));
        while !missing.states.is_empty() {
            self.load(states, backend, missing.states.iter());
            missing = coarse::missing(states, stacks.iter().map(String::as_str));
        }
        self.reveal(states, backend, missing.secrets);
        for name in missing.last_updates {
            // A stack whose history cannot be read counts as never updated, which holds the most back.
            let last_update = backend.for_stack(&name).last_update().unwrap_or_default();
            states.last_updates.insert(name, last_update);
        }
    }

    fn reveal(&self, states: &mut States, backend: &Pulumi, names: BTreeSet<String>) {
        let (mut closed, mut sealed) = (Vec::new(), Vec::new());
        for name in &names {
            if let Ok(Some(state)) = states.stored(name)
                && states.undecrypted(name).is_none()
                && state.is_encrypted()
            {
                closed.push(name);
                sealed.push(Sealed { stack: name, state });
            }
        }
        let address = backend.backend().address();
        for (name, revealed) in closed.into_iter().zip(backend.reveal_all(&sealed, self.jobs)) {
            match revealed {
                Ok(state) => self.seen.add(states, &address, name, state, Secrets::Decrypted),
                Err(error) => states.reveal(name, Err(unreadable(error))),
            }
        }
    }

    fn read_activity(&self, deployed: &mut Deployed, stacks: &[&Stack]) -> Result<()> {
        let locks = parallel::each(stacks, self.jobs, |stack| {
            let reader = self.target.reader(&stack.id)?;
            let locks = reader.locks_since(deployed.stored(stack).ok().flatten())?;
            let holders =
                locks.iter().map(|lock| LockHolder { who: lock.to_string(), is_alive: lock.is_alive() });
            anyhow::Ok((stack.id.clone(), holders.collect()))
        });
        deployed.locks.extend(locks.into_iter().collect::<Result<Vec<_>>>()?);
        let commit = |stack: &&Stack| history::commit_in_question(stack, deployed.state(stack).ok()??);
        for commit in stacks.iter().filter_map(commit).collect::<BTreeSet<_>>() {
            let ancestry = git::ancestry(self.target.workspace.root(), &commit);
            deployed.commits.insert(commit, ancestry);
        }
        Ok(())
    }
}

/// Notes which of these stacks are unfinished because their run is still at work.
fn find_running(states: &mut States, backend: &Pulumi, stacks: &BTreeSet<String>) {
    for name in stacks {
        // With pending operations it counts as running anyway.
        let is_in_doubt =
            |state: &State| state.pending_operations.is_empty() && state.status() == Status::Unfinished;
        if !states.is_running(name) && holds(states, name, is_in_doubt) {
            let locks = backend.for_stack(name).visible_locks();
            if locks.is_none_or(|locks| locks.iter().any(|lock| lock.is_alive() != Some(false))) {
                states.running.insert(name.clone());
            }
        }
    }
}

fn holds(states: &States, name: &str, test: impl Fn(&State) -> bool) -> bool {
    states.stored(name).ok().flatten().is_some_and(test)
}

fn unreadable(error: anyhow::Error) -> Unreadable {
    Unreadable(format!("{error:#}"))
}
