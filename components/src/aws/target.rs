//! Looking behind a handle's value, which may be of this stack, of another, or of a resource that no stack has.

use utils::program::{Expr, Resource, Source};
use utils::{Output, Problem, Stack, ToExpr};

/// The resource of this stack that a value comes from.
pub(super) fn source_of<'a>(stack: &'a Stack, value: &Output<String>) -> Option<&'a Resource> {
    value.to_expr().references().find_map(|reference| match &reference.source {
        Source::Resource(name) => stack.declared(name),
        _ => None,
    })
}

/// Keeps the resource `added` in the account and region of what it is added to: it gets the explicit provider of
/// the resource that `target` comes from, if that is in this stack and has one.
pub(super) fn follow_provider(stack: &mut Stack, added: &str, target: &Output<String>) {
    let provider = source_of(stack, target).and_then(|source| source.provider.clone());
    if let (Some(provider), Some(added)) = (provider, stack.declared_mut(added)) {
        added.provider = Some(provider);
    }
}

/// Whether a value is given. The handle of an existing resource leaves some unset.
pub(super) fn is_set(value: impl ToExpr) -> bool {
    value.to_expr() != Expr::Null
}

/// Reports a field that the handle of an existing resource was not given.
#[track_caller]
pub(super) fn require(stack: &mut Stack, field: &str, value: impl ToExpr) {
    if !is_set(value) {
        let problem =
            Problem::new(format!("this needs `{field}`, which the existing resource's handle lacks"));
        stack.report(problem.hint(format!("set it first, as in `handle.{field} = Output::new(…)`")));
    }
}
