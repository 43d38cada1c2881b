//! Whole runs on shared state: S3 (moto and MinIO), Azure Blob Storage (Azurite), Google Cloud Storage
//! (fake-gcs-server), PostgreSQL, and a mock of Pulumi Cloud.
//!
//! The engine, its backends and its secrets providers are real. The resources come from the simulated provider.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod accounts;
mod across;
mod broken_state;
mod credentials;
mod denied;
mod object_stores;
mod outage;
mod phrases;
mod plain_pulumi;
mod postgres;
mod pulumi_cloud;
mod reading;
mod requests;
mod secrets_providers;
mod starts;

use microstack_e2e::programs::thing;
use microstack_e2e::{Workspace, wait_until};
use sandbox::{Fault, Operation};

const PASSWORD: &str = "a password for the database";

const NETWORK: &str = "
resources: { vpc: { type: 'test:index:Thing', inputs: { value: one } } }
exports: { value: '${vpc.value}', token: '${secret:app:password}' }
";

const DB: &str = "
resources:
  db:
    type: test:index:Thing
    inputs:
      value: ${stack:app/network-dev.value}
      password: ${secret:app:password}
      any: ${stack:app/network-dev.token}
      tags: { nested: '${secret:app:password}', plain: '<é>' }
    secretOutputs: [tags]
exports: { token: '${stack:app/network-dev.token}' }
";

/// A cloud workspace on this backend, with no stacks yet. `settings` are more lines for `microstack.yaml`.
fn workspace_on(backend: &str, settings: &str, variables: Vec<(&str, String)>) -> Workspace {
    let mut workspace = Workspace::cloud();
    let file =
        format!("organization: my_org\nbackend: '{backend}'\n{settings}\nenvironments: {{ dev: {{}} }}\n");
    workspace.write("microstack.yaml", &file);
    workspace.set_envs(variables);
    workspace
}

/// Adds `network-dev` and its reader `db-dev`, and gives both their secret with one command.
fn add_stacks(workspace: &Workspace) {
    workspace.stack("network-dev", NETWORK);
    workspace.stack("db-dev", DB);
    workspace.run_with_input("config set password --secret --stack *-dev", PASSWORD).ok();
}

/// Where the oldest engine cannot open a backend, a deploy must create nothing and advise an upgrade.
#[track_caller]
fn assert_too_old_for_the_backend(workspace: &Workspace) {
    workspace.stack("a-dev", &thing(""));
    workspace.run("deploy a-dev --yes").exits(1).says("upgrade it");
    assert!(workspace.journal().is_empty());
}

/// Checks that a fresh runner finds nothing to do in the deployed stacks of `add_stacks`, and returns how often it
/// started the CLI for anything but its version.
#[track_caller]
fn starts_when_unchanged(workspace: &Workspace) -> usize {
    workspace.remove(".microstack");
    workspace.count_starts();
    let starts = workspace.starts_during(|| {
        let ran = workspace.run("deploy --all --changed --yes --json").ok().never_says(PASSWORD);
        assert_eq!(ran.statuses(), "db-dev unchanged, network-dev unchanged");
    });
    assert_eq!(workspace.run("status --json").ok().statuses(), "db-dev current, network-dev current");
    starts.0.iter().filter(|start| *start != "version").count()
}

/// What the runs in this workspace have logged about reads that needed the CLI.
fn slow_reads(workspace: &Workspace) -> String {
    let runs = std::fs::read_dir(workspace.root().join(".microstack/logs")).unwrap();
    runs.filter_map(|run| std::fs::read_to_string(run.unwrap().path().join("slow-reads.log")).ok()).collect()
}

/// Starts a command, and returns once the provider is inside this operation. `release("go")` lets it finish.
fn hold(workspace: &Workspace, operation: Operation, resource: &str, line: &str) -> microstack_e2e::Running {
    workspace.set_faults(&[Fault::on(operation, resource).until("go")]);
    let earlier = workspace.journal().len();
    let running = workspace.start(line);
    wait_until("the provider is called", || {
        assert!(!running.stderr().contains("error"), "{}", running.stderr());
        let mut calls = workspace.journal().into_iter().skip(earlier);
        calls.any(|call| call.operation == operation && call.name == resource)
    });
    running
}
