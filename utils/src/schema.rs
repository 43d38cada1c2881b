//! Looking up property names in the schema that comes with a package's bindings.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use serde_json::Value as Json;

use crate::Package;
use crate::program::{PROVIDER_PREFIX, Step};

/// The top-level properties of one resource type or function.
pub(crate) struct Properties {
    schema: Arc<Json>,
    by_name: serde_json::Map<String, Json>,
}

/// A key of a path that its type does not have.
pub(crate) struct Unknown {
    pub(crate) name: String,
    pub(crate) siblings: Vec<String>,
}

impl Properties {
    /// A resource's inputs and outputs. `None` if the package has no schema for it.
    pub(crate) fn all(package: Package, token: &str) -> Option<Self> {
        Self::at(package, token, &["/properties", "/inputProperties"])
    }

    /// A resource's outputs, or a function's results. A provider's outputs are its inputs.
    pub(crate) fn outputs(package: Package, token: &str) -> Option<Self> {
        if token.starts_with(PROVIDER_PREFIX) {
            return Self::all(package, token);
        }
        Self::at(package, token, &["/properties", "/outputs/properties"])
    }

    fn at(package: Package, token: &str, pointers: &[&str]) -> Option<Self> {
        let schema = parsed(package.schema?)?;
        let described = if token.starts_with(PROVIDER_PREFIX) {
            &schema["provider"]
        } else {
            schema["resources"].get(token).or_else(|| schema["functions"].get(token))?
        };
        let maps = pointers.iter().filter_map(|pointer| described.pointer(pointer)?.as_object());
        let by_name: serde_json::Map<_, _> = maps.flat_map(Clone::clone).collect();
        if by_name.is_empty() { None } else { Some(Self { schema, by_name }) }
    }

    /// Follows a path for as long as the schema says what each value holds.
    pub(crate) fn first_unknown(&self, mut path: &[Step]) -> Option<Unknown> {
        let mut properties = &self.by_name;
        loop {
            let Some((Step::Key(name), rest)) = path.split_first() else { return None };
            let Some(mut shape) = properties.get(name) else {
                let siblings = properties.keys().cloned().collect();
                return if name == "*" { None } else { Some(Unknown { name: name.clone(), siblings }) };
            };
            path = rest;
            // A list's index and a map's key may be anything.
            while let Some(inner) = shape.get("items").or_else(|| shape.get("additionalProperties")) {
                (shape, path) = (inner, path.get(1..)?);
            }
            let token = shape["$ref"].as_str()?.strip_prefix("#/types/")?;
            properties = self.schema["types"][token]["properties"].as_object()?;
        }
    }
}

/// A schema is parsed once for all of a project's stacks. It is known by its address, since its text is long.
fn parsed(text: &'static str) -> Option<Arc<Json>> {
    static PARSED: Mutex<BTreeMap<usize, Arc<Json>>> = Mutex::new(BTreeMap::new());
    let (mut parsed, address) = (PARSED.lock().ok()?, text.as_ptr().addr());
    if let Some(schema) = parsed.get(&address) {
        return Some(schema.clone());
    }
    let schema = Arc::new(serde_json::from_str::<Json>(text).ok()?);
    parsed.insert(address, schema.clone());
    Some(schema)
}
