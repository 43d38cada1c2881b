//! The smallest readable differences between two values.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Map, Value};
use similar::{Algorithm, DiffTag, capture_diff_slices};
use utils::internal::PropertyPath;
use utils::program::Expr;

use crate::report::text::printable;
use crate::review::literals::suspects;

const MASK: &str = "[looks like a secret]";
const LONGEST_VALUE: usize = 160;
const CONTEXT: usize = 24;
/// How far ahead an edited list item is looked for.
const LOOK_AHEAD: usize = 16;

/// One property, list item or line of text that was added, changed or removed.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Detail {
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Value>,
}

impl Detail {
    /// Starts with `+`, `-` or `~`. `label` stands before the path.
    pub fn line(&self, label: &str) -> String {
        let path = printable(&format!("{label}{}", self.path));
        let [before, after] =
            [&self.before, &self.after].map(|it| it.as_ref().map(|it| printable(&it.to_string())));
        match (before, after) {
            (Some(before), Some(after)) => {
                // Two long values must not be cut off before they differ.
                let same = before.chars().zip(after.chars()).take_while(|(a, b)| a == b).count();
                let from = if same + CONTEXT > LONGEST_VALUE { same - CONTEXT } else { 0 };
                format!("~ {path}: {} -> {}", excerpt(&before, from), excerpt(&after, from))
            }
            (Some(before), None) => format!("- {path}: {}", excerpt(&before, 0)),
            (None, after) => format!("+ {path}: {}", excerpt(&after.unwrap_or_default(), 0)),
        }
    }
}

fn excerpt(text: &str, from: usize) -> String {
    let mut rest = text.chars().skip(from);
    let shown: String = rest.by_ref().take(LONGEST_VALUE).collect();
    format!("{}{shown}{}", if from > 0 { "…" } else { "" }, if rest.next().is_some() { "…" } else { "" })
}

/// How a value that goes by the name `key` differs. Plaintext that looks like a secret is masked.
pub fn differences(key: &str, before: Option<&Value>, after: Option<&Value>) -> Vec<Detail> {
    let mut walk = Walk::default();
    if before != after {
        [before, after].into_iter().flatten().for_each(|value| walk.note_suspects(key, value));
        walk.compare(&PropertyPath::default(), before, after);
    }
    walk.details
}

#[derive(Default)]
struct Walk {
    details: Vec<Detail>,
    suspects: BTreeSet<String>,
}

impl Walk {
    fn note_suspects(&mut self, key: &str, value: &Value) {
        let mut found = Vec::new();
        match Expr::try_from(value.clone()) {
            Ok(expr) => suspects(&PropertyPath::default(), key, &expr, &mut found),
            // Config is not a program's value, so its `${` need not be a reference.
            Err(_) => suspects(&PropertyPath::default(), key, &literal(value), &mut found),
        }
        let text = |(_, value): (_, Value)| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        self.suspects.extend(found.into_iter().map(text));
    }

    fn is_suspect(&self, value: &Value) -> bool {
        match value {
            // A suspect may be one part of a template, or have had its `$` doubled.
            Value::String(text) => self.suspects.iter().any(|suspect| {
                text == suspect
                    || (text.contains("${") && text.replace('$', "").contains(&suspect.replace('$', "")))
            }),
            Value::Number(number) => self.suspects.contains(&number.to_string()),
            _ => false,
        }
    }

    fn masked(&self, value: &Value) -> Value {
        match value {
            Value::Array(items) => items.iter().map(|item| self.masked(item)).collect(),
            Value::Object(map) => map.iter().map(|(key, value)| (key.clone(), self.masked(value))).collect(),
            _ if self.is_suspect(value) => MASK.into(),
            _ => value.clone(),
        }
    }

    fn note(&mut self, path: &PropertyPath, before: Option<&Value>, after: Option<&Value>) {
        let [before, after] = [before, after].map(|value| value.map(|value| self.masked(value)));
        self.details.push(Detail { path: path.to_string(), before, after });
    }

