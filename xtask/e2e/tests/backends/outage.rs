//! A backend that goes away.

use microstack_e2e::servers::{Moto, Relay};
use sandbox::Operation;

use crate::{add_stacks, hold, workspace_on};

#[test]
fn a_backend_that_goes_away_fails_the_run_and_a_rerun_finishes() {
    let moto = Moto::start();
    let relay = Relay::to(moto.port());
    let variables = moto.env().into_iter().map(|(name, value)| (name, relay.reroute(&value))).collect();
    let workspace = workspace_on(&relay.reroute(&moto.create_backend("state")), "", variables);
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();
    let ids = || {
        workspace.simulated().resources().unwrap().into_iter().map(|resource| resource.id).collect::<Vec<_>>()
    };
    let before = ids();

    workspace.edit("projects/app/stacks/network-dev.yaml", "value: one", "value: two");
    let running = hold(&workspace, Operation::Update, "vpc", "deploy --all --yes --json");
    relay.cut();
    workspace.simulated().release("go").unwrap();
    let failed = running.wait().exits(1).says("s3://state").says("cargo xtask recover app/network-dev");
    assert_eq!(failed.statuses(), "db-dev skipped, network-dev failed");

    // A backend that cannot be read must never pass for an empty one.
    workspace.run("status").exits(1).never_says("never deployed");
    workspace.run("deploy --all --yes").exits(1);

    relay.mend();
    workspace.run("deploy --all --yes").fails().says("cargo xtask recover app/network-dev");
    workspace.run("recover network-dev --yes").ok().says("updating vpc");
    workspace.run("deploy --changed --yes").ok();
    assert_eq!(workspace.simulated().resource("db-dev", "db").unwrap().inputs["value"], "two");
    assert_eq!(ids(), before);
    assert_eq!(workspace.run("status --json").ok().statuses(), "db-dev current, network-dev current");
}
