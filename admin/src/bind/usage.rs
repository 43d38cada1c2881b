//! Which of its types a package needs.

use std::collections::BTreeSet;

use super::schema::{Properties, Schema};

/// The tokens of the types that a package's inputs reach, and that its outputs reach.
pub struct Usage<'a> {
    pub inputs: BTreeSet<&'a str>,
    pub outputs: BTreeSet<&'a str>,
}

impl<'a> Usage<'a> {
    pub fn of(schema: &'a Schema) -> Self {
        let resources = || schema.resources.values().chain([&schema.provider]);
        let returned = || schema.functions.values().filter_map(|function| function.outputs.as_ref());
        let inputs = resources()
            .map(|resource| &resource.input_properties)
            .chain(schema.functions.values().map(|function| &function.inputs.properties));
        let outputs = resources()
            .map(|resource| &resource.properties)
            .chain(returned().map(|result| &result.properties));
        let results = returned().flat_map(|result| result.spec.tokens());
        Self {
            inputs: reach(schema, inputs.flat_map(tokens_in).collect()),
            outputs: reach(schema, outputs.flat_map(tokens_in).chain(results).collect()),
        }
    }

    pub fn has(&self, token: &str) -> bool {
        self.inputs.contains(token) || self.outputs.contains(token)
    }
}

fn tokens_in(properties: &Properties) -> impl Iterator<Item = &str> {
    properties.values().flat_map(|property| property.spec.tokens())
}

fn reach<'a>(schema: &'a Schema, mut pending: Vec<&'a str>) -> BTreeSet<&'a str> {
    let mut reached = BTreeSet::new();
    while let Some(token) = pending.pop() {
        if let Some(named) = schema.types.get(token)
            && reached.insert(token)
        {
            pending.extend(tokens_in(&named.properties));
        }
    }
    reached
}
