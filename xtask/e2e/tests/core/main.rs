//! Deploying, through the real engine.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod changed;
mod consent;
mod installing;
mod lifecycle;
mod messages;
mod options;
mod plain_pulumi;
mod reads;
mod releases;
mod secrets;
mod selection;
mod signals;
mod upgrades;

use microstack_e2e::Workspace;
use sandbox::{Fault, Phase};

/// One resource named `thing` with these inputs, exporting its `id` and `value`.
fn thing(inputs: &str) -> String {
    format!(
        "resources:\n  thing: {{ type: 'test:index:Thing', inputs: {{ {inputs} }} }}\n\
         exports: {{ id: '${{thing.id}}', value: '${{thing.value}}' }}\n"
    )
}

/// A `thing` whose value is the one that another stack exports.
fn reader_of(stack: &str) -> String {
    thing(&format!("value: '${{stack:app/{stack}.value}}'"))
}

/// Resources of the test type, each given as `name: {options}` less the type.
fn things(resources: &[(&str, &str)]) -> String {
    let line = |(name, rest): &(&str, &str)| format!("  {name}: {{ type: 'test:index:Thing', {rest} }}\n");
    format!("resources:\n{}", resources.iter().map(line).collect::<String>())
}

fn set_faults(workspace: &Workspace, faults: &[Fault]) {
    workspace.simulated().set_faults(faults).unwrap();
}

/// What the provider was asked to do, as `create a-dev/thing`, in the order that it began.
fn began(workspace: &Workspace) -> Vec<String> {
    let journal = workspace.simulated().journal().unwrap().into_iter();
    let starts = journal.filter(|entry| entry.phase == Phase::Start);
    starts
        .map(|entry| format!("{:?} {}/{}", entry.operation, entry.stack, entry.name).to_lowercase())
        .collect()
}

fn wait_for(workspace: &Workspace, operation: &str) {
    microstack_e2e::wait_until(operation, || began(workspace).iter().any(|began| began == operation));
}

/// The names of the resources that the simulated cloud has, sorted.
fn in_cloud(workspace: &Workspace) -> Vec<String> {
    let resources = workspace.simulated().resources().unwrap().into_iter();
    let mut names: Vec<_> =
        resources.map(|resource| format!("{}/{}", resource.stack, resource.name)).collect();
    names.sort();
    names
}
