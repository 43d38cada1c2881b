//! Work that is done once a process.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use parking_lot::Mutex;

pub(super) struct Memo<K, V>(Mutex<BTreeMap<K, Arc<Mutex<Option<V>>>>>);

impl<K: Ord, V: Clone> Memo<K, V> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// Threads with the same key wait for the first. An error is not kept.
    pub(super) fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<V> {
        let slot = self.0.lock().entry(key).or_default().clone();
        let mut slot = slot.lock();
        let value = slot.take().map_or_else(make, Ok)?;
        Ok(slot.insert(value).clone())
    }
}
