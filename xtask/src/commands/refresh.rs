use anyhow::Result;

use super::Context;
use crate::exit::Exit;
use crate::flags::{RunFlags, SelectionFlags};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack refresh db-dev --diff")]
pub struct Args {
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.run(admin::run::refresh, &self.selection.required(), &self.run, self.run.options())
    }
}
