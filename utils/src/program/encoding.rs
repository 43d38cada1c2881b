//! The stored form of an [`Expr`]: `${reference}` inside text, and `fn::name` as a map's only key.
//!
//! Text stays text: a `$` that would start a reference is doubled, and a map that looks like a function
//! is wrapped in `fn::literal`.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use super::reference::take_reference;
use super::{Expr, Function};

const FUNCTION: &str = "fn::";
const LITERAL: &str = "fn::literal";

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => to.serialize_unit(),
            Self::Bool(flag) => to.serialize_bool(*flag),
            Self::Number(number) => number.serialize(to),
            Self::String(text) => to.serialize_str(&escape(text, false)),
            Self::Ref(reference) => to.serialize_str(&format!("${{{reference}}}")),
            Self::List(items) => items.serialize(to),
            Self::Map(map) if function_key(map.keys()).is_some() => to.collect_map([(LITERAL, map)]),
            Self::Map(map) => map.serialize(to),
            Self::Apply(function, argument) => match template(*function, argument) {
                Some(text) => to.serialize_str(&text),
                None => to.collect_map([(function.to_string(), argument)]),
            },
        }
    }
}

impl From<Expr> for Value {
    fn from(expr: Expr) -> Self {
        json!(expr)
    }
}

impl TryFrom<Value> for Expr {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        Ok(match value {
            Value::Null => Self::Null,
            Value::Bool(flag) => Self::Bool(flag),
            Value::Number(number) => Self::Number(number),
            Value::String(text) => parse_template(&text)?,
            Value::Array(items) => {
                Self::List(items.into_iter().map(Self::try_from).collect::<Result<_, _>>()?)
            }
            Value::Object(mut map) => match function_key(map.keys()).and_then(|key| map.remove_entry(&key)) {
                None => parse_map(map)?,
                Some((key, Value::Object(inner))) if key == LITERAL => parse_map(inner)?,
                Some((key, argument)) => {
                    let function = serde_json::from_value(key.trim_start_matches(FUNCTION).into())
                        .map_err(|_| format!("`{key}` is not a function"))?;
                    Self::apply(function, argument.try_into()?)
                }
            },
        })
    }
}

fn function_key<'a>(mut keys: impl ExactSizeIterator<Item = &'a String>) -> Option<String> {
    keys.next().filter(|key| keys.len() == 0 && key.starts_with(FUNCTION)).cloned()
}

fn parse_map(map: Map<String, Value>) -> Result<Expr, String> {
    map.into_iter().map(|(key, value)| Ok((key, value.try_into()?))).collect::<Result<_, _>>().map(Expr::Map)
}

/// A concatenation of text and references, as one line.
fn template(function: Function, argument: &Expr) -> Option<String> {
    let (Function::Concat, Expr::List(parts)) = (function, argument) else { return None };
    // A lone reference would read back as the value itself, which may be a number.
    if parts.len() < 2 {
        return None;
    }
    let part = |(index, part): (usize, &Expr)| match part {
        Expr::String(text) => Some(escape(text, index + 1 < parts.len())),
        Expr::Ref(reference) => Some(format!("${{{reference}}}")),
        _ => None,
    };
    parts.iter().enumerate().map(part).collect()
}

/// Doubles each run of `$` that stands before a `{` or before a reference.
fn escape(text: &str, before_reference: bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for piece in text.split_inclusive('{') {
        let (body, brace) = piece.strip_suffix('{').map_or((piece, ""), |body| (body, "{"));
        escaped.push_str(body);
        if before_reference || !brace.is_empty() {
            escaped.push_str(&"$".repeat(trailing_dollars(body)));
        }
        escaped.push_str(brace);
    }
    escaped
}

fn trailing_dollars(text: &str) -> usize {
    text.len() - text.trim_end_matches('$').len()
}

fn parse_template(text: &str) -> Result<Expr, String> {
    let mut parts = Vec::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{') {
        rest = after;
        let dollars = trailing_dollars(before);
        let literal = format!("{}{}", before.trim_end_matches('$'), "$".repeat(dollars / 2));
        if dollars.is_multiple_of(2) {
            parts.push(Expr::String(literal + "{"));
            continue;
        }
        let reference = take_reference(&mut rest).zip(rest.strip_prefix('}'));
        let (reference, after) = reference.ok_or_else(|| format!("`{text}` has a malformed reference"))?;
        rest = after;
        parts.extend([Expr::String(literal), Expr::Ref(reference)]);
    }
    parts.push(Expr::String(rest.to_owned()));
    Ok(match parts.as_slice() {
        [Expr::String(before), only, Expr::String(after)]
            if before.is_empty() && after.is_empty() && matches!(only, Expr::Ref(_)) =>
        {
            only.clone()
        }
        _ => Expr::concat(parts),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::{Reference, Source, Step};
    use super::*;

    fn text() -> impl Strategy<Value = String> {
        prop_oneof!["[${}a.\"\\[\\]:é \n]{0,8}", "(fn::|call:)(literal|secret)", "(no|~|012|1e3|0x1F|<<|1_0)"]
    }

    fn reference() -> impl Strategy<Value = Expr> {
        let kinds =
            [Source::Resource, Source::Call, Source::Stack, Source::Secret, Source::Param, Source::Item];
        let step = prop_oneof![text().prop_map(Step::Key), (0..3usize).prop_map(Step::Index)];
        (0..kinds.len(), text(), prop::collection::vec(step, 0..3))
            .prop_map(move |(kind, name, path)| Expr::Ref(Reference { source: kinds[kind](name), path }))
    }

    fn expr() -> impl Strategy<Value = Expr> {
        let number = any::<i32>().prop_map(|number| Expr::Number(number.into()));
        let leaf = prop_oneof![Just(Expr::Null), number, text().prop_map(Expr::String), reference()];
        leaf.prop_recursive(3, 16, 4, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Expr::List),
                prop::collection::vec(inner.clone(), 0..4).prop_map(Expr::concat),
                prop::collection::btree_map(text(), inner.clone(), 0..3).prop_map(Expr::Map),
                inner.prop_map(|value| Expr::apply(Function::ToJson, value)),
            ]
        })
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn any_expression_reads_back_from_a_snapshot(expr in expr()) {
            let stored = serde_yaml::to_string(&expr).unwrap();
            prop_assert_eq!(serde_yaml::from_str::<Expr>(&stored).unwrap(), expr, "{}", stored);
        }
    }

    #[test]
    fn a_policy_variable_is_not_a_reference() {
        assert_eq!(Value::from(Expr::String("home/${aws:username}".into())), "home/$${aws:username}");
        assert_eq!(Value::from(Expr::String("$5 {a}".into())), "$5 {a}");
    }
}
