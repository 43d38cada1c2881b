use admin::Need;
use admin::sync::generated::accept_snapshots;
use anyhow::Result;

use super::Context;
use crate::display;
use crate::exit::Exit;
use crate::flags::SelectionFlags;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  microstack snapshot\n  microstack snapshot --project my_project")]
pub struct Args {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: SelectionFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let selection = self.selection.or_all().for_review();
        let (catalog, chosen) = context.select(&selection, Need::Description)?;
        // Only a selection of whole projects says that what it lacks is gone.
        let whole = selection.words.is_empty() && selection.envs.is_empty() && selection.resources.is_empty();
        let projects = catalog.workspace.projects.iter().map(String::as_str).filter(|_| whole);
        let accepted = accept_snapshots(&catalog, chosen.keys(), projects)?;
        if self.json {
            display::json(&accepted)?;
        } else if accepted.written.is_empty() && accepted.removed.is_empty() {
            display::say("The snapshots are current.");
        } else {
            accepted.written.iter().for_each(|id| display::data(format_args!("accepted {id}")));
            accepted.removed.iter().for_each(|id| display::data(format_args!("removed {id}")));
        }
        Ok(Exit::Done)
    }
}
