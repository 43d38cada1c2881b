//! Changes that span two stacks: declared moves and renames, and what looks like one that nobody declared.

use std::collections::BTreeMap;

use serde_json::json;
use utils::StackId;
use utils::internal::Snapshot;
use utils::program::{Program, Resource, same_purpose};

use super::model::{Change, Entry, Hazard, HazardKind};
use super::sides::{BothSides, Sides};
use super::values::differences;
use crate::moves::declared::{DeclaredMoves, Identity, identities, identities_in, option_line};
use crate::planner::claims::{self, Claim, Key};
use crate::report::text::{code, count};

type All<'a> = BTreeMap<StackId, BothSides<'a>>;

/// What a stack's own comparison cannot see.
#[derive(Default)]
pub(super) struct Across {
    pub entries: Vec<Entry>,
    pub hazards: Vec<Hazard>,
}

/// A resource that only one side of its stack has.
struct Lone {
    stack: StackId,
    name: String,
    resource: Resource,
    /// Its name and its parents', innermost first.
    lineage: Vec<String>,
    identities: Vec<Identity>,
    moved_from: Option<StackId>,
    /// The explicit name that it has in its cloud.
    claim: Option<Claim>,
}

/// Takes what the code declares as moved out of both stacks' sides, so that it shows as no removal and no addition.
pub(super) fn take_out(all: &mut All<'_>) -> BTreeMap<StackId, Across> {
    let mut across = BTreeMap::<_, Across>::new();
    let mut declared = DeclaredMoves::default();
    for id in all.keys().cloned().collect::<Vec<_>>() {
        if let Some(former) = join_renamed(all, &id) {
            let entry = Entry {
                was: Some(former.to_string()),
                ..Entry::new("stack", &id.to_string(), Change::Changed)
            };
            across.entry(id.clone()).or_default().entries.push(entry);
            declared.renames.insert(id.clone(), former);
        }
        let hazard = all.get(&id).and_then(|both| lost_names(&id, &both.sides));
        across.entry(id).or_default().hazards.extend(hazard);
    }

    let (mut gone, mut come) = (Vec::new(), Vec::new());
    for (id, both) in &*all {
        let (old, new) = snapshots(&both.sides);
        gone.extend(lone(&declared, id, old, new));
        come.extend(lone(&declared, id, new, old));
    }
    let mut undeclared = Vec::new();
    for new in come {
        let is_it = |old: &Lone| {
            let identity = Identity { token: old.resource.token.clone(), name: old.name.clone() };
            Some(&old.stack) == new.moved_from.as_ref() && new.identities.contains(&identity)
        };
        let may_be_it = |old: &Lone| {
            let has_its_purpose =
                |it: &Identity| it.token == old.resource.token && same_purpose(&it.name, &old.name);
            Some(&old.stack) == new.moved_from.as_ref() && new.identities.iter().any(has_its_purpose)
        };
        let position = gone.iter().position(is_it).or_else(|| gone.iter().position(may_be_it));
        let Some(old) = position.map(|position| gone.remove(position)) else {
            undeclared.push(new);
            continue;
        };
        if let Some(Sides::Changed(before, _) | Sides::Removed(Some(before))) =
            all.get_mut(&old.stack).map(|it| &mut it.sides)
        {
            before.program.resources.shift_remove(&old.name);
        }
        if let Some(Sides::Changed(_, after) | Sides::Added(after)) =
            all.get_mut(&new.stack).map(|it| &mut it.sides)
        {
            after.to_mut().program.resources.shift_remove(&new.name);
        }
        let arrival = Entry {
            moved_from: Some(old.stack.clone()),
            was: Some(old.name.clone()).filter(|name| *name != new.name),
            properties: differences("", Some(&json!(old.resource.inputs)), Some(&json!(new.resource.inputs))),
            ..entry(&new)
        };
        let departure = Entry { moved_to: Some(new.stack.clone()), ..entry(&old) };
        across.entry(new.stack).or_default().entries.push(arrival);
        across.entry(old.stack).or_default().entries.push(departure);
    }
    for (id, hazard) in suspected(all, &gone, &undeclared) {
        across.entry(id).or_default().hazards.push(hazard);
    }
    across
}

fn entry(it: &Lone) -> Entry {
    let kind = if it.resource.component { "component" } else { "resource" };
    Entry { token: Some(it.resource.token.clone()), ..Entry::new(kind, &it.name, Change::Changed) }
}

/// Compares a renamed stack with what it was, and returns its former name.
fn join_renamed(all: &mut All<'_>, id: &StackId) -> Option<StackId> {
    let Sides::Added(new) = &all.get(id)?.sides else { return None };
    let (former, new) = (new.program.renamed_from.clone()?, new.clone());
    let Sides::Removed(Some(old)) = &all.get(&former)?.sides else { return None };
    all.get_mut(id)?.sides = Sides::Changed(old.clone(), new);
    all.get_mut(&former)?.sides = Sides::Same;
    Some(former)
}

