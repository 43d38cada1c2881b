//! What is read of any self-managed backend, and how a folder provides it.

use std::io::ErrorKind::NotFound;
use std::path::PathBuf;

use anyhow::Result;

/// A folder, a bucket or a container.
pub(crate) trait Objects: Send + Sync {
    /// `None` only if there is certainly no such object.
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>>;
    /// The keys at any depth under a folder, which ends with `/`.
    fn list(&self, folder: &str) -> Result<Vec<String>>;
}

pub(super) struct Folder(pub(super) PathBuf);

impl Objects for Folder {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        match std::fs::read(self.0.join(key)) {
            Err(error) if error.kind() == NotFound && self.0.is_dir() => Ok(None),
            bytes => Ok(Some(bytes?)),
        }
    }

    fn list(&self, folder: &str) -> Result<Vec<String>> {
        let mut keys = Vec::new();
        for entry in walkdir::WalkDir::new(self.0.join(folder)).follow_links(true) {
            match entry {
                // Other runs' temporary files come and go.
                Err(error) if error.io_error().is_some_and(|it| it.kind() == NotFound) && self.0.is_dir() => {
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                entry => keys.push(entry?.path().strip_prefix(&self.0)?.display().to_string()),
            }
        }
        Ok(keys)
    }
}
