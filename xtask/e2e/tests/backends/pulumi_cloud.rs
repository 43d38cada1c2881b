//! The real CLI against a mock of Pulumi Cloud that serves only the organization `my_org`.

use microstack_e2e::servers::PulumiCloud;

use crate::reading::{assert_same, both_ways};
use crate::{PASSWORD, add_stacks, workspace_on};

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
        both_ways(&workspace).map(|pulumi| pulumi.for_stack("app/db-dev").state().unwrap().unwrap());
    assert_same(&direct, &cli);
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
