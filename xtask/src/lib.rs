//! The `microstack` command line. A workspace's own `xtask` is a `main` that returns [`main`].

#![warn(missing_docs)]

mod cli;
mod commands;
mod display;
mod exit;
mod flags;
mod signals;

use std::path::PathBuf;
use std::process::ExitCode;

use admin::target::{HOST_PLUGIN, PROVIDER_PLUGIN};
use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::exit::Exit;

/// Runs the command that this process was started with.
///
/// Pulumi starts the same binary, through links, as its language host and as the sandbox's providers.
pub fn main() -> ExitCode {
    let program = std::env::args_os().next().map(PathBuf::from).unwrap_or_default();
    let name = program.file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let outcome = match name.strip_prefix(PROVIDER_PLUGIN) {
        Some(package) => sandbox::serve(package).map(|()| Exit::Done),
        None if name == HOST_PLUGIN => engine::host::serve_plugin(load_job).map(|()| Exit::Done),
        None => cli::Cli::parse().run(),
    };
    outcome.unwrap_or_else(|error| display::error(&error)).into()
}

/// The commands and their flags, for generating the manual's reference.
#[doc(hidden)]
pub fn command() -> clap::Command {
    cli::Cli::command()
}

fn load_job(project: &str, stack: &str) -> Result<engine::host::Job> {
    admin::commands::plain_job(&std::env::current_dir()?, project, stack)
}
