use anyhow::Result;

use super::Context;
use crate::exit::Exit;
use crate::flags::{DestructiveFlag, RunFlags, SelectionFlags};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack destroy --env dev
  microstack destroy network-dev --with-dependents
  microstack destroy old-cache-prod --remove --allow-destructive")]
pub struct Args {
    /// Also drop each emptied stack from the backend. Its stack file, with its secrets, stays
    #[arg(long)]
    remove: bool,
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    destructive: DestructiveFlag,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.run(&self.run, |catalog, invocation| {
            admin::commands::destroy(
                catalog,
                &self.selection.exact(),
                self.destructive.request(),
                self.remove,
                invocation,
            )
        })
    }
}
