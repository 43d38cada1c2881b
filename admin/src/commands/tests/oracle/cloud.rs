//! A simulated cloud in terms of the graph, so that two can be compared whatever their ids and stacks.

use std::collections::BTreeSet;

use serde_json::Value;

use super::graph::Key;

/// The node that a logical name or an id belongs to.
pub fn key_of(name: &str) -> Key {
    name[1..].split('-').next().unwrap().parse().unwrap()
}

/// The ids in a node's inputs, each with the input that has it.
pub fn ids_in(inputs: &Value) -> Vec<(&'static str, String)> {
    let mut ids = Vec::new();
    for id in inputs["uses"].as_array().into_iter().flatten() {
        ids.push(("uses", id.as_str().unwrap().to_owned()));
    }
    if let Some(id) = inputs["attachedTo"].as_str() {
        ids.push(("attachedTo", id.to_owned()));
    }
    // The first word is the value itself.
    for id in inputs["value"].as_str().unwrap_or_default().split(' ').skip(1) {
        ids.push(("value", id.to_owned()));
    }
    ids
}

pub struct Resource {
    pub id: String,
    /// It tells apart two that had one id, and so stands for the resource's data.
    pub serial: String,
    pub inputs: Value,
}

#[derive(Default)]
pub struct Cloud(pub Vec<Resource>);

impl Cloud {
    pub fn keys(&self) -> BTreeSet<Key> {
        self.0.iter().map(|resource| key_of(&resource.id)).collect()
    }

    pub fn has_id(&self, id: &str) -> bool {
        self.0.iter().any(|resource| resource.id == id)
    }

    /// The nodes whose copy in this cloud, with its data, is no longer in a later one.
    pub fn lost_in(&self, later: &Self) -> BTreeSet<Key> {
        let is_lost = |resource: &&Resource| later.0.iter().all(|it| it.serial != resource.serial);
        self.0.iter().filter(is_lost).map(|resource| key_of(&resource.id)).collect()
    }

    /// A sorted line for each resource, with nothing in it that the provider chose.
    pub fn describe(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for resource in &self.0 {
            let inputs = &resource.inputs;
            let value = inputs["value"].as_str().unwrap().split(' ').next().unwrap();
            let mut line = format!("n{} {} {} {value}", key_of(&resource.id), inputs["name"], inputs["zone"]);
            for (input, id) in ids_in(inputs) {
                let gone = if self.has_id(&id) { "" } else { " (gone)" };
                line += &format!(", {input} n{}{gone}", key_of(&id));
            }
            lines.push(line);
        }
        lines.sort();
        lines
    }
}
