//! The provider that stands in for any package.

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use engine::provider::{Address, Checked, Diff, Edit, Existing, Failure, HalfApplied, Mode, Provider};
use engine::{Properties, Value};
use utils::internal::PropertyPath;

use crate::cloud::Cloud;
use crate::committed::{self, Asker};
use crate::conventions::{self, Conventions, Subject};
use crate::diff::Differ;
use crate::outputs::Generator;
use crate::schema::{Object, Schema, Shape, Signature};
use crate::secret_inputs::mark_secrets;
use crate::seed::Seed;
use crate::{Entry, Operation, Phase, check, faults, journal};

/// Keys that the engine puts among a provider's settings.
const ENGINE_SETTINGS: [&str; 2] = ["version", "pluginDownloadURL"];

/// One package's provider, in this process.
pub struct StandIn {
    conventions: &'static dyn Conventions,
    folder: PathBuf,
    cloud: Cloud,
    schemas: Option<PathBuf>,
    committed: Option<PathBuf>,
    schema: OnceLock<Result<Schema, String>>,
    config: Mutex<Properties>,
}

impl StandIn {
    /// `schemas` is the folder of this package's schemas. Nothing is read until a call needs it.
    pub fn new(package: &str, folder: PathBuf, schemas: Option<PathBuf>) -> Self {
        let (conventions, cloud) = (conventions::of(package), Cloud::new(&folder));
        Self {
            conventions,
            folder,
            cloud,
            schemas,
            committed: None,
            schema: OnceLock::new(),
            config: Mutex::default(),
        }
    }

    /// Names the file of the outputs that the workspace has committed.
    pub fn with_outputs(self, committed: Option<PathBuf>) -> Self {
        Self { committed, ..self }
    }

    fn with_committed(
        &self,
        mut outputs: Properties,
        asker: &Asker,
        signature: Option<&Signature>,
    ) -> Result<Properties> {
        let schema = self.schema()?;
        if let Some(file) = &self.committed {
            committed::lay_over(&mut outputs, file, asker, signature.map(|it| (schema, it.outputs())))?;
        }
        Ok(outputs)
    }

    /// Outputs that are stored nowhere, so the same `label` must always give the same ones.
    fn answer(&self, asker: &Asker, label: &str, signature: Option<&Signature>) -> Result<Checked> {
        let (schema, config, Asker { token, name, inputs }) = (self.schema()?, self.config(), *asker);
        let Some(known) = signature else {
            return Ok(checked(self.with_committed(inputs.clone(), asker, None)?, Vec::new()));
        };
        let seed = Seed::of(token).labelled(label);
        let subject = Subject::new(self.conventions, token, name.unwrap_or("sandbox"), inputs, &config, seed);
        let mut outputs = Generator { schema, subject: &subject, preview: false }.outputs(known, None);
        if let Some(kind) = self.conventions.looks_up(token) {
            let id = Subject::new(self.conventions, &kind, "sandbox", inputs, &config, Seed::of(token)).id;
            let found = self.cloud.outputs(&kind, &id)?.into_iter().flatten();
            outputs.extend(found.filter(|(name, _)| known.outputs().fields.contains_key(name)));
        }
        let mistakes = check::mistakes(schema, known.inputs(), inputs, true);
        Ok(checked(self.with_committed(outputs, asker, signature)?, mistakes))
    }

    fn schema(&self) -> Result<&Schema> {
        let load = || self.schemas.as_deref().map_or_else(|| Ok(Schema::default()), Schema::load);
        let loaded = self.schema.get_or_init(|| load().map_err(|error| format!("{error:#}")));
        loaded.as_ref().map_err(|message| anyhow!("{message}"))
    }

