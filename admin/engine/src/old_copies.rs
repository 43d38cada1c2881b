//! Rewriting a state so that its old copies can be deleted one by one, or brought back into use.
//!
//! When the engine replaces a resource, it keeps the old copy under the same URN until it deletes it. `--target`
//! and `--exclude` go by URN, so they can tell the two apart only once the old copy is *set apart* under a URN of
//! its own. That is a matter between this crate and the engine: whatever reads a state or an event *rejoins* such a
//! URN, and shows an old copy like any other.

use std::collections::{BTreeMap, BTreeSet};

use crate::export::{Entry, Export};
use crate::origins::{Origin, Origins};
use crate::state::{ROOT_TYPE, StateResource};
use crate::urn;

/// An old copy that takes its successor's place.
#[derive(Debug, Clone, PartialEq)]
pub struct Revival {
    pub copy: Origin,
    /// The URN that the program gives it.
    pub urn: String,
    /// The URN of the resource that becomes an old copy in its stead, if there is one.
    pub displaces: Option<String>,
}

/// How to prepare a state for an update that deletes only some of what has to go.
#[derive(Debug, Clone, Default)]
pub struct Separation {
    /// Each cloud resource that has to go, with what it uses.
    pub leftovers: BTreeMap<Origin, Origins>,
    /// Those of them that an update will name with `--target`.
    pub targets: Origins,
}

impl Separation {
    /// The engine takes a `*` in a target for a wildcard, which a URN of its own makes harmless too.
    fn sets_apart(&self, origin: &Origin, urn: &str, is_old_copy: bool) -> bool {
        is_old_copy || (self.targets.contains(origin) && urn.contains('*'))
    }

    /// The URN by which the engine will know the resource.
    pub fn urn_of(&self, resource: &StateResource) -> String {
        let origin = resource.origin();
        if self.sets_apart(&origin, &resource.urn, resource.delete) {
            urn::set_apart(&resource.urn, origin.as_str())
        } else {
            resource.urn.clone()
        }
    }
}

impl Export {
    pub(crate) fn set_apart(&mut self, separation: &Separation) {
        let entries = &mut self.deployment.resources;
        let cloud_urns: BTreeSet<_> =
            entries.iter().filter(|it| it.is_cloud()).map(|it| it.urn.clone()).collect();
        let (mut urns, mut providers) = (BTreeMap::new(), BTreeMap::new());
        for entry in entries.iter_mut() {
            let origin = entry.origin();
            if separation.sets_apart(&origin, &entry.urn, entry.is_old_copy()) {
                let own_urn = urn::set_apart(&entry.urn, origin.as_str());
                providers.insert(format!("{}::{}", entry.urn, entry.id), format!("{own_urn}::{}", entry.id));
                entry.urn = own_urn;
                entry.rest.remove("delete");
                entry.rest.remove("aliases");
                // The engine deletes an old copy although it is protected, and this one must go the same way.
                entry.protect = false;
            }
            urns.insert(origin, entry.urn.clone());
        }

        let targets: BTreeSet<_> = separation.targets.iter().filter_map(|origin| urns.get(origin)).collect();
        for entry in entries.iter_mut() {
            if let Some(provider) = providers.get(&entry.provider) {
                entry.provider.clone_from(provider);
            }
            // A dependency by URN may have meant any copy. The record says which, and so orders the deletes.
            if let Some(used) = separation.leftovers.get(&entry.origin()) {
                let exact: Vec<_> = used.iter().filter_map(|origin| urns.get(origin)).cloned().collect();
                entry.dependencies.retain(|urn| !cloud_urns.contains(urn));
                entry.dependencies.extend(exact);
                let dependencies = entry.dependencies.clone();
                for urns in entry.property_dependencies.values_mut().flatten() {
                    urns.retain(|urn| dependencies.contains(urn));
                }
            }
            // The engine would insist on deleting whatever still depends on a target, such as an unused provider.
            if !targets.contains(&entry.urn) {
                entry.redirect(|urn| Some(urn.to_owned()).filter(|urn| !targets.contains(urn)));
                if targets.contains(&entry.parent) {
                    entry.parent.clear();
                }
            }
        }
        self.put_in_order();
    }

