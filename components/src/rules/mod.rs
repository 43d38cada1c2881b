//! Rules that most teams want over every stack. They go by type token, so they cover untyped resources too.
//!
//! ```
//! # use microstack_components::rules;
//! let stacks = utils::Factory::new().rules(rules::standard());
//! ```

mod data;
mod databases;
mod ports;
mod tags;
#[cfg(test)]
mod tests;

use utils::Rule;
use utils::program::{Expr, Program, Resource};

/// `no-open-ports`: no security group opens a database or admin port to the world.
pub const NO_OPEN_PORTS: Rule = Rule::new("no-open-ports", ports::check);

/// `no-public-databases`: no database has a public address.
pub const NO_PUBLIC_DATABASES: Rule = Rule::new("no-public-databases", databases::check);

/// `protect-data`: in a protected environment, databases, stores, queues, registries and keys have the option
/// `protect` or `retain_on_delete`. It stands aside when the config key `keepData` is false.
pub const PROTECT_DATA: Rule = Rule::new("protect-data", data::check);

/// `required-tags`: what holds data, costs money or has tags at all has the keys in the config list
/// `requiredTags`, by default `Environment` and `Project`. The AWS provider's default tags count.
pub const REQUIRED_TAGS: Rule = Rule::new("required-tags", tags::check);

/// Every rule of this module.
pub fn standard() -> Vec<Rule> {
    vec![NO_OPEN_PORTS, NO_PUBLIC_DATABASES, PROTECT_DATA, REQUIRED_TAGS]
}

/// Each resource with the inputs that its provider gets. An override that cannot apply is reported elsewhere.
fn resources(program: &Program) -> impl Iterator<Item = (&str, &Resource, Expr)> {
    program.resources.iter().filter_map(|(name, resource)| {
        Some((name.as_str(), resource, Expr::Map(resource.sent_inputs().ok()?)))
    })
}

/// A property, or `Null` if it is not set.
fn field<'a>(object: &'a Expr, key: &str) -> &'a Expr {
    static UNSET: Expr = Expr::Null;
    if let Expr::Map(map) = object { map.get(key).unwrap_or(&UNSET) } else { &UNSET }
}

/// A list's items, or a single value as one item.
fn items(value: &Expr) -> &[Expr] {
    match value {
        Expr::Null => &[],
        Expr::List(items) => items,
        single => std::slice::from_ref(single),
    }
}

/// Azure ignores the case of its enums.
fn is_text(value: &Expr, text: &str) -> bool {
    value.as_str().is_some_and(|value| value.eq_ignore_ascii_case(text))
}
