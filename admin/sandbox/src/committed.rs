//! `sandbox.json`: the outputs that a workspace wants in place of made-up ones.

use std::path::Path;

use anyhow::{Context, Result, bail};
use engine::{Properties, Value};
use serde::Deserialize;
use serde_json::{Map, Value as Json};

use crate::schema::{Object, Schema};
use crate::{check, disk};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// The token of a resource or a function.
    #[serde(rename = "type")]
    token: String,
    /// A logical name.
    resource: Option<String>,
    /// Inputs or arguments that it must have.
    #[serde(default)]
    inputs: Map<String, Json>,
    outputs: Map<String, Json>,
}

/// A resource, or with no name a call of a function.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    pub token: &'a str,
    pub name: Option<&'a str>,
    pub inputs: &'a Properties,
}

impl Entry {
    fn concerns(&self, asker: &Asker) -> bool {
        let has =
            |(key, wanted)| asker.inputs.get(key).is_some_and(|it| it.revealed() == Value::from_json(wanted));
        self.token == asker.token
            && self.resource.as_deref().is_none_or(|name| asker.name == Some(name))
            && self.inputs.iter().all(has)
    }
}

/// Lays each entry that concerns the asker over its outputs, in the file's order. `shape` describes them.
pub(crate) fn lay_over(
    outputs: &mut Properties,
    file: &Path,
    asker: &Asker,
    shape: Option<(&Schema, Object)>,
) -> Result<()> {
    let entries: Vec<Entry> = disk::read_list(file)
        .with_context(|| format!("{} is not a list of `{{type, outputs}}`", file.display()))?;
    for entry in entries.into_iter().filter(|entry| entry.concerns(asker)) {
        let given: Properties =
            entry.outputs.iter().map(|(key, value)| (key.clone(), Value::from_json(value))).collect();
        if let Some((schema, object)) = shape
            && let Some(mistake) = check::output_mistakes(schema, object, &given).first()
        {
            bail!("{}, for `{}`: {mistake}", file.display(), asker.token);
        }
        for (key, value) in given {
            let is_secret = outputs.get(&key).is_some_and(Value::has_secret);
            outputs.insert(key, if is_secret { value.into_secret() } else { value });
        }
    }
    Ok(())
}
