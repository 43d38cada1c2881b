//! Keys, log groups and deletion protection, which several components share.

use providers::aws::{cloudwatch, kms};
use utils::program::Expr;
use utils::{Options, Output, ResourceRef, Stack};

use super::Size;
use super::names::physical;

/// Leaves `protect` unset rather than false, so that one given to the whole component still reaches the child.
pub(super) fn protected_if(keeps_data: bool) -> Options {
    if keeps_data { Options::new().protect(true) } else { Options::new() }
}

/// Adds `<name>-key` and its alias, and gives its ARN. With no policy, the account's IAM policies decide who
/// may use it, and a service gets at it by a grant from whoever deploys.
pub(super) fn add_key(
    stack: &mut Stack,
    name: &str,
    keeps_data: bool,
    policy: Option<Expr>,
) -> Output<String> {
    let mut key = kms::Key::new()
        .description(format!("Encrypts {name}"))
        .enable_key_rotation(true)
        .deletion_window_in_days(if keeps_data { 30 } else { 7 });
    if let Some(policy) = policy {
        key = key.policy(policy.to_json());
    }
    let key = stack.add_with(&format!("{name}-key"), key, protected_if(keeps_data));
    let alias = kms::Alias::new().name(format!("alias/{}", physical(name))).target_key_id(key.key_id());
    stack.add(&format!("{name}-key-alias"), alias);
    key.arn()
}

/// Adds a log group. One that a service makes for itself never expires, and outlives the stack.
pub(super) fn add_log_group(stack: &mut Stack, name: &str, path: &str, size: Size) -> LogGroup {
    let group = stack.add(name, cloudwatch::LogGroup::new().name(path).retention_in_days(size.pick(7, 90)));
    LogGroup { name: group.name(), arn: group.arn(), resource: group.as_ref().clone() }
}

pub(super) struct LogGroup {
    pub(super) name: Output<String>,
    pub(super) arn: Output<String>,
    pub(super) resource: ResourceRef,
}
