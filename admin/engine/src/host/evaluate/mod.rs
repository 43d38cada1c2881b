//! Computing an expression. What is made from a secret is secret, and what is made from an unknown is unknown.

mod files;
mod functions;
#[cfg(test)]
mod tests;
mod work;
mod yaml;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use utils::program::{Expr, Function, Reference, Source, Step};

use self::functions::{Missing, compute, flag, list};
use self::work::Work;
use crate::value::{RESOURCE, SIGNATURE};
use crate::{Redactor, Value};

/// What references can see.
pub struct Scope<'a> {
    pub values: &'a BTreeMap<Source, Value>,
    /// In a preview, an output that a provider left out is unknown. In an update it is unset.
    pub preview: bool,
    pub project_dir: &'a Path,
}

/// Computes a whole input or export, which is `Null` if it is unset. An error names the references involved, never
/// a value.
pub fn evaluate(expr: &Expr, scope: &Scope<'_>) -> Result<Value> {
    evaluate_and_learn(expr, scope, &Redactor::default())
}

/// The same, and `redactor` learns each secret that is made on the way. A message may quote a part of the result alone.
pub(super) fn evaluate_and_learn(expr: &Expr, scope: &Scope<'_>, redactor: &Redactor) -> Result<Value> {
    let work = &Work::default();
    Evaluator { scope, redactor, work, item: None, absent_is_unknown: scope.preview, may_be_unset: true }
        .value(expr)
}

#[derive(Clone, Copy)]
struct Evaluator<'a> {
    scope: &'a Scope<'a>,
    redactor: &'a Redactor,
    work: &'a Work,
    /// That of the innermost closure.
    item: Option<&'a Item<'a>>,
    absent_is_unknown: bool,
    /// Whether the result is a whole input, or has a fallback. Anything else that is unset would be sent as `null`.
    may_be_unset: bool,
}

/// What a closure is applied to.
struct Item<'a> {
    name: &'a str,
    value: &'a Value,
    /// Whether the code wrote the whole list, and so each `null` in it.
    is_written: bool,
    /// The item of the closure around this one.
    outer: Option<&'a Item<'a>>,
}

impl<'a> Evaluator<'a> {
    fn value(&self, expr: &Expr) -> Result<Value> {
        let value = match expr {
            Expr::Null => Value::Null,
            Expr::Bool(flag) => Value::Bool(*flag),
            Expr::Number(number) => Value::Number(number.as_f64().unwrap_or_default()),
            Expr::String(text) => Value::String(text.clone()),
            Expr::List(items) => {
                self.work.spend(1)?;
                return Ok(Value::List(items.iter().map(|item| self.part(item)).collect::<Result<_>>()?));
            }
            Expr::Map(entries) => {
                self.work.spend(1)?;
                let entries = entries.iter().map(|(key, value)| Ok((key.clone(), self.part(value)?)));
                return Ok(Value::Map(entries.collect::<Result<_>>()?));
            }
            Expr::Ref(reference) => self.reference(reference)?,
            Expr::Apply(function, argument) => self.apply(*function, argument)?,
            _ => bail!("this expression needs a newer microstack"),
        };
        self.work.spend_on(&value)?;
        self.redactor.learn(&value);
        Ok(value)
    }

    /// A value that something else is made from, which must be set.
    fn part(&self, expr: &Expr) -> Result<Value> {
        Self { may_be_unset: false, ..*self }.value(expr)
    }

    fn item(&self, source: &Source) -> Option<&'a Item<'a>> {
        let Source::Item(name) = source else { return None };
        std::iter::successors(self.item, |item| item.outer).find(|item| item.name == name)
    }

