//! The engine's own plan file, which holds an update to the steps of a preview.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Map, Value as Json, json};

use crate::value::UNKNOWN;
use crate::{Op, Step};

const DELETE_FIRST: &str = "delete-replaced";
/// Where Pulumi's Terraform bridge lists the inputs that it filled in.
const DEFAULTS: &str = "__defaults";

/// Corrects a saved plan that the very update it was made for would violate. It allows no further step.
pub(crate) fn mend(file: &Path, steps: &[Step]) -> Result<()> {
    let mut plan: Json = serde_json::from_slice(&fs_err::read(file)?)?;
    let resources = plan
        .get_mut("resourcePlans")
        .and_then(Json::as_object_mut)
        .context("the engine's plan is in an unknown format")?;
    let changing = steps.iter().map(|step| step.urn.as_str()).collect();
    for goal in resources.values_mut().filter_map(|resource| resource.get_mut("goal")) {
        widen_unknowns(goal, &changing);
    }
    move_renamed_deletes(resources, steps);
    Ok(fs_err::write(file, plan.to_string())?)
}

/// The engine lets an unknown become any value, but holds the lists and objects around it to their shape. That
/// shape is a guess: a value that turns out secret makes its whole list secret, a provider fills in a default
/// for one that turns out absent, and an older bridge previews an unknown list as a list of one. So an input
/// with an unknown anywhere in it is planned as unknown.
fn widen_unknowns(goal: &mut Json, changing: &BTreeSet<&str>) {
    let sources = goal["propertyDependencies"].clone();
    let Some(changes) = goal.get_mut("inputDiff").and_then(Json::as_object_mut) else { return };
    let is_open = |name: &str, input: &Json| {
        let mut sources = sources[name].as_array().into_iter().flatten().filter_map(Json::as_str);
        // An encrypted value may hide an unknown, if it comes from a resource that changes.
        contains(input, |part| part == UNKNOWN)
            || (contains(input, |part| part.get("ciphertext").is_some())
                && sources.any(|urn| changing.contains(urn)))
    };
    let mut widened = false;
    for (name, input) in changes.values_mut().filter_map(Json::as_object_mut).flatten() {
        if is_open(name, input) {
            *input = UNKNOWN.into();
            widened = true;
        }
    }
    if widened {
        if let Some(Json::Object(updates)) = changes.get_mut("updates") {
            updates.remove(DEFAULTS);
        }
        // Planned as an unknown addition, an input may also change, stay or be absent.
        if let Json::Object(adds) = changes.entry("adds").or_insert(json!({})) {
            adds.insert(DEFAULTS.to_owned(), UNKNOWN.into());
        }
    }
}

fn contains(value: &Json, wanted: fn(&Json) -> bool) -> bool {
    wanted(value)
        || match value {
            Json::Array(items) => items.iter().any(|item| contains(item, wanted)),
            Json::Object(fields) => fields.values().any(|field| contains(field, wanted)),
            _ => false,
        }
}

/// When a resource with an alias is deleted before it is replaced, the engine plans that delete under the new URN
/// and then looks for it under the former one, so the update could never run. This moves it there.
fn move_renamed_deletes(resources: &mut Map<String, Json>, steps: &[Step]) {
    let replaced = steps.iter().filter(|step| step.op == Op::Replace);
    for (urn, former) in replaced.filter_map(|step| Some((&step.urn, step.former_urn.as_ref()?))) {
        let planned = resources.get_mut(urn).and_then(|resource| resource.get_mut("steps")?.as_array_mut());
        if let Some(planned) =
            planned.filter(|planned| planned.first().is_some_and(|first| first == DELETE_FIRST))
        {
            planned.remove(0);
            resources.insert(former.clone(), json!({ "steps": [DELETE_FIRST] }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mended(resource: &Json) -> Json {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs_err::write(&file, json!({ "resourcePlans": { "urn": resource } }).to_string()).unwrap();
        mend(file.path(), &[]).unwrap();
        serde_json::from_slice::<Json>(&fs_err::read(&file).unwrap()).unwrap()["resourcePlans"]["urn"].take()
    }

    #[test]
    fn only_inputs_with_an_unknown_are_widened_and_the_steps_stay() {
        let update = |changes| json!({ "goal": { "inputDiff": changes }, "steps": ["update"] });
        let previewed = json!({
            "updates": { "rules": [{ "port": 80, "peer": UNKNOWN }], "size": 2, DEFAULTS: ["name"] },
            "deletes": ["tags"],
        });
        let held_to = json!({
            "adds": { DEFAULTS: UNKNOWN },
            "updates": { "rules": UNKNOWN, "size": 2 },
            "deletes": ["tags"],
        });
        assert_eq!(mended(&update(previewed)), update(held_to));
    }

    #[test]
    fn a_resource_with_no_unknown_is_held_to_every_value() {
        let changes =
            json!({ "adds": { "peers": ["a"], "password": { "ciphertext": "v1:x" }, DEFAULTS: [] } });
        let goal = json!({ "inputDiff": changes, "propertyDependencies": { "password": ["unchanged"] } });
        for resource in [json!({ "goal": goal }), json!({ "steps": ["delete"] })] {
            assert_eq!(mended(&resource), resource);
        }
    }
}
