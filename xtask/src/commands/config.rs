mod input;

use std::io::IsTerminal;

use admin::config::{self, Draft, Edited, KeyPath, Scope, shell_word};
use admin::sync::{emit, holds_secret};
use admin::target::{Kind, Target};
use admin::ui::quoted;
use anyhow::{Result, bail, ensure};
use serde_json::json;
use utils::Problem;
use utils::config::yaml;

use self::input::{ask, no_value, piped};
use super::Context;
use crate::display::{self, DIM, count, paint, report};
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack config set aws:region eu-west-1 --env prod
  microstack config set apiToken --secret --stack db-prod
  microstack config explain aws:region --stack db-prod")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Set a value in a layer, or a secret in stacks
    Set(Set),
    /// Print a stack's value, or what one layer says
    Get(Get),
    /// Remove a value from a layer, or a secret from stacks
    Unset(Unset),
    /// Say which layer, file and line each of a stack's values comes from
    Explain(Explain),
}

#[derive(clap::Args)]
#[command(next_help_heading = "Where (with none of these, the whole workspace)")]
struct ScopeFlags {
    /// A stack, or a quoted glob of stacks; may be repeated
    #[arg(long, short)]
    stack: Vec<String>,
    /// A project
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    /// An environment; with --project, that project's part of it
    #[arg(long, value_name = "NAME")]
    env: Option<String>,
    /// A resource, in every environment
    #[arg(long, value_name = "NAME")]
    resource: Option<String>,
}

impl From<ScopeFlags> for Scope {
    fn from(ScopeFlags { stack, project, env, resource }: ScopeFlags) -> Self {
        Self { stacks: stack, project, env, resource }
    }
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack config set aws:defaultTags.tags.Team data
  microstack config set zones '[a, b]' --yaml --env prod
  microstack config set deployKey --secret --stack '*-prod' < key.pem")]
struct Set {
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
#[command(after_help = "Example:\n  microstack config get aws:region --stack db-prod")]
struct Get {
    /// name, namespace:name, name.inner or name["with.dots"]
    key: String,
    /// Print secrets in plaintext
    #[arg(long)]
    show_secrets: bool,
    /// Print the value as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack config unset replicas --env prod")]
struct Unset {
    /// name, namespace:name, name.inner or name["with.dots"]
    key: String,
    /// Remove the secret, or all secrets under the key, from each selected stack
    #[arg(long)]
    secret: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

#[derive(clap::Args)]
#[command(mut_arg("stack", |stack| stack.required(true).help("The stack")))]
#[command(after_help = "Example:\n  microstack config explain aws:region --stack db-prod")]
struct Explain {
    /// If omitted, every key
    key: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        match self.command {
            Command::Set(set) if set.secret => set.secret(context),
            Command::Set(set) => set.plain(context),
            Command::Get(get) => get.run(context),
            Command::Unset(unset) => unset.run(context),
            Command::Explain(explain) => explain.run(context),
        }
        .map(|()| Exit::Done)
    }
}

impl Set {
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

impl Get {
    fn run(self, context: &Context) -> Result<()> {
        let (key, scope): (KeyPath, _) = (self.key.parse()?, Scope::from(self.scope));
        let mut catalog = context.catalog()?;
        let value = if scope.names_stacks() {
            let stack = scope.one_stack(&mut catalog, context.ui())?;
            let value =
                config::get(&catalog.workspace, Kind::of(&catalog.workspace, context.sandbox), &stack, &key)?;
            if self.show_secrets && holds_secret(&value) {
                config::reveal(&Target::open(&catalog, context.sandbox, context.ui())?, &stack, &value)?
            } else {
                config::masked(&value)
            }
        } else {
            let places = scope.places(&mut catalog, context.ui())?;
            let Some(place) = places.first() else { bail!("the flags name no layer") };
            Draft::new(&catalog.workspace.settings).get(place, &key)?.ok_or_else(|| {
                Problem::new(format!("`{key}` is not set in {place}"))
                    .hint("for the value that a stack ends up with, add --stack")
            })?
        };
        if self.json {
            return display::json(&value);
        }
        // `> key.pem` should give back the file that was set.
        let text = report::bare(&value);
        display::raw(text.strip_suffix('\n').unwrap_or(&text));
        Ok(())
    }
}

impl Unset {
    fn run(self, context: &Context) -> Result<()> {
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

impl Explain {
    fn run(self, context: &Context) -> Result<()> {
        let key: Option<KeyPath> = self.key.as_deref().map(str::parse).transpose()?;
        let mut catalog = context.catalog()?;
        let stack = Scope::from(self.scope).one_stack(&mut catalog, context.ui())?;
        let kind = Kind::of(&catalog.workspace, context.sandbox);
        let sources = config::explain(&catalog.workspace, kind, &stack, key.as_ref())?;
        if self.json {
            return display::json(&json!({ "stack": stack, "values": sources }));
        }
        let row = |source: &config::Source| {
            let value = match &source.value {
                serde_json::Value::String(mask) if source.layer == config::SECRET_LAYER => mask.clone(),
                value => emit::flow(value),
            };
            let note = if source.in_effect || source.value.is_null() {
                String::new()
            } else {
                paint(DIM, "(overridden)")
            };
            vec![
                source.key.clone(),
                value,
                source.layer.clone(),
                format!("{}:{}", source.file, source.line),
                note,
            ]
        };
        match sources.as_slice() {
            [] => display::say(format_args!("`{stack}` has no config.")),
            _ => display::data(display::table(&sources.iter().map(row).collect::<Vec<_>>())),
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
