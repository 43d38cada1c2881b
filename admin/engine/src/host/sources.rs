//! The values that a program starts from: secrets, parameters and other stacks' exports.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use utils::program::Source;

use super::Job;
use super::messages::{READ, ReadRequest, ReadResponse, RunRequest};
use super::register::component;
use crate::record::ReadValues;
use crate::rpc::{Client, refusal};
use crate::state::{READ_TYPE, REFERENCE_TYPE, reference_name, referenced_exports};
use crate::value::{UNKNOWN, from_wire, to_wire};
use crate::{Properties, Value, digest};

pub(super) fn secrets_and_params(job: &Job, request: &RunRequest) -> Result<BTreeMap<Source, Value>> {
    let stack = request.full_name();
    let mut secrets = BTreeMap::<String, Value>::new();
    for path in &job.program.secrets {
        let (namespace, name) = path.split_once(':').unwrap_or_default();
        let mut steps = name.split('.');
        let key = format!("{namespace}:{}", steps.next().unwrap_or_default());
        let set = request.config.get(&key).map(|text| match serde_json::from_str(text) {
            Ok(structure) if name.contains('.') => Value::from_json(&structure),
            _ => Value::from(text.as_str()),
        });
        let leaf = steps.fold(secrets.entry(key).or_insert(set.unwrap_or_default()), child);
        if *leaf == Value::Null {
            if !job.stand_ins {
                bail!(
                    "the secret `{path}` is not set: cargo xtask config set {path} --secret --stack {stack}"
                );
            }
            *leaf = format!("sandbox-stand-in-for-{name}").into();
        }
    }
    let mut values: BTreeMap<_, _> =
        secrets.into_iter().map(|(key, value)| (Source::Secret(key), value.into_secret())).collect();
    for name in &job.program.params {
        let value =
            job.deploy.params.get(name).cloned().or_else(|| job.stand_ins.then(|| format!("example-{name}")));
        let value = value.with_context(|| {
            format!("`{name}` has no value yet: cargo xtask deploy {stack} --set {name}=VALUE")
        })?;
        values.insert(Source::Param(name.clone()), value.into());
    }
    Ok(values)
}

fn child<'a>(parent: &'a mut Value, key: &str) -> &'a mut Value {
    if !matches!(parent, Value::Map(_)) {
        *parent = Value::Map(Properties::new());
    }
    match parent {
        Value::Map(map) => map.entry(key.to_owned()).or_default(),
        other => other,
    }
}

/// Reads each export that the program uses, before any resource is touched. Returns the values, and the URN of
/// each reference by its name.
pub(super) async fn read_stacks(
    monitor: &Client,
    job: &Job,
    root: &str,
    preview: bool,
) -> Result<(ReadValues, BTreeMap<String, String>)> {
    let (mut values, mut urns) = (ReadValues::new(), BTreeMap::new());
    for (stack, read) in &job.program.reads {
        let assumed = job.assumed.get(stack).filter(|_| preview);
        let exports = values.entry(stack.clone()).or_default();
        for export in referenced_exports(read) {
            let name = reference_name(stack, export);
            let (urn, found) = if job.on_other_backends.contains(stack) {
                let value = job.expected.get(stack).and_then(|exports| exports.get(export)).cloned();
                (component(monitor, READ_TYPE, &name, root).await?, value)
            } else {
                let qualified = job.backend.qualify(stack);
                // With an unknown id the engine looks nothing up.
                let id = if assumed.is_some() { UNKNOWN } else { &qualified };
                let reply = read_reference(monitor, &name, root, &qualified, id).await?;
                let value = export_in(from_wire(reply.properties), export);
                (reply.urn, value)
            };
            urns.insert(name, urn);
            let value = match assumed {
                Some(assumed) => assumed.get(export).cloned(),
                None => found,
            };
            match value {
                _ if export.is_empty() => {}
                Some(value) if is_undecrypted(&value) => bail!(
                    "cannot decrypt the export `{export}` of `{stack}`; stacks that share secrets need the same passphrase or access to each other's key"
                ),
                Some(value) if !preview && is_unexpected(job, stack, export, &value) => bail!(
                    "another run changed the export `{export}` of `{stack}` a moment ago, so this one changed nothing; run it again"
                ),
                Some(value) => drop(exports.insert(export.to_owned(), value)),
                None if preview => drop(exports.insert(export.to_owned(), Value::Unknown)),
                None => bail!("`{stack}` has no deployed export `{export}`; deploy it first"),
            }
        }
    }
    Ok((values, urns))
}

async fn read_reference(
    monitor: &Client,
    name: &str,
    root: &str,
    stack: &str,
    id: &str,
) -> Result<ReadResponse> {
    let request = ReadRequest {
        id: id.to_owned(),
        token: REFERENCE_TYPE.to_owned(),
        name: name.to_owned(),
        parent: root.to_owned(),
        properties: Some(to_wire(&[("name".to_owned(), stack.into())].into())),
        accept_secrets: true,
    };
    monitor.call(READ, request).await.map_err(refusal)
}

fn export_in(reference: Properties, export: &str) -> Option<Value> {
    let outputs = reference.get("outputs")?;
    let value = outputs.as_map()?.get(export)?.clone();
    Some(if matches!(outputs, Value::Secret(_)) { value.into_secret() } else { value })
}

/// The marker is about to record the origins of the expected value, which another value may not have.
fn is_unexpected(job: &Job, stack: &str, export: &str, value: &Value) -> bool {
    let expected = job.expected.get(stack).and_then(|exports| exports.get(export));
    expected.is_some_and(|expected| digest::canonical(expected) != digest::canonical(value))
}

/// Newer engines answer with an empty map in place of each secret that they cannot decrypt.
fn is_undecrypted(value: &Value) -> bool {
    value
        .walk()
        .any(|value| matches!(value, Value::Secret(_)) && value.as_map().is_some_and(Properties::is_empty))
}
