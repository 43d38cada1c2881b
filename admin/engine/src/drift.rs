//! Telling drift from what a provider only takes for it.
//!
//! Some resources list their children, such as an AKS cluster its pools. When that list changes, azure-native copies
//! all of it into the inputs, with the children that are resources of their own and every default of the others.
//! Not every provider heeds `ignoreChanges` in a refresh, either.

use serde_json::Value as Json;
use utils::internal::PropertyPath;

use crate::state::StateResource;
use crate::{State, Step};

impl State {
    /// Whether a step of a refresh is of a change that the program would undo.
    pub fn has_drifted(&self, step: &Step) -> bool {
        let resource = self.resources.iter().find(|resource| resource.urn == step.urn);
        let (Some((before, after)), Some(resource)) = (step.reread_inputs.clone(), resource) else {
            return true;
        };
        before == after || differs(before, after, resource, &self.resources)
    }
}

fn differs(mut before: Json, mut after: Json, resource: &StateResource, all: &[StateResource]) -> bool {
    let inside = format!("{}/", resource.id.to_lowercase());
    let children: Vec<_> = all
        .iter()
        .filter_map(|it| Some(it.id.to_lowercase().strip_prefix(&inside)?.rsplit('/').next()?.to_owned()))
        .collect();
    let is_child =
        |item: &Json| item["name"].as_str().is_some_and(|name| children.contains(&name.to_lowercase()));
    for (key, found) in after.as_object_mut().into_iter().flatten() {
        if let (Some(Json::Array(declared)), Json::Array(found)) = (before.get_mut(key), found)
            && found.iter().any(is_child)
        {
            for list in [&mut *declared, &mut *found] {
                list.retain(|item| !is_child(item));
                list.sort_by_key(|item| item["name"].to_string());
            }
            found.iter_mut().zip(declared).for_each(|(found, declared)| drop_defaults(found, declared));
        }
    }
    let ignored: Vec<_> =
        resource.ignore_changes.iter().filter_map(|path| PropertyPath::parse(path)).collect();
    let heeded = |inputs| {
        let mut leaves = PropertyPath::leaves(inputs, |_| false);
        leaves.retain(|path, _| !ignored.iter().any(|pattern| path.matches(pattern)));
        leaves
    };
    heeded(&before) != heeded(&after)
}

/// Leaves only the keys that were declared.
fn drop_defaults(found: &mut Json, declared: &Json) {
    if let (Json::Object(found), Json::Object(declared)) = (found, declared) {
        found.retain(|key, value| {
            declared.get(key).inspect(|declared| drop_defaults(value, declared)).is_some()
        });
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn drifts(after: Json) -> bool {
        let resources = json!([
            { "urn": "cluster", "type": "t:index:Cluster", "id": "/groups/G/clusters/c", "ignoreChanges": ["disk.size"] },
            { "urn": "pool", "type": "t:index:Pool", "id": "/groups/g/clusters/c/pools/apps" },
        ]);
        let resources: Vec<StateResource> = serde_json::from_value(resources).unwrap();
        let before = json!({ "pools": [{ "name": "system", "count": 2 }], "disk": { "size": 20 } });
        differs(before, after, &resources[0], &resources)
    }

    #[test]
    fn a_child_that_is_its_own_resource_and_an_ignored_path_are_no_drift() {
        let pools =
            json!([{ "name": "apps", "count": 7 }, { "name": "system", "count": 2, "default": true }]);
        assert!(!drifts(json!({ "pools": pools, "disk": { "size": 64 } })));
    }

    #[test]
    fn any_other_change_beside_them_is() {
        let (apps, system, disk) =
            (json!({ "name": "apps" }), json!({ "name": "system", "count": 2 }), json!({ "size": 20 }));
        for after in [
            json!({ "pools": [apps, { "name": "system", "count": 3 }], "disk": disk }),
            json!({ "pools": [apps, system, { "name": "unknown" }], "disk": disk }),
            json!({ "pools": [apps], "disk": disk }),
            json!({ "pools": [apps, system], "disk": disk, "public": true }),
            json!({ "pools": [{ "name": "system", "count": 2, "public": true }], "disk": disk }),
        ] {
            assert!(drifts(after.clone()), "{after}");
        }
    }
}
