//! What a schema's types are in Rust's terms.

use serde_json::Value;

use super::schema::{NamedType, Schema, TypeSpec};

/// The most members that `utils::OneOf` has impls for.
const WIDEST_UNION: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub enum Type<'a> {
    Any,
    Text,
    Integer,
    Number,
    Flag,
    Asset,
    Archive,
    Enum(&'a str),
    Object(&'a str),
    List(Box<Self>),
    Map(Box<Self>),
    Union(Vec<Self>),
}

impl<'a> Type<'a> {
    pub fn of(spec: &'a TypeSpec, schema: &Schema) -> Self {
        if let Some(token) = spec.token() {
            return schema.types.get(token).map_or(Self::Any, |named| Self::named(token, named));
        }
        let inner = |spec: &'a Option<Box<TypeSpec>>, otherwise| {
            Box::new(spec.as_ref().map_or(otherwise, |spec| Self::of(spec, schema)))
        };
        match (spec.reference.as_str(), spec.kind.as_str()) {
            ("pulumi.json#/Asset", _) => Self::Asset,
            ("pulumi.json#/Archive", _) => Self::Archive,
            ("", _) if !spec.one_of.is_empty() => {
                Self::union(spec.one_of.iter().map(|member| Self::of(member, schema)))
            }
            ("", "array") => Self::List(inner(&spec.items, Self::Any)),
            ("", "object") => Self::Map(inner(&spec.additional_properties, Self::Text)),
            ("", kind) => Self::scalar(kind),
            _ => Self::Any,
        }
    }

    pub fn named(token: &'a str, named: &NamedType) -> Self {
        let base = Self::scalar(&named.kind);
        if named.members.is_empty() && matches!(named.kind.as_str(), "object" | "") {
            Self::Object(token)
        } else if !named.members.is_empty() && named.members.iter().all(|member| base.holds(&member.value)) {
            Self::Enum(token)
        } else {
            base
        }
    }

    pub fn scalar(kind: &str) -> Self {
        match kind {
            "string" => Self::Text,
            "integer" => Self::Integer,
            "number" => Self::Number,
            "boolean" => Self::Flag,
            _ => Self::Any,
        }
    }

    fn holds(&self, value: &Value) -> bool {
        match self {
            Self::Text => value.is_string(),
            Self::Integer => value.is_i64(),
            Self::Number => value.is_number(),
            Self::Flag => value.is_boolean(),
            _ => false,
        }
    }

    /// Keeps members that no value fits twice, since the compiler could not choose between them.
    fn union(members: impl Iterator<Item = Self>) -> Self {
        let flat: Vec<_> = members
            .flat_map(|member| if let Self::Union(inner) = member { inner } else { vec![member] })
            .collect();
        let mut kept = Vec::new();
        for member in &flat {
            if !kept.contains(member) && !flat.iter().any(|other| other != member && other.takes(member)) {
                kept.push(member.clone());
            }
        }
        if kept.len() > WIDEST_UNION || kept.iter().any(|member| member.has_any() || member.has_union()) {
            return Self::Any;
        }
        match <[Self; 1]>::try_from(kept) {
            Ok([only]) => only,
            Err(members) => Self::Union(members),
        }
    }

    /// Whether an input of this type takes values of another.
    fn takes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number, Self::Integer) | (Self::Asset, Self::Archive) => true,
            (Self::List(own), Self::List(other)) | (Self::Map(own), Self::Map(other)) => own.takes(other),
            _ => false,
        }
    }

    /// The type inside any lists and maps.
    fn innermost(&self) -> &Self {
        match self {
            Self::List(item) | Self::Map(item) => item.innermost(),
            other => other,
        }
    }

    pub fn has_any(&self) -> bool {
        *self.innermost() == Self::Any
    }

    pub fn has_union(&self) -> bool {
        matches!(self.innermost(), Self::Union(_))
    }

    /// The type as an output, where "text or one of these texts" is just text.
    pub fn as_output(&self, schema: &Schema) -> Self {
        let is_text = |member: &Self| match member {
            Self::Enum(token) => schema.types.get(*token).is_some_and(|named| named.kind == "string"),
            other => *other == Self::Text,
        };
        match self {
            Self::List(item) => Self::List(Box::new(item.as_output(schema))),
            Self::Map(item) => Self::Map(Box::new(item.as_output(schema))),
            Self::Union(members) if members.contains(&Self::Text) && members.iter().all(is_text) => {
                Self::Text
            }
            other => other.clone(),
        }
    }
}
