//! The part of Pulumi's package schema that bindings and the sandbox use. Reading drops every other field.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

/// Trimmed schemas by package name.
pub type Schemas = BTreeMap<String, Schema>;

/// The `$ref` of a value that nothing describes.
pub const ANY: &str = "pulumi.json#/Any";
/// What the `$ref` of one of the package's own types starts with.
pub const OWN_TYPE: &str = "#/types/";

pub type Properties = BTreeMap<String, Property>;

/// Declares structs whose fields may all be absent or `null`, and are left out when empty.
macro_rules! specs {
    ($($(#[$doc:meta])* $name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* $(..$flat:ident: $base:ty)? })*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name {
            $(
                $(#[$attribute])*
                #[serde(skip_serializing_if = "is_default", deserialize_with = "or_default")]
                pub $field: $type,
            )*
            $(#[serde(flatten)] pub $flat: $base,)?
        }
    )*};
}

specs! {
    /// A trimmed schema, as it is committed.
    Schema {
        name: String,
        version: String,
        #[serde(rename = "pluginDownloadURL")]
        plugin_download_url: String,
        parameterization: Parameterization,
        meta: Meta,
        provider: Resource,
        resources: BTreeMap<String, Resource>,
        functions: BTreeMap<String, Function>,
        types: BTreeMap<String, NamedType>,
    }

    /// Empty unless another plugin serves the package.
    Parameterization {
        base_provider: BaseProvider,
        /// In base64.
        parameter: String,
        /// Our own: what that plugin was asked, so that it can be asked again.
        arguments: Vec<String>,
    }

    BaseProvider {
        name: String,
        version: String,
    }

    Meta {
        module_format: String,
    }

    Resource {
        description: String,
        deprecation_message: String,
        /// Each is an earlier token, bare or as `{"type": TOKEN}`.
        aliases: Vec<Value>,
        is_component: bool,
        is_overlay: bool,
        input_properties: Properties,
        required_inputs: Vec<String>,
        properties: Properties,
        required: Vec<String>,
    }

    Function {
        description: String,
        deprecation_message: String,
        is_overlay: bool,
        inputs: Object,
        #[serde(alias = "returnType")]
        outputs: Option<Returned>,
    }

    Object {
        properties: Properties,
        required: Vec<String>,
    }

    /// A function's result: an object written in place, or any other type.
    Returned {
        properties: Properties,
        required: Vec<String>,
        ..spec: TypeSpec
    }

    /// An object or an enum.
    NamedType {
        description: String,
        #[serde(rename = "type")]
        kind: String,
        is_overlay: bool,
        properties: Properties,
        required: Vec<String>,
        #[serde(rename = "enum")]
        members: Vec<Member>,
    }

    Member {
        name: String,
        value: Value,
        description: String,
        deprecation_message: String,
    }

    Property {
        description: String,
        deprecation_message: String,
        #[serde(rename = "const")]
        constant: Value,
        default: Value,
        default_info: DefaultInfo,
        secret: bool,
        replace_on_changes: bool,
        will_replace_on_changes: bool,
        ..spec: TypeSpec
    }

    DefaultInfo {
        environment: Vec<String>,
    }

    TypeSpec {
        #[serde(rename = "type")]
        kind: String,
        #[serde(rename = "$ref")]
        reference: String,
        items: Option<Box<TypeSpec>>,
        additional_properties: Option<Box<TypeSpec>>,
        one_of: Vec<TypeSpec>,
        discriminator: Value,
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn or_default<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(from: D) -> Result<T, D::Error> {
    Option::deserialize(from).map(Option::unwrap_or_default)
}

impl Schema {
    /// The tokens of the bound resources and functions.
    pub fn tokens(&self) -> impl Iterator<Item = &String> {
        self.resources.keys().chain(self.functions.keys())
    }

    pub fn provider_token(&self) -> String {
        format!("pulumi:providers:{}", self.name)
    }
}

impl Resource {
    pub fn former_types(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().filter_map(|alias| alias.get("type").unwrap_or(alias).as_str())
    }

    pub fn all_properties(&mut self) -> impl Iterator<Item = &mut Property> {
        self.input_properties.values_mut().chain(self.properties.values_mut())
    }
}

impl TypeSpec {
    /// The token of the package's own type that this names.
    pub fn token(&self) -> Option<&str> {
        self.reference.strip_prefix(OWN_TYPE)
    }

    /// The tokens of the package's own types that this names, at any depth.
    pub fn tokens(&self) -> Vec<&str> {
        let inner = self.items.iter().chain(&self.additional_properties).map(Box::as_ref).chain(&self.one_of);
        self.token().into_iter().chain(inner.flat_map(Self::tokens)).collect()
    }
}
