//! Makes a resource's outputs or a function's result: its inputs, and a plausible value for the rest.

use engine::value::{ARCHIVE, ASSET, SIGNATURE};
use engine::{Properties, Value};
use utils::internal::PropertyPath;

use crate::conventions::{self, Subject};
use crate::schema::{Object, Schema, Shape, Signature, Type};

/// How many levels of optional objects are made up inside an output. Azure's types reach each other without end.
const OPTIONAL_LEVELS: usize = 3;
/// Ends a type that requires itself.
const DEEPEST: usize = 16;

pub(crate) struct Generator<'a> {
    pub schema: &'a Schema,
    pub subject: &'a Subject<'a>,
    /// What only the cloud could tell is unknown.
    pub preview: bool,
}

/// A place in the outputs, and what is already known about it.
#[derive(Clone, Copy, Default)]
struct Known<'a> {
    /// The input at the same path, and its type.
    given: Option<&'a Value>,
    settable: Option<&'a Type>,
    /// The output and the input that were there before an update.
    old_output: Option<&'a Value>,
    old_input: Option<&'a Value>,
}

impl<'a> Known<'a> {
    fn step(self, settable: Option<&'a Type>, into: impl Fn(&'a Value) -> Option<&'a Value>) -> Self {
        let into = |value: Option<&'a Value>| into(value?.unmarked()).filter(|inner| **inner != Value::Null);
        Self {
            given: into(self.given),
            settable,
            old_output: into(self.old_output),
            old_input: into(self.old_input),
        }
    }

    fn member(self, inputs: Shape<'a>, key: &str) -> Self {
        self.step(inputs.member(key), |value| value.as_map()?.get(key))
    }

    fn item(self, inputs: Shape<'a>, index: usize) -> Self {
        self.step(inputs.item(), |value| if let Value::List(items) = value { items.get(index) } else { None })
    }
}

