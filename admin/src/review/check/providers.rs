//! Misspelt provider settings, such as `aws:regoin`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::Deserialize;
use serde::de::IgnoredAny;
use utils::internal::nearest;
use utils::{Problem, StackId};

use super::traces::Traces;
use crate::Catalog;
use crate::report::text::code;
use crate::workspace::{by_project, children};

#[derive(Deserialize)]
struct Schema {
    provider: Option<Provider>,
}

#[derive(Deserialize)]
struct Provider {
    #[serde(default, rename = "inputProperties")]
    settings: BTreeMap<String, IgnoredAny>,
}

/// A provider may take keys that its schema lacks, so only one that is nearly a known key is reported.
pub(super) fn misspelt(catalog: &Catalog, traces: &Traces, stacks: &[&StackId]) -> Result<Vec<Problem>> {
    let mut problems = Vec::new();
    for (project, stacks) in by_project(stacks.iter().copied()) {
        let mut written = BTreeMap::<_, BTreeSet<_>>::new();
        for id in stacks {
            let providers = &catalog.snapshot(id)?.program.providers;
            for assignment in traces.by_stack.get(id).into_iter().flatten() {
                let key = assignment.path.first().and_then(|key| key.split_once(':'));
                if let Some((package, name)) = key.filter(|(package, _)| providers.contains_key(*package)) {
                    written
                        .entry(package.to_owned())
                        .or_default()
                        .insert((name.to_owned(), assignment.origin.to_string()));
                }
            }
        }
        for (package, keys) in written {
            let known = known_settings(catalog, project, &package)?;
            for (name, place) in keys.into_iter().filter(|(name, _)| !known.contains(name)) {
                problems.extend(nearest(&name, &known).map(|meant| {
                    let problem = Problem::new(format!(
                        "the provider {} has no setting {}",
                        code(&package),
                        code(&name)
                    ));
                    problem.at(place).hint(format!("did you mean `{package}:{meant}`?"))
                }));
            }
        }
    }
    Ok(problems)
}

fn known_settings(catalog: &Catalog, project: &str, package: &str) -> Result<BTreeSet<String>> {
    let mut known = BTreeSet::new();
    for file in children(&catalog.output_dir().join(project).join("schemas").join(package))? {
        let schema: Schema = serde_json::from_slice(&fs_err::read(file)?)?;
        known.extend(schema.provider.into_iter().flat_map(|provider| provider.settings.into_keys()));
    }
    Ok(known)
}