    fn compare(&mut self, path: &PropertyPath, before: Option<&Value>, after: Option<&Value>) {
        use Value::{Array, Object};
        match (before, after) {
            _ if before == after => {}
            (Some(Object(old)), Some(Object(new))) => self.maps(path, old, new),
            (Some(Object(old)), None) if !old.is_empty() => self.maps(path, old, &Map::new()),
            (None, Some(Object(new))) if !new.is_empty() => self.maps(path, &Map::new(), new),
            (Some(Array(old)), Some(Array(new))) => self.lists(old, new, |at| path.index(at)),
            // Empty lists are not sent, so a first item arrives as a whole new list.
            (Some(Array(old)), None) if !old.is_empty() => self.lists(old, &[], |at| path.index(at)),
            (None, Some(Array(new))) if !new.is_empty() => self.lists(&[], new, |at| path.index(at)),
            (Some(old), Some(new)) => match self.lines(old).zip(self.lines(new)) {
                Some((old, new)) => self.texts(path, &old, &new),
                None => self.note(path, before, after),
            },
            _ => self.note(path, before, after),
        }
    }

    fn lines(&self, value: &Value) -> Option<Vec<Value>> {
        let text = value.as_str().filter(|text| text.contains('\n') && !self.is_suspect(value))?;
        Some(text.split('\n').map(Value::from).collect())
    }

    /// Compares two texts by their lines, which are named as `path (line 3)`.
    fn texts(&mut self, path: &PropertyPath, old: &[Value], new: &[Value]) {
        let first = self.details.len();
        self.lists(old, new, |at| PropertyPath::of_keys([format!("(line {})", at + 1)]));
        self.details.iter_mut().skip(first).for_each(|line| line.path = format!("{path} {}", line.path));
    }

    fn maps(&mut self, path: &PropertyPath, old: &Map<String, Value>, new: &Map<String, Value>) {
        for key in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            self.compare(&path.key(key), old.get(key), new.get(key));
        }
    }

    /// By content, so that an insertion does not show every later item as changed.
    fn lists(&mut self, old: &[Value], new: &[Value], path: impl Fn(usize) -> PropertyPath) {
        let [old_texts, new_texts] =
            [old, new].map(|items| items.iter().map(Value::to_string).collect::<Vec<_>>());
        for step in capture_diff_slices(Algorithm::Patience, &old_texts, &new_texts) {
            let (tag, gone, mut come) = step.as_tag_tuple();
            if tag == DiffTag::Equal {
                continue;
            }
            for (at, left) in gone.clone().zip((1..=gone.len()).rev()) {
                let shared = |other: &usize| shared_fields(old.get(at), new.get(*other));
                let edited = match come.clone().take(LOOK_AHEAD).rev().max_by_key(shared) {
                    Some(best) if shared(&best) > 0 => Some(best),
                    _ => (left == come.len()).then_some(come.start),
                };
                let Some(edited) = edited else {
                    self.note(&path(at), old.get(at), None);
                    continue;
                };
                (come.start..edited).for_each(|added| self.note(&path(added), None, new.get(added)));
                self.compare(&path(edited), old.get(at), new.get(edited));
                come.start = edited + 1;
            }
            come.for_each(|added| self.note(&path(added), None, new.get(added)));
        }
    }
}

fn literal(value: &Value) -> Expr {
    match value {
        Value::String(text) => Expr::String(text.clone()),
        Value::Number(number) => Expr::Number(number.clone()),
        Value::Array(items) => Expr::List(items.iter().map(literal).collect()),
        Value::Object(map) => {
            Expr::Map(map.iter().map(|(key, value)| (key.clone(), literal(value))).collect())
        }
        Value::Null | Value::Bool(_) => Expr::Null,
    }
}

fn shared_fields(old: Option<&Value>, new: Option<&Value>) -> usize {
    let fields = old.and_then(Value::as_object).into_iter().flatten();
    fields.filter(|(key, value)| new.and_then(|new| new.get(key)) == Some(value)).count()
}
