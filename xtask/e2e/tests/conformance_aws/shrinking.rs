//! A network that shrinks under its database.

use microstack_e2e::servers::Moto;
use microstack_e2e::{Workspace, repository};

/// A shipped stack's program, as the text of a fixture stack.
fn program(stack: &str) -> String {
    let file = repository().join(format!("projects/my_project/snapshots/{stack}.snap"));
    let snapshot = utils::internal::Snapshot::from_file(&std::fs::read_to_string(file).unwrap()).unwrap();
    serde_yaml::to_string(&snapshot.program).unwrap()
}

#[test]
fn a_subnet_is_deleted_only_after_the_database_has_left_it() {
    let moto = Moto::start();
    let workspace = Workspace::aws(&moto);
    // Staging's network is the medium one.
    let medium = program("network-stg").replace("-stg", "-dev").replace("10.20.", "10.10.");
    workspace.stack("my_project/network-dev", &medium);
    workspace.stack("my_project/db-dev", &program("db-dev"));
    workspace.run("deploy db-dev --yes").ok();
    let subnets = workspace.run("output network-dev dataSubnetIds --json").ok().json();
    let third = subnets[2].as_str().unwrap();
    let is_in = |service, action: &str| moto.query(service, &format!("Action={action}")).contains(third);
    assert!(is_in("ec2", "DescribeSubnets") && is_in("rds", "DescribeDBSubnetGroups"));

    workspace.stack("my_project/network-dev", &program("network-dev"));
    let shrunk = workspace.run("deploy --changed --yes").ok().says("! deletes wait for my_project/db-dev:");
    let at =
        |text: &str| shrunk.stderr.find(text).unwrap_or_else(|| panic!("no {text:?} in {}", shrunk.stderr));
    assert!(at("[my_project/db-dev] ~ updated") < at("deleting my_project-network-dev-data-c"));
    assert!(!is_in("ec2", "DescribeSubnets") && !is_in("rds", "DescribeDBSubnetGroups"));
    assert_eq!(workspace.run("status --json").ok().statuses(), "db-dev current, network-dev current");
}
