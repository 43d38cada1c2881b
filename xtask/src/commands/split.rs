use std::path::PathBuf;

use admin::split::{Action, Report, Request, Status};
use anyhow::Result;
use utils::Problems;

use super::Context;
use crate::display;
use crate::display::split::{next_steps, outcome, plan};
use crate::exit::Exit;
use crate::flags::name_and_value;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack split my_project/dev --dry-run
  microstack split my_project/dev --map renames.yaml
  microstack split my_project/dev network-dev --allow-dependents
  microstack split my_project/dev --lift-fence --program ../infra")]
pub struct Args {
    /// The deployed stack to move resources out of, such as my_project/dev
    monolith: String,
    /// The micro-stacks to fill, or quoted globs [default: those of its project and environment]
    #[arg(value_name = "STACK", conflicts_with = "instead")]
    stacks: Vec<String>,
    /// The monolith's environment, if its name does not end in it
    #[arg(long, value_name = "NAME")]
    env: Option<String>,
    /// A YAML file of renames, each `OLD: NEW`
    #[arg(long, value_name = "FILE", conflicts_with = "instead")]
    map: Option<PathBuf>,
    /// Go on although the next deploy will update this property; either part may be *
    #[arg(long, value_name = "RESOURCE:PROPERTY", conflicts_with = "instead")]
    accept_update: Vec<String>,
    /// Move resources that the rest of the monolith still depends on
    #[arg(long, conflicts_with = "instead")]
    allow_dependents: bool,
    /// Give a stack's parameter the value that is deployed
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value, conflicts_with = "instead")]
    set: Vec<(String, String)>,
    /// Print the plan and stop
    #[arg(long)]
    dry_run: bool,
    /// Do not ask for confirmation
    #[arg(long, short)]
    yes: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Let the monolith be deployed again, once its program has dropped what moved
    #[arg(long, group = "instead", help_heading = "Afterwards")]
    lift_fence: bool,
    /// The folder of the old program, which --lift-fence previews
    #[arg(long, value_name = "FOLDER", requires = "lift_fence", help_heading = "Afterwards")]
    program: Option<PathBuf>,
    /// Give up a split that did not finish
    #[arg(long, group = "instead", help_heading = "Afterwards")]
    undo: bool,
    /// Put back the states that a split saved in this folder
    #[arg(long, value_name = "FOLDER", group = "instead", help_heading = "Afterwards")]
    restore: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let action = match self.restore {
            Some(folder) => Action::Restore(folder),
            None if self.lift_fence => Action::LiftFence(self.program),
            None if self.undo => Action::Undo,
            None => Action::Move,
        };
        let request = Request {
            monolith: self.monolith,
            action,
            into: self.stacks,
            env: self.env,
            mapping: self.map,
            accept_updates: self.accept_update,
            allow_dependents: self.allow_dependents,
            params: self.set.into_iter().collect(),
            sandbox: context.sandbox,
            dry_run: self.dry_run,
            yes: self.yes,
        };
        let interrupt = crate::signals::watch(context.console.clone())?;
        let propose = |report: &Report| display::say(plan(report));
        let report =
            match admin::split::split(context.catalog()?, &request, context.ui(), &interrupt, &propose) {
                Err(_) if interrupt.is_raised() => return Ok(Exit::Interrupted),
                report => report?,
            };
        match outcome(&report, &request) {
            _ if self.json => display::json(&report)?,
            Some(text) => display::data(text),
            None => {}
        }
        if report.status == Status::Moved {
            display::say(next_steps(&report, &request));
        }
        Problems::check(report.problems)?;
        Ok(Exit::Done)
    }
}
