//! The engine's own plan file, which holds an update to the steps of a preview.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};

use crate::{Op, Step};

const DELETE_FIRST: &str = "delete-replaced";

/// When a resource with an alias is deleted before it is replaced, the engine plans that delete under the new URN
/// and then looks for it under the former one, so the update could never run. This moves it there.
pub(crate) fn mend_renamed_replacements(file: &Path, steps: &[Step]) -> Result<()> {
    let replaced = steps.iter().filter(|step| step.op == Op::Replace);
    let renamed: Vec<_> = replaced.filter_map(|step| Some((&step.urn, step.former_urn.as_ref()?))).collect();
    if renamed.is_empty() {
        return Ok(());
    }
    let mut plan: Json = serde_json::from_slice(&fs_err::read(file)?)?;
    let resources = plan
        .get_mut("resourcePlans")
        .and_then(Json::as_object_mut)
        .context("the engine's plan is in an unknown format")?;
    for (urn, former) in renamed {
        let planned = resources.get_mut(urn).and_then(|resource| resource.get_mut("steps")?.as_array_mut());
        if let Some(planned) =
            planned.filter(|planned| planned.first().is_some_and(|first| first == DELETE_FIRST))
        {
            planned.remove(0);
            resources.insert(former.clone(), json!({ "steps": [DELETE_FIRST] }));
        }
    }
    Ok(fs_err::write(file, plan.to_string())?)
}
