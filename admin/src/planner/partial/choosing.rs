//! Which resources of the program and of the state are in a part.

use std::collections::{BTreeMap, BTreeSet};

use engine::state::StateResource;

use super::layout::{Layout, resources_among};
use super::naming::{is_chosen, is_skipped};
use crate::planner::facts::Facts;

/// A chosen resource that cannot be deployed, because it needs one that is left out and does not exist yet.
#[derive(Clone)]
pub(super) struct Stuck {
    pub name: String,
    pub missing: String,
    /// Whether it is refused, and not just skipped as well.
    pub is_refused: bool,
}

/// The chosen resources that the host may recognise as one that `--skip` names, each with that one's name.
pub(super) fn maybe_renamed(facts: &Facts, layout: &Layout<'_>) -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in layout.state.owned().filter(|it| !it.delete && is_skipped(facts, layout.stack, it.name())) {
        for name in layout.program.resources.keys() {
            if layout.may_be_recognised_as(entry, name)
                && is_chosen(facts, layout.stack, &layout.lineage(name))
            {
                found.insert(name.clone(), entry.name().to_owned());
            }
        }
    }
    found
}

/// The resources of the program that keep their own code, and the chosen ones that cannot.
pub(super) fn running<'a>(
    facts: &Facts,
    layout: &Layout<'a>,
    maybe_renamed: &BTreeMap<String, String>,
) -> (BTreeSet<&'a str>, Vec<Stuck>) {
    let is_wanted = |name: &'a str| {
        is_chosen(facts, layout.stack, &layout.lineage(name)) && !maybe_renamed.contains_key(name)
    };
    let names = layout.program.resources.keys().map(String::as_str).filter(|name| !layout.is_component(name));
    // The engine updates a provider whatever the targets are, and a new one is made if a resource needs it.
    let mut running: BTreeSet<_> = names.filter(|name| is_wanted(name) || layout.is_provider(name)).collect();
    for entry in layout.state.declared() {
        if let Some(builder) = layout.builder_of(entry)
            && is_chosen(facts, layout.stack, &layout.lineage_of_entry(entry))
        {
            running.insert(builder);
        }
    }

    let mut stuck = Vec::new();
    let missing_for =
        |name, running: &BTreeSet<&str>| layout.first_missing(&layout.needs_of_resource(name), running);
    while let Some((name, missing)) =
        running.iter().find_map(|name| Some((*name, missing_for(*name, &running)?)))
    {
        running.remove(name);
        let is_a_deployed_provider = layout.is_provider(name) && layout.entries.contains_key(name);
        if is_wanted(name) || is_a_deployed_provider {
            let is_refused = is_a_deployed_provider || !facts.request.scope.targets.is_empty();
            stuck.push(Stuck { name: name.to_owned(), missing, is_refused });
        }
    }

    let needs: BTreeSet<_> = running.iter().flat_map(|name| layout.needs_of_resource(name)).collect();
    let needed: BTreeSet<_> = resources_among(&needs).collect();
    running.retain(|name| {
        !layout.is_provider(name)
            || is_wanted(name)
            || layout.entries.contains_key(name)
            || needed.contains(name)
    });
    (running, stuck)
}

/// The cloud resources of the state, other than those that are deployed from their own code.
#[derive(Default)]
pub(super) struct Entries<'a> {
    pub untouched: Vec<&'a StateResource>,
    pub doomed: Vec<&'a StateResource>,
    /// The chosen children of components that their providers build.
    pub built: Vec<&'a StateResource>,
}

impl<'a> Entries<'a> {
    pub fn sort(facts: &Facts, layout: &Layout<'a>, running: &BTreeSet<&str>) -> Self {
        // The host may take a dropped resource for one that is now named otherwise, and so the two go together.
        let may_be_left_out_under_another_name = |entry: &StateResource| {
            let mut names = layout.program.resources.keys();
            names.any(|name| !running.contains(name.as_str()) && layout.may_be_recognised_as(entry, name))
        };
        let mut entries = Self::default();
        for entry in layout.state.owned() {
            let is_named = || is_chosen(facts, layout.stack, &layout.lineage_of_entry(entry));
            let (name, builder) = (layout.name_of(&entry.urn), layout.builder_of(entry));
            let is_in_the_part = match (name, builder) {
                (Some(name), _) => running.contains(name),
                (None, Some(builder)) => running.contains(builder) && is_named(),
                (None, None) => is_named() && !may_be_left_out_under_another_name(entry),
            };
            if !is_in_the_part {
                entries.untouched.push(entry);
            } else if entry.delete || (name.is_none() && builder.is_none()) {
                entries.doomed.push(entry);
            } else if builder.is_some() {
                entries.built.push(entry);
            }
        }
        entries
    }
}
