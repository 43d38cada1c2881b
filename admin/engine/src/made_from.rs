//! What a value in a program is made from.

use std::collections::BTreeSet;

use utils::program::{Expr, Program, Source, Step};

use crate::state::reference_name;

#[derive(Default)]
pub struct MadeFrom {
    /// The names of resources and components.
    pub resources: BTreeSet<String>,
    /// The names of stack references.
    pub references: BTreeSet<String>,
}

/// The result of a provider's function counts as made from the function's arguments and its provider.
pub fn made_from(program: &Program, value: &Expr) -> MadeFrom {
    let mut found = MadeFrom::default();
    let (mut pending, mut seen_calls) = (vec![value], BTreeSet::new());
    while let Some(expr) = pending.pop() {
        for reference in expr.references() {
            match (&reference.source, reference.path.first()) {
                (Source::Resource(name), _) => _ = found.resources.insert(name.clone()),
                (Source::Stack(stack), Some(Step::Key(export))) => {
                    found.references.insert(reference_name(stack, export));
                }
                (Source::Call(name), _) if seen_calls.insert(name) => {
                    let Some(call) = program.calls.get(name) else { continue };
                    found.resources.extend(call.provider.iter().cloned());
                    pending.extend(call.arguments.values());
                }
                _ => {}
            }
        }
    }
    found
}
