//! A project with no program, for a command that needs one and must not touch the user's files.

use anyhow::Result;
use tempfile::TempDir;

use crate::host::RUNTIME;

pub(crate) fn empty_project(name: &str) -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    let project = serde_json::json!({ "name": name, "runtime": RUNTIME });
    fs_err::write(folder.path().join("Pulumi.json"), project.to_string())?;
    Ok(folder)
}
