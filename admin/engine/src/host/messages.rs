//! The few messages of Pulumi's language and monitor services that the host uses, with Pulumi's field numbers.

use std::collections::BTreeMap;

use prost::Message;
use prost_types::Struct;

pub const REGISTER: &str = "/pulumirpc.ResourceMonitor/RegisterResource";
pub const REGISTER_OUTPUTS: &str = "/pulumirpc.ResourceMonitor/RegisterResourceOutputs";
pub const READ: &str = "/pulumirpc.ResourceMonitor/ReadResource";
pub const INVOKE: &str = "/pulumirpc.ResourceMonitor/Invoke";
pub const CALL: &str = "/pulumirpc.ResourceMonitor/Call";
pub const REGISTER_PACKAGE: &str = "/pulumirpc.ResourceMonitor/RegisterPackage";
pub const SUPPORTS: &str = "/pulumirpc.ResourceMonitor/SupportsFeature";

/// No `Debug`: `config` holds secrets in plaintext.
#[derive(Clone, PartialEq, Message)]
#[prost(skip_debug)]
pub struct RunRequest {
    #[prost(string, tag = "1")]
    pub project: String,
    #[prost(string, tag = "2")]
    pub stack: String,
    #[prost(btree_map = "string, string", tag = "6")]
    pub config: BTreeMap<String, String>,
    #[prost(bool, tag = "7")]
    pub dry_run: bool,
    #[prost(string, tag = "9")]
    pub monitor_address: String,
    #[prost(string, repeated, tag = "11")]
    pub config_secret_keys: Vec<String>,
}

impl RunRequest {
    /// `project/stack`.
    pub fn full_name(&self) -> String {
        format!("{}/{}", self.project, self.stack)
    }
}

#[derive(Clone, PartialEq, Message)]
pub struct RunResponse {
    #[prost(string, tag = "1")]
    pub error: String,
    /// Ends the update with no message, before its deletes.
    #[prost(bool, tag = "2")]
    pub bail: bool,
}

#[derive(Clone, PartialEq, Message)]
pub struct RequiredPlugins {
    #[prost(message, repeated, tag = "1")]
    pub plugins: Vec<Plugin>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Plugin {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub kind: String,
    #[prost(string, tag = "3")]
    pub version: String,
    #[prost(string, tag = "4")]
    pub server: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct RegisterRequest {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(string, tag = "3")]
    pub parent: String,
    #[prost(bool, tag = "4")]
    pub custom: bool,
    #[prost(message, optional, tag = "5")]
    pub object: Option<Struct>,
    #[prost(bool, optional, tag = "6")]
    pub protect: Option<bool>,
    #[prost(string, repeated, tag = "7")]
    pub dependencies: Vec<String>,
    #[prost(string, tag = "8")]
    pub provider: String,
    #[prost(btree_map = "string, message", tag = "9")]
    pub property_dependencies: BTreeMap<String, Urns>,
    #[prost(bool, tag = "10")]
    pub delete_before_replace: bool,
    #[prost(string, tag = "11")]
    pub version: String,
    #[prost(string, repeated, tag = "12")]
    pub ignore_changes: Vec<String>,
    #[prost(bool, tag = "13")]
    pub accept_secrets: bool,
    #[prost(string, repeated, tag = "14")]
    pub additional_secret_outputs: Vec<String>,
    #[prost(string, repeated, tag = "15")]
    pub alias_urns: Vec<String>,
    #[prost(string, tag = "16")]
    pub import_id: String,
    #[prost(message, optional, tag = "17")]
    pub custom_timeouts: Option<Timeouts>,
    #[prost(bool, tag = "18")]
    pub delete_before_replace_defined: bool,
    #[prost(bool, tag = "19")]
    pub supports_partial_values: bool,
    #[prost(bool, tag = "20")]
    pub remote: bool,
    #[prost(btree_map = "string, string", tag = "22")]
    pub providers: BTreeMap<String, String>,
    #[prost(string, repeated, tag = "23")]
    pub replace_on_changes: Vec<String>,
    #[prost(string, tag = "24")]
    pub server: String,
    #[prost(bool, optional, tag = "25")]
    pub retain_on_delete: Option<bool>,
    #[prost(string, tag = "27")]
    pub deleted_with: String,
    #[prost(string, tag = "33")]
    pub package: String,
    #[prost(string, repeated, tag = "38")]
    pub replace_with: Vec<String>,
    #[prost(message, optional, tag = "39")]
    pub replacement_trigger: Option<prost_types::Value>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Urns {
    #[prost(string, repeated, tag = "1")]
    pub urns: Vec<String>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Timeouts {
    #[prost(string, tag = "1")]
    pub create: String,
    #[prost(string, tag = "2")]
    pub update: String,
    #[prost(string, tag = "3")]
    pub delete: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct RegisterResponse {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(string, tag = "2")]
    pub id: String,
    #[prost(message, optional, tag = "3")]
    pub object: Option<Struct>,
}

#[derive(Clone, PartialEq, Message)]
pub struct OutputsRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub outputs: Option<Struct>,
}

#[derive(Clone, PartialEq, Message)]
pub struct ReadRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub token: String,
    #[prost(string, tag = "3")]
    pub name: String,
    #[prost(string, tag = "4")]
    pub parent: String,
    #[prost(message, optional, tag = "5")]
    pub properties: Option<Struct>,
    #[prost(bool, tag = "9")]
    pub accept_secrets: bool,
}

#[derive(Clone, PartialEq, Message)]
pub struct ReadResponse {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, optional, tag = "2")]
    pub properties: Option<Struct>,
}

#[derive(Clone, PartialEq, Message)]
pub struct InvokeRequest {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(message, optional, tag = "2")]
    pub arguments: Option<Struct>,
    #[prost(string, tag = "3")]
    pub provider: String,
    #[prost(string, tag = "4")]
    pub version: String,
    #[prost(string, tag = "6")]
    pub server: String,
    #[prost(string, tag = "9")]
    pub package: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct InvokeResponse {
    #[prost(message, optional, tag = "1")]
    pub result: Option<Struct>,
    #[prost(message, repeated, tag = "2")]
    pub failures: Vec<Failure>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Failure {
    #[prost(string, tag = "1")]
    pub property: String,
    #[prost(string, tag = "2")]
    pub reason: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct CallRequest {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(message, optional, tag = "2")]
    pub arguments: Option<Struct>,
    #[prost(string, tag = "4")]
    pub provider: String,
    #[prost(string, tag = "5")]
    pub version: String,
    #[prost(string, tag = "13")]
    pub server: String,
    #[prost(string, tag = "17")]
    pub package: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct CallResponse {
    #[prost(message, optional, tag = "1")]
    pub result: Option<Struct>,
    #[prost(message, repeated, tag = "3")]
    pub failures: Vec<Failure>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Feature {
    #[prost(string, tag = "1")]
    pub id: String,
}

#[derive(Clone, PartialEq, Message)]
pub struct Support {
    #[prost(bool, tag = "1")]
    pub supported: bool,
}

#[derive(Clone, PartialEq, Message)]
pub struct PackageRequest {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub version: String,
    #[prost(string, tag = "3")]
    pub server: String,
    #[prost(message, optional, tag = "5")]
    pub parameterization: Option<Parameterization>,
}

#[derive(Clone, PartialEq, Message)]
pub struct Parameterization {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub version: String,
    #[prost(bytes = "vec", tag = "3")]
    pub value: Vec<u8>,
}

#[derive(Clone, PartialEq, Message)]
pub struct PackageResponse {
    #[prost(string, tag = "1")]
    pub reference: String,
}
