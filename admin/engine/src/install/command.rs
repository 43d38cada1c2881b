//! Running a program that installs or identifies the CLI.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};

/// What the program printed, or an error with what it said.
pub(super) fn finish(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stdin(Stdio::null()).output().with_context(|| format!("cannot run `{program}`"))?;
    if !output.status.success() {
        bail!("`{program}` failed: {}", String::from_utf8_lossy(&output.stderr).trim());
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
