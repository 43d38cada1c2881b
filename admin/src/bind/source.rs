//! A provider's full schema, whose entries are parsed only when they are taken: it can be hundreds of megabytes.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;
use utils::Problem;

use super::docs::without_examples;
use super::fetch::Origin;
use super::schema::{
    ANY, Function, Meta, NamedType, OWN_TYPE, Parameterization, Property, Resource, Schema, TypeSpec,
};

type Entries<'a> = BTreeMap<String, &'a RawValue>;

const WHOLE_SCHEMA: &str = "pass the JSON that `pulumi package get-schema PROVIDER@VERSION` prints";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Source<'a> {
    pub name: String,
    pub version: String,
    #[serde(rename = "pluginDownloadURL")]
    plugin_download_url: String,
    meta: Option<Meta>,
    parameterization: Option<Parameterization>,
    #[serde(rename = "extensionParameterization")]
    extension: Option<IgnoredAny>,
    provider: Option<Resource>,
    #[serde(borrow)]
    resources: Entries<'a>,
    #[serde(borrow)]
    functions: Entries<'a>,
    #[serde(borrow)]
    types: Entries<'a>,
}

impl<'a> Source<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Problem> {
        let source: Self = serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
            Problem::new(format!("this is not a Pulumi schema: {error}")).hint(WHOLE_SCHEMA)
        })?;
        if source.name.is_empty() {
            return Err(Problem::new("this is not a Pulumi schema: it has no `name`").hint(WHOLE_SCHEMA));
        }
        if source.extension.is_some() {
            let problem = format!("`{}` extends another provider, which is not supported", source.name);
            return Err(Problem::new(problem).hint("reach its types through that provider, with `Untyped`"));
        }
        if source.provider.is_none() && source.tokens().next().is_none() {
            let problem = "this is not a Pulumi schema: it has no provider, resources or functions";
            return Err(Problem::new(problem).hint(WHOLE_SCHEMA));
        }
        Ok(source)
    }

    /// Adds what a schema does not say of where it came from.
    pub fn fetched_from(mut self, origin: &Origin) -> Self {
        if !origin.server.is_empty() {
            self.plugin_download_url.clone_from(&origin.server);
        }
        if let Some(parameterization) = &mut self.parameterization {
            parameterization.arguments.clone_from(&origin.arguments);
        }
        self
    }

    pub fn tokens(&self) -> impl Iterator<Item = &String> {
        self.resources.keys().chain(self.functions.keys())
    }

    pub fn has(&self, token: &str) -> bool {
        self.resources.contains_key(token) || self.functions.contains_key(token)
    }

    pub fn has_type(&self, token: &str) -> bool {
        self.types.contains_key(token)
    }

    /// Copies the package's settings and its provider resource.
    pub fn take_provider(&self, into: &mut Schema) -> Result<(), Problem> {
        into.plugin_download_url.clone_from(&self.plugin_download_url);
        into.parameterization = self.parameterization.clone().unwrap_or_default();
        into.meta = self.meta.clone().unwrap_or_default();
        let mut taker = Taker::new(self);
        into.provider = taker.resource(self.provider.clone().unwrap_or_default());
        taker.finish(into)
    }

    /// Copies a resource or function with every type that it reaches.
    pub fn take(&self, token: &str, into: &mut Schema) -> Result<(), Problem> {
        let mut taker = Taker::new(self);
        if let Some(resource) = entry::<Resource>(&self.resources, token)? {
            refuse_overlay(token, resource.is_overlay)?;
            into.resources.insert(token.to_owned(), taker.resource(resource));
        }
        if let Some(function) = entry::<Function>(&self.functions, token)? {
            refuse_overlay(token, function.is_overlay)?;
            into.functions.insert(token.to_owned(), taker.function(function));
        }
        taker.finish(into)
    }
}

fn entry<T: DeserializeOwned>(entries: &Entries, token: &str) -> Result<Option<T>, Problem> {
    let parsed = entries.get(token).map(|raw| serde_json::from_str(raw.get())).transpose();
    parsed.map_err(|error| {
        Problem::new(format!("the schema's entry for `{token}` is malformed: {error} of the entry"))
            .hint(WHOLE_SCHEMA)
    })
}

fn refuse_overlay(token: &str, is_overlay: bool) -> Result<(), Problem> {
    if !is_overlay {
        return Ok(());
    }
    Err(Problem::new(format!("`{token}` exists only in Pulumi's own SDKs, not in the provider"))
        .hint("bind the resources that it is made of"))
}

/// Tidies entries as they are copied, and follows their references.
struct Taker<'a> {
    source: &'a Source<'a>,
    wanted: Vec<String>,
}

impl<'a> Taker<'a> {
    fn new(source: &'a Source<'a>) -> Self {
        Self { source, wanted: Vec::new() }
    }

    fn resource(&mut self, mut resource: Resource) -> Resource {
        resource.description = without_examples(&resource.description);
        resource.all_properties().for_each(|property| self.property(property));
        resource
    }

    fn function(&mut self, mut function: Function) -> Function {
        function.description = without_examples(&function.description);
        function.inputs.properties.values_mut().for_each(|property| self.property(property));
        if let Some(returned) = &mut function.outputs {
            returned.properties.values_mut().for_each(|property| self.property(property));
            self.spec(&mut returned.spec);
        }
        function
    }

    fn property(&mut self, property: &mut Property) {
        property.description = without_examples(&property.description);
        self.spec(&mut property.spec);
    }

    /// Leaves only two kinds of `$ref`: Pulumi's built-in types, and unescaped tokens of types that are copied.
    fn spec(&mut self, spec: &mut TypeSpec) {
        let inner = spec.items.iter_mut().chain(&mut spec.additional_properties).map(Box::as_mut);
        inner.chain(&mut spec.one_of).for_each(|inner| self.spec(inner));
        if spec.reference.is_empty() || spec.reference.starts_with("pulumi.json#/") {
            return;
        }
        if let Some(token) = self.own_type(&spec.reference) {
            spec.reference = format!("{OWN_TYPE}{token}");
            spec.kind.clear();
            self.wanted.push(token);
        } else if matches!(spec.kind.as_str(), "string" | "integer" | "number" | "boolean") {
            spec.reference.clear();
        } else {
            *spec = TypeSpec { reference: ANY.to_owned(), ..TypeSpec::default() };
        }
    }

    /// A token starts with its package's name, so one that is defined here is ours whatever precedes the `#`.
    fn own_type(&self, reference: &str) -> Option<String> {
        let (_, escaped) = reference.split_once(OWN_TYPE)?;
        let token = percent_encoding::percent_decode_str(escaped).decode_utf8().ok()?;
        self.source.has_type(&token).then(|| token.into_owned())
    }

    fn finish(mut self, into: &mut Schema) -> Result<(), Problem> {
        let mut taken = BTreeMap::new();
        while let Some(token) = self.wanted.pop() {
            if !taken.contains_key(&token)
                && let Some(mut named) = entry::<NamedType>(&self.source.types, &token)?
            {
                named.description = without_examples(&named.description);
                named.properties.values_mut().for_each(|property| self.property(property));
                taken.insert(token, named);
            }
        }
        into.types.extend(taken);
        Ok(())
    }
}
