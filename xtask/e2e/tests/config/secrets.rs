use std::collections::BTreeSet;

use microstack_e2e::Workspace;
use serde_json::json;

use crate::{DB_DEV, LAYERS, with_stacks};

const KEY_FILE: &str = "-----BEGIN PRIVATE KEY-----\nc2VjcmV0\n-----END PRIVATE KEY-----\n";

fn pulumis_lines(workspace: &Workspace) -> BTreeSet<String> {
    let text = workspace.read(DB_DEV);
    text.lines().filter(|line| line.contains("v1:")).map(|line| line.trim().to_owned()).collect()
}

#[test]
fn a_salt_and_nested_ciphertext_still_decrypt_after_sync_init_and_deploy() {
    let workspace = Workspace::cloud();
    workspace.stack("db-dev", "exports: { password: '${secret:app:password}' }");
    workspace.run_with_input("pulumi db-dev -- config set --secret password", "top-secret").ok();
    workspace
        .run_with_input("pulumi db-dev -- config set --secret --path smtp.auth.token", "nested-secret")
        .ok();
    workspace.run_with_input("pulumi db-dev -- config set --secret --path keys[0]", "listed-secret").ok();
    let before = pulumis_lines(&workspace);
    assert_eq!(before.len(), 4, "{}", workspace.read(DB_DEV));
    // As in a fresh backend, which `init` must key from the file.
    std::fs::remove_dir_all(workspace.backend()).unwrap();

    workspace.write(LAYERS, "config: { smtp: { host: mail } }");
    for command in ["sync", "init db-dev", "deploy db-dev --yes"] {
        workspace.run(command).ok().never_says("-secret");
        assert_eq!(pulumis_lines(&workspace), before, "{command}");
    }
    let read = workspace.run("pulumi db-dev -- config --json --show-secrets").ok().json();
    assert_eq!(read["app:smtp"]["objectValue"], json!({"host": "mail", "auth": {"token": "nested-secret"}}));
    assert_eq!(read["app:keys"]["objectValue"], json!(["listed-secret"]));
    assert_eq!(workspace.run("output db-dev password --show-secrets").ok().stdout, "top-secret\n");
}

#[test]
fn a_key_services_fields_are_carried_over() {
    let workspace = with_stacks(Workspace::sandbox());
    let fields = [
        "secretsprovider: \"awskms://alias/x?region=us-east-1\"",
        "encryptedkey: AQICAHj+/w==",
        "secure: AAAB/+==",
    ];
    workspace
        .write(DB_DEV, &format!("{}\n{}\nconfig:\n  app:token:\n    {}\n", fields[0], fields[1], fields[2]));
    workspace.write(LAYERS, "config: { size: 1 }");
    workspace.run("sync --force").ok();
    let synced = workspace.read(DB_DEV);
    assert!(synced.contains("app:size") && fields.iter().all(|field| synced.contains(field)), "{synced}");
    workspace.run("deploy db-dev").ok();
    assert_eq!(workspace.read(DB_DEV), synced);
}

#[test]
fn one_secret_is_encrypted_for_each_selected_stack_and_stored_nowhere_in_plain() {
    let workspace = with_stacks(Workspace::cloud());
    workspace.write(LAYERS, "config: { smtp: { host: mail } }");
    workspace.run("sync").ok();
    workspace.run_with_input("config set smtp.key --secret --env dev", KEY_FILE).ok().never_says("c2VjcmV0");
    workspace.assert_no_file_contains("c2VjcmV0");
    workspace.run("sync --check").ok();

    for stack in ["db-dev", "web-dev"] {
        assert_eq!(
            workspace.run(&format!("config get smtp.key --stack {stack} --show-secrets")).ok().stdout,
            KEY_FILE
        );
    }
    assert_eq!(
        workspace.run("config get smtp --stack db-dev --json").ok().json(),
        json!({"host": "mail", "key": "[secret]"})
    );
    workspace.run("config get smtp.key --stack db-prod").exits(2);
    let read = workspace.run("pulumi db-dev -- config get smtp").ok().json();
    assert_eq!(read, json!({"host": "mail", "key": KEY_FILE}));

    workspace.run("config unset smtp --secret --stack db-dev").ok();
    assert_eq!(workspace.run("config get smtp --stack db-dev --json").ok().json(), json!({"host": "mail"}));
    workspace.run("config get smtp.key --stack web-dev").ok();
    workspace.run("sync --check").ok();
}

#[test]
fn a_wrong_passphrase_changes_no_stack() {
    let mut workspace = with_stacks(Workspace::cloud());
    workspace.run_with_input("config set token --secret --stack web-dev", "first").ok();
    let before = workspace.read("projects/app/Pulumi.web-dev.yaml");
    workspace.set_env("PULUMI_CONFIG_PASSPHRASE", "wrong");
    workspace.run_with_input("config set token --secret --env dev", "second").exits(1).says("passphrase");
    assert_eq!(workspace.read("projects/app/Pulumi.web-dev.yaml"), before);
    assert_eq!(workspace.files_containing("app:token").len(), 1);
}

#[test]
fn the_sandbox_keeps_its_secrets_out_of_committed_files() {
    let workspace = Workspace::sandbox();
    workspace.stack("db-dev", "exports: { pin: '${secret:app:pin}' }");
    workspace.run("sync").ok();
    let committed = workspace.read(DB_DEV);
    workspace
        .run_with_input("config set pin --secret --stack app/db-dev", "0042\r\n")
        .ok()
        .says("in the sandbox only");
    assert_eq!(workspace.run("config get pin --stack db-dev").ok().stdout, "[secret]\n");
    workspace.run("deploy db-dev").ok();
    assert_eq!(workspace.run("output db-dev pin --show-secrets").ok().stdout, "0042\n");
    assert_eq!(workspace.read(DB_DEV), committed);
}
