//! What lore is asked about.

use engine::{Properties, Value};

use super::Lore;
use crate::dice::Dice;
use crate::path::Path;

/// The resource or function call whose outputs are being made.
pub(crate) struct Subject<'a> {
    pub lore: &'a dyn Lore,
    pub token: &'a str,
    pub inputs: &'a Properties,
    pub config: &'a Properties,
    pub dice: Dice,
    /// The physical name.
    pub name: String,
    pub id: String,
}

impl<'a> Subject<'a> {
    pub fn new(
        lore: &'a dyn Lore,
        token: &'a str,
        logical_name: &str,
        inputs: &'a Properties,
        config: &'a Properties,
        dice: Dice,
    ) -> Self {
        let mut subject =
            Self { lore, token, inputs, config, dice, name: logical_name.into(), id: String::new() };
        subject.name =
            subject.input(&lore.name_input(token)).map_or_else(|| lore.auto_name(&subject), Into::into);
        subject.id = lore.id(&subject);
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

    pub(super) fn dice_at(&self, path: &Path) -> Dice {
        self.dice.labelled(&path.to_string())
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