    fn source(&self, source: &Source) -> Option<&'a Value> {
        self.item(source).map(|item| item.value).or_else(|| self.scope.values.get(source))
    }

    fn reference(&self, reference: &Reference) -> Result<Value> {
        let Reference { source, path, .. } = reference;
        let whole = self.source(source).with_context(|| format!("`{source}` is not part of this stack"))?;
        let found = self.look_up(whole, path).with_context(|| format!("`{reference}`"))?;
        let is_written = self.item(source).is_some_and(|item| item.is_written) && whole.at(path).is_some();
        if !self.lacks(&found) || is_written {
            Ok(found)
        } else if self.absent_is_unknown && matches!(source, Source::Resource(_) | Source::Item(_)) {
            // The update may yet set it.
            Ok(secret_if(found.has_secret(), Value::Unknown))
        } else {
            bail!(Missing(format!("`{reference}` is not set; give it a fallback with `.or(…)`")))
        }
    }

    /// Whether all of a value comes from the code. A closure inside the expression has no item yet, and is judged
    /// by the list that it goes over.
    fn is_written(&self, expr: &Expr) -> bool {
        expr.references().all(|reference| match &reference.source {
            Source::Item(_) => self.item(&reference.source).is_none_or(|item| item.is_written),
            _ => false,
        })
    }

    /// Whether what was looked up is unset where a value is needed.
    fn lacks(&self, found: &Value) -> bool {
        !self.may_be_unset && *found.unmarked() == Value::Null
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
                let decided = self.part(condition)?;
                let chosen = match decided.unmarked() {
                    Value::Unknown => Value::Unknown,
                    known => self.value(if blame(flag(known), condition)? { then } else { otherwise })?,
                };
                Ok(secret_if(decided.has_secret(), chosen))
            }
            (Function::Default, [value, fallback]) => self.or_default(value, fallback),
            (Function::Get, [whole, key]) => {
                let (value, key) = (self.value(whole)?, self.part(key)?);
                blame(self.get(&value, &key, self.is_written(whole)), argument)
            }
            (Function::Secret, _) => Ok(self.value(argument)?.into_secret()),
            (Function::Plain, _) => blame(plain(self.value(argument)?), argument),
            (Function::Resource, _) => self.resource(argument),
            _ => blame(self.strict(function, &self.part(argument)?), argument),
        }
    }

    /// A function that needs the whole of its argument.
    fn strict(&self, function: Function, argument: &Value) -> Result<Value> {
        if argument.has_unknown() {
            return Ok(secret_if(argument.has_secret(), Value::Unknown));
        }
        let revealed = argument.revealed();
        self.work.spend_on_repeats(function, &revealed)?;
        Ok(secret_if(argument.has_secret(), compute(function, &revealed, self.scope.project_dir)?))
    }

    /// One known item can be taken from a list that has unknown or secret ones.
    fn get(&self, whole: &Value, key: &Value, is_written: bool) -> Result<Value> {
        let path = match key.unmarked() {
            Value::String(key) => [Step::Key(key.clone())],
            Value::Number(index) => [Step::Index(*index as usize)],
            Value::Unknown => return Ok(key.clone()),
            _ => bail!(Missing("the key to look up is not set".to_owned())),
        };
        let found = self.look_up(whole, &path)?;
        if self.lacks(&found) && !(is_written && whole.unmarked().at(&path).is_some()) {
            bail!(Missing("the entry that is looked up is not set".to_owned()));
        }
        Ok(secret_if(key.has_secret(), found))
    }

    fn resource(&self, parts: &Expr) -> Result<Value> {
        let mut resource = BTreeMap::from([(SIGNATURE.to_owned(), RESOURCE.into())]);
        for key in ["id", "urn"] {
            match (Self { may_be_unset: true, ..*self }).value(field(parts, key))? {
                // A component has no id, and the engine takes an empty one for unknown.
                Value::Null => None,
                Value::Unknown => resource.insert(key.to_owned(), "".into()),
                known => resource.insert(key.to_owned(), known),
            };
        }
        Ok(Value::Map(resource))
    }

    fn or_default(&self, value: &Expr, fallback: &Expr) -> Result<Value> {
        // What a resource that exists leaves out is unset. As an unknown it would be a change in every preview.
        let is_new = |source: &Value| source.as_map().and_then(|it| it.get("id")) == Some(&Value::Unknown);
        let any_is_new = value.references().filter_map(|it| self.source(&it.source)).any(is_new);
        let absent_is_unknown = self.absent_is_unknown && any_is_new;
        let found = match (Self { absent_is_unknown, may_be_unset: true, ..*self }).value(value) {
            Err(error) if error.is::<Missing>() => Value::Null,
            found => found?,
        };
        if *found.unmarked() != Value::Null && found.as_str() != Some("") {
            return Ok(found);
        }
        Ok(secret_if(found.has_secret(), self.value(fallback)?))
    }

    fn for_each(&self, function: Function, parts: &Expr) -> Result<Value> {
        let (name, over) = (field(parts, "each"), field(parts, "in"));
        let name = name.as_str().with_context(|| format!("`{function}` names no item"))?;
        let body = field(parts, if function == Function::Map { "to" } else { "where" });
        let whole = self.part(over)?;
        let hidden = matches!(whole, Value::Secret(_));
        if *whole.unmarked() == Value::Unknown {
            return Ok(whole);
        }
        // A secret condition shows in which items are there.
        let (mut results, mut secret) = (Vec::new(), hidden);
        let is_written = self.is_written(over);
        for item in blame(list(whole.unmarked()), over)? {
            let item = secret_if(hidden, item.clone());
            let bound = Item { name, value: &item, is_written, outer: self.item };
            let result = blame(Evaluator { item: Some(&bound), ..*self }.part(body), over)?;
            if function == Function::Map {
                results.push(result);
                continue;
            }
            secret |= result.has_secret();
            match result.unmarked() {
                Value::Unknown => return Ok(secret_if(secret, Value::Unknown)),
                decided if !blame(flag(decided), body)? => {}
                _ if function == Function::Find => return Ok(secret_if(secret, item)),
                _ => results.push(item),
            }
        }
        match function {
            // The list may be one that the update will change.
            Function::Find if self.absent_is_unknown => Ok(secret_if(secret, Value::Unknown)),
            Function::Find => blame(Err(Missing("no item fits the condition".to_owned()).into()), over),
            _ => Ok(secret_if(secret, Value::List(results))),
        }
    }
}

/// An entry of a function's argument, or `null` if it has none.
fn field<'e>(parts: &'e Expr, key: &str) -> &'e Expr {
    match parts {
        Expr::Map(parts) => parts.get(key).unwrap_or(&Expr::Null),
        _ => &Expr::Null,
    }
}

fn plain(value: Value) -> Result<Value> {
    ensure!(
        !value.has_secret(),
        "it is a secret, and this input would show it in plain text; pass it as a secret instead"
    );
    Ok(value)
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
