//! Which changes to a resource its schema says must replace it.

use std::collections::{BTreeMap, BTreeSet};

use super::schema::{Properties, Resource, Schema};
use super::types::Type;

/// The paths of the properties that the schema marks `replaceOnChanges`, at any depth short of recursion.
pub fn replacing_paths(resource: &Resource, schema: &Schema) -> BTreeSet<String> {
    let mut search = Replacing { schema, known: BTreeMap::new() };
    let paths =
        [&resource.input_properties, &resource.properties].map(|properties| search.within(properties));
    paths.into_iter().flatten().map(|path| path.trim_start_matches('.').to_owned()).collect()
}

struct Replacing<'a> {
    schema: &'a Schema,
    /// Each type is searched once: Azure's refer to each other in too many ways to walk every route.
    known: BTreeMap<&'a str, Vec<String>>,
}

impl<'a> Replacing<'a> {
    fn within(&mut self, properties: &'a Properties) -> Vec<String> {
        let mut paths = Vec::new();
        for (name, property) in properties {
            let is_plain = !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
            let step =
                if is_plain { format!(".{name}") } else { format!("[\"{}\"]", name.replace('"', "\\\"")) };
            if property.replace_on_changes {
                paths.push(step);
            } else {
                let below = self.below(&Type::of(&property.spec, self.schema));
                paths.extend(below.iter().map(|rest| format!("{step}{rest}")));
            }
        }
        paths
    }

    fn below(&mut self, of: &Type<'a>) -> Vec<String> {
        match of {
            Type::List(item) | Type::Map(item) => {
                self.below(item).iter().map(|rest| format!("[*]{rest}")).collect()
            }
            Type::Union(members) => members.iter().flat_map(|member| self.below(member)).collect(),
            Type::Object(token) => {
                if let Some(paths) = self.known.get(token) {
                    return paths.clone();
                }
                self.known.insert(token, Vec::new());
                let named = self.schema.types.get(*token);
                let paths = named.map(|named| self.within(&named.properties)).unwrap_or_default();
                self.known.insert(token, paths.clone());
                paths
            }
            _ => Vec::new(),
        }
    }
}
