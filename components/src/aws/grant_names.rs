//! The names of grants and triggers: `<purpose>@<target>`.
//!
//! The target keeps each apart from the others of its purpose, wherever it is in the code. When the target is renamed
//! or moved the name changes, and the deploy recognises the resource by the input that it is known by.

use sha2::{Digest, Sha256};
use utils::program::{Expr, Source};
use utils::{Output, Stack, StackId, ToExpr};

/// A free name for the resource that serves this purpose for this target.
pub(super) fn name_for(stack: &Stack, purpose: &str, target: &Output<String>) -> String {
    free_name(stack, &format!("{purpose}@{}", target_word(stack, target)))
}

/// Says which input tells a resource with such a name from the others of its purpose.
pub(super) fn know_by(stack: &mut Stack, name: &str, input: &str) {
    if let Some(resource) = stack.declared_mut(name) {
        resource.known_by = vec![input.to_owned()];
    }
}

/// The name itself if it is free, and else with `.2`, `.3` and so on. Those that share a name must have equal inputs,
/// so that their order does not matter.
pub(super) fn free_name(stack: &Stack, name: &str) -> String {
    let mut free = name.to_owned();
    let mut count = 1;
    while stack.declared(&free).is_some() {
        count += 1;
        free = format!("{name}.{count}");
    }
    free
}

/// Such as `jobs-main.arn` for a resource of this stack, and `stack:jobs.arn` for an export.
fn target_word(stack: &Stack, target: &Output<String>) -> String {
    let expr = target.to_expr();
    if let Expr::Ref(reference) = &expr {
        let mut short = reference.clone();
        match &mut short.source {
            Source::Stack(read) => *read = short_stack_name(stack, read),
            Source::Resource(name) => *name = short_resource_name(stack, name),
            _ => {}
        }
        let word = short.to_string();
        if !word.contains(['"', '@']) && !word.contains("::") {
            return word;
        }
    }
    // Two ARNs may end alike, so the word alone would not keep them apart.
    let digest = Sha256::digest(serde_json::to_string(&expr).unwrap_or_default());
    let digest = format!("{digest:x}");
    format!("{}-{digest:.8}", former_word(stack, target))
}

fn short_stack_name(stack: &Stack, read: &str) -> String {
    match read.parse::<StackId>() {
        Ok(id) if id.project() == stack.project() && id.env().eq_ignore_ascii_case(stack.env()) => {
            id.name().resource().to_owned()
        }
        _ => read.to_owned(),
    }
}

fn short_resource_name(stack: &Stack, name: &str) -> String {
    name.strip_prefix(&format!("{}-", stack.id())).unwrap_or(name).to_owned()
}

/// The word for a target in the names that version 0.1 gave to grants, which states still hold.
pub(super) fn former_word(stack: &Stack, target: &Output<String>) -> String {
    let expr = target.to_expr();
    let word = match expr.references().next().map(|reference| &reference.source) {
        Some(Source::Stack(read)) => short_stack_name(stack, read),
        Some(Source::Resource(name)) => short_resource_name(stack, name),
        _ => expr.as_str().and_then(|arn| arn.rsplit(':').next()).unwrap_or("external").to_owned(),
    };
    word.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-")
}
