//! A team's day on each object store: deploy, change, collide, crash, recover, destroy.

use microstack_e2e::Workspace;
use microstack_e2e::servers::{Azurite, FakeGcs, Moto};
use rustix::process::{Pid, Signal, kill_process};
use sandbox::Operation;

use crate::{PASSWORD, add_stacks, hold, slow_reads, starts_when_unchanged, workspace_on};

#[test]
fn s3_with_kms() {
    let moto = Moto::start();
    let provider = format!("secretsProvider: '{}'", moto.create_secrets_provider("state"));
    let mut workspace = workspace_on(&moto.create_backend("state"), &provider, moto.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    whole_day(&workspace, "encryptedkey:");

    workspace.edit("microstack.yaml", "s3://state", "s3://misspelt");
    workspace.run("doctor").exits(1).says("cannot read `s3://misspelt");
    workspace.run("deploy --all --yes").exits(1).says("misspelt");
    assert!(workspace.simulated().resources().unwrap().is_empty());
}

#[test]
fn azure_blob_storage_with_a_passphrase() {
    let azurite = Azurite::start();
    let (named, secret): (Vec<_>, _) =
        azurite.env().into_iter().partition(|(name, _)| name.ends_with("ACCOUNT"));
    let account = format!("env: {{ {}: {} }}", named[0].0, named[0].1);
    let workspace = workspace_on(&azurite.create_backend("state"), &account, secret);
    whole_day(&workspace, "encryptionsalt:");

    workspace.edit("microstack.yaml", "azblob://state", "azblob://misspelt");
    workspace.run("deploy --all --yes").exits(1).says("misspelt");
    assert!(workspace.simulated().resources().unwrap().is_empty());
}

#[test]
fn google_cloud_storage() {
    let gcs = FakeGcs::start();
    let workspace = workspace_on(&format!("{}/team/a", gcs.create_backend("state")), "", gcs.env());
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();
    crate::reading::assert_read_as_the_cli_reads(&workspace);
    assert_eq!(starts_when_unchanged(&workspace), 0, "{}", slow_reads(&workspace));
    workspace.run("destroy network-dev --yes").exits(2).says("db-dev");

    workspace.edit("microstack.yaml", "gs://state", "gs://misspelt");
    workspace.run("status").exits(1).never_says("never deployed");
}

/// `key` is the field of a stack's file that the secrets provider writes.
fn whole_day(workspace: &Workspace, key: &str) {
    add_stacks(workspace);
    workspace.run("snapshot").ok();
    let file = workspace.read("projects/app/Pulumi.db-dev.yaml");
    assert!(file.contains(key) && file.contains("secure:"), "{file}");

    let first = workspace.run("deploy db-dev --yes --json").ok().never_says(PASSWORD).never_says("checksum");
    assert_eq!(first.statuses(), "db-dev succeeded, network-dev succeeded");
    assert_eq!(workspace.read("projects/app/Pulumi.db-dev.yaml"), file);
    workspace.run("doctor").ok().says("can be decrypted");
    crate::reading::assert_read_as_the_cli_reads(workspace);

    // A teammate has only what is committed, and the backend.
    workspace.commit("Add the stacks");
    let teammate = workspace.clone_for_teammate();
    assert_eq!(teammate.run("output db-dev token --show-secrets").ok().stdout.trim(), PASSWORD);
    teammate.run("pulumi db-dev -- stack export").ok().says("ciphertext").never_says(PASSWORD);
    assert_eq!(teammate.run("status --json").ok().statuses(), "db-dev current, network-dev current");

    workspace.edit("projects/app/stacks/network-dev.yaml", "value: one", "value: two");
    collide_crash_and_recover(workspace, &teammate);
    let rerun = workspace.run("deploy --changed --yes --json").ok();
    assert_eq!(rerun.stacks()["db-dev"]["changes"]["update"], 1);
    assert_eq!(workspace.simulated().resource("db-dev", "db").unwrap().inputs["value"], "two");
    assert_eq!(
        workspace.run("deploy --changed --yes --json").ok().statuses(),
        "db-dev unchanged, network-dev unchanged"
    );

    workspace.run("history network-dev").ok().says("succeeded");
    workspace.run("destroy network-dev --yes").exits(2).says("db-dev");
    assert_eq!(
        workspace.run("destroy --all --yes --json").ok().statuses(),
        "db-dev succeeded, network-dev succeeded"
    );
    assert!(workspace.simulated().resources().unwrap().is_empty());
}

fn collide_crash_and_recover(workspace: &Workspace, teammate: &Workspace) {
    let running = hold(workspace, Operation::Update, "vpc", "deploy --changed --yes --json");

    let second = teammate.run("deploy --all --yes --json").exits(1).says("locked by");
    assert_eq!(second.statuses(), "db-dev skipped, network-dev failed");
    let refusal = teammate.run("recover network-dev --yes").exits(2).says("still running").stderr;

    let engine = refusal.split_once("(pid ").unwrap().1.split_once(')').unwrap().0.parse().unwrap();
    kill_process(Pid::from_raw(engine).unwrap(), Signal::KILL).unwrap();
    assert_eq!(running.wait().exits(1).statuses(), "db-dev skipped, network-dev failed");
    workspace.set_faults(&[]);

    let cleared = teammate.run("recover network-dev --yes --json").ok().says("that process is gone").json();
    assert_eq!(cleared["locks"].as_array().unwrap().len(), 1);
    assert_eq!(
        (&cleared["pending"][0]["operation"], &cleared["pending"][0]["name"]),
        (&"updating".into(), &"vpc".into())
    );
}