    fn config(&self) -> Properties {
        self.config.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// The id and outputs of a resource with these inputs, which is new or was `old`.
    fn imagine(
        &self,
        address: &Address,
        inputs: Properties,
        old: Option<&Existing>,
        mode: Mode,
    ) -> Result<Existing> {
        let (schema, config) = (self.schema()?, self.config());
        let mut subject =
            Subject::new(self.conventions, &address.token, &address.name, &inputs, &config, Seed::fresh()?);
        if let Some(old) = old {
            subject.id.clone_from(&old.id);
        }
        let generator = Generator { schema, subject: &subject, preview: mode == Mode::Preview };
        let mut lasting = old.map(|old| old.outputs.clone()).unwrap_or_default();
        lasting.retain(|output, _| mode != Mode::Preview || self.conventions.outlasts_a_preview(output));
        let signature = schema.resource(&address.token)?;
        let mut outputs = match signature {
            Some(signature) => generator.outputs(signature, old.map(|old| (&old.inputs, &lasting))),
            None => inputs.clone(),
        };
        // A cloud tells nothing in the preview of a create.
        if mode != Mode::Preview || old.is_some() {
            let asker = Asker { token: &address.token, name: Some(&address.name), inputs: &inputs };
            outputs = self.with_committed(outputs, &asker, signature)?;
        }
        Ok(Existing { id: subject.id, inputs, outputs })
    }

    /// Does something real: in the journal, and subject to faults.
    fn apply<T>(
        &self,
        operation: Operation,
        address: &Address,
        resource: &Existing,
        timeout: Option<Duration>,
        effect: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Address { project, stack, token, name } = address.clone();
        let (id, seconds) = (resource.id.clone(), timeout.map(|limit| limit.as_secs_f64()));
        let entry = Entry {
            phase: Phase::Start,
            operation,
            project,
            stack,
            name,
            token,
            id,
            timeout: seconds,
            failed: false,
        };
        journal::append(&self.folder, &entry)?;
        let outcome = faults::suffer(&self.folder, operation, address, &resource.inputs, timeout)
            .and_then(|()| effect());
        journal::append(&self.folder, &Entry { phase: Phase::End, failed: outcome.is_err(), ..entry })?;
        outcome
    }
}

impl Provider for StandIn {
    fn check_config(&self, address: &Address, config: Properties) -> Result<Checked> {
        // A default provider's settings are the stack's config, in which the engine has made every value text.
        if address.name == "default" || address.name.starts_with("default_") {
            return Ok(checked(config, Vec::new()));
        }
        let schema = self.schema()?;
        let Some(signature) = schema.provider()? else { return Ok(checked(config, Vec::new())) };
        // A real provider also takes required settings from the environment.
        let settings = Object { required: &[], ..signature.inputs() };
        let mut given = config.clone();
        given.retain(|key, _| !ENGINE_SETTINGS.contains(&key.as_str()));
        for (key, value) in &mut given {
            if settings.fields.get(key).is_some_and(|field| !schema.shape_for(field, value).admits(value)) {
                *value = decoded(value, |_| true);
            }
        }
        let mistakes = check::mistakes(schema, settings, &given, false);
        Ok(checked(config, mistakes))
    }

    fn diff_config(&self, olds: &Properties, news: &Properties, ignored: &[String]) -> Result<Diff> {
        let plain = |config: &Properties| -> Properties {
            config.iter().map(|(key, value)| (key.clone(), decoded(value, |_| true).revealed())).collect()
        };
        let (schema, olds, news) = (self.schema()?, plain(olds), plain(news));
        // A setting that only one side has may have come from the environment on the other.
        let known_to_replace = |path: &PropertyPath| {
            let key = path.first_key();
            olds.contains_key(key)
                && news.contains_key(key)
                && self.conventions.setting_replaces(key, &olds, &news)
        };
        let differ =
            Differ { schema, signature: schema.provider()?, ignored, known_to_replace: &known_to_replace };
        Ok(Diff { changes: differ.changes(&olds, &news), delete_first: false })
    }

    fn configure(&self, mut config: Properties) {
        for value in config.values_mut() {
            *value = decoded(value, |json| json.is_object() || json.is_array());
        }
        *self.config.lock().unwrap_or_else(PoisonError::into_inner) = config;
    }

    fn check(&self, address: &Address, mut inputs: Properties) -> Result<Checked> {
        faults::suffer(&self.folder, Operation::Check, address, &inputs, None)?;
        let schema = self.schema()?;
        let Some(signature) = schema.resource(&address.token)? else {
            return Ok(checked(inputs, Vec::new()));
        };
        let (takes, gives) = (signature.inputs(), signature.outputs());
        inputs = mark_secrets(schema, Shape::Object(takes), inputs);
        inputs = mark_secrets(schema, Shape::Object(gives), inputs);
        let added = self
            .conventions
            .added_input(&inputs, &self.config())
            .filter(|(name, _)| gives.fields.contains_key(*name));
        // An import hands back the input that was added at creation.
        inputs.retain(|key, _| added.as_ref().is_none_or(|(name, _)| name != key));
        let mistakes = check::mistakes(schema, takes, &inputs, true);
        inputs.extend(added.map(|(name, value)| (name.to_owned(), value)));
        Ok(checked(inputs, mistakes))
    }

