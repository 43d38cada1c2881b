use admin::Need;
use admin::review::drawing::{self, Chart};
use anyhow::Result;
use serde_json::json;

use super::Context;
use crate::display::{self, DIM, paint};
use crate::exit::Exit;
use crate::flags::SelectionFlags;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Each stack once, under a stack that it reads
    Tree,
    /// A Mermaid flowchart, with an arrow from each stack to its readers
    Mermaid,
    Json,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack graph --env dev
  microstack graph db-prod --with-deps --with-dependents --format mermaid")]
pub struct Args {
    /// How to draw the graph
    #[arg(long, value_enum, default_value_t = Format::Tree)]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    selection: SelectionFlags,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (catalog, chosen) = context.select(&self.selection.or_all(), Need::Listing)?;
        let nodes = drawing::nodes(&catalog, &catalog.order(&chosen)?);
        match if self.json { Format::Json } else { self.format } {
            Format::Tree => {
                for (branch, note) in drawing::tree(&nodes) {
                    display::data(if note.is_empty() {
                        branch
                    } else {
                        format!("{branch} {}", paint(DIM, note))
                    });
                }
            }
            Format::Mermaid => display::raw(Chart::of(&nodes).mermaid()),
            Format::Json => display::json(&json!({ "stacks": nodes }))?,
        }
        Ok(Exit::Done)
    }
}
