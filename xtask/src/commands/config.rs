mod edit;
mod input;
mod scope;
mod view;

use anyhow::Result;

use self::edit::{Set, Unset};
use self::view::{Explain, Get};
use super::Context;
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack config set aws:region eu-west-1 --env prod
  microstack config set apiToken --secret --stack db-prod
  microstack config explain aws:region --stack db-prod")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Set a value in a layer, or a secret in stacks
    Set(Set),
    /// Print a stack's value, or what one layer says
    Get(Get),
    /// Remove a value from a layer, or a secret from stacks
    Unset(Unset),
    /// Say which layer, file and line each of a stack's values comes from
    Explain(Explain),
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        match self.command {
            Command::Set(set) => set.run(context),
            Command::Get(get) => get.run(context),
            Command::Unset(unset) => unset.run(context),
            Command::Explain(explain) => explain.run(context),
        }
        .map(|()| Exit::Done)
    }
}
