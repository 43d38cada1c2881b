//! A stack's whole state, exported to be rewritten and imported again. Fields that we do not know are kept.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use crate::record::{self, Deploy};
use crate::state::{PROVIDER_PREFIX, READ_TYPE, REFERENCE_TYPE, ROOT_TYPE, reference_name};
use crate::value::{SECRET, SIGNATURE};
use crate::{Properties, Pulumi, Redactor, State, Value, urn};

/// What `pulumi stack export` prints. It has no `Debug`, because it may hold decrypted secrets.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Export {
    version: u32,
    #[serde(skip_serializing_if = "is_default")]
    features: BTreeSet<String>,
    #[serde(deserialize_with = "or_default")]
    pub deployment: Deployment,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Deployment {
    /// An import encrypts each decrypted secret with this.
    #[serde(skip_serializing_if = "is_default")]
    pub secrets_providers: Option<Json>,
    /// Each comes after all that it refers to.
    #[serde(deserialize_with = "or_default")]
    pub resources: Vec<Entry>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub pending_operations: Vec<Json>,
    #[serde(flatten)]
    rest: Map<String, Json>,
}

/// One resource of a state.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Entry {
    pub urn: String,
    #[serde(rename = "type")]
    pub token: String,
    pub custom: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub id: String,
    #[serde(skip_serializing_if = "is_default")]
    pub parent: String,
    /// `<urn>::<id>`.
    #[serde(skip_serializing_if = "is_default")]
    pub provider: String,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub dependencies: Vec<String>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub property_dependencies: BTreeMap<String, Option<Vec<String>>>,
    #[serde(skip_serializing_if = "is_default")]
    pub deleted_with: String,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub replace_with: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub protect: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub retain_on_delete: bool,
    /// Read by the program, and owned by someone else.
    #[serde(skip_serializing_if = "is_default")]
    pub external: bool,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub inputs: Map<String, Json>,
    #[serde(deserialize_with = "or_default", skip_serializing_if = "is_default")]
    pub outputs: Map<String, Json>,
    #[serde(flatten)]
    pub rest: Map<String, Json>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Go writes an empty list or map as `null`.
fn or_default<'de, D: serde::Deserializer<'de>, T: Deserialize<'de> + Default>(
    from: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or_default())
}

impl Entry {
    /// A component, or the start of any other entry.
    pub fn bare(urn: String, parent: &str) -> Self {
        let token = urn::token(&urn).to_owned();
        Self { urn, token, parent: parent.to_owned(), ..Self::default() }
    }

    /// What stays the same from one environment's stack to another's.
    pub fn type_and_name(&self) -> (&str, &str) {
        (&self.token, self.name())
    }

    pub fn root(stack: &str) -> Self {
        Self::bare(urn::new(stack, ROOT_TYPE, &stack.replace('/', "-")), "")
    }

    /// What marks a stack as ours.
    pub fn marker(stack: &str, root: &str, deploy: &Deploy) -> Self {
        let outputs = encode_all(&record::marker(deploy, &State::default()));
        Self { outputs, ..Self::bare(urn::new(stack, record::MARKER_TYPE, record::NAME), root) }
    }

    /// The reference by which `stack` reads `export` of `upstream`, named as the language host names it.
    pub fn reference(stack: &str, root: &str, upstream: &str, export: &str, qualified: &str) -> Self {
        let named = Map::from_iter([("name".to_owned(), json!(qualified))]);
        let entry = Self::bare(urn::new(stack, REFERENCE_TYPE, &reference_name(upstream, export)), root);
        Self {
            custom: true,
            external: true,
            id: qualified.into(),
            inputs: named.clone(),
            outputs: named,
            ..entry
        }
    }

    /// What stands in the place of that reference if `upstream` is on another backend.
    pub fn read_of_another_backend(stack: &str, root: &str, upstream: &str, export: &str) -> Self {
        Self::bare(urn::new(stack, READ_TYPE, &reference_name(upstream, export)), root)
    }

    pub fn name(&self) -> &str {
        urn::name(&self.urn)
    }

    pub fn is_provider(&self) -> bool {
        self.token.starts_with(PROVIDER_PREFIX)
    }

    /// Whether it is something in a cloud that this state owns.
    pub fn is_cloud(&self) -> bool {
        self.custom && !self.external && !self.is_provider() && self.token != REFERENCE_TYPE
    }

    /// Whether it was replaced and still waits to be deleted. It has the URN of its replacement.
    pub fn is_old_copy(&self) -> bool {
        self.rest.get("delete") == Some(&Json::Bool(true))
    }

