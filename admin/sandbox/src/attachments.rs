//! What deleting a resource means for the resources that name it in their inputs.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use engine::Value;

use crate::cloud::{Cloud, Resource};
use crate::conventions::{OnDelete, Tie, lookup, short};
use crate::sealed;

fn connects(tie: &Tie, holder: &Resource, target: &Resource) -> bool {
    let types_fit = package(&holder.token) == package(&target.token)
        && (tie.holder == "*" || tie.holder == short(&holder.token))
        && tie.target == short(&target.token);
    if !types_fit {
        return false;
    }
    let id = Value::from(target.id.as_str());
    let is_the_id = |value: &Value| *value == id || sealed::opens(value, &id);
    let inputs = sealed::unseal(&holder.inputs, &Default::default());
    match lookup(&inputs, tie.input) {
        Some(Value::List(items)) => items.iter().any(is_the_id),
        Some(value) => is_the_id(value),
        None => false,
    }
}

fn package(token: &str) -> Option<&str> {
    token.split(':').next()
}

/// The files of the resources that go along with the one in `file`. Fails if that one is in use.
pub(crate) fn of(ties: &[Tie], cloud: &Cloud, token: &str, file: &Path) -> Result<Vec<PathBuf>> {
    if ties.iter().all(|tie| tie.target != short(token)) {
        return Ok(Vec::new());
    }
    let all = cloud.list()?;
    let mut going: Vec<_> = all.iter().filter(|(path, _)| path == file).collect();
    let mut next = 0;
    while let Some((_, target)) = going.get(next).copied() {
        next += 1;
        // Two accounts or clusters may each have this id, and an input does not say which of them it means.
        let namesakes = all.iter().filter(|(_, it)| it.token == target.token && it.id == target.id);
        if namesakes.count() > 1 {
            continue;
        }
        for entry in &all {
            let (_, holder) = entry;
            for tie in ties.iter().filter(|tie| connects(tie, holder, target)) {
                if going.contains(&entry) {
                    continue;
                }
                match tie.on_delete {
                    OnDelete::TakeHolderAlong => going.push(entry),
                    OnDelete::Refuse => bail!(
                        "`{}` is in use by `{}` of {}/{}",
                        target.name,
                        holder.name,
                        holder.project,
                        holder.stack
                    ),
                }
            }
        }
    }
    Ok(going.into_iter().skip(1).map(|(path, _)| path.clone()).collect())
}
