//! Terraform's names for Pulumi's types and properties, found in the provider's own schema.

use std::collections::BTreeMap;

use heck::ToSnakeCase;
use serde::Deserialize;
use serde_json::Value;

/// The provider's part of `tofu providers schema -json`.
#[derive(Deserialize)]
pub struct Schema {
    resource_schemas: BTreeMap<String, Nested>,
    data_source_schemas: BTreeMap<String, Nested>,
}

#[derive(Deserialize)]
struct Nested {
    block: Block,
}

#[derive(Deserialize)]
struct Block {
    #[serde(default)]
    attributes: BTreeMap<String, Attribute>,
    #[serde(default)]
    block_types: BTreeMap<String, Nested>,
}

#[derive(Deserialize)]
struct Attribute {
    #[serde(default, rename = "type")]
    kind: Value,
}

/// A resource, a data source or one of their properties.
pub struct Field {
    pub name: String,
    /// Whether it is written as a nested block, rather than as a value.
    pub is_block: bool,
    /// Empty unless it holds objects.
    pub fields: Vec<Field>,
}

impl Schema {
    pub fn resource(&self, token: &str) -> Field {
        let (module, kind) = split(token);
        let name = match (module, kind.as_str()) {
            ("lb", "load_balancer") => "aws_lb".to_owned(),
            ("sqs", "redrive_allow_policy") => format!("aws_sqs_queue_{kind}"),
            ("ec2", _) => format!("aws_{kind}"),
            ("rds", _) => format!("aws_db_{kind}"),
            _ => format!("aws_{module}_{kind}"),
        };
        find(&self.resource_schemas, &name, token)
    }

    pub fn function(&self, token: &str) -> Field {
        let name = match split(token) {
            ("index", kind) => kind.replacen("get", "aws", 1),
            (module, kind) => kind.replacen("get", &format!("aws_{module}"), 1),
        };
        find(&self.data_source_schemas, &name, token)
    }
}

fn split(token: &str) -> (&str, String) {
    let [_, module, _, kind] = token.split([':', '/']).collect::<Vec<_>>()[..] else {
        panic!("`{token}` is not a token of the AWS provider")
    };
    (module, kind.to_snake_case())
}

fn find(schemas: &BTreeMap<String, Nested>, name: &str, token: &str) -> Field {
    let found =
        schemas.get(name).unwrap_or_else(|| panic!("no `{name}` for `{token}`; add its name in schema.rs"));
    Field::of_block(name, &found.block)
}

impl Field {
    fn of_block(name: &str, block: &Block) -> Self {
        let attributes =
            block.attributes.iter().map(|(name, attribute)| Self::of_type(name, &attribute.kind));
        let blocks = block.block_types.iter().map(|(name, nested)| Self::of_block(name, &nested.block));
        Self { name: name.to_owned(), is_block: true, fields: attributes.chain(blocks).collect() }
    }

    /// A list of objects is typed `["list", ["object", {…}]]`.
    fn of_type(name: &str, kind: &Value) -> Self {
        let fields = kind[1][1].as_object().into_iter().flatten();
        let fields = fields.map(|(name, kind)| Self::of_type(name, kind)).collect();
        Self { name: name.to_owned(), is_block: false, fields }
    }

    pub fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.name == name)
    }

    /// The field for a Pulumi property, whose name is in camel case and plural if it is a list.
    pub fn field(&self, property: &str) -> &Self {
        let wanted = match (self.name.as_str(), property) {
            ("aws_cloudwatch_metric_alarm", "name") => "alarmname".to_owned(),
            _ => property.to_lowercase(),
        };
        let endings = [("", ""), ("s", ""), ("ies", "y"), ("es", "")];
        let found = endings.iter().find_map(|(plural, singular)| {
            let wanted = format!("{}{singular}", wanted.strip_suffix(plural)?);
            self.fields.iter().find(|field| field.name.replace('_', "") == wanted)
        });
        found.unwrap_or_else(|| panic!("`{}` has no field for `{property}`", self.name))
    }
}
