//! The URNs that the engine is given for a part, and whether it can be left to make the deletes.

use std::collections::{BTreeMap, BTreeSet};

use engine::record::{self, RECEIPT_TYPE};
use engine::removal::Targets;
use engine::state::{READ_TYPE, StateResource, reference_name, referenced_exports};
use engine::urn;

use super::choosing::Entries;
use super::layout::Layout;
use super::naming::is_chosen;
use crate::planner::facts::Facts;

pub(super) fn targets(
    facts: &Facts,
    layout: &Layout<'_>,
    running: &BTreeSet<&str>,
    entries: &Entries<'_>,
) -> Targets {
    let (stack, state) = (layout.stack.id.to_string(), layout.state);
    let mut urns: BTreeSet<_> = running.iter().map(|name| layout.urn_of(name)).collect();
    let is_in_the_state = |urn: &String| state.resources.iter().any(|entry| entry.urn == *urn);
    // A provider needs no naming, and naming one would make every resource that uses it depend on a target.
    urns.retain(|urn| {
        !layout.name_of(urn).is_some_and(|name| layout.is_provider(name)) || !is_in_the_state(urn)
    });
    urns.extend(entries.built.iter().map(|entry| entry.urn.clone()));
    let builders: Vec<_> =
        running.iter().filter(|name| is_built_whole(facts, layout, entries, name)).collect();
    // The children that a provider has yet to make can be named only by a pattern.
    for name in &builders {
        urns.insert(urn::new(
            &stack,
            &format!("{}**", types_of_children(layout, name)),
            &format!("{name}**"),
        ));
    }

    // The engine makes no component that is not a target, not even an empty one of ours.
    let names = layout.program.resources.keys().filter(|name| layout.is_component(name));
    let mut components: Vec<_> = names.map(|name| layout.urn_of(name)).collect();
    components.push(urn::new(&stack, record::MARKER_TYPE, record::NAME));
    for (upstream, read) in &layout.program.reads {
        if layout.stack.upstreams_elsewhere.contains(upstream) {
            let names = referenced_exports(read).map(|export| reference_name(upstream, export));
            components.extend(names.map(|name| urn::new(&stack, READ_TYPE, &name)));
        }
    }
    urns.extend(components.into_iter().filter(|urn| !is_in_the_state(urn)));
    // With no target at all the engine would deploy everything. Nothing depends on the receipt, so it is always one.
    urns.insert(urn::new(&stack, RECEIPT_TYPE, record::NAME));

    // The pattern for `redis` also fits the children of `redis-cache`, which the engine would then delete.
    let fits_a_pattern = |entry: &&StateResource| {
        builders.iter().any(|name| {
            entry.name().starts_with(**name)
                && urn::types(&entry.urn).starts_with(&types_of_children(layout, name))
        })
    };
    let bails = entries.untouched.iter().any(fits_a_pattern) || has_to_bail(layout, running, entries, &urns);
    if !bails {
        urns.extend(entries.doomed.iter().map(|entry| entry.urn.clone()));
    }
    let confirmed = state.confirmed_deletes();
    let is_going = |entry: &StateResource| {
        let is_dropped = layout.name_of(&entry.urn).is_none() && confirmed.contains(&entry.origin());
        entry.delete || is_dropped || entries.doomed.iter().any(|doomed| doomed.urn == entry.urn)
    };
    let is_rebuilt =
        |entry: &StateResource| !bails && entries.built.iter().any(|built| built.urn == entry.urn);
    let staying =
        state.declared().filter(|it| layout.name_of(&it.urn).is_none() && !is_going(it) && !is_rebuilt(it));
    let staying = staying.map(|it| it.urn.clone()).collect();
    Targets { urns: urns.into_iter().collect(), staying, versions: deployed_versions(layout, running), bails }
}

fn deployed_versions(layout: &Layout<'_>, running: &BTreeSet<&str>) -> BTreeMap<String, String> {
    let version_of = |entry| layout.state.provider_of(entry)?.inputs.get("version")?.as_str();
    let left_out = layout.entries.iter().filter(|(name, _)| !running.contains(*name));
    left_out.filter_map(|(name, entry)| Some(((*name).to_owned(), version_of(entry)?.to_owned()))).collect()
}

/// Whether this is a component that its provider builds, and all of it is chosen.
fn is_built_whole(facts: &Facts, layout: &Layout<'_>, entries: &Entries<'_>, name: &str) -> bool {
    layout.program.resources.get(name).is_some_and(|resource| resource.remote)
        && is_chosen(facts, layout.stack, &layout.lineage(name))
        && entries.untouched.iter().all(|entry| layout.builder_of(entry) != Some(name))
}

/// What the types in the URN of each child of this component start with.
fn types_of_children(layout: &Layout<'_>, name: &str) -> String {
    format!("{}$", urn::types(&layout.urn_of(name)))
}

/// Whether the engine cannot be left to make the deletes. It insists on deleting whatever depends on a target and is
/// no longer registered, it cannot tell an old copy from its successor, and it knows nothing of deletes that wait.
/// The program then ends in a bail, and what is free to go is deleted afterwards, as when deletes have waited.
fn has_to_bail(
    layout: &Layout<'_>,
    running: &BTreeSet<&str>,
    entries: &Entries<'_>,
    urns: &BTreeSet<String>,
) -> bool {
    let state = layout.state;
    if state.resources.iter().any(|entry| entry.delete) || !state.confirmed_deletes().is_empty() {
        return true;
    }
    let doomed: BTreeSet<_> = entries.doomed.iter().map(|entry| entry.urn.as_str()).collect();
    let mut affected = doomed.clone();
    // An entry comes after all that it depends on, so one pass finds everything that leads to a target.
    for entry in state.resources.iter().filter(|entry| !doomed.contains(entry.urn.as_str())) {
        let name = layout.name_of(&entry.urn);
        if urns.contains(&name.map_or_else(|| entry.urn.clone(), |name| layout.urn_of(name))) {
            affected.insert(&entry.urn);
            continue;
        }
        let mut edges: Vec<_> =
            entry.dependencies.iter().chain([&entry.parent]).map(String::as_str).collect();
        edges.extend(state.provider_of(entry).map(|provider| provider.urn.as_str()));
        if edges.iter().any(|urn| affected.contains(urn)) {
            let is_registered =
                name.is_some() || layout.builder_of(entry).is_some_and(|it| running.contains(it));
            if !is_registered || edges.iter().any(|urn| doomed.contains(urn)) {
                return true;
            }
            affected.insert(&entry.urn);
        }
    }
    false
}
