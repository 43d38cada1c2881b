//! The KMS key that a component encrypts with.

use providers::aws::kms;
use utils::{Output, Stack};

use super::names::physical;
use crate::guards::protected_if;

/// Adds `<name>-key` and its alias, and gives its ARN. With no policy, the account's IAM policies decide who
/// may use it, and a service gets at it by a grant from whoever deploys.
pub(super) fn add_key(
    stack: &mut Stack,
    name: &str,
    keeps_data: bool,
    policy: Option<Output<String>>,
) -> Output<String> {
    let mut key = kms::Key::new()
        .description(format!("Encrypts {name}"))
        .enable_key_rotation(true)
        .deletion_window_in_days(if keeps_data { 30 } else { 7 });
    if let Some(policy) = policy {
        key = key.policy(policy);
    }
    let key = stack.add_with(&format!("{name}-key"), key, protected_if(keeps_data));
    let alias = kms::Alias::new().name(format!("alias/{}", physical(name))).target_key_id(key.key_id());
    stack.add(&format!("{name}-key-alias"), alias);
    key.arn()
}
