//! Computing an expression. What is made from a secret is secret, and what is made from an unknown is unknown.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use utils::program::{Expr, Function, Source, Step};

use crate::Value;
use crate::value::{ARCHIVE, ASSET, SIGNATURE};

/// What references can see.
pub struct Scope<'a> {
    pub values: &'a BTreeMap<Source, Value>,
    /// In a preview, an output that a provider left out is unknown. In an update it is unset.
    pub preview: bool,
    pub project_dir: &'a Path,
}

/// An error names the references involved, never a value.
pub fn evaluate(expr: &Expr, scope: &Scope<'_>) -> Result<Value> {
    Ok(match expr {
        Expr::Null => Value::Null,
        Expr::Bool(flag) => Value::Bool(*flag),
        Expr::Number(number) => Value::Number(number.as_f64().unwrap_or_default()),
        Expr::String(text) => Value::String(text.clone()),
        Expr::List(items) => {
            Value::List(items.iter().map(|item| evaluate(item, scope)).collect::<Result<_>>()?)
        }
        Expr::Map(entries) => Value::Map(
            entries
                .iter()
                .map(|(key, value)| Ok((key.clone(), evaluate(value, scope)?)))
                .collect::<Result<_>>()?,
        ),
        Expr::Ref(reference) => {
            let source = scope.values.get(&reference.source);
            let source =
                source.with_context(|| format!("`{}` is not part of this stack", reference.source))?;
            look_up(source, &reference.path, scope.preview).with_context(|| format!("`{reference}`"))?
        }
        Expr::Apply(function, argument) => {
            apply(*function, evaluate(argument, scope)?, scope).map_err(|error| {
                let references: Vec<_> =
                    argument.references().map(|reference| format!("`{reference}`")).collect();
                if references.is_empty() {
                    error
                } else {
                    error.context(format!("cannot compute a value from {}", references.join(", ")))
                }
            })?
        }
        _ => bail!("this expression needs a newer microstack"),
    })
}

fn look_up(value: &Value, path: &[Step], preview: bool) -> Result<Value> {
    let Some((step, rest)) = path.split_first() else { return Ok(value.clone()) };
    let found = match (value, step) {
        (Value::Secret(inner), _) => return Ok(look_up(inner, path, preview)?.into_secret()),
        (Value::Unknown, _) => return Ok(Value::Unknown),
        (Value::Map(map), Step::Key(key)) => map.get(key),
        (Value::List(items), Step::Index(index)) => items.get(*index),
        (Value::Null, _) => None,
        (_, Step::Key(key)) => bail!("the value that should have `{key}` is not a map"),
        (_, Step::Index(index)) => bail!("the value that should have item {index} is not a list"),
    };
    match (found, step) {
        (Some(found), _) => look_up(found, rest, preview),
        (None, _) if preview => Ok(Value::Unknown),
        (None, Step::Key(_)) => look_up(&Value::Null, rest, preview),
        (None, Step::Index(index)) => bail!("there is no item {index}"),
    }
}

fn apply(function: Function, argument: Value, scope: &Scope<'_>) -> Result<Value> {
    match (function, &argument) {
        (Function::Secret, _) => return Ok(argument.into_secret()),
        // One known item can be taken from a list that has unknown or secret ones.
        (Function::Get, Value::List(pair)) => {
            return match pair.as_slice() {
                [value, Value::String(key)] => look_up(value, &[Step::Key(key.clone())], scope.preview),
                [value, Value::Number(index)] => {
                    look_up(value, &[Step::Index(*index as usize)], scope.preview)
                }
                _ => bail!("a look-up takes a value and a key"),
            };
        }
        _ => {}
    }
    let result =
        if argument.has_unknown() { Value::Unknown } else { compute(function, argument.revealed(), scope)? };
    Ok(if argument.has_secret() { result.into_secret() } else { result })
}