    /// Gives each entry that was set apart its URN back, as an old copy.
    pub fn rejoin(&mut self) {
        if self.resources().iter().all(|entry| urn::rejoined(&entry.urn).is_none()) {
            return;
        }
        let rejoined = |urn: &str| urn::rejoined(urn).unwrap_or_else(|| urn.to_owned());
        for entry in &mut self.deployment.resources {
            if let Some(urn) = urn::rejoined(&entry.urn) {
                entry.urn = urn;
                entry.rest.insert("delete".into(), true.into());
            }
            entry.provider = rejoined(&entry.provider);
            entry.redirect(|urn| Some(rejoined(urn)));
        }
        self.put_in_order();
    }

    pub(crate) fn revive(&mut self, revivals: &[Revival]) {
        let entries = &mut self.deployment.resources;
        for revival in revivals {
            let is_displaced = |entry: &&mut Entry| Some(&entry.urn) == revival.displaces.as_ref();
            for displaced in entries.iter_mut().filter(is_displaced) {
                displaced.rest.insert("delete".into(), true.into());
            }
            let Some(copy) = entries.iter_mut().find(|entry| entry.origin() == revival.copy) else {
                continue;
            };
            let former_reference = format!("{}::{}", copy.urn, copy.id);
            let reference = format!("{}::{}", revival.urn, copy.id);
            copy.urn.clone_from(&revival.urn);
            copy.rest.remove("delete");
            for user in entries.iter_mut().filter(|entry| entry.provider == former_reference) {
                user.provider.clone_from(&reference);
            }
        }
        self.put_in_order();
    }

    /// The engine wants each entry after all that it refers to, and an old copy after its successor. An edge that
    /// cannot point backwards, because it closes a circle or its other end is gone, is dropped.
    fn put_in_order(&mut self) {
        let entries = std::mem::take(&mut self.deployment.resources);
        let mut ordering = Ordering::of(&entries);
        (0..entries.len()).for_each(|position| ordering.place(position));

        let root = entries.iter().find(|entry| entry.token == ROOT_TYPE).map(|root| root.urn.clone());
        let mut earlier = BTreeSet::new();
        for mut entry in ordering.placed.iter().filter_map(|position| entries.get(*position)).cloned() {
            entry.redirect(|urn| Some(urn.to_owned()).filter(|urn| earlier.contains(urn)));
            if !entry.parent.is_empty() && !earlier.contains(&entry.parent) {
                entry.parent = root.clone().unwrap_or_default();
            }
            earlier.insert(entry.urn.clone());
            self.deployment.resources.push(entry);
        }
    }
}

/// A depth-first walk that places each entry after those that it needs.
struct Ordering<'a> {
    entries: &'a [Entry],
    /// The position of the entry that a URN means, which is an old copy only if nothing else has that URN.
    by_urn: BTreeMap<&'a str, usize>,
    by_provider_reference: BTreeMap<String, usize>,
    visited: BTreeSet<usize>,
    placed: Vec<usize>,
}

impl<'a> Ordering<'a> {
    fn of(entries: &'a [Entry]) -> Self {
        let (mut by_urn, mut by_provider_reference) = (BTreeMap::new(), BTreeMap::new());
        for (position, entry) in entries.iter().enumerate() {
            if !entry.is_old_copy() || !by_urn.contains_key(entry.urn.as_str()) {
                by_urn.insert(entry.urn.as_str(), position);
            }
            if entry.is_provider() {
                by_provider_reference.insert(format!("{}::{}", entry.urn, entry.id), position);
            }
        }
        Self { entries, by_urn, by_provider_reference, visited: BTreeSet::new(), placed: Vec::new() }
    }

    fn place(&mut self, position: usize) {
        let Some(entry) = self.entries.get(position) else { return };
        if !self.visited.insert(position) {
            return;
        }
        let urns = [entry.urn.as_str(), entry.parent.as_str()].into_iter().chain(entry.edges());
        let mut needed = Vec::from_iter(self.by_provider_reference.get(&entry.provider).copied());
        needed.extend(urns.filter_map(|urn| self.by_urn.get(urn).copied()));
        needed.into_iter().for_each(|other| self.place(other));
        self.placed.push(position);
    }
}
