//! Many stacks behave as one graph of resources. Most of these tests judge by the simulated cloud, not by our messages.
//!
//! The cloud refuses to delete a `test:index:Node` that another `uses`, and deletes what is `attachedTo` it.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod circles;
mod made_again;
mod moves;
mod reverted;
mod revoked;
mod two_backends;

use microstack_e2e::Workspace;
use sandbox::{Operation, Resource};

/// A program of nodes, each given as its name and its inputs, with these exports.
fn nodes(resources: &[(&str, &str)], exports: &str) -> String {
    let mut program = String::from("resources: {\n");
    for (name, inputs) in resources {
        program += &format!("  {name}: {{ type: 'test:index:Node', inputs: {{ {inputs} }} }},\n");
    }
    program + &format!("  }}\nexports: {{ {exports} }}\n")
}

/// Each resource in the cloud with this logical name. There are two while the old copy of a replaced one waits.
fn copies(workspace: &Workspace, name: &str) -> Vec<Resource> {
    let mut resources = workspace.simulated().resources().unwrap();
    resources.retain(|resource| resource.name == name);
    resources
}

#[track_caller]
fn only_copy(workspace: &Workspace, name: &str) -> Resource {
    let mut found = copies(workspace, name);
    assert_eq!(found.len(), 1, "the cloud should have one `{name}`, and has {found:#?}");
    found.remove(0)
}

fn status_of(workspace: &Workspace, stack: &str) -> String {
    workspace.run("status --json").ok().stacks()[stack]["status"].as_str().unwrap().to_owned()
}

/// Every stack is current, no further deploy would change anything, and the cloud never had to refuse a delete.
#[track_caller]
fn assert_settled(workspace: &Workspace) {
    let status = workspace.run("status --json").ok();
    assert!(status.column("stacks", "status").iter().all(|it| it == "current"), "{}", status.statuses());
    let preview = workspace.run("preview --all --json").ok();
    for stack in preview.stacks().keys() {
        assert_eq!(preview.steps(stack), "", "{stack} has more to do");
    }
    let mut refused = workspace.journal();
    refused.retain(|entry| entry.operation == Operation::Delete && entry.failed);
    assert_eq!(refused, []);
}
