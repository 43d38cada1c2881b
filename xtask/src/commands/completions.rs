use anyhow::Result;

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
    pub fn run(self, mut command: clap::Command) -> Result<Exit> {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "microstack", &mut script);
        crate::display::raw(String::from_utf8(script)?);
        Ok(Exit::Done)
    }
}
