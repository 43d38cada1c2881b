//! Reading the inputs that a provider gets.

use utils::program::{Expr, Program, Resource};

/// Each resource with the inputs that its provider gets. An override that cannot apply is reported elsewhere.
pub(super) fn resources(program: &Program) -> impl Iterator<Item = (&str, &Resource, Expr)> {
    program.resources.iter().filter_map(|(name, resource)| {
        Some((name.as_str(), resource, Expr::Map(resource.sent_inputs().ok()?)))
    })
}

/// A property, or `Null` if it is not set.
pub(super) fn field<'a>(object: &'a Expr, key: &str) -> &'a Expr {
    static UNSET: Expr = Expr::Null;
    if let Expr::Map(map) = object { map.get(key).unwrap_or(&UNSET) } else { &UNSET }
}

/// A list's items, or a single value as one item.
pub(super) fn items(value: &Expr) -> &[Expr] {
    match value {
        Expr::Null => &[],
        Expr::List(items) => items,
        single => std::slice::from_ref(single),
    }
}

/// Azure ignores the case of its enums.
pub(super) fn is_text(value: &Expr, text: &str) -> bool {
    value.as_str().is_some_and(|value| value.eq_ignore_ascii_case(text))
}
