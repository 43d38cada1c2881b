//! A renamed stack's file starts as the secrets and keys of the file that it had.
//!
//! This happens whenever the new file has no keys, so a checkout in which nobody ran `sync` gets the same.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Map;
use utils::StackId;
use utils::config::{Values, yaml};

use super::project_file::LARGEST_FILE_MB;
use super::tree::carry_secrets;
use super::{Change, StackFile, file_name, reconcile};
use crate::workspace::files::shown;

fn path(projects: &Path, id: &StackId) -> PathBuf {
    projects.join(id.project()).join(file_name(id.name()))
}

/// The file of `former`, with its project's keys under the project of `id`.
fn former_file(projects: &Path, id: &StackId, former: &StackId) -> Result<StackFile> {
    let mut file = StackFile::load(&path(projects, former))?;
    let rekeyed = |key: String| match key.split_once(':') {
        Some((namespace, name)) if namespace == former.project() => format!("{}:{name}", id.project()),
        _ => key,
    };
    file.config = file.config.into_iter().map(|(key, value)| (rekeyed(key), value)).collect::<Map<_, _>>();
    Ok(file)
}

/// The stack's file with what it inherits, if that is anything.
fn inherited(projects: &Path, id: &StackId, former: &StackId) -> Result<Option<StackFile>> {
    let (mut own, old) = (StackFile::load(&path(projects, id))?, former_file(projects, id, former)?);
    if !own.keys().is_empty() || !own.secrets().is_empty() {
        return Ok(None);
    }
    let before = own.fields.len();
    own.fields = old.fields.clone().into_iter().chain(own.fields).collect();
    // With no key in the file, Pulumi Cloud has it, and decrypts only for the stack that it was made for.
    if !old.keys().is_empty() {
        carry_secrets(&old.config, &mut own.config, &[], &mut Vec::new());
    }
    Ok((own.fields.len() > before).then_some(own))
}

/// The stack's file as it will be once it is synced, and the secrets of its former file that it will lack.
pub(crate) fn file_of(
    projects: &Path,
    id: &StackId,
    former: Option<&StackId>,
) -> Result<(StackFile, Vec<String>)> {
    let own = StackFile::load(&path(projects, id))?;
    let Some(former) = former else { return Ok((own, Vec::new())) };
    let own = inherited(projects, id, former)?.unwrap_or(own);
    let (has, had) = (own.secrets(), former_file(projects, id, former)?.secrets());
    Ok((own, had.into_keys().filter(|secret| !has.contains_key(secret)).collect()))
}

/// The change that gives the stack's file what it inherits, and these values.
pub(super) fn change(
    projects: &Path,
    id: &StackId,
    former: &StackId,
    values: &Values,
    force: bool,
) -> Result<Option<Change>> {
    let Some(text) = inherited(projects, id, former)?.map(|file| file.render()) else { return Ok(None) };
    let (path, project) = (path(projects, id), id.project());
    let file = shown(&path);
    let existing = reconcile::Existing { text: Some(&text), file: &file, project, stack: id.to_string() };
    let content = reconcile::update(&existing, values, force)?.unwrap_or_else(|| text.clone());
    Ok(Some(Change { before: yaml::read(&path, &file, LARGEST_FILE_MB)?, path, content }))
}
