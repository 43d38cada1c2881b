use anyhow::Result;
use clap::CommandFactory;

use crate::exit::Exit;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  microstack completions bash > ~/.local/share/bash-completion/completions/microstack"
)]
pub struct Args {
    /// The shell
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> Result<Exit> {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::cli::Cli::command(), "microstack", &mut script);
        crate::display::raw(String::from_utf8(script)?);
        Ok(Exit::Done)
    }
}
