use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::{Context as _, Result};

use super::Context;
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack pulumi db-dev -- stack export
  microstack pulumi db-dev -- up --diff")]
pub struct Args {
    /// The stack, such as db-dev
    stack: String,
    /// Pulumi's own arguments
    #[arg(last = true, required = true, value_name = "ARGS")]
    arguments: Vec<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let stack = context.only_stack(&self.stack)?;
        let (mut command, _folder) = admin::commands::plain_command(&stack, &self.arguments)?;
        // Ctrl-C reaches Pulumi from the terminal. We outlive it, because it needs our temporary folders.
        let interrupted = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(signal_hook::consts::SIGINT, interrupted.clone())?;
        Ok(match command.status().context("cannot run Pulumi")?.success() {
            true => Exit::Done,
            false if interrupted.load(std::sync::atomic::Ordering::SeqCst) => Exit::Interrupted,
            false => Exit::Failed,
        })
    }
}
