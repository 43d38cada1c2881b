//! Checks values against a schema.

use engine::{Properties, Value};
use utils::internal::PropertyPath;

use crate::schema::{Object, Schema, Shape, Type};
use crate::sealed;

/// How many allowed values a message lists.
const CHOICES_LISTED: usize = 12;

/// Every mistake in `values`, as a sentence each. With `quote` off, no value is repeated.
pub(crate) fn mistakes(schema: &Schema, object: Object, values: &Properties, quote: bool) -> Vec<String> {
    let mut checker = Checker { schema, quote, kind: "input", found: Vec::new() };
    checker.object(object, values, &PropertyPath::default());
    checker.found
}

/// The same for some of a resource's or a function's outputs.
pub(crate) fn output_mistakes(schema: &Schema, object: Object, values: &Properties) -> Vec<String> {
    let mut checker = Checker { schema, quote: true, kind: "output", found: Vec::new() };
    checker.object(Object { required: &[], ..object }, values, &PropertyPath::default());
    checker.found
}

struct Checker<'a> {
    schema: &'a Schema,
    quote: bool,
    kind: &'static str,
    found: Vec<String>,
}

impl Checker<'_> {
    fn object(&mut self, object: Object, values: &Properties, path: &PropertyPath) {
        let is_set = |name: &str| values.get(name).is_some_and(|value| *value.unmarked() != Value::Null);
        // Keys that start with `__` are the engine's and the SDKs' own.
        for (name, value) in values.iter().filter(|(name, _)| is_set(name) && !name.starts_with("__")) {
            match object.fields.get(name) {
                Some(field) => self.value(field, value, &path.key(name)),
                None => {
                    let advice = utils::internal::nearest(name, object.fields.keys())
                        .map(|nearest| format!("; did you mean `{nearest}`?"));
                    self.found.push(format!(
                        "`{}` is not an {}{}",
                        path.key(name),
                        self.kind,
                        advice.unwrap_or_default()
                    ));
                }
            }
        }
        for name in object.required {
            if !is_set(name) && !object.fields.get(name).is_some_and(Type::has_default) {
                self.found.push(format!("`{}` is required", path.key(name)));
            }
        }
    }

    fn value(&mut self, expected: &Type, value: &Value, path: &PropertyPath) {
        if expected.secret || matches!(value, Value::Secret(_)) {
            self.secret(expected, value, path);
        } else {
            self.plain(expected, value, path);
        }
    }

    /// Even the keys inside a secret are secret, so only its own path is named.
    fn secret(&mut self, expected: &Type, value: &Value, path: &PropertyPath) {
        let mut inside = Checker { quote: false, found: Vec::new(), ..*self };
        inside.plain(expected, value.unmarked(), path);
        if !inside.found.is_empty() && !sealed::is_sealed(value) {
            let expectation = self.expectation(expected);
            self.found.push(format!("`{path}` is a secret that does not match its type, {expectation}"));
        }
    }

    fn plain(&mut self, expected: &Type, value: &Value, path: &PropertyPath) {
        let shape = self.schema.shape_for(expected, value);
        let is_constant = *value == Value::Unknown || expected.constant().is_none_or(|only| only == *value);
        if !shape.admits(value) || !is_constant {
            let (expectation, given) = (self.expectation(expected), self.describe(value));
            return self.found.push(format!("`{path}` must be {expectation}, not {given}"));
        }
        match (shape, value) {
            (Shape::Object(object), Value::Map(map)) => self.object(object, map, path),
            (Shape::Map(item), Value::Map(map)) => {
                for (key, entry) in map.iter().filter(|(_, entry)| **entry != Value::Null) {
                    self.value(item, entry, &path.key(key));
                }
            }
            (Shape::List(item), Value::List(items)) => {
                for (index, entry) in items.iter().enumerate() {
                    self.value(item, entry, &path.index(index));
                }
            }
            _ => {}
        }
    }

    fn expectation(&self, expected: &Type) -> String {
        if let Some(constant) = expected.constant() {
            return constant.to_masked_json().to_string();
        }
        match self.schema.shape(expected) {
            Shape::Any => "any value".into(),
            Shape::Bool => "a boolean".into(),
            Shape::Integer => "a whole number".into(),
            Shape::Number => "a number".into(),
            Shape::String => "a string".into(),
            Shape::Asset => "an asset".into(),
            Shape::Archive => "an archive".into(),
            Shape::List(_) => "a list".into(),
            Shape::Map(_) => "a map".into(),
            Shape::Object(_) => "an object".into(),
            Shape::Enum(choices) => {
                let listed: Vec<_> =
                    choices.iter().take(CHOICES_LISTED).map(|choice| choice.value.to_string()).collect();
                format!(
                    "one of {}{}",
                    listed.join(", "),
                    if choices.len() > listed.len() { ", …" } else { "" }
                )
            }
            Shape::Union(choices) => {
                let mut kinds: Vec<_> = choices.iter().map(|choice| self.expectation(choice)).collect();
                kinds.dedup();
                kinds.join(" or ")
            }
        }
    }

    fn describe(&self, value: &Value) -> String {
        match value {
            Value::Bool(_) | Value::Number(_) | Value::String(_) if self.quote => {
                value.to_masked_json().to_string()
            }
            Value::Bool(_) => "the boolean given".into(),
            Value::Number(_) => "the number given".into(),
            Value::String(_) => "the string given".into(),
            Value::List(_) => "a list".into(),
            Value::Map(_) => "an object".into(),
            Value::Null | Value::Secret(_) | Value::Unknown => "null".into(),
        }
    }
}
