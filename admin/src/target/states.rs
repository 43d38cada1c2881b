//! The states that a command has read, so that each costs one call of the CLI.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use engine::{Pulumi, State, Value};
use parking_lot::Mutex;

type Slot = Arc<Mutex<Option<Option<Arc<State>>>>>;

#[derive(Default)]
pub struct States {
    /// By backend, stack, and whether its secrets are revealed.
    slots: Mutex<BTreeMap<(String, String, bool), Slot>>,
    /// The stacks of each backend.
    lists: Mutex<BTreeMap<String, Arc<Vec<String>>>>,
}

impl States {
    /// `None` if the backend has no such stack. Secrets stay encrypted.
    pub fn get(&self, pulumi: &Pulumi) -> Result<Option<Arc<State>>> {
        self.load(pulumi, false)
    }

    /// The state of a stack that is deployed.
    pub fn deployed(&self, pulumi: &Pulumi) -> Result<Option<Arc<State>>> {
        Ok(self.get(pulumi)?.filter(|state| state.is_deployed()))
    }

    /// With every secret decrypted, our own record included.
    pub fn revealed(&self, pulumi: &Pulumi) -> Result<Option<Arc<State>>> {
        self.load(pulumi, true)
    }

    /// With the values that `pick` gives decrypted, which costs a call only if one of them is secret.
    pub fn readable(
        &self,
        pulumi: &Pulumi,
        pick: impl Fn(&State) -> Vec<&Value>,
    ) -> Result<Option<Arc<State>>> {
        match self.get(pulumi)? {
            Some(state) if pick(&state).into_iter().any(Value::has_secret) => self.revealed(pulumi),
            state => Ok(state),
        }
    }

    /// Makes the next look read the backend again.
    pub fn forget(&self, pulumi: &Pulumi) {
        let mut slots = self.slots.lock();
        slots.remove(&key(pulumi, false));
        slots.remove(&key(pulumi, true));
    }

    /// Takes a state that was just read in place of the known one.
    pub fn replace(&self, pulumi: &Pulumi, state: Option<State>) {
        self.forget(pulumi);
        let slot = Arc::new(Mutex::new(Some(state.map(Arc::new))));
        self.slots.lock().insert(key(pulumi, false), slot);
    }

    /// Every stack on the backend, as `project/stack`, when it was first asked.
    pub fn listed(&self, pulumi: &Pulumi) -> Result<Arc<Vec<String>>> {
        let mut lists = self.lists.lock();
        if let Some(known) = lists.get(pulumi.backend().url()) {
            return Ok(known.clone());
        }
        let stacks = Arc::new(pulumi.list_stacks()?);
        lists.insert(pulumi.backend().url().to_owned(), stacks.clone());
        Ok(stacks)
    }

    fn load(&self, pulumi: &Pulumi, revealed: bool) -> Result<Option<Arc<State>>> {
        let slot = self.slots.lock().entry(key(pulumi, revealed)).or_default().clone();
        let mut slot = slot.lock();
        if slot.is_none() {
            *slot = Some(if revealed { pulumi.revealed_state()? } else { pulumi.state()? }.map(Arc::new));
        }
        Ok(slot.clone().flatten())
    }
}

fn key(pulumi: &Pulumi, revealed: bool) -> (String, String, bool) {
    (pulumi.backend().url().to_owned(), pulumi.stack_name(), revealed)
}
