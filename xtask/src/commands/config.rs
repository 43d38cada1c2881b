mod edit;
mod input;
mod view;

use admin::config::Scope;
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

#[derive(clap::Args)]
#[command(next_help_heading = "Where (with none of these, the whole workspace)")]
struct ScopeFlags {
    /// A stack, or a quoted glob of stacks; may be repeated
    #[arg(long, short)]
    stack: Vec<String>,
    /// A project
    #[arg(long, value_name = "NAME")]
    project: Option<String>,
    /// An environment; with --project, that project's part of it
    #[arg(long, value_name = "NAME")]
    env: Option<String>,
    /// A resource, in every environment
    #[arg(long, value_name = "NAME")]
    resource: Option<String>,
}

impl From<ScopeFlags> for Scope {
    fn from(ScopeFlags { stack, project, env, resource }: ScopeFlags) -> Self {
        Self { stacks: stack, project, env, resource }
    }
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
