//! The names of grants. One is named for what it allows and never for its target, so renaming or moving the
//! target replaces nothing.

use utils::program::Source;
use utils::{Output, Stack, StackId, ToExpr};

/// What to add to a logical name so that it is free: nothing, or else `.2`, `.3` and so on.
pub(super) fn free_suffix(stack: &Stack, name: &str) -> String {
    let suffixes = (1..).map(|count| if count == 1 { String::new() } else { format!(".{count}") });
    suffixes
        .into_iter()
        .find(|suffix| stack.declared(&format!("{name}{suffix}")).is_none())
        .unwrap_or_default()
}

/// The word for a target in the names that version 0.1 gave to grants, which states still hold.
pub(super) fn former_word(stack: &Stack, target: &Output<String>) -> String {
    let expr = target.to_expr();
    let word = match expr.references().next().map(|reference| &reference.source) {
        Some(Source::Stack(read)) => match read.parse::<StackId>() {
            Ok(id) if id.project() == stack.project() && id.env() == stack.env() => {
                id.name().resource().to_owned()
            }
            _ => read.clone(),
        },
        Some(Source::Resource(name)) => {
            name.strip_prefix(&format!("{}-", stack.id())).unwrap_or(name).to_owned()
        }
        _ => expr.as_str().and_then(|arn| arn.rsplit(':').next()).unwrap_or("external").to_owned(),
    };
    word.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', "-")
}
