//! The committed files that follow from the code: Pulumi's files and the snapshots.

use std::path::{Path, PathBuf};

use anyhow::Result;
use utils::{Problems, StackId};

use crate::Catalog;
use crate::sync::{self, Change, Wanted, renamed};
use crate::workspace::by_project;
use crate::workspace::files;

/// What these stacks' Pulumi files should say, a project at a time. An on-demand stack commits none.
pub(crate) fn wanted<'a, 'i: 'a>(
    catalog: &'a Catalog,
    ids: impl IntoIterator<Item = &'i StackId>,
) -> Result<Vec<Wanted<'a>>> {
    let of_project = |(project, ids): (_, Vec<&'i StackId>)| {
        let stacks = ids.into_iter().map(|id| Ok((id.name(), &catalog.snapshot(id)?.config)));
        Ok(Wanted { project, stacks: stacks.collect::<Result<_>>()? })
    };
    by_project(ids.into_iter().filter(|id| catalog.workspace.pattern(id).is_none()))
        .into_iter()
        .map(of_project)
        .collect()
}

/// The Pulumi files of these stacks that are out of date, in each project's folder under `projects`.
pub fn pulumi_files<'a>(
    catalog: &Catalog,
    projects: &Path,
    ids: impl IntoIterator<Item = &'a StackId>,
    force: bool,
) -> Result<Vec<Change>> {
    let (mut changes, mut problems) = (Vec::new(), Vec::new());
    let ids: Vec<_> = ids.into_iter().filter(|id| catalog.workspace.pattern(id).is_none()).collect();
    for wanted in wanted(catalog, ids.iter().copied())? {
        let folder = projects.join(wanted.project);
        fs_err::create_dir_all(&folder)?;
        match sync::plan(&folder, &wanted, force) {
            Ok(planned) => changes.extend(planned),
            Err(error) => problems.extend(Problems::of(&error)),
        }
    }
    Problems::check(problems)?;
    for id in ids {
        let snapshot = catalog.snapshot(id)?;
        let Some(former) = &snapshot.program.renamed_from else { continue };
        if let Some(change) = renamed::change(projects, id, former, &snapshot.config, force)? {
            changes.retain(|planned| planned.path != change.path);
            changes.push(change);
        }
    }
    Ok(changes)
}

/// The snapshots in a built project's folder whose stacks its code no longer has.
pub fn leftover_snapshots(catalog: &Catalog, project: &str) -> Result<Vec<StackId>> {
    let snapshotted = catalog.workspace.snapshotted(project)?.into_iter();
    Ok(snapshotted.filter(|id| catalog.is_built(project) && !catalog.contains(id)).collect())
}

/// What accepting snapshots did.
#[derive(Debug, Default)]
pub struct Accepted {
    pub written: Vec<StackId>,
    pub removed: Vec<StackId>,
}

/// Writes these stacks' snapshots, and removes those left by stacks that `projects` no longer have.
pub fn accept_snapshots<'a>(
    catalog: &Catalog,
    ids: impl IntoIterator<Item = &'a StackId>,
    projects: impl IntoIterator<Item = &'a str>,
) -> Result<Accepted> {
    let mut accepted = Accepted::default();
    for id in ids.into_iter().filter(|id| catalog.workspace.has_snapshot(id)) {
        let file = catalog.workspace.snapshot_file(id);
        if files::write(&file, catalog.snapshot(id)?.to_file(id.project())?)? {
            accepted.written.push(id.clone());
        }
        remove_if_present(file.with_added_extension("new"))?;
    }
    for project in projects {
        for id in leftover_snapshots(catalog, project)? {
            remove_if_present(catalog.workspace.snapshot_file(&id))?;
            accepted.removed.push(id);
        }
    }
    Ok(accepted)
}

fn remove_if_present(file: PathBuf) -> std::io::Result<()> {
    if file.exists() { fs_err::remove_file(file) } else { Ok(()) }
}
