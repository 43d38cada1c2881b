//! A graph as code: once as a single stack, and once cut into several.

use serde_json::{Value, json};

use super::graph::{Graph, Key, Link, Node, STACKS, Stack, Tie};

pub const CHECK: &str = "smoke";

fn logical_name(key: Key, label: u32) -> String {
    format!("n{key}-{label}")
}

fn local_id(graph: &Graph, key: Key) -> String {
    format!("${{{}.id}}", logical_name(key, graph.nodes[&key].label))
}

/// `id_of` gives the expression by which the node gets the id of a link's target.
fn resource(key: Key, node: &Node, mut id_of: impl FnMut(&Link) -> String) -> Value {
    let mut inputs = json!({ "zone": format!("z{}", node.zone) });
    if let Some(name) = node.name {
        inputs["name"] = format!("n{key}-name{name}").into();
    }
    let (mut value, mut uses) = (format!("v{}", node.value), Vec::new());
    for link in &node.links {
        match link.tie {
            Tie::Uses => uses.push(id_of(link)),
            Tie::AttachedTo => inputs["attachedTo"] = id_of(link).into(),
            Tie::Mentions => value = format!("{value} {}", id_of(link)),
        }
    }
    inputs["value"] = value.into();
    inputs["uses"] = uses.into();
    let aliases: Vec<_> =
        node.other_labels.iter().map(|label| json!({ "name": logical_name(key, *label) })).collect();
    json!({ "type": "test:index:Node", "inputs": inputs, "aliases": aliases })
}

pub fn as_one_stack(graph: &Graph) -> String {
    let mut program = json!({});
    for (key, node) in &graph.nodes {
        program["resources"][logical_name(*key, node.label)] =
            resource(*key, node, |link| local_id(graph, link.target));
    }
    program.to_string()
}

pub fn as_many_stacks(graph: &Graph) -> [(Stack, String); 4] {
    let mut programs = json!({});
    for stack in STACKS {
        programs[stack]["checks"][CHECK] = json!({ "command": ["true"], "timeoutSeconds": 60 });
    }
    for (key, node) in &graph.nodes {
        let mut declared = resource(*key, node, |link| {
            // Each stack on the way exports the id for the next.
            let (route, export) = (graph.route(node, link), format!("n{}", link.target));
            let mut id = local_id(graph, link.target);
            for stack in &route[..route.len() - 1] {
                programs[stack]["exports"][&export] = id.into();
                id = format!("${{stack:app/{stack}.{export}}}");
            }
            id
        });
        if let Some(source) = node.moved_from {
            declared["movedFrom"] = format!("app/{source}").into();
        }
        programs[node.stack]["resources"][logical_name(*key, node.label)] = declared;
    }
    STACKS.map(|stack| (stack, programs[stack].to_string()))
}
