//! Turning a component's name into one that every AWS service accepts.

use utils::{Problem, Stack};

use crate::setup::Name;

/// IAM's limit, which is the tightest for most components.
pub(super) const LONGEST_ROLE: usize = 64;
/// No security group's name may start with this.
pub(super) const GROUP_PREFIX: &str = "sg-";
/// No load balancer's name may start with this.
pub(super) const BALANCER_PREFIX: &str = "internal-";

/// What AWS calls a component or a part of it.
pub(super) fn physical(name: &Name) -> String {
    plain(name.physical())
}

/// Lower case, with `-` for `_` and `.`: RDS and load balancers take nothing else.
fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace(['_', '.'], "-")
}

/// The [`plain`] name, after reporting what AWS would refuse in it. `longest` leaves room for the suffixes
/// that the component adds.
#[track_caller]
pub(super) fn checked(stack: &mut Stack, kind: &str, name: &str, longest: usize) -> String {
    let physical = plain(name);
    let fault = if !physical.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        "may have only letters, digits, `-`, `_` and `.`".to_owned()
    } else if !physical.starts_with(|c: char| c.is_ascii_alphabetic()) {
        "must start with a letter".to_owned()
    } else if physical.split('-').any(str::is_empty) {
        "must not end with a separator or have two in a row".to_owned()
    } else if physical.len() > longest {
        format!("has {} characters, and at most {longest} fit", physical.len())
    } else {
        return physical;
    };
    report(stack, kind, name, &fault);
    physical
}

/// Reports a name that starts with a prefix that AWS keeps from one of the component's resources.
#[track_caller]
pub(super) fn check_prefix(stack: &mut Stack, kind: &str, name: &str, reserved: &[&str]) {
    if let Some(prefix) = reserved.iter().find(|prefix| plain(name).starts_with(**prefix)) {
        report(stack, kind, name, &format!("starts with `{prefix}`, which AWS reserves"));
    }
}

#[track_caller]
fn report(stack: &mut Stack, kind: &str, name: &str, fault: &str) {
    stack.report(Problem::new(format!("the {kind} name `{}` {fault}", name.escape_debug())).hint(
        "pass another name to `create`, or change `stack.id()` with `resource as \"name\"` in `factory!`",
    ));
}
