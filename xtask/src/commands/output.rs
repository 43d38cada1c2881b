use anyhow::Result;

use super::Context;
use crate::display::{self, report};
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack output db-dev
  microstack output hello-cluster-dev kubeconfig --show-secrets > kubeconfig")]
pub struct Args {
    /// The stack, such as db-dev
    stack: String,
    /// One output; text is printed bare
    name: Option<String>,
    /// Print secrets in plaintext
    #[arg(long)]
    show_secrets: bool,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let stack = context.only_stack(&self.stack)?;
        let value = admin::commands::outputs(&stack, self.name.as_deref(), self.show_secrets)?;
        match value.as_object().filter(|_| self.name.is_none()) {
            _ if self.json => display::json(&value)?,
            Some(outputs) => display::data(report::outputs(outputs)),
            None => display::raw(report::bare(&value)),
        }
        Ok(Exit::Done)
    }
}
