//! The changes to a stack's resources that can lose something.

use std::collections::BTreeMap;

use utils::program::{Expr, Program, Resource};

use super::identity::{Identity, Link, Matching};
use super::model::{Hazard, HazardKind};
use crate::report::text::{code, count, names};

/// Inputs with which a cloud itself refuses a delete.
const CLOUD_GUARDS: [&str; 3] =
    ["deletionProtection", "deletionProtectionEnabled", "enableDeletionProtection"];

/// How the inputs that name a resource in its cloud end, in lower case.
const NAMING_INPUTS: [&str; 4] = ["name", "prefix", "identifier", "bucket"];

/// Old resources by name, under the one that answers for them all.
type Groups<'a> = BTreeMap<&'a str, Vec<(&'a str, &'a Resource)>>;

pub(super) fn of_resources(old: &Program, new: &Program, matching: &Matching) -> Vec<Hazard> {
    let (mut removed, mut moved, mut hazards) = (Groups::new(), Groups::new(), Vec::new());
    // Deleting a component deletes nothing in the cloud, but Pulumi refuses if it is protected.
    let at_stake = |name: &str| old.resources.get(name).filter(|it| !it.component || it.protect);
    for name in &matching.removed {
        let top = old.lineage(name).take_while(|name| matching.removed.contains(name)).last().unwrap_or(name);
        at_stake(name).into_iter().for_each(|it| removed.entry(top).or_default().push((name, it)));
    }
    for (name, (earlier, link)) in &matching.pairs {
        if let (Link::Guessed(top), Some(resource)) = (link, at_stake(earlier)) {
            moved.entry(top).or_default().push((earlier, resource));
        }
        if let Some((before, after)) = old.resources.get(*earlier).zip(new.resources.get(*name)) {
            hazards.extend(protection(name, before, after));
            if earlier != name {
                hazards.extend(renamed_in_the_cloud(name, before, after));
            }
        }
    }
    for (name, lost) in removed {
        let token = code(Identity::of(old, name).token);
        let message = format!("{} ({token}) is removed{}", code(name), consequence(name, &lost));
        hazards.push(Hazard::new(HazardKind::ResourceRemoved, name, message));
    }
    for (name, lost) in moved {
        let earlier = matching.pairs.get(name).map_or(name, |(earlier, _)| earlier);
        hazards.push(movement(&Identity::of(old, earlier), &Identity::of(new, name), &lost));
    }
    hazards
}

fn movement(before: &Identity, after: &Identity, lost: &[(&str, &Resource)]) -> Hazard {
    let mut moves = Vec::new();
    if before.name != after.name {
        moves.push(format!("seems to be renamed to {}", code(&after.name)));
    }
    if before.token != after.token {
        moves.push(format!("changes type from {} to {}", code(&before.token), code(&after.token)));
    }
    if before.parents != after.parents {
        let place = |it: &Identity| match it.parents.as_slice() {
            [] => "the top of the stack".to_owned(),
            parents => format!("under {}", code(parents.join(" > "))),
        };
        moves.push(format!("moves from {} to {}", place(before), place(after)));
    }
    let message =
        format!("{} {}{}", code(&before.name), moves.join(" and "), consequence(&before.name, lost));
    let alias = after.alias_to(before);
    let hint = format!(
        "if it is the same resource, keep it by giving {} the options {}",
        code(&after.name),
        code(&alias)
    );
    Hazard { alias: Some(alias), ..Hazard::new(HazardKind::ResourceMoved, &after.name, message).hint(hint) }
}

/// Components make names in the cloud from their own, so a rename often changes those too, alias or not.
fn renamed_in_the_cloud(name: &str, old: &Resource, new: &Resource) -> Option<Hazard> {
    let (old, new) = (cloud_names(old), cloud_names(new));
    let changed: Vec<_> = old
        .iter()
        .filter(|(key, was)| new.get(*key).is_some_and(|is| is != *was))
        .map(|(key, _)| key)
        .collect();
    let message = format!(
        "{} also changes {}, which no alias keeps: a deploy will most likely replace it",
        code(name),
        names(&changed)
    );
    let hint = "keep the old name, or the old value of that input; `cargo xtask preview` has the last word";
    (!changed.is_empty()).then(|| Hazard::new(HazardKind::ResourceMoved, name, message).hint(hint))
}

/// Only literal text: a reference changes with the name of what it refers to.
fn cloud_names(resource: &Resource) -> BTreeMap<String, String> {
    let mut inputs = resource.sent_inputs().unwrap_or_default();
    if let Some(Expr::Map(mut metadata)) = inputs.remove("metadata") {
        inputs.extend(metadata.remove("name").map(|name| ("metadata.name".to_owned(), name)));
    }
    inputs.retain(|key, _| {
        key != "displayName" && NAMING_INPUTS.iter().any(|ending| key.to_lowercase().ends_with(ending))
    });
    inputs.into_iter().filter_map(|(key, value)| Some((key, value.as_str()?.to_owned()))).collect()
}

/// What a deploy does to `name` and those that go with it.
fn consequence(name: &str, lost: &[(&str, &Resource)]) -> String {
    let real = || lost.iter().filter(|(_, resource)| !resource.component);
    let inside: Vec<_> = real().map(|(name, _)| *name).filter(|other| *other != name).collect();
    let (with, them) = match inside.len() {
        0 => (String::new(), "it"),
        many => (format!(", with {} inside it ({})", count(many, "resource"), names(inside)), "them"),
    };
    let outcome = if lost.iter().any(|(_, resource)| resource.protect) {
        format!("a deploy tries to delete {them}, and fails on `protect`")
    } else if real().all(|(_, resource)| resource.retain_on_delete) {
        format!("a deploy leaves {them} in the cloud, no longer managed")
    } else {
        format!("a deploy deletes {them}")
    };
    format!("{with}: {outcome}")
}

fn protection(name: &str, old: &Resource, new: &Resource) -> Option<Hazard> {
    let guarded = |resource: &Resource, key: &str| {
        resource.overrides.get(key).or(resource.inputs.get(key)).and_then(Expr::as_bool) == Some(true)
    };
    let options = [
        ("protect", old.protect && !new.protect),
        ("retain_on_delete", old.retain_on_delete && !new.retain_on_delete),
    ];
    let inputs = CLOUD_GUARDS.map(|key| (key, guarded(old, key) && !guarded(new, key)));
    let dropped: Vec<_> =
        options.into_iter().chain(inputs).filter(|(_, gone)| *gone).map(|(key, _)| key).collect();
    let message = match () {
        () if new.component => return None,
        () if !dropped.is_empty() => {
            format!("{} loses {}, so it is easier to delete", code(name), names(dropped))
        }
        () if new.replaceable && !old.replaceable => {
            format!(
                "{} becomes `replaceable`, so a protected environment replaces it without asking",
                code(name)
            )
        }
        () => return None,
    };
    Some(Hazard::new(HazardKind::ProtectionDropped, name, message))
}
