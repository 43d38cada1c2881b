//! Keeping what is added to a resource in that resource's account and region.

use utils::program::Source;
use utils::{Output, Stack, ToExpr};

/// Gives the resource `added` the explicit provider of the resource that `target` comes from, if that is in this
/// stack and has one.
pub(super) fn follow_provider(stack: &mut Stack, added: &str, target: &Output<String>) {
    let provider = target.to_expr().references().find_map(|reference| match &reference.source {
        Source::Resource(name) => stack.declared(name)?.provider.clone(),
        _ => None,
    });
    if let (Some(provider), Some(added)) = (provider, stack.declared_mut(added)) {
        added.provider = Some(provider);
    }
}
