//! Generated files that are not what the code would generate.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use utils::{Problem, StackId};

use super::{Finding, Kind};
use crate::report::text::printable;
use crate::review::diff::{Entry, program};
use crate::sync::generated;
use crate::sync::{self, Change, StackFile};
use crate::workspace::files::shown;
use crate::{Catalog, Workspace, bind};

const MOST_LINES: usize = 8;
const SYNC: &str = "cargo xtask sync";

fn stale(kind: Kind, problem: Problem, mut diff: Vec<String>) -> Finding {
    if diff.len() > MOST_LINES {
        let more = diff.split_off(MOST_LINES - 1).len();
        diff.push(format!("… and {more} more lines"));
    }
    Finding { kind, problem, diff }
}

fn lines(entries: &[Entry]) -> Vec<String> {
    entries.iter().flat_map(Entry::lines).collect()
}

pub(super) fn snapshots(catalog: &Catalog, stacks: &[&StackId]) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for id in stacks.iter().filter(|id| catalog.workspace.has_snapshot(id)) {
        let (current, file) = (catalog.snapshot(id)?, catalog.workspace.snapshot_file(id));
        let problem = |message| {
            let hint =
                format!("if the change is meant, accept it: cargo xtask snapshot --project {}", id.project());
            Problem::new(message).in_stack(id).at(shown(&file)).hint(hint)
        };
        if !file.exists() {
            findings.push(Kind::StaleSnapshot.of(problem("it has no snapshot")));
        } else if fs_err::read(&file)? != current.to_file(id.project())?.as_bytes() {
            match catalog.committed(id) {
                Err(problem) => findings.push(Kind::StaleSnapshot.of(problem)),
                Ok(committed) if committed == *current => {}
                Ok(committed) => {
                    let diff = lines(&program::compare(&committed, current).0);
                    findings.push(stale(
                        Kind::StaleSnapshot,
                        problem("its snapshot is not what its code says"),
                        diff,
                    ));
                }
            }
        }
    }
    Ok(findings)
}

pub(super) fn pulumi_files(catalog: &Catalog, stacks: &[&StackId]) -> Result<Vec<Finding>> {
    let mut findings = Vec::new();
    for mut wanted in generated::wanted(catalog, stacks.iter().copied())? {
        let (project, folder) = (wanted.project, catalog.workspace.project_dir(wanted.project));
        let changes = match sync::plan(&folder, &wanted, false) {
            Ok(changes) => changes,
            // One refused file must not hide the stale ones beside it.
            Err(error) => {
                let conflicts = Kind::Conflict.within(error)?;
                let places = conflicts.iter().filter_map(|finding| finding.problem.location.as_deref());
                let refused: BTreeSet<_> = places
                    .filter_map(|place| Some(place.rsplit('/').next()?.split(':').next()?.to_lowercase()))
                    .collect();
                wanted.stacks.retain(|(name, _)| !refused.contains(&sync::file_name(name).to_lowercase()));
                findings.extend(conflicts);
                sync::plan(&folder, &wanted, false).unwrap_or_default()
            }
        };
        findings.extend(changes.iter().map(|change| pulumi_file(change, project)));
    }
    Ok(findings)
}

fn pulumi_file(change: &Change, project: &str) -> Finding {
    let file = shown(&change.path);
    // By value and not by line, so that plaintext is masked and ciphertext left out.
    let plain = |text: &str| -> Option<BTreeMap<_, _>> {
        let config = StackFile::parse(text, &file, project).ok()?.config().clone();
        Some(
            config
                .into_iter()
                .filter_map(|(key, value)| Some((key, sync::without_secrets(&value)?)))
                .collect(),
        )
    };
    let sides = change.before.as_deref().and_then(plain).zip(plain(&change.content));
    let diff = sides.map(|(old, new)| lines(&program::keyed("config", &old, &new))).unwrap_or_default();
    stale(Kind::StalePulumiFile, out_of_date(change), diff)
}

fn out_of_date(change: &Change) -> Problem {
    let state = if change.before.is_some() { "out of date" } else { "missing" };
    Problem::new(format!("a generated file is {state}")).at(shown(&change.path)).hint(SYNC)
}

pub(super) fn codeowners(workspace: &Workspace) -> Result<Vec<Finding>> {
    let change = match crate::review::codeowners(workspace) {
        Ok(Some(change)) => change,
        Ok(None) => return Ok(Vec::new()),
        Err(error) => return Kind::Conflict.within(error),
    };
    let [old, new] = [change.before.as_deref().unwrap_or_default(), &change.content]
        .map(|text| text.lines().filter(|line| line.starts_with('/')).collect::<BTreeSet<_>>());
    let signed =
        old.difference(&new).map(|line| ('-', line)).chain(new.difference(&old).map(|line| ('+', line)));
    let diff = signed.map(|(sign, line)| format!("{sign} {}", printable(line))).collect();
    Ok(vec![stale(Kind::StaleCodeowners, out_of_date(&change), diff)])
}

pub(super) fn bindings(workspace: &Workspace) -> Result<Vec<Finding>> {
    let problem = |file: std::path::PathBuf| {
        Problem::new("the bindings are not what their schemas generate")
            .at(file.display())
            .hint("cargo xtask bind")
    };
    match bind::check(workspace.root()) {
        Ok(files) => Ok(Kind::StaleBindings.all(files.into_iter().map(problem)).collect()),
        Err(error) => Ok(Kind::StaleBindings.all(utils::Problems::of(&error)).collect()),
    }
}
