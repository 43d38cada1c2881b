//! A run's folder in `.microstack/logs`.

use std::path::PathBuf;

use anyhow::Result;

use super::{Finished, Report, Session};
use crate::workspace;
use crate::workspace::files;

const LOGS_KEPT: usize = 50;

impl Session<'_> {
    /// Keeps the report beside the logs, where it outlives a terminal that was closed.
    pub(super) fn finish(&self, report: Report) -> Finished {
        let save = || -> Result<()> {
            files::write(&self.log_dir()?.join("report.json"), serde_json::to_string_pretty(&report)?)?;
            let runs = workspace::children(&self.catalog.workspace.scratch("logs")?)?;
            // Another run may be pruning too.
            runs.iter().rev().skip(LOGS_KEPT).for_each(|old| drop(std::fs::remove_dir_all(old)));
            Ok(())
        };
        if let Err(error) = save() {
            self.ui.warn(format!("cannot save the report: {error:#}"));
        }
        Finished::Ran(report)
    }

    pub(super) fn log_dir(&self) -> Result<PathBuf> {
        self.catalog.workspace.scratch(&format!("logs/{}", self.run))
    }
}
