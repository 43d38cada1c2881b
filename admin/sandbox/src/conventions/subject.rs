//! The resource or call that a convention is applied to.

use engine::{Properties, Value};
use utils::internal::PropertyPath;

use super::Conventions;
use crate::seed::Seed;

/// The resource or function call whose outputs are being made.
pub(crate) struct Subject<'a> {
    pub conventions: &'a dyn Conventions,
    pub token: &'a str,
    pub inputs: &'a Properties,
    pub config: &'a Properties,
    pub seed: Seed,
    /// The physical name.
    pub name: String,
    pub id: String,
}

impl<'a> Subject<'a> {
    pub fn new(
        conventions: &'a dyn Conventions,
        token: &'a str,
        logical_name: &str,
        inputs: &'a Properties,
        config: &'a Properties,
        seed: Seed,
    ) -> Self {
        let mut subject =
            Self { conventions, token, inputs, config, seed, name: logical_name.into(), id: String::new() };
        subject.name = subject
            .input(&conventions.name_input(token))
            .map_or_else(|| conventions.auto_name(&subject), Into::into);
        subject.id = conventions.id(&subject);
        subject
    }

    /// A text input, unless it is secret: what is derived from it ends up in ids and on disk.
    pub(super) fn input(&self, dotted: &str) -> Option<&'a str> {
        plain_text(self.inputs, dotted)
    }

    pub(super) fn setting(&self, key: &str) -> Option<&'a str> {
        plain_text(self.config, key)
    }

    pub(super) fn number(&self, key: &str) -> Option<f64> {
        if let Value::Number(number) = self.inputs.get(key)?.unmarked() { Some(*number) } else { None }
    }

    pub(super) fn seed_at(&self, path: &PropertyPath) -> Seed {
        self.seed.labelled(&path.to_string())
    }

    pub(super) fn host(&self, domain: &str) -> String {
        let label: String =
            self.name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '-' }).collect();
        format!("{}.{domain}.invalid", label.trim_matches('-').to_lowercase())
    }
}

/// The value at a dotted path, such as `metadata.name`. It is not looked for inside a secret.
pub(crate) fn lookup<'v>(properties: &'v Properties, dotted: &str) -> Option<&'v Value> {
    match dotted.split_once('.') {
        None => properties.get(dotted),
        Some((first, rest)) => match properties.get(first)? {
            Value::Map(inner) => lookup(inner, rest),
            _ => None,
        },
    }
}

fn plain_text<'v>(properties: &'v Properties, dotted: &str) -> Option<&'v str> {
    if let Value::String(text) = lookup(properties, dotted)? { Some(text) } else { None }
}
