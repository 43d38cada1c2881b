//! The log group that a component writes to.

use providers::aws::cloudwatch;
use utils::{Output, ResourceRef, Stack};

use super::Size;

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
