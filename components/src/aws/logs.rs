//! The log group that a component writes to.

use providers::aws::cloudwatch::{LogGroup, LogGroupHandle};
use utils::program::Expr;
use utils::{Stack, interpolate};

use super::Size;
use super::policy::allow;
use crate::guards::Keeping;

/// Adds a log group; one that a service makes for itself never expires. Where backups are kept it outlives the
/// stack, and its events still expire.
pub(super) fn add_log_group(
    stack: &mut Stack,
    name: &str,
    path: &str,
    size: Size,
    keeping: Keeping,
) -> LogGroupHandle {
    let group = LogGroup::new().name(path).retention_in_days(keeping.days(size.pick(7, 90), 90));
    stack.add_with(name, group, keeping.retained())
}

/// The statement that lets a role write to a group.
pub(super) fn write_logs(group: &LogGroupHandle) -> Expr {
    allow(&["logs:CreateLogStream", "logs:PutLogEvents"], interpolate!("{}:*", group.arn()))
}
