use anyhow::Result;

use super::Context;
use crate::exit::Exit;
use crate::flags::{RunFlags, SelectionFlags};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack drift --all")]
pub struct Args {
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.run(&self.run, |catalog, invocation| {
            admin::commands::drift(catalog, &self.selection.required(), invocation)
        })
    }
}
