//! Files whose stack the code no longer has.

use std::path::Path;

use anyhow::Result;
use utils::{Problem, StackId};

use crate::report::text::names;
use crate::sync::StackFile;
use crate::workspace::children;
use crate::workspace::files::shown;
use crate::{Catalog, Selection};

pub(super) fn find(catalog: &Catalog, selection: &Selection) -> Result<Vec<Problem>> {
    let workspace = &catalog.workspace;
    let excluded = selection.excludes(workspace)?;
    let is_left = |id: &StackId| {
        !catalog.contains(id) && selection.passes(id) && !excluded.iter().any(|it| it.matches(id))
    };
    let mut problems = Vec::new();
    for folder in children(&workspace.projects_dir())? {
        let project = &*folder.file_name().unwrap_or_default().to_string_lossy();
        let is_crate = folder.join("Cargo.toml").is_file();
        let files = children(&folder)?;
        let snapshots = workspace.snapshotted(project)?;
        // A project that does not build may still have the stack, and a folder with no snapshots was never ours.
        let is_known = if is_crate { catalog.is_built(project) } else { !snapshots.is_empty() };
        if !is_known {
            continue;
        }
        for id in snapshots.into_iter().filter(is_left) {
            let hint = if is_crate {
                format!("cargo xtask snapshot --project {project}")
            } else {
                "delete it".to_owned()
            };
            let problem = Problem::new("the code no longer has this stack, but its snapshot is left");
            problems.push(problem.in_stack(&id).at(shown(&workspace.snapshot_file(&id))).hint(hint));
        }
        let stack = |file: &Path| {
            let name = file.file_name()?.to_str()?.strip_prefix("Pulumi.")?.strip_suffix(".yaml")?;
            StackId::new(project, name.parse().ok()?).ok().filter(is_left)
        };
        problems.extend(files.iter().filter_map(|file| Some(stack_file(catalog, &stack(file)?, file))));
    }
    Ok(problems)
}

fn stack_file(catalog: &Catalog, id: &StackId, file: &Path) -> Problem {
    if let Some(heir) = catalog.heir(id) {
        let problem = Problem::new(format!("it is renamed to `{heir}`, but its Pulumi file is left"));
        return problem.in_stack(id).at(shown(file)).hint(format!(
            "`cargo xtask sync {heir}` carries its secrets and keys over; once the new file has them, delete this one"
        ));
    }
    let destroy = format!("if the stack is still deployed, run `cargo xtask destroy {id}` first");
    let (holds, hint) = match StackFile::load(file).map(|it| it.secrets()) {
        Ok(secrets) if secrets.is_empty() => (String::new(), format!("{destroy}; then delete the file")),
        Ok(secrets) => (
            format!(", and holds secrets: {}", names(secrets.keys())),
            format!(
                "deleting the file loses those secrets, so keep any that you need\n{destroy}; then delete the file"
            ),
        ),
        Err(_) => (
            ", and cannot be read".to_owned(),
            format!("it may hold secrets, which deleting it would lose\n{destroy}; then delete the file"),
        ),
    };
    let message = format!("the code no longer has this stack, but its Pulumi file is left{holds}");
    Problem::new(message).in_stack(id).at(shown(file)).hint(hint)
}
