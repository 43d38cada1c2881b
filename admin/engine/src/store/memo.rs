//! Work that is done once a process, or once for each version of a stack.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;

pub(crate) struct Memo<K, V>(Mutex<BTreeMap<K, Arc<Mutex<Option<V>>>>>);

impl<K: Ord, V: Clone> Memo<K, V> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Threads with the same key wait for the first. An error is not kept.
    pub(crate) fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<V> {
        let slot = self.0.lock().entry(key).or_default().clone();
        let mut slot = slot.lock();
        let value = slot.take().map_or_else(make, Ok)?;
        Ok(slot.insert(value).clone())
    }
}

/// For each stack, what was made from the last version of it that was asked for.
pub(crate) struct Latest<V>(Mutex<BTreeMap<String, Arc<Slot<V>>>>);

type Slot<V> = Mutex<Option<Versioned<V>>>;

struct Versioned<V> {
    version: String,
    value: V,
}

impl<V> Default for Latest<V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<V: Clone> Latest<V> {
    /// The value for this version, if it is there without any work or waiting.
    pub(crate) fn ready(&self, stack: &str, version: &str) -> Option<V> {
        let slot = self.0.lock().get(stack)?.clone();
        let slot = slot.try_lock()?;
        slot.as_ref().filter(|kept| kept.version == version).map(|kept| kept.value.clone())
    }

    /// Threads with the same stack wait for the first. An error is not kept.
    pub(crate) fn get(&self, stack: &str, version: &str, make: impl FnOnce() -> Result<V>) -> Result<V> {
        let slot = self.0.lock().entry(stack.to_owned()).or_default().clone();
        let mut slot = slot.lock();
        if let Some(kept) = slot.as_ref().filter(|kept| kept.version == version) {
            return Ok(kept.value.clone());
        }
        let value = make()?;
        *slot = Some(Versioned { version: version.to_owned(), value: value.clone() });
        Ok(value)
    }
}
