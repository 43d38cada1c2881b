//! Rules that most teams want over every stack. They go by type token, so they cover untyped resources too.
//!
//! ```
//! # use microstack_components::rules;
//! let stacks = utils::Factory::new().rules(rules::standard());
//! ```

mod data;
mod databases;
mod inputs;
mod lists;
mod ports;
mod tags;
#[cfg(test)]
mod tests;

use utils::Rule;

/// `no-open-ports`: no security group opens a database or admin port to the world.
pub const NO_OPEN_PORTS: Rule = Rule::new("no-open-ports", ports::check);

/// `no-public-databases`: no database has a public address.
pub const NO_PUBLIC_DATABASES: Rule = Rule::new("no-public-databases", databases::check);

/// `no-shared-lists`: no resource sets a whole list, such as a security group's `ingress`, that another resource of
/// the stack adds to.
pub const NO_SHARED_LISTS: Rule = Rule::new("no-shared-lists", lists::check);

/// `protect-data`: in a protected environment, databases, stores, queues, registries and keys have the option
/// `protect` or `retain_on_delete`. It stands aside when the config key `keepData` is false.
pub const PROTECT_DATA: Rule = Rule::new("protect-data", data::check);

/// `required-tags`: what holds data, costs money or has tags at all has the keys in the config list
/// `requiredTags`, by default `Environment` and `Project`. The AWS provider's default tags count.
pub const REQUIRED_TAGS: Rule = Rule::new("required-tags", tags::check);

/// Every rule of this module.
pub fn standard() -> Vec<Rule> {
    vec![NO_OPEN_PORTS, NO_PUBLIC_DATABASES, NO_SHARED_LISTS, PROTECT_DATA, REQUIRED_TAGS]
}
