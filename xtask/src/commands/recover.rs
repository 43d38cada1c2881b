use admin::run::Options;
use anyhow::Result;

use super::Context;
use crate::display;
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack recover db-dev")]
pub struct Args {
    /// The stack, such as db-dev
    stack: String,
    /// Do not ask for confirmation
    #[arg(long, short)]
    yes: bool,
    /// Print what was cleared as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let options = Options { yes: self.yes, ..context.options() };
        let (session, id) = admin::run::only_stack(context.catalog()?, &self.stack, &options, context.ui())?;
        let cleared = admin::run::recover(&session, &id)?;
        if self.json {
            display::json(&cleared)?;
        }
        Ok(Exit::Done)
    }
}
