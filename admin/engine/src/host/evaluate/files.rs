//! Assets and archives as the engine takes them.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use utils::Folder;

use crate::Value;
use crate::value::{ARCHIVE, ASSET, SIGNATURE};

pub(super) fn from_disk(kind: &str, argument: &Value, project_dir: &Path) -> Result<Value> {
    let argument = argument.to_masked_json();
    let folder: Folder = serde_json::from_value(argument.clone()).context("a file has no path")?;
    // A file that changed after the program was rendered was never reviewed, and is not in the fingerprint.
    ensure!(
        argument["sha256"] == folder.hash(project_dir)?,
        "`{}` changed while this command ran; run it again",
        folder.path
    );
    let at = |kind, path: &Path| signed(kind, "path", path.display().to_string().into());
    let (root, listing) = (project_dir.join(&folder.path), folder.list(project_dir)?);
    if root.is_file() || listing.links.is_empty() && !folder.leaves_out() {
        return Ok(at(kind, &root));
    }
    // Given a folder, the engine takes every file in it and skips each link to another folder.
    let members = listing.files.iter().map(|name| (name.display().to_string(), at(ASSET, &root.join(name))));
    Ok(signed(ARCHIVE, "assets", Value::Map(members.collect())))
}

pub(super) fn signed(kind: &str, key: &str, value: Value) -> Value {
    Value::Map([(SIGNATURE.to_owned(), kind.into()), (key.to_owned(), value)].into())
}
