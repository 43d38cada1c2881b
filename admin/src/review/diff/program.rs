//! How one stack's config and program differ.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};
use utils::internal::Snapshot;
use utils::program::{Expr, Program, Resource, Source};

use super::hazards;
use super::identity::Matching;
use super::model::{Change, Entry, Hazard};
use super::values::differences;

/// The entries in a reviewer's order, and the hazards among the resources.
pub fn compare(old: &Snapshot, new: &Snapshot) -> (Vec<Entry>, Vec<Hazard>) {
    let matching = Matching::new(&old.program, &new.program);
    let (before, after) = (&renamed(&old.program, &matching), &new.program);
    let entries = [
        keyed("config", &old.config, &new.config),
        keyed("provider", &before.providers, &after.providers),
        keyed("plugin", &before.plugins, &after.plugins),
        keyed("read", &before.reads, &after.reads),
        members("needed secret", &before.secrets, &after.secrets),
        members("parameter", &before.params, &after.params),
        members("example", &before.examples, &after.examples),
        keyed("waiver", &waivers(before), &waivers(after)),
        keyed("call", &before.calls, &after.calls),
        resources(before, after, &matching),
        keyed("export", &before.exports, &after.exports),
        keyed("check", &before.checks, &after.checks),
        keyed("former types of", &before.former_types, &after.former_types),
    ];
    (entries.concat(), hazards::of_resources(&old.program, after, &matching))
}

pub fn keyed<'a, T: Serialize + PartialEq + 'a>(
    kind: &'static str,
    old: impl IntoIterator<Item = (&'a String, &'a T)>,
    new: impl IntoIterator<Item = (&'a String, &'a T)>,
) -> Vec<Entry> {
    let (old, new) = (BTreeMap::from_iter(old), BTreeMap::from_iter(new));
    let names: BTreeSet<_> = old.keys().chain(new.keys()).collect();
    let entry = |name: &&String| {
        let (before, after) = (old.get(name), new.get(name));
        (before != after).then(|| {
            let [was, is] = [before, after].map(|value| value.map(|value| json!(value)));
            // These are named by the user for something else: a waiver of `no-secret` is none.
            let key = if ["waiver", "read", "call", "check", "former types of"].contains(&kind) {
                ""
            } else {
                name.as_str()
            };
            let properties = differences(key, was.as_ref(), is.as_ref());
            Entry { properties, ..Entry::new(kind, name, Change::of(before, after)) }
        })
    };
    names.into_iter().filter_map(entry).collect()
}

fn members(kind: &'static str, old: &BTreeSet<String>, new: &BTreeSet<String>) -> Vec<Entry> {
    let entry = |name: &String| Entry::new(kind, name, Change::of(old.get(name), new.get(name)));
    old.symmetric_difference(new).map(entry).collect()
}

fn waivers(program: &Program) -> BTreeMap<String, String> {
    let mut reasons = BTreeMap::<_, Vec<_>>::new();
    for waiver in &program.waivers {
        let name = format!("{} for {}", waiver.rule, waiver.resource.as_deref().unwrap_or("the whole stack"));
        reasons.entry(name).or_default().push(waiver.reason.as_str());
    }
    reasons.into_iter().map(|(name, reasons)| (name, reasons.join("; "))).collect()
}

fn resources(old: &Program, new: &Program, matching: &Matching) -> Vec<Entry> {
    let entry = |name: &str, resource: &Resource, change| Entry {
        token: Some(resource.token.clone()),
        ..Entry::new(if resource.component { "component" } else { "resource" }, name, change)
    };
    let removed = old.resources.iter().filter(|(name, _)| matching.removed.contains(name.as_str()));
    let mut entries: Vec<_> =
        removed.map(|(name, resource)| entry(name, resource, Change::Removed)).collect();
    for (name, resource) in &new.resources {
        let earlier = matching.pairs.get(name.as_str()).map(|(earlier, _)| *earlier);
        let before = earlier.and_then(|earlier| old.resources.get(earlier));
        let was = earlier.filter(|earlier| earlier != name).map(str::to_owned);
        if before == Some(resource) && was.is_none() {
            continue;
        }
        // The heading of a new resource says this much already.
        let mut blank = Resource::default();
        (blank.token, blank.component, blank.parent) =
            (resource.token.clone(), resource.component, resource.parent.clone());
        let [(old_options, old_inputs), (options, inputs)] = [before.unwrap_or(&blank), resource].map(parts);
        entries.push(Entry {
            was,
            options: differences("", Some(&old_options), Some(&options)),
            properties: differences("", Some(&old_inputs), Some(&inputs)),
            ..entry(name, resource, Change::of(before, Some(resource)))
        });
    }
    entries
}

/// Its options, and its inputs.
fn parts(resource: &Resource) -> (Value, Value) {
    let mut options = json!(resource);
    let inputs = options.as_object_mut().and_then(|options| options.remove("inputs"));
    (options, inputs.unwrap_or_else(|| json!({})))
}

/// The old program with references by the new names, so that a rename is one change and not one for each use.
pub(super) fn renamed(old: &Program, matching: &Matching) -> Program {
    let names: BTreeMap<_, _> = matching.pairs.iter().map(|(new, (old, _))| (*old, *new)).collect();
    let rename = |name: &mut String| {
        if let Some(new) = names.get(name.as_str()) {
            *name = (*new).to_owned();
        }
    };
    let mut program = old.clone();
    let mut pending: Vec<_> = program.exports.values_mut().collect();
    for resource in program.resources.values_mut() {
        resource
            .parent
            .iter_mut()
            .chain(&mut resource.provider)
            .chain(&mut resource.depends_on)
            .chain(&mut resource.deleted_with)
            .chain(&mut resource.replace_with)
            .chain(resource.providers.values_mut())
            .for_each(rename);
        pending.extend(
            resource
                .inputs
                .values_mut()
                .chain(resource.overrides.values_mut())
                .chain(&mut resource.replacement_trigger),
        );
    }
    for call in program.calls.values_mut() {
        call.provider.iter_mut().chain(&mut call.depends_on).for_each(rename);
        pending.extend(call.arguments.values_mut());
    }
    program.waivers.iter_mut().flat_map(|waiver| &mut waiver.resource).for_each(rename);
    while let Some(expr) = pending.pop() {
        match expr {
            Expr::List(items) => pending.extend(items),
            Expr::Map(entries) => pending.extend(entries.values_mut()),
            Expr::Apply(_, argument) => pending.push(argument),
            Expr::Ref(reference) => {
                if let Source::Resource(name) = &mut reference.source {
                    rename(name);
                }
            }
            _ => {}
        }
    }
    program
}
