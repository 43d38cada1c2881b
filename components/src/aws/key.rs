//! The KMS key that a component encrypts with.

use providers::aws::kms;
use utils::program::Expr;
use utils::{Options, Output, Stack, interpolate, json};

use super::names::physical;
use super::region::{Region, account};
use crate::guards::Keeping;
use crate::setup::Name;

/// Adds `<name>-key` and its alias. With no policy, the account's IAM policies decide who may use it, and a
/// service gets at it by a grant from whoever deploys.
pub(super) fn add_key(
    stack: &mut Stack,
    name: &Name,
    keeping: Keeping,
    options: Options,
    policy: Option<Output<String>>,
) -> kms::KeyHandle {
    let mut key = kms::Key::new()
        .description(format!("Encrypts {}", name.physical()))
        .enable_key_rotation(true)
        .deletion_window_in_days(keeping.days(7, 30));
    if let Some(policy) = policy {
        key = key.policy(policy);
    }
    let key = stack.add_with(&format!("{name}-key"), key, keeping.protect(options));
    let alias = kms::Alias::new().name(format!("alias/{}", physical(name))).target_key_id(key.key_id());
    stack.add(&format!("{name}-key-alias"), alias);
    key
}

/// What a key's default policy says: that the account's IAM policies decide. Without it nobody could manage the key.
pub(super) fn owner_statement(stack: &mut Stack, region: &Region) -> Expr {
    json!({
        "Effect": "Allow",
        "Principal": { "AWS": interpolate!("arn:{}:iam::{}:root", region.partition(), account(stack)) },
        "Action": "kms:*",
        "Resource": "*",
    })
}
