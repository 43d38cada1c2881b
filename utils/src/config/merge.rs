//! Merging the layers into one stack's values.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde_json::Value;

use super::layer::{Origin, Section, ciphertext, full_key};
use super::placeholder::expand;
use super::yaml::{Entry, Kind, Node};
use super::{ProjectSettings, Settings, Values};
use crate::{Problem, Problems, StackId};

/// One scalar, list, empty map or `null` that a layer gives a stack.
#[derive(Debug, Clone, PartialEq)]
pub struct Assignment {
    /// The full key, then the keys of the maps within it.
    pub path: Vec<String>,
    /// With placeholders filled in. `Null` unsets.
    pub value: Value,
    pub origin: Origin,
    /// Whether the stack ends up with this value. Never true of a `null`.
    pub in_effect: bool,
}

/// A stack's values, keyed by `namespace:key`.
pub fn resolve(settings: &Settings, project: &ProjectSettings, stack: &StackId) -> Result<Values> {
    Ok(merge(settings, project, stack)?.0)
}

/// Everything that the layers say to a stack, earliest layer first.
pub fn trace(settings: &Settings, project: &ProjectSettings, stack: &StackId) -> Result<Vec<Assignment>> {
    Ok(merge(settings, project, stack)?.1)
}

fn merge(
    settings: &Settings,
    project: &ProjectSettings,
    stack: &StackId,
) -> Result<(Values, Vec<Assignment>)> {
    let environment = settings.environment(stack.env())?;
    let stack = &stack.in_env(&environment.name_in_code(stack.env()))?;
    let lineage = environment.lineage.iter().rev();
    let resource = stack.name().resource();
    let sections = std::iter::once(&settings.shared)
        .chain(lineage.clone().filter_map(|env| settings.by_environment.get(env)))
        .chain([&project.shared])
        .chain(lineage.clone().filter_map(|env| project.by_environment.get(env)))
        .chain(project.by_resource.get(resource))
        .chain(lineage.filter_map(|env| project.by_stack.get(&format!("{resource}-{env}"))));

    let mut merger = Merger { stack, path: Vec::new(), assignments: Vec::new(), problems: Vec::new() };
    let mut slots = Slots::new();
    for section in sections {
        merger.overlay(&mut slots, &section.values, section);
    }
    let values = merger.finish(slots);
    Problems::check(merger.problems)?;
    Ok((values, merger.assignments))
}

type Slots = BTreeMap<String, Slot>;

struct Slot {
    origin: Origin,
    described: &'static str,
    /// The assignment that gives the value, unless it has children.
    assignment: Option<usize>,
    children: Option<Slots>,
}

struct Merger<'a> {
    stack: &'a StackId,
    path: Vec<String>,
    assignments: Vec<Assignment>,
    problems: Vec<Problem>,
}

impl Merger<'_> {
    fn overlay(&mut self, slots: &mut Slots, map: &Node, section: &Section) {
        let mut seen = BTreeSet::new();
        for (key, entry) in map.entries() {
            let key = if self.path.is_empty() {
                full_key(self.stack.project(), key)
            } else {
                expand(key, self.stack)
            };
            self.path.push(key.clone());
            if !seen.insert(key.clone()) {
                self.repeated(&key, section.at(entry.line));
            }
            let earlier = slots.remove(&key);
            slots.extend(self.place(earlier, entry, section).map(|slot| (key, slot)));
            self.path.pop();
        }
    }

    fn place(&mut self, earlier: Option<Slot>, entry: &Entry, section: &Section) -> Option<Slot> {
        let (node, origin) = (&entry.node, section.at(entry.line));
        let assignment = node.entries().next().is_none().then(|| {
            let (path, value) = (self.path.clone(), self.value(node, section));
            self.assignments.push(Assignment { path, value, origin: origin.clone(), in_effect: false });
            self.assignments.len() - 1
        });
        if node.is_null() {
            return None;
        }
        if let Some(earlier) = earlier.as_ref().filter(|slot| slot.children.is_some() != node.map().is_some())
        {
            let message = format!(
                "`{}` is {} in the {} layer, but {} in the {} layer ({})",
                self.path.join("."),
                node.describe(),
                origin.layer,
                earlier.described,
                earlier.origin.layer,
                earlier.origin,
            );
            let hint = "a map merges only with a map: give both the same shape, or remove one";
            self.problems.push(Problem::new(message).at(&origin).hint(hint));
        }
        let children = node.map().map(|_| {
            let mut children = earlier.and_then(|slot| slot.children).unwrap_or_default();
            self.overlay(&mut children, node, section);
            children
        });
        Some(Slot { origin, described: node.describe(), assignment, children })
    }

    fn value(&mut self, node: &Node, section: &Section) -> Value {
        match node.kind() {
            Kind::Scalar { .. } => match node.to_value() {
                Value::String(text) => expand(&text, self.stack).into(),
                other => other,
            },
            Kind::List(items) => items.iter().map(|item| self.value(item, section)).collect(),
            Kind::Map(entries) => {
                let mut map = serde_json::Map::new();
                for (key, entry) in entries {
                    let key = expand(key, self.stack);
                    if map.insert(key.clone(), self.value(&entry.node, section)).is_some() {
                        self.repeated(&key, section.at(entry.line));
                    }
                }
                map.into()
            }
        }
    }

    fn repeated(&mut self, key: &str, origin: Origin) {
        let problem = Problem::new(format!("`{key}` is set twice once placeholders are filled in"));
        self.problems.push(problem.in_stack(self.stack).at(origin).hint("remove one"));
    }

    fn finish(&mut self, slots: Slots) -> Values {
        let mut values = Values::new();
        for (key, slot) in slots {
            let value = match slot.children.filter(|children| !children.is_empty()) {
                Some(children) => self.finish(children).into_iter().collect(),
                None => match slot.assignment.and_then(|index| self.assignments.get_mut(index)) {
                    Some(assignment) => {
                        assignment.in_effect = true;
                        assignment.value.clone()
                    }
                    None => serde_json::Map::new().into(),
                },
            };
            if ciphertext(&value).is_some() {
                let problem = Problem::new(format!(
                    "only `secure` is left in `{key}`, so Pulumi would try to decrypt it"
                ));
                self.problems.push(problem.at(slot.origin).hint("keep a second key in that map"));
            }
            values.insert(key, value);
        }
        values
    }
}
