use admin::review::diff::{self, Base};
use anyhow::Result;

use super::Context;
use crate::display;
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack diff                           since this branch left the main one
  microstack diff HEAD                      what is not committed yet
  microstack diff origin/main --markdown    as a pull-request comment")]
pub struct Args {
    /// Compare with the merge base of this branch, tag or commit [default: the main branch]
    #[arg(value_name = "REF")]
    reference: Option<String>,
    /// Compare the snapshot files only, and build nothing
    #[arg(long)]
    snapshots: bool,
    /// Print a pull-request comment
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Print the diff as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let mut catalog = context.catalog()?;
        let base = Base::open(catalog.workspace.root(), self.reference.as_deref())?;
        if !self.snapshots {
            catalog.build_all(context.ui())?;
        }
        let diff = diff::diff(&catalog, base)?;
        diff.notices.iter().for_each(|notice| context.ui().warn(notice.clone()));
        if self.json {
            display::json(&diff)?;
        } else if self.markdown {
            display::raw(diff::markdown(&diff));
        } else {
            display::data(display::diff::text(&diff));
        }
        Ok(Exit::Done)
    }
}
