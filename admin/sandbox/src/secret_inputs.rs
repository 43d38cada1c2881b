//! Marks as secret the inputs that a schema calls secret.

use engine::{Properties, Value};

use crate::schema::{Schema, Shape, Type};

/// `values` with a secret mark wherever the schema asks for one.
pub(crate) fn mark_secrets(schema: &Schema, shape: Shape, values: Properties) -> Properties {
    values
        .into_iter()
        .map(|(key, value)| {
            let value = mark(schema, shape.member(&key), value);
            (key, value)
        })
        .collect()
}

fn mark(schema: &Schema, of: Option<&Type>, value: Value) -> Value {
    let Some(of) = of else { return value };
    let shape = schema.shape_for(of, &value);
    match value {
        Value::Null => Value::Null,
        value if of.secret => value.into_secret(),
        Value::Map(map) => Value::Map(mark_secrets(schema, shape, map)),
        Value::List(items) => {
            Value::List(items.into_iter().map(|item| mark(schema, shape.item(), item)).collect())
        }
        value => value,
    }
}
