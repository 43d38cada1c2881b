use admin::ui::quoted;
use admin::{Need, Selection};
use anyhow::{Result, bail};
use serde_json::json;
use utils::Problem;

use super::Context;
use crate::display;
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack show db-dev")]
pub struct Args {
    /// The stack, such as db-dev
    stack: String,
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (catalog, chosen) = context.select(&Selection::of(&self.stack), Need::Description)?;
        let [id] = Vec::from_iter(chosen.keys())[..] else {
            bail!(
                Problem::new(format!("`{}` matches {}", self.stack, quoted(chosen.keys())))
                    .hint("name one stack")
            );
        };
        let snapshot = catalog.snapshot(id)?;
        if self.json {
            display::json(&json!({ "stack": id, "config": snapshot.config, "program": snapshot.program }))?;
        } else {
            display::raw(snapshot.to_yaml()?.trim_end());
        }
        Ok(Exit::Done)
    }
}
