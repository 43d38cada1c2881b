use std::time::Duration;

use admin::Selection;
use anyhow::Result;

use super::Context;
use crate::exit::Exit;
use crate::flags::{DestructiveFlag, RunFlags, SelectionFlags};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack destroy --env dev
  microstack destroy network-dev --with-dependents
  microstack destroy --older-than 7d --remove
  microstack destroy old-cache-prod --remove --allow-destructive")]
pub struct Args {
    /// Also drop each emptied stack from the backend. Its stack file, with its secrets, stays
    #[arg(long)]
    remove: bool,
    /// Select the on-demand environments that were last deployed longer ago than this, such as 7d
    #[arg(long, value_name = "AGE", value_parser = humantime::parse_duration, conflicts_with_all = ["stacks", "all", "changed", "changed_since"], help_heading = "Selection")]
    older_than: Option<Duration>,
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    destructive: DestructiveFlag,
    /// Destroy what these deployed stacks may still be using
    #[arg(long, value_name = "STACK", value_delimiter = ',', help_heading = "Running")]
    despite_readers: Vec<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let mut request = self.destructive.request();
        request.allowed.despite_readers = self.despite_readers;
        context.run(&self.run, |catalog, invocation| {
            admin::commands::destroy(
                catalog,
                &Selection { older_than: self.older_than, ..self.selection.exact() },
                request,
                self.remove,
                invocation,
            )
        })
    }
}
