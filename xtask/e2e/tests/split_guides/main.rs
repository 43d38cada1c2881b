//! Runs the guides to splitting and to moving from their pages. Stacks that are data stand in for their Rust. It
//! needs `.ci/tools pulumi-sdk moto tofu bridged`.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

use std::collections::BTreeSet;

use microstack_e2e::servers::Moto;
use microstack_e2e::{PASSPHRASE, Page, Workspace, repository};

const PASSWORD: &str = "hunter2-of-the-monolith";
const LOGS: &str =
    "resources: { logs: { type: 'aws:cloudwatch/logGroup:LogGroup', inputs: { retentionInDays: 30 } } }";

/// The type, id and time of creation of each cloud resource in these stacks.
fn resources(workspace: &Workspace, stacks: &[&str]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for stack in stacks {
        let state = workspace.run(&format!("pulumi {stack} -- stack export")).ok().json();
        for entry in state["deployment"]["resources"].as_array().unwrap() {
            if entry["type"].as_str().unwrap().starts_with("aws:") {
                assert!(
                    found.insert(format!("{} {} {}", entry["type"], entry["id"], entry["created"])),
                    "{entry} has two owners"
                );
            }
        }
    }
    found
}

fn follow_the_guide_to_splitting(mut workspace: Workspace) {
    workspace.install_python();
    workspace.set_env("PYTHONPATH", repository().join("xtask/e2e/tests/split_guides"));
    workspace.set_env("PYTHONDONTWRITEBYTECODE", "1");
    workspace.set_env("PULUMI_CONFIG_PASSPHRASE", PASSPHRASE);
    let mut page = Page::open("docs/guides/monolith.md", &workspace).without_compiling();
    workspace.write("microstack.yaml", &(workspace.read("microstack.yaml") + page.block("yaml", "foreign:")));
    workspace.write("infra/Pulumi.yaml", "name: shop\nruntime: python\n");
    workspace.write("infra/robots.txt", "User-agent: *\n");
    for env in ["dev", "prod"] {
        workspace.write(&format!("infra/Pulumi.{env}.yaml"), "config:\n  aws:region: us-east-1\n");
        let set = format!("pulumi shop/{env} -- config set --secret pager");
        workspace.run_with_input(&set, &format!("{PASSWORD}-{env}")).ok();
    }
    let mut printed = page.follow_through("deploy --all");
    let before = resources(&workspace, &["shop/dev", "shop/prod"]);
    assert_eq!(before.len(), 10);

    printed += &page.follow_until("fn common");
    let secret = workspace.run("pulumi storage/prod -- config get pager").ok().stdout;
    assert_eq!(secret.trim(), format!("{PASSWORD}-prod"));
    workspace.stack("ops/logs-dev", LOGS);
    workspace.stack("ops/logs-prod", LOGS);
    printed += &page.follow_to_end();

    assert!(!printed.contains(PASSWORD));
    let stacks = ["shop/dev", "shop/prod", "storage/dev", "storage/prod", "ops/logs-dev", "ops/logs-prod"];
    assert_eq!(resources(&workspace, &stacks), before);
    assert_eq!(resources(&workspace, &stacks[..2]).len(), 2);
}

#[test]
fn the_guide_splits_a_python_monolith_into_python_and_rust() {
    let workspace = Workspace::cloud();
    workspace.install_provider("aws");
    follow_the_guide_to_splitting(workspace);
}

#[test]
fn the_guide_works_through_the_real_aws_provider() {
    let moto = Moto::start();
    follow_the_guide_to_splitting(Workspace::aws(&moto));
}

#[test]
fn the_guide_to_moving_moves_a_resource_and_renames_a_stack() {
    let bucket =
        |options: &str| format!("resources: {{ uploads: {{ type: 'aws:s3/bucket:Bucket', {options} }} }}");
    let database = "resources: { db: { type: 'test:index:Thing' } }\n";
    let workspace = Workspace::sandbox();
    workspace.stack("my_project/worker-dev", &bucket(""));
    workspace.stack("my_project/db-dev", database);
    workspace.run("deploy --all --yes").ok();
    let journal = workspace.journal();
    let mut page = Page::open("docs/guides/moving.md", &workspace).without_compiling();

    workspace.stack("my_project/worker-dev", "{}");
    workspace.stack("my_project/api-dev", &bucket("movedFrom: my_project/worker-dev"));
    page.follow_until("mod store");
    workspace.remove("projects/my_project/stacks/db-dev.yaml");
    workspace.stack("my_project/store-dev", &format!("renamedFrom: my_project/db-dev\n{database}"));
    page.follow_to_end();

    workspace.in_state("my_project/api-dev", "uploads");
    workspace.in_state("my_project/store-dev", "db");
    assert_eq!(workspace.journal(), journal);
}