/// A rename's `from` also keeps the stack's id, of which the resources' names are made.
fn lost_names(id: &StackId, sides: &Sides<'_>) -> Option<Hazard> {
    let Sides::Changed(old, new) = sides else { return None };
    let former =
        old.program.renamed_from.as_ref().filter(|it| new.program.renamed_from.as_ref() != Some(*it))?;
    let (stem, kept) =
        (format!("{}-{}", former.project(), former.name().resource()), identities_in(&new.program));
    let is_lost = |(name, it): (&String, &Resource)| {
        name.starts_with(&stem) && !kept.contains(&Identity { token: it.token.clone(), name: name.clone() })
    };
    let message =
        format!("it is no longer renamed from {}, which also kept its resources' names", code(former));
    let hint = format!("keep them by writing {} in the factory", code(format!("as {stem:?}")));
    old.program
        .resources
        .iter()
        .any(is_lost)
        .then(|| Hazard::new(HazardKind::ResourceMoved, &id.to_string(), message).hint(hint))
}

fn snapshots<'a>(sides: &'a Sides<'_>) -> (Option<&'a Snapshot>, Option<&'a Snapshot>) {
    match sides {
        Sides::Added(new) => (None, Some(new)),
        Sides::Removed(old) => (old.as_deref(), None),
        Sides::Changed(old, new) => (Some(old), Some(new)),
        _ => (None, None),
    }
}

/// The resources of `side` that `other` lacks.
fn lone(
    declared: &DeclaredMoves,
    id: &StackId,
    side: Option<&Snapshot>,
    other: Option<&Snapshot>,
) -> Vec<Lone> {
    let Some(side) = side else { return Vec::new() };
    let (program, there): (&Program, _) =
        (&side.program, other.map(|it| identities_in(&it.program)).unwrap_or_default());
    let named = claims::in_code(id, side).into_iter().filter(|claim| matches!(claim.key, Key::Name(_)));
    let mut named: BTreeMap<_, _> = named.map(|claim| (claim.resource.clone(), claim)).collect();
    let all = program.resources.iter().map(|(name, resource)| (name, resource, identities(program, name)));
    all.filter(|(.., identities)| !identities.iter().any(|it| there.contains(it)))
        .map(|(name, resource, identities)| Lone {
            stack: id.clone(),
            name: name.clone(),
            resource: resource.clone(),
            lineage: program.lineage(name).map(str::to_owned).collect(),
            identities,
            // Only stacks that have left the code are among the renames here.
            moved_from: declared.source_of(program, name, |_| false),
            claim: named.remove(name),
        })
        .collect()
}

/// One hazard for each resource or component that leaves one stack as its like enters another.
fn suspected(all: &All<'_>, gone: &[Lone], come: &[Lone]) -> Vec<(StackId, Hazard)> {
    // A name is often made from its stack's.
    let own_part = |it: &Lone| {
        let start = format!("{}-{}", it.stack.project(), it.stack.name());
        it.name.strip_prefix(&start).filter(|rest| !rest.is_empty()).unwrap_or(&it.name).to_owned()
    };
    let is_one = |old: &Lone, new: &Lone| {
        old.claim.as_ref().zip(new.claim.as_ref()).is_some_and(|(a, b)| a.is_same_as(b))
    };
    // The hazard of the removed stack names this as a likely rename.
    let is_renamed = |old: &Lone, new: &Lone| match (all.get(&old.stack), all.get(&new.stack)) {
        (
            Some(BothSides { sides: Sides::Removed(Some(a)), .. }),
            Some(BothSides { sides: Sides::Added(b), .. }),
        ) => a.program.resources.len() == b.program.resources.len(),
        _ => false,
    };
    let mut by_type = BTreeMap::<_, Vec<_>>::new();
    gone.iter().for_each(|old| by_type.entry((old.stack.env(), &old.resource.token)).or_default().push(old));
    let mut groups: Vec<(&Lone, &Lone, bool, usize)> = Vec::new();
    for new in come.iter().filter(|new| new.resource.provides().is_none()) {
        let alike = by_type.get(&(new.stack.env(), &new.resource.token)).into_iter().flatten().copied();
        let mut alike = alike.filter(|old| old.stack != new.stack && !is_renamed(old, new));
        let certain = alike.clone().find(|old| is_one(old, new));
        let Some(old) = certain.or_else(|| alike.find(|old| own_part(old) == own_part(new))) else {
            continue;
        };
        let around = groups.iter_mut().find(|(from, top, ..)| {
            from.stack == old.stack && top.stack == new.stack && new.lineage.contains(&top.name)
        });
        match around {
            Some((.., is_certain, inside)) => {
                (*is_certain, *inside) = (*is_certain || certain.is_some(), *inside + 1)
            }
            None => groups.push((old, new, certain.is_some(), 0)),
        }
    }
    let hazard = |(old, new, is_certain, inside): (&Lone, &Lone, bool, usize)| {
        let with = if inside == 0 {
            String::new()
        } else {
            format!(", with {} inside it,", count(inside, "resource"))
        };
        let (name, to) = (code(&old.name), code(&new.stack));
        let message = match is_certain {
            true => format!(
                "{name}{with} moves to {to} under the same name in the cloud, undeclared: a deploy refuses that"
            ),
            false => format!(
                "{name}{with} may have moved to {to}, though only its logical name suggests it: a deploy deletes it and creates another"
            ),
        };
        let options = format!("Options::new(){}", option_line(&old.stack, &new.stack, &old.name, &new.name));
        let hint = format!("to move it, give {} in {to} the options {}", code(&new.name), code(&options));
        let hazard = Hazard::new(HazardKind::ResourceMoved, &old.name, message).hint(hint);
        (old.stack.clone(), Hazard { alias: Some(options), ..hazard })
    };
    groups.into_iter().map(hazard).collect()
}
