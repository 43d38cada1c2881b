//! The real CLI against a mock of Pulumi Cloud that serves only the organization `my_org`.

use microstack_e2e::programs::things;
use microstack_e2e::servers::PulumiCloud;
use microstack_e2e::wait_until;
use sandbox::{Fault, Operation};

use crate::reading::{assert_same, both_ways};
use crate::{PASSWORD, add_stacks, slow_reads, starts_when_unchanged, workspace_on};

#[test]
fn stacks_and_their_references_keep_the_organization() {
    let mock = PulumiCloud::start();
    let mut workspace = workspace_on(&mock.backend(), "", mock.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.stack("cache-dev", "exports: { ready: true }");
    workspace.run("preview cache-dev").ok();
    workspace.remove("projects/app/stacks/cache-dev.yaml");
    add_stacks(&workspace);

    let ran = workspace.run("deploy my_org/app/db-dev --yes --json").ok().never_says(PASSWORD);
    assert_eq!(ran.statuses(), "db-dev succeeded, network-dev succeeded");
    workspace.run("pulumi db-dev -- stack export").ok().says("my_org/app/network-dev").never_says(PASSWORD);
    assert_eq!(workspace.run("output db-dev token --show-secrets").ok().stdout.trim(), PASSWORD);
    assert_eq!(workspace.run("status --json").ok().statuses(), "db-dev current, network-dev current");
    let [direct, cli] =
        both_ways(&workspace).map(|pulumi| pulumi.for_stack("app/db-dev").revealed_state().unwrap().unwrap());
    assert_same(&direct, &cli);
    assert_eq!(starts_when_unchanged(&workspace), 0, "{}", slow_reads(&workspace));
    workspace.run("destroy network-dev --yes").exits(2).says("db-dev");
    workspace.run("destroy --all --yes").ok();
    assert!(workspace.simulated().resources().unwrap().is_empty());
}

#[test]
fn a_move_is_previewed_when_only_the_service_has_the_key_to_a_stacks_secrets() {
    let mock = PulumiCloud::start();
    let mut workspace = workspace_on(&mock.backend(), "", mock.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    let db =
        "resources:\n  db:\n    type: test:index:Thing\n    inputs: {password: '${secret:app:password}'}\n";
    workspace.stack("a-dev", db);
    workspace.stack("b-dev", "{}");
    workspace.run_with_input("config set password --secret --stack *-dev", PASSWORD).ok();
    workspace.run("deploy a-dev --yes").ok();
    let journal = workspace.journal();
    workspace.stack("a-dev", "{}");
    workspace.stack("b-dev", &format!("{db}    movedFrom: app/a-dev\n"));
    workspace.run("deploy b-dev --yes").ok().says("> move db").never_says("update db").never_says(PASSWORD);
    assert_eq!(workspace.journal(), journal);
}

#[test]
fn an_update_in_progress_is_a_lock_and_no_killed_run() {
    let mock = PulumiCloud::start();
    let mut workspace = workspace_on(&mock.backend(), "", mock.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.stack("a-dev", &things(&[("data", ""), ("slow", "dependsOn: [data]")]));
    workspace.set_faults(&[Fault::on(Operation::Create, "slow").until("go")]);
    let theirs = workspace.start("deploy a-dev --yes");
    wait_until("it creates the second", || workspace.journal().iter().any(|entry| entry.name == "slow"));

    let [direct, cli] = both_ways(&workspace).map(|pulumi| pulumi.for_stack("app/a-dev").locks().unwrap());
    assert_eq!((direct[0].username.as_str(), cli.len()), ("tester", 1));
    workspace.run("deploy a-dev --yes").exits(1).says("it is locked by tester").never_says("killed");
    workspace.stack("a-dev", &things(&[("slow", "")]));
    workspace.stack("b-dev", &things(&[("data", "movedFrom: app/a-dev")]));
    workspace.run("deploy b-dev --yes").exits(2).says("it is locked by tester").never_says("killed");

    workspace.simulated().release("go").unwrap();
    theirs.wait().ok();
    assert!(
        both_ways(&workspace).iter().all(|pulumi| pulumi.for_stack("app/a-dev").locks().unwrap().is_empty())
    );
}
