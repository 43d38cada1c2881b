//! Compares old and new inputs, and says which changes replace.

use std::collections::BTreeSet;

use engine::provider::{Change, Edit};
use engine::value::SIGNATURE;
use engine::{Properties, Value};
use utils::internal::PropertyPath;

use crate::schema::{Schema, Shape, Signature, Type};
use crate::sealed;

pub(crate) struct Differ<'a> {
    pub schema: &'a Schema,
    pub signature: Option<&'a Signature>,
    /// Paths in the engine's notation, whose changes do not count.
    pub ignored: &'a [String],
    /// Replacements that the schema does not tell of.
    pub known_to_replace: &'a dyn Fn(&PropertyPath) -> bool,
}

/// A place in the inputs.
struct Place<'a> {
    path: PropertyPath,
    of: Option<&'a Type>,
    /// A change here, or to what holds this, replaces the resource.
    replaces: bool,
}

impl<'a> Differ<'a> {
    pub fn changes(&self, olds: &Properties, news: &Properties) -> Vec<Change> {
        let mut changes = Vec::new();
        for key in keys(olds, news).into_iter().filter(|key| !key.starts_with("__")) {
            let input = self.signature.and_then(|signature| signature.inputs().fields.get(key));
            // `replaceOnChanges` is written on the output of the same name.
            let output = self.signature.and_then(|signature| signature.outputs().fields.get(key));
            let place =
                self.place(PropertyPath::default().key(key), input, output.is_some_and(Type::replaces));
            self.compare(&place, entry(olds, key), entry(news, key), &mut changes);
        }
        changes
    }

    fn place(&self, path: PropertyPath, of: Option<&'a Type>, inherited: bool) -> Place<'a> {
        let replaces = inherited || of.is_some_and(Type::replaces) || (self.known_to_replace)(&path);
        Place { path, of, replaces }
    }

    fn compare(&self, place: &Place<'a>, old: &Value, new: &Value, changes: &mut Vec<Change>) {
        let mut ignored = self.ignored.iter().filter_map(|pattern| PropertyPath::parse(pattern));
        if ignored.any(|pattern| place.path.matches(&pattern)) || sealed::opens(old, new) {
            return;
        }
        if let Some(inner) = self.inside(place, old, new) {
            return inner.iter().for_each(|(place, old, new)| self.compare(place, old, new, changes));
        }
        let (edit, replaces) = if is_same(&old.revealed(), &new.revealed()) {
            if old.has_secret() == new.has_secret() {
                return;
            }
            // The value stays, but its copies in the outputs and on disk must gain or lose the mark.
            (Edit::Update, false)
        } else {
            let edit = match (old, new) {
                (Value::Null, _) => Edit::Add,
                (_, Value::Null) => Edit::Delete,
                _ => Edit::Update,
            };
            (edit, place.replaces || self.replaces_inside(place, old, new))
        };
        changes.push(Change {
            property: place.path.first_key().into(),
            path: place.path.to_string(),
            edit,
            replaces,
        });
    }

    /// The members of two plain maps or two plain lists, side by side.
    fn inside<'v>(
        &self,
        place: &Place<'a>,
        old: &'v Value,
        new: &'v Value,
    ) -> Option<Vec<(Place<'a>, &'v Value, &'v Value)>> {
        let shape = || place.of.map_or(Shape::Any, |of| self.schema.shape_for(of, new));
        match (old, new) {
            (Value::Map(olds), Value::Map(news))
                if !olds.contains_key(SIGNATURE) && !news.contains_key(SIGNATURE) =>
            {
                let shape = shape();
                let pair = |key| {
                    let inner = self.place(place.path.key(key), shape.member(key), place.replaces);
                    (inner, entry(olds, key), entry(news, key))
                };
                Some(keys(olds, news).into_iter().map(pair).collect())
            }
            (Value::List(olds), Value::List(news)) => {
                let shape = shape();
                let pair = |index| {
                    let inner = self.place(place.path.index(index), shape.item(), place.replaces);
                    (inner, olds.get(index).unwrap_or(&Value::Null), news.get(index).unwrap_or(&Value::Null))
                };
                Some((0..olds.len().max(news.len())).map(pair).collect())
            }
            _ => None,
        }
    }

    /// Looks into a change that is reported whole: a secret, or a structure that came, went or is unknown.
    fn replaces_inside(&self, place: &Place<'a>, old: &Value, new: &Value) -> bool {
        let (old, new) = match (old.revealed(), new.revealed()) {
            pair @ ((Value::Map(_), Value::Map(_)) | (Value::List(_), Value::List(_))) => pair,
            (old @ Value::Map(_), _) => (old, Value::Map(Properties::new())),
            (old @ Value::List(_), _) => (old, Value::List(Vec::new())),
            (_, new @ Value::Map(_)) => (Value::Map(Properties::new()), new),
            (_, new @ Value::List(_)) => (Value::List(Vec::new()), new),
            _ => return false,
        };
        let mut changes = Vec::new();
        for (place, old, new) in self.inside(place, &old, &new).unwrap_or_default() {
            self.compare(&place, old, new, &mut changes);
        }
        changes.iter().any(|change| change.replaces)
    }
}

fn keys<'v>(olds: &'v Properties, news: &'v Properties) -> BTreeSet<&'v str> {
    olds.keys().chain(news.keys()).map(String::as_str).collect()
}

fn entry<'v>(map: &'v Properties, key: &str) -> &'v Value {
    map.get(key).unwrap_or(&Value::Null)
}

/// Files are the same when their contents are, wherever they lie.
fn is_same(old: &Value, new: &Value) -> bool {
    let hash = |value: &Value| value.as_map().filter(|map| map.contains_key(SIGNATURE))?.get("hash").cloned();
    match (hash(old), hash(new)) {
        (Some(old), Some(new)) => old == new,
        _ => old == new && !new.has_unknown(),
    }
}
