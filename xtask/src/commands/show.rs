use admin::{Need, Selection};
use anyhow::Result;
use serde_json::json;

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
        let (catalog, chosen) =
            context.select(&Selection::of(&self.stack).for_review(), Need::Description)?;
        let id = &admin::planner::order::only(&self.stack, chosen)?;
        let snapshot = catalog.snapshot(id)?;
        if self.json {
            display::json(&json!({ "stack": id, "config": snapshot.config, "program": snapshot.program }))?;
        } else {
            display::raw(snapshot.to_yaml()?.trim_end());
        }
        Ok(Exit::Done)
    }
}
