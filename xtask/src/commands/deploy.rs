use std::path::PathBuf;

use admin::run::Options;
use anyhow::Result;

use super::Context;
use crate::exit::Exit;
use crate::flags::{DestructiveFlag, ReleaseFlags, RunFlags, SelectionFlags};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack deploy db-dev
  microstack deploy --env stg --changed --yes
  microstack deploy api-prod --set image=1.4.2
  microstack deploy db-prod --allow-destructive=db-prod:old-replica")]
pub struct Args {
    #[command(flatten)]
    selection: SelectionFlags,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    release: ReleaseFlags,
    /// Do no more than `preview --out FILE` recorded
    #[arg(long, value_name = "FILE", conflicts_with_all = ["set", "replace"], help_heading = "Releasing")]
    plan: Option<PathBuf>,
    #[command(flatten)]
    destructive: DestructiveFlag,
    /// Deploy over a version that was uncommitted, or that this checkout lacks
    #[arg(long, help_heading = "Protected environments")]
    supersede: bool,
    /// Create a stack although a deployed one like it left the code
    #[arg(long, help_heading = "Protected environments")]
    despite_orphans: bool,
    /// Claim a stack of the same name that another workspace or program deployed
    #[arg(long, help_heading = "Running")]
    take_over: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let options = Options {
            params: self.release.set.into_iter().collect(),
            replace: self.release.replace,
            plan_file: self.plan,
            allow_destructive: self.destructive.allow_destructive,
            supersede: self.supersede,
            despite_orphans: self.despite_orphans,
            take_over: self.take_over,
            ..self.run.options()
        };
        context.run(admin::run::deploy, &self.selection.required(), &self.run, options)
    }
}
