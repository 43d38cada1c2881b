//! A delete waits only if something uses that very resource, and the report says so when one does.

use microstack_e2e::Workspace;
use sandbox::{Fault, Operation};
use serde_json::json;

use super::{assert_settled, copies, nodes, only_copy, status_of};

const RULE: (&str, &str) = ("ingress", "");
const SUBNET: (&str, &str) = ("subnet", "");
const SUBNET_EXPORT: &str = "subnet: '${subnet.id}'";
const SERVER: (&str, &str) = ("server", "uses: ['${stack:app/network-dev.subnet}']");

/// Deploys this network, and a `db` whose `server` uses its subnet and whose `backups` use nothing.
fn deployed(network: &str) -> Workspace {
    let workspace = Workspace::sandbox();
    workspace.stack("network-dev", network);
    workspace.stack("db-dev", &nodes(&[SERVER, ("backups", "value: daily")], ""));
    workspace.run("deploy --all").ok();
    workspace
}

fn fail_an_update_of_db(workspace: &Workspace) {
    workspace.edit("projects/app/stacks/db-dev.yaml", "daily", "hourly");
    workspace.set_faults(&[Fault::on(Operation::Update, "backups").fail("quota exceeded").times(1)]);
    workspace.run("deploy db-dev").exits(1);
}

#[test]
fn a_rule_that_nothing_uses_is_revoked_although_a_reader_has_failed() {
    let workspace = deployed(&nodes(&[SUBNET, RULE], SUBNET_EXPORT));
    fail_an_update_of_db(&workspace);

    workspace.stack("network-dev", &nodes(&[SUBNET], SUBNET_EXPORT));
    let revoked = workspace.run("deploy network-dev --json").ok();
    assert_eq!(copies(&workspace, "ingress"), []);
    assert_eq!(revoked.statuses(), "network-dev succeeded");
    assert_eq!(status_of(&workspace, "network-dev"), "current");
}

#[test]
fn an_exported_rule_that_the_failed_reader_never_read_is_revoked() {
    let workspace = deployed(&nodes(&[SUBNET, RULE], &format!("{SUBNET_EXPORT}, rule: '${{ingress.id}}'")));
    fail_an_update_of_db(&workspace);

    workspace.stack("network-dev", &nodes(&[SUBNET], SUBNET_EXPORT));
    workspace.run("deploy network-dev").ok();
    assert_eq!(copies(&workspace, "ingress"), []);
}

#[test]
fn the_unused_rule_goes_while_a_used_subnet_of_the_same_change_waits() {
    let workspace = deployed(&nodes(&[SUBNET, RULE], SUBNET_EXPORT));
    fail_an_update_of_db(&workspace);
    let subnet = only_copy(&workspace, "subnet");

    workspace.stack("network-dev", &nodes(&[("wider", "")], "subnet: '${wider.id}'"));
    let deployed = workspace.run("deploy network-dev --json").ok();
    assert_eq!(copies(&workspace, "ingress"), []);
    assert_eq!(only_copy(&workspace, "subnet"), subnet);
    assert_eq!(deployed.stacks()["network-dev"]["waiting"]["resources"], json!(["subnet"]));
    let status = &workspace.run("status --json").ok().stacks()["network-dev"];
    assert_eq!(status["status"], "waiting");
    assert_eq!(status["waiting"]["resources"], json!(["subnet"]));

    workspace.run("deploy --changed").ok();
    assert_eq!(copies(&workspace, "subnet"), []);
    assert_settled(&workspace);
}

#[test]
fn of_two_old_copies_only_the_one_in_use_waits() {
    let network = nodes(&[("subnet", "zone: east"), ("ingress", "zone: east")], SUBNET_EXPORT);
    let workspace = deployed(&network);

    workspace.stack("network-dev", &network.replace("east", "west"));
    workspace.run("deploy network-dev").ok();
    assert_eq!(only_copy(&workspace, "ingress").inputs["zone"], "west");
    assert_eq!(copies(&workspace, "subnet").len(), 2);

    workspace.run("deploy --changed").ok();
    assert_eq!(only_copy(&workspace, "subnet").inputs["zone"], "west");
    assert_settled(&workspace);
}

#[test]
fn what_a_used_resource_depends_on_waits_with_it() {
    let workspace = deployed(&nodes(&[("vpc", ""), ("subnet", "uses: ['${vpc.id}']"), RULE], SUBNET_EXPORT));

    workspace.stack("network-dev", &nodes(&[("wider", "")], "subnet: '${wider.id}'"));
    workspace.run("deploy network-dev").ok();
    assert_eq!(["vpc", "subnet", "ingress"].map(|name| copies(&workspace, name).len()), [1, 1, 0]);

    workspace.run("deploy --changed").ok();
    assert_eq!(["vpc", "subnet"].map(|name| copies(&workspace, name).len()), [0, 0]);
    assert_settled(&workspace);
}

#[test]
fn a_deploy_that_only_leaves_deletes_waiting_does_not_read_as_done() {
    let workspace = deployed(&nodes(&[SUBNET, ("wider", "")], SUBNET_EXPORT));

    workspace.stack("network-dev", &nodes(&[("wider", "")], "subnet: '${wider.id}'"));
    let deployed = workspace.run("deploy network-dev --json").ok();
    assert_eq!(deployed.stacks()["network-dev"]["waiting"]["readers"], json!(["app/db-dev"]));
    workspace.run("deploy network-dev").ok().says("waiting").never_says("unchanged").never_says("succeeded");
}

#[test]
fn the_preview_names_the_resources_that_a_delete_waits_for() {
    let workspace = deployed(&nodes(&[SUBNET], SUBNET_EXPORT));
    workspace.stack("network-dev", &nodes(&[("wider", "")], "subnet: '${wider.id}'"));
    workspace.run("preview network-dev").ok().says("app/db-dev").says("server").never_says("backups");
}

#[test]
fn pulumi_records_a_success_when_the_engine_can_leave_a_delete_out() {
    let workspace = deployed(&nodes(&[SUBNET, ("wider", "")], SUBNET_EXPORT));

    workspace.stack("network-dev", &nodes(&[("wider", "")], "subnet: '${wider.id}'"));
    workspace.run("deploy network-dev").ok().says("waiting");
    let history = workspace.run("pulumi network-dev -- stack history --json").ok().json();
    assert_eq!(history[0]["result"], if workspace.engine_is_before(277) { "failed" } else { "succeeded" });
}