fn compute(function: Function, argument: Value, scope: &Scope<'_>) -> Result<Value> {
    let items = if let Value::List(items) = &argument { items.as_slice() } else { &[] };
    Ok(match (function, items) {
        (Function::Concat, parts) => parts.iter().map(text).collect::<Result<String>>()?.into(),
        (Function::ToJson, _) => argument.to_masked_json().to_string().into(),
        (Function::ToBase64, _) => BASE64_STANDARD.encode(text(&argument)?).into(),
        (Function::FromBase64, _) => {
            let bytes = BASE64_STANDARD.decode(text(&argument)?).map_err(|_| anyhow!("it is not base64"))?;
            String::from_utf8(bytes).map_err(|_| anyhow!("it does not decode to text"))?.into()
        }
        (Function::Split, [separator, whole]) => {
            Value::List(text(whole)?.split(&text(separator)?).map(Value::from).collect())
        }
        (Function::Join, [separator, Value::List(parts)]) => {
            parts.iter().map(text).collect::<Result<Vec<_>>>()?.join(&text(separator)?).into()
        }
        (Function::FileAsset, _) => file(ASSET, &argument, scope)?,
        (Function::FileArchive, _) => file(ARCHIVE, &argument, scope)?,
        (Function::StringAsset, _) => signed(ASSET, "text", text(&argument)?.into()),
        (Function::AssetArchive, _) => signed(ARCHIVE, "assets", argument),
        _ => bail!("{function:?} got a value of the wrong type"),
    })
}

/// A file that changed after the program was rendered was never reviewed, and is not in the fingerprint.
fn file(kind: &str, argument: &Value, scope: &Scope<'_>) -> Result<Value> {
    let field = |key| argument.as_map().and_then(|file| file.get(key)?.as_str());
    let name = field("path").context("a file has no path")?;
    let path = scope.project_dir.join(name);
    let hash = utils::internal::content_hash(&path)?;
    ensure!(field("sha256") == Some(&hash), "`{name}` changed while this command ran; run it again");
    Ok(signed(kind, "path", path.display().to_string().into()))
}

fn signed(kind: &str, key: &str, value: Value) -> Value {
    Value::Map([(SIGNATURE.to_owned(), kind.into()), (key.to_owned(), value)].into())
}

fn text(value: &Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_masked_json().to_string()),
        Value::Null => bail!("a part of it is not set"),
        _ => bail!("a part of it is a list or a map, not text"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, json};

    use super::*;

    fn computed(expr: Json, preview: bool) -> Result<Value> {
        let db = [
            ("port".to_owned(), Value::Number(5432.0)),
            ("later".to_owned(), Value::Unknown),
            ("login".to_owned(), Value::from_json(&json!({"user": "a:b"})).into_secret()),
            ("hosts".to_owned(), Value::from_json(&json!(["x", "y"]))),
        ];
        let values = [(Source::Resource("db".into()), Value::Map(db.into()))].into();
        evaluate(
            &serde_json::from_value(expr)?,
            &Scope { values: &values, preview, project_dir: Path::new("") },
        )
    }

    #[test]
    fn each_function_gives_its_value() {
        for (expr, expected) in [
            (json!("${db.hosts[1]}:${db.port}"), json!("y:5432")),
            (json!({"fn::toJSON": {"port": "${db.port}"}}), json!("{\"port\":5432}")),
            (json!({"fn::fromBase64": {"fn::toBase64": "é"}}), json!("é")),
            (json!({"fn::join": [",", "${db.hosts}"]}), json!("x,y")),
            (json!({"fn::get": [{"fn::split": ["/", "a/b"]}, 1]}), json!("b")),
        ] {
            assert_eq!(computed(expr, false).unwrap().to_masked_json(), expected);
        }
    }

    #[test]
    fn what_is_made_from_a_secret_is_secret() {
        let part =
            computed(json!({"fn::get": [{"fn::split": [":", "${db.login.user}"]}, 0]}), false).unwrap();
        assert_eq!(part, Value::from("a").into_secret());
        assert_eq!(
            computed(json!("${db.login.user}${db.later}"), true).unwrap(),
            Value::Unknown.into_secret()
        );
    }

    #[test]
    fn a_missing_output_is_unknown_in_a_preview_and_never_empty_text() {
        assert_eq!(computed(json!("at ${db.adress}"), true).unwrap(), Value::Unknown);
        let error = computed(json!("at ${db.adress}"), false).unwrap_err();
        assert_eq!(format!("{error:#}"), "cannot compute a value from `db.adress`: a part of it is not set");
        assert!(computed(json!("${db.hosts[2]}"), false).is_err());
    }
}
