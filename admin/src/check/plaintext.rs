//! Plaintext that looks like a secret, in the layers and in programs. The value is never shown.

use std::collections::BTreeSet;

use serde_json::Value;
use utils::config::KeyPath;
use utils::config::yaml::{Kind, Node};
use utils::internal::PropertyPath;
use utils::program::{Expr, Source};
use utils::{Problem, StackId};

use super::layers::LayerFile;
use crate::Catalog;
use crate::report::text::{code, shell_word};
use crate::review::literals::suspects;
use crate::sync::looks_secret;

const RULE: &str = "no-plaintext-secrets";
/// A comment that excuses its line of a layer.
const EXCUSE: &str = "# not a secret";

pub(super) fn find(catalog: &Catalog, files: &[LayerFile], stacks: &[&StackId]) -> Vec<Problem> {
    let (mut problems, mut in_layers) = (Vec::new(), BTreeSet::new());
    for file in files {
        let lines: Vec<_> = file.text.lines().collect();
        let mut found = Vec::new();
        walk(&file.root, &mut Vec::new(), "", file.root.line, &mut found);
        for (path, line, value) in found {
            in_layers.insert(value.to_string());
            if !lines.get(line.saturating_sub(1)).is_some_and(|text| text.contains(EXCUSE)) {
                problems.push(in_layer(&path).at(format!("{}:{line}", file.name)));
            }
        }
    }
    problems.extend(stacks.iter().flat_map(|id| in_program(catalog, id, &in_layers)));
    problems
}

fn walk(
    node: &Node,
    path: &mut Vec<String>,
    key: &str,
    line: usize,
    found: &mut Vec<(Vec<String>, usize, Value)>,
) {
    match node.kind() {
        Kind::Scalar { .. } => {
            let value = node.to_value();
            if looks_secret(key, &value) {
                found.push((path.clone(), line, value));
            }
        }
        Kind::List(items) => items.iter().for_each(|item| walk(item, path, key, item.line, found)),
        Kind::Map(entries) => {
            let variable = node.get("name").and_then(|name| name.node.text());
            for (inner, entry) in entries {
                path.push(inner.clone());
                walk(
                    &entry.node,
                    path,
                    variable.filter(|_| inner == "value").unwrap_or(inner),
                    entry.line,
                    found,
                );
                path.pop();
            }
        }
    }
}

fn in_layer(path: &[String]) -> Problem {
    let (key, cure) = match path {
        [section, key @ ..] | [_, _, section, key @ ..] if section == "config" => {
            let key = KeyPath::new(key);
            let cure = format!(
                "run `cargo xtask config set {} --secret --stack STACK` for each stack",
                shell_word(&key)
            );
            (key, cure)
        }
        _ => (KeyPath::new(path), "pass it in the environment instead".to_owned()),
    };
    Problem::new(format!("{} is plain text, and looks like a secret", code(key))).hint(format!(
        "remove it and {cure}; rotate it if it was ever pushed\nif it is harmless, end its line with `{EXCUSE}`"
    ))
}

fn in_program(catalog: &Catalog, id: &StackId, in_layers: &BTreeSet<String>) -> Vec<Problem> {
    let Some(stack) = catalog.rendered(id) else { return Vec::new() };
    let program = &stack.snapshot.program;
    let mut problems = Vec::new();
    let mut scan = |source: Option<Source>, values: &mut dyn Iterator<Item = (&String, &Expr)>| {
        let (holder, resource) = match &source {
            Some(Source::Resource(name)) => (code(name), Some(name.as_str())),
            Some(other) => (code(other), None),
            None => ("the exports".to_owned(), None),
        };
        let mut found = Vec::new();
        values.for_each(|(key, value)| suspects(&PropertyPath::of_keys([key]), key, value, &mut found));
        // A value that came from a layer is reported, or excused, there.
        found.retain(|(_, value)| !in_layers.contains(&value.to_string()) && !program.waives(RULE, resource));
        let waive = match resource {
            Some(_) => format!("stack.waive(\"{RULE}\", &resource, \"why\")"),
            None => format!("stack.waive_stack(\"{RULE}\", \"why\")"),
        };
        for (path, _) in found {
            let message =
                format!("{} of {holder} is plain text, and looks like a secret (rule `{RULE}`)", code(path));
            let mut problem = Problem::new(message).in_stack(id).hint(format!(
                "use `stack.secret(\"key\")`, and rotate it if it was ever pushed\nif it is harmless: {waive}"
            ));
            problem.location = source.as_ref().and_then(|source| catalog.origin(id, source));
            problems.push(problem);
        }
    };
    for (name, resource) in &program.resources {
        scan(Some(Source::Resource(name.clone())), &mut resource.inputs.iter().chain(&resource.overrides));
    }
    for (name, call) in &program.calls {
        scan(Some(Source::Call(name.clone())), &mut call.arguments.iter());
    }
    scan(None, &mut program.exports.iter());
    problems
}
