//! `config get` and `config explain`.

use admin::config::{self, Draft, KeyPath, Scope};
use admin::sync::{emit, holds_secret};
use admin::target::{Kind, Target};
use anyhow::{Result, bail};
use serde_json::json;
use utils::Problem;

use super::Context;
use super::scope::ScopeFlags;
use crate::display::{self, DIM, paint, report};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack config get aws:region --stack db-prod")]
pub struct Get {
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
#[command(mut_arg("stack", |stack| stack.required(true).help("The stack")))]
#[command(after_help = "Example:\n  microstack config explain aws:region --stack db-prod")]
pub struct Explain {
    /// If omitted, every key
    key: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    scope: ScopeFlags,
}

impl Get {
    pub fn run(self, context: &Context) -> Result<()> {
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

impl Explain {
    pub fn run(self, context: &Context) -> Result<()> {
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