    fn diff(
        &self,
        address: &Address,
        old: &Existing,
        inputs: &Properties,
        ignored: &[String],
    ) -> Result<Diff> {
        let (schema, token) = (self.schema()?, address.token.as_str());
        let name_input = self.conventions.name_input(token);
        let known_to_replace = |path: &PropertyPath| {
            [name_input.as_str(), "region", "location"].contains(&path.dotted().as_str())
                || self.conventions.replaces(token, path)
        };
        let differ = Differ {
            schema,
            signature: schema.resource(token)?,
            ignored,
            known_to_replace: &known_to_replace,
        };
        let mut changes = differ.changes(&old.inputs, inputs);
        // Spelling out what the cloud had chosen, such as the region, moves nothing.
        for change in changes.iter_mut().filter(|change| change.edit == Edit::Add) {
            let chosen = conventions::lookup(&old.outputs, &change.path);
            change.replaces &= chosen.is_none() || chosen != conventions::lookup(inputs, &change.path);
        }
        let name = conventions::lookup(inputs, &name_input);
        let keeps_name = name.is_some() && name == conventions::lookup(&old.inputs, &name_input);
        Ok(Diff { changes, delete_first: keeps_name && self.conventions.names_are_unique(token) })
    }

    fn create(&self, address: &Address, inputs: Properties, mode: Mode) -> Result<Existing> {
        let resource = self.imagine(address, inputs, None, mode)?;
        let Mode::Apply { timeout } = mode else { return Ok(Existing { id: String::new(), ..resource }) };
        self.apply(Operation::Create, address, &resource, timeout, || {
            self.conventions.check_create(&address.token, &resource, &self.cloud)?;
            self.cloud.create(address, resource.clone())
        })
    }

    fn read(&self, address: &Address, known: &Existing) -> Result<Option<Existing>> {
        faults::suffer(&self.folder, Operation::Read, address, &known.inputs, None)?;
        let Some(mut read) = self.cloud.read(address, known)? else { return Ok(None) };
        self.conventions.complete_read(&address.token, known, &mut read, &self.cloud)?;
        Ok(Some(read))
    }

    fn update(
        &self,
        address: &Address,
        old: &Existing,
        inputs: Properties,
        mode: Mode,
    ) -> Result<Properties> {
        let new = self.imagine(address, inputs, Some(old), mode)?;
        let Mode::Apply { timeout } = mode else { return Ok(new.outputs) };
        self.apply(Operation::Update, address, &new, timeout, || {
            self.conventions.check_update(&address.token, &old.inputs, &new.inputs, &self.cloud)?;
            faults::suffer(&self.folder, Operation::Rollback, address, &new.inputs, timeout)
                .map_err(|error| HalfApplied { stored: new.clone(), reason: error.to_string() })?;
            self.cloud.update(address, old, new.clone())
        })
    }

    fn delete(&self, address: &Address, old: &Existing, timeout: Option<Duration>) -> Result<()> {
        self.apply(Operation::Delete, address, old, timeout, || {
            let file = self.cloud.path_of(address, old);
            for attachment in
                crate::attachments::of(self.conventions.ties(), &self.cloud, &address.token, &file)?
            {
                self.cloud.delete(&attachment)?;
            }
            self.cloud.delete(&file)
        })
    }

    fn construct(&self, address: &Address, inputs: Properties) -> Result<Properties> {
        faults::suffer(&self.folder, Operation::Check, address, &inputs, None)?;
        let Address { project, stack, token, name } = address;
        let asker = Asker { token, name: Some(name), inputs: &inputs };
        let built =
            self.answer(&asker, &format!("{project}/{stack}/{name}"), self.schema()?.resource(token)?)?;
        let mistakes: Vec<_> = built.failures.into_iter().map(|failure| failure.reason).collect();
        ensure!(mistakes.is_empty(), "{}", mistakes.join("; "));
        Ok(built.properties)
    }

    fn invoke(&self, token: &str, arguments: Properties) -> Result<Checked> {
        let name = token.rsplit(':').next().unwrap_or_default().to_owned();
        let function =
            Address { project: String::new(), stack: String::new(), token: token.to_owned(), name };
        faults::suffer(&self.folder, Operation::Call, &function, &arguments, None)?;
        let label = Value::Map(arguments.clone()).to_masked_json().to_string();
        self.answer(&Asker { token, name: None, inputs: &arguments }, &label, self.schema()?.function(token)?)
    }
}

/// Each mistake names its own path. Given one as well, the engine would print the whole property's value.
fn checked(properties: Properties, mistakes: Vec<String>) -> Checked {
    Checked {
        properties,
        failures: mistakes.into_iter().map(|reason| Failure { path: String::new(), reason }).collect(),
    }
}

/// The engine and the SDKs send a setting that is no string as JSON text.
fn decoded(value: &Value, wanted: fn(&serde_json::Value) -> bool) -> Value {
    match (value.as_str().and_then(|text| serde_json::from_str(text).ok()).filter(wanted), value) {
        (Some(json), Value::Secret(_)) => Value::from_json(&json).into_secret(),
        (Some(json), _) => Value::from_json(&json),
        (None, _) => value.clone(),
    }
}
