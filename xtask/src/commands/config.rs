use anyhow::Result;

use super::Context;
use crate::exit::Exit;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _: &Context) -> Result<Exit> {
        anyhow::bail!("not built yet")
    }
}
