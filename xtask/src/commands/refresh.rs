use anyhow::Result;

use super::Context;
use crate::exit::Exit;
use crate::flags::{DestructiveFlag, RunFlags, SelectionFlags};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack refresh db-dev --diff")]
pub struct Args {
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
            admin::commands::refresh(
                catalog,
                &self.selection.required(),
                self.destructive.request(),
                invocation,
            )
        })
    }
}
