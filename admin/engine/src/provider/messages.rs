//! The fields of Pulumi's `provider.proto` that we use, under its field numbers.

use std::collections::BTreeMap;

use prost::Message;
use prost_types::Struct;

#[derive(Message)]
pub(super) struct ConfigureRequest {
    #[prost(message, tag = "2")]
    pub args: Option<Struct>,
}

#[derive(Message)]
pub(super) struct ConfigureResponse {
    #[prost(bool, tag = "1")]
    pub accept_secrets: bool,
    #[prost(bool, tag = "2")]
    pub supports_preview: bool,
}

#[derive(Message)]
pub(super) struct CheckRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, tag = "3")]
    pub news: Option<Struct>,
}

/// `CheckResponse` and `InvokeResponse`, which are alike on the wire.
#[derive(Message)]
pub(super) struct CheckedResponse {
    #[prost(message, tag = "1")]
    pub properties: Option<Struct>,
    #[prost(message, repeated, tag = "2")]
    pub failures: Vec<CheckFailure>,
}

#[derive(Message)]
pub(super) struct CheckFailure {
    #[prost(string, tag = "1")]
    pub property: String,
    #[prost(string, tag = "2")]
    pub reason: String,
}

#[derive(Message)]
pub(super) struct InvokeRequest {
    #[prost(string, tag = "1")]
    pub token: String,
    #[prost(message, tag = "2")]
    pub args: Option<Struct>,
}

#[derive(Message)]
pub(super) struct DiffRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, tag = "3")]
    pub olds: Option<Struct>,
    #[prost(message, tag = "4")]
    pub news: Option<Struct>,
    #[prost(string, repeated, tag = "5")]
    pub ignore_changes: Vec<String>,
    #[prost(message, tag = "6")]
    pub old_inputs: Option<Struct>,
}

#[derive(Message)]
pub(super) struct DiffResponse {
    #[prost(string, repeated, tag = "1")]
    pub replaces: Vec<String>,
    #[prost(bool, tag = "3")]
    pub delete_before_replace: bool,
    /// 1 for no changes, 2 for some.
    #[prost(int32, tag = "4")]
    pub changes: i32,
    #[prost(string, repeated, tag = "5")]
    pub diffs: Vec<String>,
    #[prost(btree_map = "string, message", tag = "6")]
    pub detailed_diff: BTreeMap<String, PropertyDiff>,
    #[prost(bool, tag = "7")]
    pub has_detailed_diff: bool,
}

#[derive(PartialEq, Message)]
pub(super) struct PropertyDiff {
    /// 0 for an addition, 2 for a deletion and 4 for an update; one more when it replaces.
    #[prost(int32, tag = "1")]
    pub kind: i32,
    #[prost(bool, tag = "2")]
    pub input_diff: bool,
}

#[derive(Message)]
pub(super) struct CreateRequest {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, tag = "2")]
    pub properties: Option<Struct>,
    #[prost(double, tag = "3")]
    pub timeout: f64,
    #[prost(bool, tag = "4")]
    pub preview: bool,
}

#[derive(Message)]
pub(super) struct CreateResponse {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(message, tag = "2")]
    pub properties: Option<Struct>,
}

#[derive(Message)]
pub(super) struct ReadRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, tag = "3")]
    pub properties: Option<Struct>,
    #[prost(message, tag = "4")]
    pub inputs: Option<Struct>,
}

#[derive(Message)]
pub(super) struct ReadResponse {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(message, tag = "2")]
    pub properties: Option<Struct>,
    #[prost(message, tag = "3")]
    pub inputs: Option<Struct>,
}

#[derive(Message)]
pub(super) struct UpdateRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, tag = "3")]
    pub olds: Option<Struct>,
    #[prost(message, tag = "4")]
    pub news: Option<Struct>,
    #[prost(double, tag = "5")]
    pub timeout: f64,
    #[prost(bool, tag = "7")]
    pub preview: bool,
    #[prost(message, tag = "8")]
    pub old_inputs: Option<Struct>,
}

#[derive(Message)]
pub(super) struct UpdateResponse {
    #[prost(message, tag = "1")]
    pub properties: Option<Struct>,
}

/// `google.rpc.Status`, which carries an error's details.
#[derive(Message)]
pub(super) struct DetailedStatus {
    #[prost(int32, tag = "1")]
    pub code: i32,
    #[prost(string, tag = "2")]
    pub message: String,
    #[prost(message, repeated, tag = "3")]
    pub details: Vec<prost_types::Any>,
}

#[derive(Message)]
pub(super) struct InitFailed {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(message, tag = "2")]
    pub properties: Option<Struct>,
    #[prost(string, repeated, tag = "3")]
    pub reasons: Vec<String>,
    #[prost(message, tag = "4")]
    pub inputs: Option<Struct>,
}

#[derive(Message)]
pub(super) struct DeleteRequest {
    #[prost(string, tag = "1")]
    pub id: String,
    #[prost(string, tag = "2")]
    pub urn: String,
    #[prost(message, tag = "3")]
    pub properties: Option<Struct>,
    #[prost(double, tag = "4")]
    pub timeout: f64,
    #[prost(message, tag = "5")]
    pub old_inputs: Option<Struct>,
}

#[derive(Message)]
pub(super) struct ConstructRequest {
    #[prost(string, tag = "1")]
    pub project: String,
    #[prost(string, tag = "2")]
    pub stack: String,
    #[prost(string, tag = "6")]
    pub monitor: String,
    #[prost(string, tag = "7")]
    pub token: String,
    #[prost(string, tag = "8")]
    pub name: String,
    #[prost(string, tag = "9")]
    pub parent: String,
    #[prost(message, tag = "10")]
    pub inputs: Option<Struct>,
    #[prost(bool, optional, tag = "12")]
    pub protect: Option<bool>,
    #[prost(string, repeated, tag = "15")]
    pub dependencies: Vec<String>,
}

#[derive(Message)]
pub(super) struct ConstructResponse {
    #[prost(string, tag = "1")]
    pub urn: String,
    #[prost(message, tag = "2")]
    pub outputs: Option<Struct>,
}
