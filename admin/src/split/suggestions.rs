//! Guessing what a declared resource with no match was called in the monolith.

use std::collections::{BTreeMap, BTreeSet};

use engine::surgery::{Entry, Export};
use serde_json::Value as Json;

use super::mapping::{Mapping, spellings};
use super::matching::{Matches, Missing, Slot, yaml_string};

/// How alike the names are, plus how alike the inputs are: each from 0 to 1.
fn likeness(entry: &Entry, slot: &Slot) -> f64 {
    let declared = &slot.resource.inputs;
    let keys: BTreeSet<_> =
        declared.keys().chain(entry.inputs.keys().filter(|key| !key.starts_with("__"))).collect();
    let agreement = |key: &&String| match (declared.get(*key), entry.inputs.get(*key)) {
        (Some(new), Some(old)) if Json::from(new.clone()) == *old => 1.0,
        (Some(_), Some(_)) => 0.5,
        _ => 0.0,
    };
    strsim::sorensen_dice(entry.name(), slot.name)
        + keys.iter().map(agreement).sum::<f64>() / keys.len().max(1) as f64
}

/// Pairs each missing resource with a spare one of its type, the most alike first.
pub(super) fn suggest(matches: &mut Matches, monolith: &Export, slots: &[Slot], mapping: &Mapping) {
    let mut used: BTreeSet<_> = matches.moves.iter().map(|step| step.from.as_str()).collect();
    let is_spare = |entry: &&Entry| !used.contains(entry.urn.as_str()) && mapping.line_for(entry).is_none();
    let spare: Vec<_> = monolith.cloud().filter(is_spare).collect();
    let mut pairs = Vec::new();
    for (index, missing) in matches.missing.iter().enumerate() {
        let Some(slot) =
            slots.iter().find(|slot| slot.name == missing.name && slot.candidate.stack == missing.stack)
        else {
            continue;
        };
        let alike = spare.iter().filter(|entry| entry.token == missing.token);
        pairs.extend(alike.map(|entry| (likeness(entry, slot), index, *entry)));
    }
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut uses = BTreeMap::<String, usize>::new();
    monolith.cloud().flat_map(spellings).for_each(|key| *uses.entry(key).or_default() += 1);
    for (_, index, entry) in pairs {
        let missing = matches.missing.get_mut(index).filter(|missing| missing.suggestion.is_none());
        if let Some(missing) = missing.filter(|_| used.insert(&entry.urn)) {
            missing.suggestion = spellings(entry).into_iter().find(|key| uses.get(key) == Some(&1));
        }
    }
}

impl Missing {
    /// The line of the mapping file that takes up the suggestion.
    pub fn mapping_line(&self) -> Option<String> {
        Some(format!("{}: {}", yaml_string(self.suggestion.as_ref()?), yaml_string(&self.name)))
    }
}
