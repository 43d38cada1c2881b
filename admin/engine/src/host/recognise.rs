//! Finding the deployed resource that a program now names otherwise, by the inputs that it is known by.
//!
//! A grant or a trigger has its target in its name, so that one more or one fewer leaves the others alone. That name
//! changes when the target is renamed or moves to another stack, and the reader's code cannot tell from what.

use std::collections::BTreeSet;

use parking_lot::Mutex;
use utils::program::{Program, same_purpose};

use crate::state::StateResource;
use crate::{Properties, State, Value};

/// The URNs that have been recognised in one run. Each stands for one resource of the program.
#[derive(Default)]
pub(super) struct Recognised(Mutex<BTreeSet<String>>);

impl Recognised {
    /// The URN that the resource `name`, with these inputs, has in the state `before`, if no name or alias says so.
    pub(super) fn former_urn(
        &self,
        program: &Program,
        before: &State,
        name: &str,
        inputs: &Properties,
    ) -> Option<String> {
        let resource = program.resources.get(name).filter(|it| !it.known_by.is_empty())?;
        let names = every_name(program, name);
        let deployed: Vec<_> = before.owned().filter(|it| !it.delete && it.token == resource.token).collect();
        if deployed.iter().any(|it| names.iter().any(|name| name == it.name())) {
            return None;
        }
        let declared: BTreeSet<_> = program.resources.keys().flat_map(|it| every_name(program, it)).collect();
        let mut taken = self.0.lock();
        let is_free = |old: &&StateResource| !declared.contains(old.name()) && !taken.contains(&old.urn);
        let has_its_purpose = |old: &&StateResource| names.iter().any(|name| same_purpose(name, old.name()));
        let candidates: Vec<_> = deployed.into_iter().filter(has_its_purpose).filter(is_free).collect();

        let is_equal = |old: &&&StateResource| {
            resource.known_by.iter().all(|key| match (old.inputs.get(key), inputs.get(key)) {
                (Some(old), Some(new)) => is_same(old, new),
                _ => false,
            })
        };
        // A secret in the state may be encrypted. Then it can only be told from there being no other.
        let is_secret = |inputs: &Properties| {
            resource.known_by.iter().filter_map(|key| inputs.get(key)).any(Value::has_secret)
        };
        let is_encrypted = |old: &StateResource| {
            resource.known_by.iter().filter_map(|key| old.inputs.get(key)).any(Value::has_unknown)
        };
        let found = match candidates.as_slice() {
            [only] if is_encrypted(only) && is_secret(inputs) => only,
            _ => candidates.iter().find(is_equal)?,
        };
        taken.insert(found.urn.clone());
        Some(found.urn.clone())
    }
}

fn every_name(program: &Program, name: &str) -> Vec<String> {
    let former = program.aliases(name).into_iter().filter_map(|alias| alias.name);
    [name.to_owned()].into_iter().chain(former).collect()
}

/// A refresh may store a document as the cloud lays it out, with a list of one item written as that item.
fn is_same(old: &Value, new: &Value) -> bool {
    let document = |value: &Value| Some(without_lists_of_one(serde_json::from_str(value.as_str()?).ok()?));
    if let (Some(old), Some(new)) = (document(old), document(new)) {
        return old == new;
    }
    !new.has_unknown() && old.revealed() == new.revealed()
}

fn without_lists_of_one(document: serde_json::Value) -> serde_json::Value {
    match document {
        serde_json::Value::Array(mut items) if items.len() == 1 => without_lists_of_one(items.remove(0)),
        serde_json::Value::Array(items) => items.into_iter().map(without_lists_of_one).collect(),
        serde_json::Value::Object(fields) => {
            fields.into_iter().map(|(key, value)| (key, without_lists_of_one(value))).collect()
        }
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value as Json, from_value, json};

    use super::*;
    use crate::urn;
    use crate::value::{SECRET, SIGNATURE};

    /// The deployed name that each resource of the program is taken for, or `-`.
    fn recognised(deployed: &[(&str, Json)], declared: &[(&str, Value)]) -> String {
        let stored = |(name, target): &(&str, Json)| {
            let urn = urn::new("shop/api-dev", "t:index:Grant", name);
            json!({ "urn": urn, "type": "t:index:Grant", "custom": true, "inputs": { "target": target } })
        };
        let before: State =
            from_value(json!({ "resources": Vec::from_iter(deployed.iter().map(stored)) })).unwrap();
        let grant = json!({ "type": "t:index:Grant", "knownBy": ["target"] });
        let resources: Json = declared.iter().map(|(name, _)| (*name, grant.clone())).collect();
        let program: Program = from_value(json!({ "resources": resources })).unwrap();
        let run = Recognised::default();
        let former = |(name, target): &(&str, Value)| {
            let found =
                run.former_urn(&program, &before, name, &[("target".to_owned(), target.clone())].into());
            found.map_or("-".to_owned(), |found| urn::name(&found).to_owned())
        };
        declared.iter().map(former).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn names_by_position_are_told_apart_by_their_targets_however_the_list_was_edited() {
        let deployed = [("send", json!("a")), ("send.2", json!("b")), ("send.3", json!("c"))];
        let declared = [("send@new", "n".into()), ("send@c", "c".into()), ("send@b", "b".into())];
        assert_eq!(recognised(&deployed, &declared), "- send.3 send.2");
    }

    #[test]
    fn nothing_is_taken_twice_nor_from_another_purpose_nor_from_a_resource_that_stays() {
        let deployed = [("send@kept", json!("a")), ("read@old", json!("a")), ("send@old", json!("a"))];
        let declared = [("send@kept", "a".into()), ("send@one", "a".into()), ("send@two", "a".into())];
        assert_eq!(recognised(&deployed, &declared), "- send@old -");
        assert_eq!(recognised(&[("send-mail", json!("a"))], &[("send@a", "a".into())]), "-");
    }

    #[test]
    fn a_document_is_the_same_in_any_layout_and_an_unknown_is_no_match() {
        let deployed = [("send", json!(r#"{ "b": "x", "a": 1 }"#))];
        assert_eq!(recognised(&deployed, &[("send@a", r#"{"a":1,"b":["x"]}"#.into())]), "send");
        assert_eq!(recognised(&deployed, &[("send@a", Value::Unknown)]), "-");
    }

    #[test]
    fn an_encrypted_target_is_recognised_only_if_it_is_alone() {
        let encrypted = json!({ SIGNATURE: SECRET, "ciphertext": "v1:x" });
        let declared = [("send@a", Value::from("a").into_secret())];
        assert_eq!(recognised(&[("send", encrypted.clone())], &declared), "send");
        assert_eq!(recognised(&[("send", encrypted.clone()), ("send.2", encrypted)], &declared), "-");
    }
}
