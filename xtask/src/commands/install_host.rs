use std::path::PathBuf;

use admin::target::{HOST_PLUGIN, link_plugin};
use anyhow::{Context as _, Result};

use super::Context;
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  microstack install-host && cd projects/my_project && pulumi up --diff")]
pub struct Args {}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let home = std::env::var_os("PULUMI_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(std::env::home_dir()?.join(".pulumi")));
        let plugin = format!("language-{}-v{}", engine::host::RUNTIME, env!("CARGO_PKG_VERSION"));
        let folder = home.context("there is no home folder; set PULUMI_HOME")?.join("plugins").join(plugin);
        link_plugin(&folder, HOST_PLUGIN)?;
        context.ui().note(format!(
            "Linked {} to this binary. Run this again if the binary moves.",
            folder.join(HOST_PLUGIN).display()
        ));
        Ok(Exit::Done)
    }
}
