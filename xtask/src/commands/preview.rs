use std::path::PathBuf;

use admin::run::Options;
use anyhow::Result;

use super::Context;
use crate::exit::Exit;
use crate::flags::{ReleaseFlags, RunFlags, SelectionFlags};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack preview db-dev --diff
  microstack preview --env prod --changed --out plan.json")]
pub struct Args {
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    release: ReleaseFlags,
    /// Record what was shown, without secrets, for `deploy --plan FILE`
    #[arg(long, value_name = "FILE", help_heading = "Releasing")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let params = self.release.set.into_iter().collect();
        let options =
            Options { params, replace: self.release.replace, plan_file: self.out, ..self.run.options() };
        context.run(admin::run::preview, &self.selection.required(), &self.run, options)
    }
}
