use anyhow::Result;
use serde_json::json;

use super::Context;
use crate::display;
use crate::exit::Exit;
use crate::flags::SelectionFlags;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack init --env prod")]
pub struct Args {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: SelectionFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (target, stacks) =
            admin::commands::init(context.catalog()?, &self.selection.required(), &context.invocation())?;
        if self.json {
            let stacks: Vec<_> =
                stacks.iter().map(|(id, created)| json!({ "stack": id, "created": created })).collect();
            display::json(&json!({ "target": target, "stacks": stacks }))?;
        } else {
            let rows = stacks.iter().map(|(id, created)| {
                vec![id.to_string(), if *created { "created" } else { "exists" }.into()]
            });
            display::data(display::table(&rows.collect::<Vec<_>>()));
        }
        Ok(Exit::Done)
    }
}
