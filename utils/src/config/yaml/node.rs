//! The tree, and what its scalars mean.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::{Number, Value};

use crate::program::LARGEST_EXACT_INTEGER;

/// What a node weighs besides its text.
const NODE_WEIGHT: usize = 32;

/// A value and the line that it starts on. An alias shares its anchor's content.
#[derive(Debug, Clone)]
pub struct Node {
    pub line: usize,
    kind: Arc<Kind>,
    /// Roughly its size in bytes, were every alias written out.
    pub(super) weight: usize,
    /// How many levels of lists and maps it has.
    pub(super) height: usize,
}

#[derive(Debug)]
pub enum Kind {
    /// A `bare` one has no quotes or `!!str`, so it may mean a number, a boolean or null.
    Scalar {
        text: String,
        bare: bool,
    },
    List(Vec<Node>),
    Map(IndexMap<String, Entry>),
}

/// A map's value, with the line of its key.
#[derive(Debug, Clone)]
pub struct Entry {
    pub line: usize,
    pub node: Node,
}

impl Node {
    pub(super) fn new(line: usize, kind: Kind) -> Self {
        let sum = |(weight, height): (usize, usize), (key, node): (usize, &Node)| {
            (weight + key + node.weight, height.max(node.height + 1))
        };
        let (weight, height) = match &kind {
            Kind::Scalar { text, .. } => (text.len(), 0),
            Kind::List(items) => items.iter().map(|item| (0, item)).fold((0, 1), sum),
            Kind::Map(entries) => {
                entries.iter().map(|(key, entry)| (key.len(), &entry.node)).fold((0, 1), sum)
            }
        };
        Self { line, kind: Arc::new(kind), weight: weight + NODE_WEIGHT, height }
    }

    pub fn null() -> Self {
        Self::new(1, Kind::Scalar { text: String::new(), bare: true })
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    pub fn is_null(&self) -> bool {
        matches!(self.kind(), Kind::Scalar { text, bare: true } if spells_null(text))
    }

    /// A scalar's characters, unless it is null.
    pub fn text(&self) -> Option<&str> {
        match self.kind() {
            Kind::Scalar { text, .. } if !self.is_null() => Some(text),
            _ => None,
        }
    }

    /// Whether it is text only because a no-break space stands where YAML needs a plain one, as in a file that
    /// was pasted from a web page.
    pub(in crate::config) fn has_stray_no_break_space(&self) -> bool {
        let Kind::Scalar { text, bare: true } = self.kind() else { return false };
        text.split_once('\u{a0}').is_some_and(|(before, _)| {
            matches!(before, "" | "-") || (before.ends_with(':') && !before.contains(' '))
        })
    }

    /// A list's items, or else the node as a list of one.
    pub(in crate::config) fn one_or_many(&self) -> &[Self] {
        match self.kind() {
            Kind::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn map(&self) -> Option<&IndexMap<String, Entry>> {
        match self.kind() {
            Kind::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.map()?.get(key)
    }

    /// A map's entries; none for anything else.
    pub fn entries(&self) -> impl Iterator<Item = (&String, &Entry)> {
        self.map().into_iter().flatten()
    }

    pub fn to_value(&self) -> Value {
        match self.kind() {
            Kind::Scalar { text, bare: true } => bare_value(text),
            Kind::Scalar { text, bare: false } => Value::String(text.clone()),
            Kind::List(items) => items.iter().map(Self::to_value).collect(),
            Kind::Map(entries) => {
                entries.iter().map(|(key, entry)| (key.clone(), entry.node.to_value())).collect()
            }
        }
    }

    /// What a message calls its kind.
    pub fn describe(&self) -> &'static str {
        match self.kind() {
            Kind::Scalar { .. } if self.is_null() => "empty",
            Kind::Scalar { .. } => "a single value",
            Kind::List(_) => "a list",
            Kind::Map(_) => "a map",
        }
    }
}

fn spells_null(text: &str) -> bool {
    matches!(text, "" | "~" | "null" | "Null" | "NULL")
}

/// What an unquoted scalar means: a number or boolean only if it would come back as the same characters.
pub fn bare_value(text: &str) -> Value {
    let number = |text: &str| match text.parse::<i64>() {
        Ok(integer) => (integer.unsigned_abs() < LARGEST_EXACT_INTEGER).then(|| Number::from(integer)),
        // Outside this range Go prints a float with an exponent; it also drops a `.0`.
        Err(_) => text
            .parse::<f64>()
            .ok()
            .filter(|float| (1e-4..1e6).contains(&float.abs()) && float.fract() != 0.0)
            .and_then(Number::from_f64),
    };
    match text {
        "true" => Value::Bool(true),
        "false" => Value::Bool(false),
        _ if spells_null(text) => Value::Null,
        _ => number(text).filter(|n| n.to_string() == text).map_or_else(|| text.into(), Value::Number),
    }
}