impl Generator<'_> {
    /// `before` holds the inputs and outputs that an update starts from.
    pub fn outputs(&self, signature: &Signature, before: Option<(&Properties, &Properties)>) -> Properties {
        let given = Value::Map(self.subject.inputs.clone());
        let before =
            before.map(|(inputs, outputs)| (Value::Map(inputs.clone()), Value::Map(outputs.clone())));
        let (old_input, old_output) = before.as_ref().map(|(inputs, outputs)| (inputs, outputs)).unzip();
        let known = Known { given: Some(&given), settable: None, old_output, old_input };
        self.complete(signature.outputs(), Shape::Object(signature.inputs()), known, &PropertyPath::default())
    }

    /// An object that the program set, with what the cloud would add to it.
    fn complete<'k>(
        &'k self,
        object: Object,
        inputs: Shape<'k>,
        known: Known<'k>,
        path: &PropertyPath,
    ) -> Properties {
        let mut outputs = Properties::new();
        for (name, field) in object.fields {
            let (known, path) = (known.member(inputs, name), path.key(name));
            // An optional input that nobody set stays unset, unless the cloud is known to choose it.
            let is_present = known.given.is_some()
                || known.settable.is_none_or(|input| input.has_default())
                || object.requires(name)
                || self.subject.conventions.chooses(&path);
            if is_present {
                let value = self.value(field, known, &path);
                outputs.insert(name.clone(), if field.secret { value.into_secret() } else { value });
            }
        }
        outputs
    }

    fn value<'k>(&'k self, of: &Type, known: Known<'k>, path: &PropertyPath) -> Value {
        if let Some(given) = known.given {
            let echoed = self.echo(of, given.unmarked(), known, path);
            return if matches!(given, Value::Secret(_)) { echoed.into_secret() } else { echoed };
        }
        let fits = |value: &Value| self.schema.shape_for(of, value).admits(value);
        let kept = known.old_output.filter(|_| known.old_input.is_none());
        let preset = || known.settable.and_then(Type::preset).or_else(|| of.constant()).filter(fits);
        match self.subject.conventions.current(self.subject, path, kept, self.preview).filter(fits) {
            Some(current) => current,
            None => kept
                .cloned()
                .or_else(preset)
                .unwrap_or_else(|| self.made_up(of, known.settable.is_some(), path)),
        }
    }

    fn echo<'k>(&'k self, of: &Type, given: &Value, known: Known<'k>, path: &PropertyPath) -> Value {
        let inputs = known.settable.map_or(Shape::Any, |input| self.schema.shape_for(input, given));
        match (self.schema.shape_for(of, given), given) {
            (Shape::Object(object), Value::Map(_)) => Value::Map(self.complete(object, inputs, known, path)),
            (Shape::Map(item), Value::Map(map)) => {
                let set = map.iter().filter(|(_, entry)| **entry != Value::Null);
                let entry =
                    |key: &String| (key.clone(), self.value(item, known.member(inputs, key), &path.key(key)));
                Value::Map(set.map(|(key, _)| entry(key)).collect())
            }
            (Shape::List(item), Value::List(items)) => {
                let entry = |(index, given): (usize, &Value)| match given {
                    Value::Null => Value::Null,
                    _ => self.value(item, known.item(inputs, index), &path.index(index)),
                };
                Value::List(items.iter().enumerate().map(entry).collect())
            }
            // Azure takes some sets as lists of ids, and gives them back as maps by id.
            (Shape::Map(_), Value::List(_)) if given.has_unknown() => Value::Unknown,
            (Shape::Map(item), Value::List(ids)) => {
                let known = Known { given: None, ..known };
                let entry =
                    |id: &str| (id.to_owned(), self.value(item, known.member(Shape::Any, id), &path.key(id)));
                let map = Value::Map(ids.iter().filter_map(Value::as_str).map(entry).collect());
                if given.has_secret() { map.into_secret() } else { map }
            }
            (shape, _) if shape.admits(given) => given.clone(),
            _ => self.value(of, Known { old_output: known.old_output, ..Known::default() }, path),
        }
    }

    fn made_up(&self, of: &Type, settable: bool, path: &PropertyPath) -> Value {
        if self.preview {
            return Value::Unknown;
        }
        self.invent(of, path, if settable { 1 } else { OPTIONAL_LEVELS }, 0)
    }

    fn invent(&self, of: &Type, path: &PropertyPath, levels: usize, depth: usize) -> Value {
        let shape = self.schema.shape(of);
        let known = || self.subject.conventions.value(self.subject, path).filter(|value| shape.admits(value));
        if let Some(value) = of.constant().or_else(known).or_else(|| of.preset()) {
            return value;
        }
        let file = |kind: &str, key: &str, content| {
            Value::Map([(SIGNATURE.into(), kind.into()), (key.into(), content)].into())
        };
        match shape {
            Shape::Bool => Value::Bool(false),
            Shape::Integer | Shape::Number => {
                let is_port = path.last_key() == "port" || path.last_key().ends_with("Port");
                Value::Number(if is_port { 443.0 } else { 1.0 })
            }
            Shape::String | Shape::Any => conventions::guess(self.subject, path, of.secret).into(),
            Shape::Asset => file(ASSET, "text", "sandbox".into()),
            Shape::Archive => file(ARCHIVE, "assets", Value::Map(Properties::new())),
            Shape::Enum(choices) => {
                choices.first().map_or(Value::Null, |choice| Value::from_json(&choice.value))
            }
            Shape::Union(choices) => {
                choices.first().map_or(Value::Null, |first| self.invent(first, path, levels, depth))
            }
            Shape::List(item) if levels == 0 && self.holds_objects(item) => Value::List(Vec::new()),
            Shape::List(item) => {
                let indexes = 0..self.subject.conventions.list_length(path);
                Value::List(
                    indexes.map(|index| self.invent(item, &path.index(index), levels, depth + 1)).collect(),
                )
            }
            Shape::Map(item) => {
                let entry =
                    |key: &&str| ((*key).to_owned(), self.invent(item, &path.key(key), levels, depth + 1));
                Value::Map(self.subject.conventions.map_keys(path).iter().map(entry).collect())
            }
            Shape::Object(_) if depth > DEEPEST => Value::Map(Properties::new()),
            Shape::Object(object) => Value::Map(self.invent_object(object, path, levels, depth)),
        }
    }

    fn invent_object(&self, object: Object, path: &PropertyPath, levels: usize, depth: usize) -> Properties {
        // An object with an `etag` is a view of another Azure resource, which has no end of neighbours.
        let levels = if object.fields.contains_key("etag") { 0 } else { levels.saturating_sub(1) };
        let wanted = |(name, field): &(&String, &Type)| {
            levels > 0 || object.requires(name) || !self.holds_objects(field)
        };
        let field = |(name, field): (&String, &Type)| {
            let value = self.invent(field, &path.key(name), levels, depth + 1);
            (name.clone(), if field.secret { value.into_secret() } else { value })
        };
        object.fields.iter().filter(wanted).map(field).collect()
    }

    fn holds_objects(&self, of: &Type) -> bool {
        match self.schema.shape(of) {
            Shape::Object(_) => true,
            Shape::List(item) | Shape::Map(item) => self.holds_objects(item),
            Shape::Union(choices) => choices.iter().any(|choice| self.holds_objects(choice)),
            _ => false,
        }
    }
}
