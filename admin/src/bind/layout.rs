//! Where each of a package's items goes, and under what name.

use std::collections::BTreeMap;

use utils::Problem;

use super::names::{self, Scope};
use super::schema::Schema;
use super::tokens::{ModuleFormat, member_of};
use super::types::Type;

/// Rust modules below the package's own.
pub type ModulePath = Vec<String>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Resource,
    Function,
    Type,
}

#[derive(Debug, Clone, Default)]
pub struct Place {
    pub module: ModulePath,
    pub name: String,
    /// The name of a resource's handle, a function's result or an object's view.
    pub companion: String,
}

pub struct Layout {
    /// The package's Rust module.
    pub package: String,
    pub places: BTreeMap<(Kind, String), Place>,
}

impl Layout {
    /// On a clash a resource keeps its name, then a function, then a type; made-up names yield to them all.
    pub fn of(schema: &Schema) -> Result<Self, Problem> {
        let format = ModuleFormat::new(&schema.meta.module_format)?;
        let mut scopes = BTreeMap::new();
        let mut claim = |module: &ModulePath, name: String, on_clash: &str| {
            let scope: &mut Scope =
                scopes.entry(module.clone()).or_insert_with(|| Scope::without(&["Self", "String", "Vec"]));
            scope.claim(&if scope.has(&name) { name + on_clash } else { name })
        };
        let provider = Place { name: claim(&Vec::new(), "Provider".to_owned(), ""), ..Place::default() };
        let mut places = BTreeMap::from([((Kind::Resource, schema.provider_token()), provider)]);
        let declared = schema
            .types
            .iter()
            .filter(|(token, named)| matches!(Type::named(token, named), Type::Object(_) | Type::Enum(_)));
        let items = (schema.resources.keys().map(|token| (Kind::Resource, token, "Resource")))
            .chain(schema.functions.keys().map(|token| (Kind::Function, token, "Function")))
            .chain(declared.map(|(token, _)| (Kind::Type, token, "Args")));
        for (kind, token, on_clash) in items {
            let module = format.path(token);
            let name = claim(&module, names::type_name(member_of(token)), on_clash);
            places.insert((kind, token.clone()), Place { module, name, companion: String::new() });
        }
        for ((kind, _), place) in &mut places {
            let suffix = match kind {
                Kind::Resource => "Handle",
                Kind::Function => "Result",
                Kind::Type => "View",
            };
            place.companion = claim(&place.module, format!("{}{suffix}", place.name), "");
        }
        Ok(Self { package: names::module(&schema.name), places })
    }

    /// How code in the module `from` writes a type.
    pub fn spell(&self, of: &Type, from: &ModulePath) -> String {
        match of {
            Type::Any => "rt::Expr".to_owned(),
            Type::Text => "String".to_owned(),
            Type::Integer => "i64".to_owned(),
            Type::Number => "f64".to_owned(),
            Type::Flag => "bool".to_owned(),
            Type::Asset => "rt::Asset".to_owned(),
            Type::Archive => "rt::Archive".to_owned(),
            Type::List(item) => format!("Vec<{}>", self.spell(item, from)),
            Type::Map(item) => format!("rt::Map<{}>", self.spell(item, from)),
            Type::Union(members) => {
                let members: Vec<_> = members.iter().map(|member| self.spell(member, from)).collect();
                format!("rt::OneOf<({})>", members.join(", "))
            }
            Type::Enum(token) | Type::Object(token) => {
                match self.places.get(&(Kind::Type, (*token).to_owned())) {
                    Some(place) if place.module == *from => place.name.clone(),
                    Some(place) => format!("crate::{}", self.path_to(place)),
                    None => self.spell(&Type::Any, from),
                }
            }
        }
    }

    /// An item's path from the top of the bindings crate.
    pub fn path_to(&self, place: &Place) -> String {
        let parts = [&self.package].into_iter().chain(&place.module).chain([&place.name]);
        parts.map(String::as_str).collect::<Vec<_>>().join("::")
    }
}
