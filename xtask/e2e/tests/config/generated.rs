use microstack_e2e::Workspace;
use serde_json::{Value, json};

use crate::{DB_DEV, LAYERS, paste, with_stacks};

fn config(workspace: &Workspace, stack: &str) -> Value {
    serde_yaml::from_str::<Value>(&workspace.read(&format!("projects/app/Pulumi.{stack}.yaml"))).unwrap()["config"].take()
}

#[test]
fn changing_the_region_once_updates_every_stack_that_uses_the_provider() {
    let workspace = Workspace::sandbox();
    let settings =
        "organization: o\nconfig:\n  aws:region: us-east-1\nenvironments: { dev: {}, stg: {}, prod: {} }\n";
    workspace.write("microstack.yaml", settings);
    let stacks = ["db", "network", "repository"]
        .map(|name| ["dev", "stg", "prod"].map(|env| format!("{name}-{env}")))
        .concat();
    for stack in &stacks {
        workspace.stack(stack, "resources:\n  logs: { type: 'aws:s3/bucket:Bucket' }");
    }
    workspace.stack("other-dev", "{}");
    workspace.run("sync").ok();
    workspace.run("sync --check").ok();

    workspace.edit("microstack.yaml", "us-east-1", "eu-west-1");
    let stale = workspace.run("sync --check --json").exits(3).json();
    assert_eq!((&stale["written"], stale["files"].as_array().unwrap().len()), (&json!(false), 9));
    assert_eq!(config(&workspace, "db-dev"), json!({"aws:region": "us-east-1"}));
    assert_eq!(workspace.run("sync --json").ok().json()["files"], stale["files"]);
    for stack in &stacks {
        assert_eq!(config(&workspace, stack), json!({"aws:region": "eu-west-1"}));
    }
    assert_eq!(config(&workspace, "other-dev"), Value::Null);
}

#[test]
fn tags_from_several_layers_add_up_however_the_file_was_saved() {
    let workspace = with_stacks(Workspace::sandbox());
    let clean = "config:\n  tags: &tags\n    Team: data\n    Project: ${Project}:${Resource}\n\
                 environments:\n  dev:\n    config:\n      tags: { Stage: one }\n";
    workspace.write(LAYERS, clean);
    workspace.run("sync").ok();
    insta::assert_snapshot!(workspace.read(DB_DEV));
    for saved in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace("{ Stage", "{ <<: *tags, Stage"),
    ] {
        workspace.write(LAYERS, &saved);
        workspace.run("sync --check").ok();
    }
    workspace.write(LAYERS, "");
    workspace.run("sync").ok();
    assert_eq!(config(&workspace, "db-dev"), Value::Null);
}

#[test]
fn pulumi_reformatting_a_file_is_no_change_and_leaves_the_checksums_working() {
    let workspace = with_stacks(Workspace::cloud());
    let layers = "config: { count: 3, ratio: 0.5, id: 012345678912, text: \"a\\nb\", none: [], m: { l: [1, {a: b}], t: true } }";
    workspace.write(LAYERS, layers);
    workspace.run("sync").ok();
    workspace.run("init db-dev").ok();
    let ours = workspace.read(DB_DEV);
    workspace.run_with_input("pulumi db-dev -- config set --secret token", "hunter2").ok();
    assert_ne!(
        workspace.read(DB_DEV).lines().take(ours.lines().count()).collect::<Vec<_>>(),
        ours.lines().collect::<Vec<_>>()
    );
    workspace.run("sync --check").ok();

    workspace.write(LAYERS, "");
    workspace.run("sync").ok();
    assert_eq!(Vec::from_iter(config(&workspace, "db-dev").as_object().unwrap().keys()), ["app:token"]);
}

#[test]
fn pulumi_config_set_stops_sync_and_the_printed_commands_keep_the_values() {
    let workspace = with_stacks(Workspace::cloud());
    workspace.write(LAYERS, "config: { size: small }");
    workspace.run("sync").ok();
    workspace.run("pulumi db-dev -- config set size large").ok();
    insta::assert_snapshot!(workspace.run("sync"));
    workspace.run("deploy db-dev --yes").exits(2).says("app:size");

    let more = "  app:m:\n    a.b: \"3\"\n    dash: -x\n    l: [1, \"it's\"]\n    q: \"${env} $HOME\\nb\"\n    e: ''\n";
    workspace.edit(DB_DEV, "\nconfig:\n", &format!("\nconfig:\n{more}"));
    let edited = config(&workspace, "db-dev");
    let refusal = workspace.run("sync").exits(2).stderr;
    for line in refusal.lines().filter_map(|line| line.split_once("to keep it, run `")?.1.strip_suffix('`')) {
        paste(&workspace, line).ok();
    }
    workspace.run("sync --check").ok();
    assert_eq!(config(&workspace, "db-dev"), edited);
    assert_eq!(config(&workspace, "db-prod"), json!({"app:size": "small"}));
}

#[test]
fn one_bad_file_stops_all_writing_until_forced() {
    let workspace = with_stacks(Workspace::sandbox());
    workspace.stack("zoo/cat-dev", "{}");
    workspace.write("projects/zoo/Pulumi.cat-dev.yaml", "config:\n  zoo:lives: 9\n");
    workspace.run("sync").exits(2);
    assert!(!workspace.root().join(DB_DEV).exists());
    workspace.run("sync --force").ok();
    assert!(!workspace.read("projects/zoo/Pulumi.cat-dev.yaml").contains("lives"));
}
