//! `journal.jsonl`: the start and end of each real create, update and delete, with no property values.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::{Operation, disk};

const FILE: &str = "journal.jsonl";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Start,
    End,
}

/// One line of the journal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub phase: Phase,
    pub operation: Operation,
    pub project: String,
    pub stack: String,
    /// The logical name.
    pub name: String,
    #[serde(rename = "type")]
    pub token: String,
    pub id: String,
    /// The resource's custom timeout, in seconds.
    pub timeout: Option<f64>,
    /// Set at the end of an operation that failed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub failed: bool,
}

/// One write to a file opened for appending, so that lines from several processes do not mix.
pub(crate) fn append(folder: &Path, entry: &Entry) -> Result<()> {
    fs_err::create_dir_all(folder)?;
    let mut file = fs_err::OpenOptions::new().create(true).append(true).open(folder.join(FILE))?;
    Ok(file.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?)
}

pub(crate) fn read(folder: &Path) -> Result<Vec<Entry>> {
    let path = folder.join(FILE);
    let text = disk::read(&path)?.unwrap_or_default();
    // A last line with no end is still being written.
    let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
    lines
        .map(|line| serde_json::from_str(line).with_context(|| format!("{} is damaged", path.display())))
        .collect()
}
