//! Computing an expression. What is made from a secret is secret, and what is made from an unknown is unknown.

mod files;
mod functions;
#[cfg(test)]
mod tests;
mod yaml;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use utils::program::{Expr, Function, Source, Step};

use self::functions::{Missing, compute, flag, list};
use crate::Value;
use crate::value::{RESOURCE, SIGNATURE};

/// What references can see.
pub struct Scope<'a> {
    pub values: &'a BTreeMap<Source, Value>,
    /// In a preview, an output that a provider left out is unknown. In an update it is unset.
    pub preview: bool,
    pub project_dir: &'a Path,
}

/// An error names the references involved, never a value.
pub fn evaluate(expr: &Expr, scope: &Scope<'_>) -> Result<Value> {
    Evaluator { scope, item: None, absent_is_unknown: scope.preview }.value(expr)
}

#[derive(Clone, Copy)]
struct Evaluator<'a> {
    scope: &'a Scope<'a>,
    /// The name and value of the innermost closure's item, and the evaluator outside that closure.
    item: Option<(&'a str, &'a Value, &'a Evaluator<'a>)>,
    absent_is_unknown: bool,
}

impl Evaluator<'_> {
    fn value(&self, expr: &Expr) -> Result<Value> {
        Ok(match expr {
            Expr::Null => Value::Null,
            Expr::Bool(flag) => Value::Bool(*flag),
            Expr::Number(number) => Value::Number(number.as_f64().unwrap_or_default()),
            Expr::String(text) => Value::String(text.clone()),
            Expr::List(items) => {
                Value::List(items.iter().map(|item| self.value(item)).collect::<Result<_>>()?)
            }
            Expr::Map(entries) => Value::Map(
                entries
                    .iter()
                    .map(|(key, value)| Ok((key.clone(), self.value(value)?)))
                    .collect::<Result<_>>()?,
            ),
            Expr::Ref(reference) => {
                let source = self.source(&reference.source);
                let source =
                    source.with_context(|| format!("`{}` is not part of this stack", reference.source))?;
                self.look_up(source, &reference.path).with_context(|| format!("`{reference}`"))?
            }
            Expr::Apply(function, argument) => self.apply(*function, argument)?,
            _ => bail!("this expression needs a newer microstack"),
        })
    }

    fn source(&self, source: &Source) -> Option<&Value> {
        match (source, self.item) {
            (Source::Item(wanted), Some((name, value, _))) if wanted == name => Some(value),
            (Source::Item(_), Some((.., outer))) => outer.source(source),
            _ => self.scope.values.get(source),
        }
    }

    fn look_up(&self, value: &Value, path: &[Step]) -> Result<Value> {
        let Some((step, rest)) = path.split_first() else { return Ok(value.clone()) };
        let found = match (value, step) {
            (Value::Secret(inner), _) => return Ok(self.look_up(inner, path)?.into_secret()),
            (Value::Unknown, _) => return Ok(Value::Unknown),
            (Value::Map(map), Step::Key(key)) => map.get(key),
            (Value::List(items), Step::Index(index)) => items.get(*index),
            (Value::Null, _) => None,
            (_, Step::Key(_)) => bail!("a key is looked up in a value that is not a map"),
            (_, Step::Index(index)) => bail!("the value that should have item {index} is not a list"),
        };
        match (found, step) {
            (Some(found), _) => self.look_up(found, rest),
            (None, _) if self.absent_is_unknown => Ok(Value::Unknown),
            (None, Step::Key(_)) => self.look_up(&Value::Null, rest),
            (None, Step::Index(index)) => bail!(Missing(format!("there is no item {index}"))),
        }
    }

    fn apply(&self, function: Function, argument: &Expr) -> Result<Value> {
        let operands = if let Expr::List(operands) = argument { operands.as_slice() } else { &[] };
        match (function, operands) {
            (Function::Map | Function::Filter | Function::Find, _) => self.for_each(function, argument),
            (Function::If, [condition, then, otherwise]) => {
                let decided = self.value(condition)?;
                let chosen = match decided.unmarked() {
                    Value::Unknown => Value::Unknown,
                    known => self.value(if blame(flag(known), condition)? { then } else { otherwise })?,
                };
                Ok(secret_if(decided.has_secret(), chosen))
            }
            (Function::Default, [value, fallback]) => self.or_default(value, fallback),
            _ => blame(self.strict(function, self.value(argument)?), argument),
        }
    }

    /// A function that needs the whole of its argument.
    fn strict(&self, function: Function, argument: Value) -> Result<Value> {
        match (function, &argument) {
            (Function::Secret, _) => Ok(argument.into_secret()),
            (Function::Plain, _) => {
                ensure!(
                    !argument.has_secret(),
                    "it is a secret, and this input would show it in plain text; pass it as a secret instead"
                );
                Ok(argument)
            }
            (Function::Resource, Value::Map(parts)) => {
                let mut parts = parts.clone();
                // A component has no id, and the engine takes an empty one for unknown.
                parts.retain(|_, part| *part != Value::Null);
                parts.values_mut().filter(|part| **part == Value::Unknown).for_each(|part| *part = "".into());
                parts.insert(SIGNATURE.to_owned(), RESOURCE.into());
                Ok(Value::Map(parts))
            }
            // One known item can be taken from a list that has unknown or secret ones.
            (Function::Get, Value::List(pair)) => {
                let [value, key] = pair.as_slice() else { bail!("a look-up takes a value and a key") };
                let found = match key.unmarked() {
                    Value::String(key) => self.look_up(value, &[Step::Key(key.clone())])?,
                    Value::Number(index) => self.look_up(value, &[Step::Index(*index as usize)])?,
                    Value::Unknown => Value::Unknown,
                    _ => bail!(Missing("the key to look up is not set".to_owned())),
                };
                Ok(secret_if(key.has_secret(), found))
            }
            _ if argument.has_unknown() => Ok(secret_if(argument.has_secret(), Value::Unknown)),
            _ => Ok(secret_if(
                argument.has_secret(),
                compute(function, &argument.revealed(), self.scope.project_dir)?,
            )),
        }
    }

    fn or_default(&self, value: &Expr, fallback: &Expr) -> Result<Value> {
        // What a resource that exists leaves out is unset. As an unknown it would be a change in every preview.
        let is_new = |source: &Value| source.as_map().and_then(|it| it.get("id")) == Some(&Value::Unknown);
        let any_is_new = value.references().filter_map(|it| self.source(&it.source)).any(is_new);
        let found = match (Evaluator { absent_is_unknown: self.absent_is_unknown && any_is_new, ..*self })
            .value(value)
        {
            Err(error) if error.is::<Missing>() => Value::Null,
            found => found?,
        };
        if *found.unmarked() != Value::Null && found.as_str() != Some("") {
            return Ok(found);
        }
        Ok(secret_if(found.has_secret(), self.value(fallback)?))
    }

    fn for_each(&self, function: Function, parts: &Expr) -> Result<Value> {
        let (name, over) = (parts.get("each"), parts.get("in"));
        let name = name.as_str().with_context(|| format!("`{function}` names no item"))?;
        let body = parts.get(if function == Function::Map { "to" } else { "where" });
        let whole = self.value(&over)?;
        let hidden = matches!(whole, Value::Secret(_));
        if *whole.unmarked() == Value::Unknown {
            return Ok(whole);
        }
        // A secret condition shows in which items are there.
        let (mut results, mut secret) = (Vec::new(), hidden);
        for item in blame(list(whole.unmarked()), &over)? {
            let item = secret_if(hidden, item.clone());
            let result = Evaluator { item: Some((name, &item, self)), ..*self }.value(&body);
            let result = blame(result, &over)?;
            if function == Function::Map {
                results.push(result);
                continue;
            }
            secret |= result.has_secret();
            match result.unmarked() {
                Value::Unknown => return Ok(secret_if(secret, Value::Unknown)),
                decided if !blame(flag(decided), &body)? => {}
                _ if function == Function::Find => return Ok(secret_if(secret, item)),
                _ => results.push(item),
            }
        }
        match function {
            // The list may be one that the update will change.
            Function::Find if self.absent_is_unknown => Ok(secret_if(secret, Value::Unknown)),
            Function::Find => blame(Err(Missing("no item fits the condition".to_owned()).into()), &over),
            _ => Ok(secret_if(secret, Value::List(results))),
        }
    }
}

fn secret_if(secret: bool, value: Value) -> Value {
    if secret { value.into_secret() } else { value }
}

/// Names the references that a failure came from.
fn blame<T>(outcome: Result<T>, argument: &Expr) -> Result<T> {
    outcome.map_err(|error| {
        let references: Vec<_> = argument.references().map(|reference| format!("`{reference}`")).collect();
        if references.is_empty() {
            error
        } else {
            error.context(format!("cannot compute a value from {}", references.join(", ")))
        }
    })
}