    /// Whether an update stopped between the two halves of its replacement.
    pub fn is_half_replaced(&self) -> bool {
        self.is_old_copy() || self.rest.get("pendingReplacement") == Some(&Json::Bool(true))
    }

    pub fn provider_urn(&self) -> &str {
        self.provider.rsplit_once("::").map_or("", |(urn, _)| urn)
    }

    /// What it depends on, its parent and provider aside.
    pub fn edges(&self) -> impl Iterator<Item = &str> {
        let by_property = self.property_dependencies.values().flatten().flatten();
        let all =
            self.dependencies.iter().chain(by_property).chain(&self.replace_with).chain([&self.deleted_with]);
        all.map(String::as_str).filter(|urn| !urn.is_empty())
    }

    /// Points each of [`Self::edges`] at a new URN, or drops it.
    pub fn redirect(&mut self, new: impl Fn(&str) -> Option<String>) {
        let by_property = self.property_dependencies.values_mut().flatten();
        for urns in by_property.chain([&mut self.dependencies, &mut self.replace_with]) {
            *urns = urns.iter().filter_map(|urn| new(urn)).collect();
        }
        self.deleted_with = new(&self.deleted_with).unwrap_or_default();
    }

    pub fn decoded_outputs(&self) -> Properties {
        self.outputs.iter().map(|(key, json)| (key.clone(), Value::from_json(json))).collect()
    }
}

/// Values as a decrypted export writes them.
pub fn encode_all(properties: &Properties) -> Map<String, Json> {
    properties.iter().map(|(key, value)| (key.clone(), encode(value))).collect()
}

fn encode(value: &Value) -> Json {
    match value {
        Value::Secret(_) => {
            json!({SIGNATURE: SECRET, "plaintext": value.revealed().to_masked_json().to_string()})
        }
        Value::List(items) => items.iter().map(encode).collect(),
        Value::Map(map) => encode_all(map).into(),
        plain => plain.to_masked_json(),
    }
}

impl Export {
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let mut export = serde_json::from_slice::<Self>(bytes).ok().filter(|export| export.version >= 3)?;
        export.rejoin();
        Some(export)
    }

    pub fn resources(&self) -> &[Entry] {
        &self.deployment.resources
    }

    pub fn cloud(&self) -> impl Iterator<Item = &Entry> {
        self.resources().iter().filter(|entry| entry.is_cloud())
    }

    pub fn of_type(&self, token: &str) -> Option<&Entry> {
        self.resources().iter().find(|entry| entry.token == token)
    }

    /// Lets this hold entries of `source`, which may be in a newer format.
    pub fn admit_entries_of(&mut self, source: &Self) {
        self.version = self.version.max(source.version);
        self.features.extend(source.features.iter().cloned());
        if let Some(manifest) = source.deployment.rest.get("manifest") {
            self.deployment.rest.entry("manifest").or_insert_with(|| manifest.clone());
        }
    }

    /// Gives the references that we added the built-in provider, if the state has it. For one with no provider the
    /// engine adds that provider, and fails if it is there already.
    pub fn complete_references(&mut self) {
        let Some(builtin) = self.of_type(&format!("{PROVIDER_PREFIX}pulumi")) else { return };
        let provider = format!("{}::{}", builtin.urn, builtin.id);
        for entry in &mut self.deployment.resources {
            if entry.token == REFERENCE_TYPE && entry.provider.is_empty() {
                entry.provider.clone_from(&provider);
            }
        }
    }

    /// Whether no update has come between the two.
    pub fn is_same_state(&self, other: &Self) -> bool {
        self.resources() == other.resources()
            && self.deployment.pending_operations == other.deployment.pending_operations
    }

    /// Has `redactor` mask each decrypted secret.
    pub fn teach(&self, redactor: &Redactor) {
        let values =
            self.resources().iter().flat_map(|entry| entry.inputs.values().chain(entry.outputs.values()));
        values.for_each(|json| redactor.learn(&Value::from_json(json)));
    }
}

impl Pulumi {
    /// The state with its secrets still encrypted, or `None` if the backend has no such stack.
    pub fn export_sealed(&self) -> Result<Option<Export>> {
        self.export(&[], Export::parse)
    }

    /// The state with its secrets decrypted, in memory only.
    pub fn export_revealed(&self) -> Result<Option<Export>> {
        self.export(&["--show-secrets"], Export::parse)
    }
}
