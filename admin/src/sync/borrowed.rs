//! An on-demand stack's file, which is never committed: its own values, with its parent's secrets and keys.

use std::path::Path;

use anyhow::Result;
use utils::StackId;
use utils::config::{Values, yaml};

use super::project_file::LARGEST_FILE_MB;
use super::tree::carry_secrets;
use super::{Change, StackFile, reconcile};
use crate::workspace::files::shown;

/// What the file at `own` takes from the one at `parent`. With no key there, it keeps its own and gets no secret:
/// Pulumi Cloud decrypts only for the stack that a secret was made for.
pub(crate) fn file(own: &Path, parent: Option<&Path>) -> Result<StackFile> {
    let parent = parent.map(StackFile::load).transpose()?.unwrap_or_default();
    let mut file = StackFile::default();
    if parent.keys().is_empty() {
        file.fields = StackFile::load(own)?.fields;
    } else {
        carry_secrets(&parent.config, &mut file.config, &[], &mut Vec::new());
    }
    file.fields.extend(parent.fields);
    Ok(file)
}

/// The change that makes the file at `path` what was `borrowed`, with these values.
pub(crate) fn change(
    path: &Path,
    id: &StackId,
    borrowed: &StackFile,
    values: &Values,
) -> Result<Option<Change>> {
    let (text, file) = (borrowed.render(), shown(path));
    let existing =
        reconcile::Existing { text: Some(&text), file: &file, project: id.project(), stack: id.to_string() };
    let content = reconcile::update(&existing, values, true)?.unwrap_or_else(|| text.clone());
    let (old, new) = (StackFile::load(path)?, StackFile::parse(&content, &file, id.project())?);
    let is_current = path.exists() && (old.config, old.fields) == (new.config, new.fields);
    let before = yaml::read(path, &file, LARGEST_FILE_MB)?;
    Ok((!is_current).then(|| Change { path: path.to_owned(), content, before }))
}
