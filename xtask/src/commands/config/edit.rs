//! `config set` and `config unset`.

use std::io::IsTerminal;

use admin::config::{self, Edited, KeyPath, Scope};
use admin::report::text::{count, quoted, shell_word};
use admin::target::{Kind, Target};
use anyhow::{Result, bail, ensure};
use utils::Problem;
use utils::config::yaml;

use super::Context;
use super::input::{ask, no_value, piped};
use super::scope::ScopeFlags;
use crate::display;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack config set aws:defaultTags.tags.Team data
  microstack config set zones '[a, b]' --yaml --env prod
  microstack config set deployKey --secret --stack '*-prod' < key.pem")]
pub struct Set {
    /// name, namespace:name, name.inner or name["with.dots"]
    key: String,
    /// If omitted, it is read from standard input
    #[arg(allow_negative_numbers = true)]
    value: Option<String>,
    /// Read the value as YAML or JSON: a list, a map, or null to hide an inherited value
    #[arg(long, visible_alias = "json", conflicts_with = "secret")]
    yaml: bool,
    /// Encrypt it for each selected stack. The value comes from a prompt or standard input
    #[arg(long)]
    secret: bool,
    /// Store it unencrypted even though it looks like a secret
    #[arg(long, conflicts_with = "secret")]
    plaintext: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack config unset replicas --env prod")]
pub struct Unset {
    /// name, namespace:name, name.inner or name["with.dots"]
    key: String,
    /// Remove the secret, or all secrets under the key, from each selected stack
    #[arg(long)]
    secret: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

impl Set {
    pub fn run(self, context: &Context) -> Result<()> {
        if self.secret { self.secret(context) } else { self.plain(context) }
    }

    fn plain(self, context: &Context) -> Result<()> {
        let key: KeyPath = self.key.parse()?;
        let mut catalog = context.catalog()?;
        let text = match self.value {
            Some(text) => text,
            None if std::io::stdin().is_terminal() => {
                bail!(no_value("give it after the key, or on standard input"))
            }
            None => piped()?,
        };
        let value = match yaml::bare_value(&text) {
            _ if self.yaml => yaml::parse(&text, "VALUE")?.to_value(),
            serde_json::Value::Null => text.into(),
            scalar => scalar,
        };
        if !self.plaintext && config::looks_secret(&self.key, &value) {
            bail!(
                Problem::new(format!("`{key}` looks like a secret, and a layer is committed as plain text"))
                    .hint(format!(
                        "run `cargo xtask config set {} --secret --stack STACK`, or add --plaintext",
                        shell_word(&key)
                    ))
            );
        }
        show_edit(
            "Set",
            "in",
            &key,
            &config::set(&mut catalog, &self.scope.into(), &key, &value, context.ui())?,
        );
        Ok(())
    }

    fn secret(self, context: &Context) -> Result<()> {
        let key: KeyPath = self.key.parse()?;
        let in_argument =
            Problem::new("a secret cannot be an argument: shell history and `ps` would show it");
        ensure!(
            self.value.is_none(),
            in_argument.hint("leave it out to be asked, or give it on standard input")
        );
        let mut catalog = context.catalog()?;
        // Read first, so that no program that the selection starts can take any of it.
        let given = if std::io::stdin().is_terminal() { None } else { Some(piped()?) };
        let stacks = Scope::from(self.scope).select(&mut catalog, context.ui())?;
        config::check_secret(
            &catalog.workspace,
            Kind::of(&catalog.workspace, context.sandbox),
            &stacks,
            &key,
        )?;
        let target = Target::open(&catalog, context.sandbox, context.ui())?;
        stacks.iter().try_for_each(|stack| target.check_passphrase(stack))?;
        let plaintext =
            given.map_or_else(|| ask(&format!("`{key}` for {}", count(stacks.len(), "stack"))), Ok)?;
        config::set_secret(&target, &stacks, &key, &plaintext)?;
        let only = if target.is_sandbox() { ", in the sandbox only" } else { "" };
        display::say(format_args!("Set the secret `{key}` for {}{only}.", quoted(&stacks)));
        Ok(())
    }
}

impl Unset {
    pub fn run(self, context: &Context) -> Result<()> {
        let (key, scope): (KeyPath, _) = (self.key.parse()?, Scope::from(self.scope));
        let mut catalog = context.catalog()?;
        if self.secret {
            let stacks = scope.select(&mut catalog, context.ui())?;
            let kind = Kind::of(&catalog.workspace, context.sandbox);
            let holders = config::unset_secret(&catalog.workspace, kind, &stacks, &key)?;
            let only = if kind == Kind::Sandbox { ", in the sandbox only" } else { "" };
            display::say(format_args!("Removed the secret `{key}` from {}{only}.", quoted(&holders)));
        } else {
            show_edit("Removed", "from", &key, &config::unset(&mut catalog, &scope, &key, context.ui())?);
        }
        Ok(())
    }
}

fn show_edit(verb: &str, preposition: &str, key: &KeyPath, edited: &Edited) {
    let layers = match edited.places.as_slice() {
        [place] => place.to_string(),
        places => format!("the layers of {}", count(places.len(), "stack")),
    };
    if edited.changed {
        display::say(format_args!("{verb} `{key}` {preposition} {layers}."));
    } else {
        display::say(format_args!("`{key}` already has that value in {layers}."));
    }
    if !edited.synced.is_empty() {
        let files = count(edited.synced.len(), "generated file");
        display::say(format_args!("Updated {files}. Accept the change with `cargo xtask snapshot`."));
    }
}
