use std::collections::BTreeMap;
use std::path::PathBuf;

use admin::bind::{Bindings, Bound, Origin, fetch_schema};
use admin::report::text::count;
use anyhow::Result;
use engine::Engine;
use serde::Serialize;

use super::Context;
use crate::display;
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack bind aws:sqs:Queue aws:getRegion
  microstack bind cloudflare:DnsRecord --version 6.1.0
  microstack bind time:Sleep --plugin terraform-provider --version 1.0.0 -- hashicorp/time 0.13.1
  microstack bind --check")]
pub struct Args {
    /// Resources and functions, such as aws:s3:Bucket, or a provider's name. With none, the Rust is regenerated
    #[arg(value_name = "TOKEN")]
    tokens: Vec<String>,
    /// Read the provider's schema from this JSON file instead of asking Pulumi
    #[arg(long, value_name = "FILE")]
    schema: Option<PathBuf>,
    /// Pin the provider at this exact version
    #[arg(long)]
    version: Option<String>,
    /// Download the plugin from this server, if Pulumi does not host it
    #[arg(long, value_name = "URL", conflicts_with_all = ["schema", "remove", "check"])]
    server: Option<String>,
    /// The plugin that serves a parameterized package; --version is then the plugin's
    #[arg(long, value_name = "NAME", conflicts_with_all = ["schema", "remove", "check"])]
    plugin: Option<String>,
    /// What tells that plugin which package to serve
    #[arg(last = true, value_name = "ARGUMENT", conflicts_with_all = ["schema", "remove", "check"])]
    arguments: Vec<String>,
    /// Drop these tokens, or a whole provider
    #[arg(long, requires = "tokens", conflicts_with_all = ["schema", "version"])]
    remove: bool,
    /// Write nothing, and exit with 3 if generated files are stale
    #[arg(long, conflicts_with_all = ["tokens", "schema", "version", "remove"])]
    check: bool,
    /// Print what is bound, and the files that changed or are stale, as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    providers: &'a [Bound],
    files: &'a [PathBuf],
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let mut bindings = Bindings::load(context.workspace()?.root())?;
        let before = bindings.providers()?;
        self.edit(&mut bindings, context)?;
        let after = bindings.providers()?;
        let files = if self.check { bindings.stale()? } else { bindings.save()? };
        if self.json {
            display::json(&Report { providers: &after, files: &files })?;
        } else if self.check {
            files.iter().for_each(|file| display::data(file.display()));
        } else {
            changes(&before, &after).iter().for_each(display::data);
        }
        let count = count(files.len(), "file");
        if files.is_empty() {
            display::say("The bindings are up to date.");
        } else if self.check {
            display::say(format_args!("{count} out of date: run `cargo xtask bind`."));
            return Ok(Exit::Different);
        } else {
            display::say(format_args!("Updated {count}."));
        }
        Ok(Exit::Done)
    }

    fn edit(&self, bindings: &mut Bindings, context: &Context) -> Result<()> {
        let version = self.version.as_deref();
        match &self.schema {
            _ if self.remove => bindings.remove(&self.tokens),
            Some(file) => bindings.add_from_file(&self.tokens, file, version),
            None => bindings.add_fetched(&self.tokens, &self.origin(), |origin| {
                let engine = Engine::find_or_install(|text| context.ui().note(text))?;
                context.ui().note(format!("Getting the schema of {} {}", origin.plugin, origin.version));
                fetch_schema(&engine, origin)
            }),
        }
    }

    fn origin(&self) -> Origin {
        let [plugin, version, server] =
            [&self.plugin, &self.version, &self.server].map(|it| it.clone().unwrap_or_default());
        Origin { plugin, version, server, arguments: self.arguments.clone() }
    }
}

/// A line for each pin and each token that went (`-`) or came (`+`).
fn changes(before: &[Bound], after: &[Bound]) -> Vec<String> {
    let facts = |providers: &[Bound]| -> BTreeMap<String, String> {
        let pins = providers.iter().map(|bound| (bound.name.clone(), bound.version.clone()));
        pins.chain(providers.iter().flat_map(|bound| bound.tokens.clone())).collect()
    };
    let (before, after) = (facts(before), facts(after));
    let only_in = |sign, these: &BTreeMap<String, String>, others: &BTreeMap<String, String>| {
        let own = these.iter().filter(|(key, value)| others.get(*key) != Some(value));
        own.map(|(key, value)| format!("{sign} {key}  {value}")).collect::<Vec<_>>()
    };
    [only_in('-', &before, &after), only_in('+', &after, &before)].concat()
}
