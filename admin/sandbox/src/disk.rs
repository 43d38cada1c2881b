//! Files that several providers read and write at once, in folders that may not exist yet.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

pub(crate) fn absent_as_none<T>(outcome: std::io::Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => Ok(Some(outcome?)),
    }
}

/// A file's text, or `None` if there is no such file.
pub(crate) fn read(path: &Path) -> Result<Option<String>> {
    absent_as_none(fs_err::read_to_string(path))
}

/// A JSON list that a user wrote. A file that is absent or blank is an empty one.
pub(crate) fn read_list<T: DeserializeOwned>(path: &Path) -> Result<Vec<T>> {
    match read(path)?.unwrap_or_default().trim_start_matches('\u{feff}').trim_end() {
        "" => Ok(Vec::new()),
        text => Ok(serde_json::from_str(text)?),
    }
}

/// The JSON files in a folder, by name.
pub(crate) fn json_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = absent_as_none(fs_err::read_dir(folder))?.into_iter().flatten();
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    Ok(paths)
}

/// A temporary file of JSON, to be renamed into its place so that no reader sees half of it.
pub(crate) fn draft(folder: &Path, content: impl Serialize) -> Result<NamedTempFile> {
    fs_err::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(&serde_json::to_vec_pretty(&content)?)?;
    Ok(draft)
}
