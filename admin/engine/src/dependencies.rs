//! Following the dependencies in a state until they reach cloud resources and stack references.

use std::collections::{BTreeMap, BTreeSet};

use crate::state::{READ_TYPE, REFERENCE_TYPE, StateResource};
use crate::{State, urn};

pub struct Dependencies<'a> {
    state: &'a State,
    /// An old copy has the URN of its successor, and is listed only if there is no successor.
    by_urn: BTreeMap<&'a str, &'a StateResource>,
    children: BTreeMap<&'a str, Vec<&'a str>>,
}

/// What something depends on. Components and providers are looked through, since no cloud has them.
#[derive(Default)]
pub struct Reached<'a> {
    pub resources: Vec<&'a StateResource>,
    /// The URNs of stack references.
    pub references: BTreeSet<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Edge<'a> {
    /// A dependency on a component stands for dependencies on its children.
    DependsOn(&'a str),
    /// A parent or a provider does not stand for its other children.
    BelongsTo(&'a str),
}

impl<'a> Dependencies<'a> {
    pub fn of(state: &'a State) -> Self {
        let mut by_urn = BTreeMap::new();
        let mut children = BTreeMap::<_, Vec<_>>::new();
        for entry in &state.resources {
            if !entry.delete || !by_urn.contains_key(entry.urn.as_str()) {
                by_urn.insert(entry.urn.as_str(), entry);
            }
            children.entry(entry.parent.as_str()).or_default().push(entry.urn.as_str());
        }
        Self { state, by_urn, children }
    }

    pub fn of_resource(&self, resource: &'a StateResource) -> Reached<'a> {
        let mut reached = self.follow(self.edges(resource));
        reached.resources.retain(|other| other.urn != resource.urn);
        reached
    }

    /// The same for a value that is made from the entries with these URNs.
    pub fn of_value(&self, urns: &'a BTreeSet<String>) -> Reached<'a> {
        self.follow(urns.iter().map(|urn| Edge::DependsOn(urn)).collect())
    }

    fn edges(&self, entry: &'a StateResource) -> Vec<Edge<'a>> {
        let mut edges: Vec<_> = entry.dependencies.iter().map(|urn| Edge::DependsOn(urn)).collect();
        edges.push(Edge::BelongsTo(&entry.parent));
        if let Some(provider) = self.state.provider_of(entry) {
            edges.push(Edge::BelongsTo(&provider.urn));
        }
        edges
    }

    fn follow(&self, mut pending: Vec<Edge<'a>>) -> Reached<'a> {
        let (mut reached, mut seen) = (Reached::default(), BTreeSet::new());
        while let Some(edge) = pending.pop() {
            if !seen.insert(edge) {
                continue;
            }
            let (Edge::DependsOn(urn) | Edge::BelongsTo(urn)) = edge;
            if [REFERENCE_TYPE, READ_TYPE].contains(&urn::token(urn)) {
                reached.references.insert(urn);
                continue;
            }
            let Some(entry) = self.by_urn.get(urn).copied() else { continue };
            if entry.is_cloud() {
                reached.resources.push(entry);
                continue;
            }
            pending.extend(self.edges(entry));
            if matches!(edge, Edge::DependsOn(_)) && !entry.custom {
                pending
                    .extend(self.children.get(urn).into_iter().flatten().map(|child| Edge::DependsOn(child)));
            }
        }
        reached
    }
}
