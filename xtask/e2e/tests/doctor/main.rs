//! `doctor` through the command line. Its rules for each cloud are tested in `admin`.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

use microstack_e2e::{PASSPHRASE, Ran, Workspace};

const THING: &str =
    "resources: {thing: {type: 'test:index:Thing', inputs: {password: {fn::secret: hunter2}}}}";

/// `status environments: message` for each finding on a topic.
fn findings(ran: &Ran, topic: &str) -> Vec<String> {
    let report = ran.json();
    let on_topic = report["findings"].as_array().unwrap().iter().filter(|finding| finding["topic"] == topic);
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    on_topic
        .map(|finding| {
            let environments: Vec<_> = finding["environments"].as_array().unwrap().iter().map(text).collect();
            format!("{} {}: {}", text(&finding["status"]), environments.join(","), text(&finding["message"]))
        })
        .collect()
}

#[test]
fn the_report_gives_each_problem_its_fix_and_no_secret() {
    let mut workspace = Workspace::cloud();
    workspace.wrap_pulumi("echo v3.200.0");
    for env in ["dev", "prod"] {
        workspace.stack(
            &format!("group-{env}"),
            "resources: {group: {type: 'azure-native:resources:ResourceGroup'}}",
        );
        workspace.stack(&format!("logs-{env}"), "resources: {logs: {type: 'aws:s3/bucket:Bucket'}}");
    }
    workspace.stack("db-dev", "exports: {password: '${secret:app:password}'}");
    workspace.edit("microstack.yaml", "dev: {}", "dev: { env: { AWS_PROFILE: dev } }");
    workspace.write("projects/app/config.yaml", "config: { 'aws:region': eu-west-1 }");
    workspace.run("snapshot").ok();
    for name in
        ["ARM_CLIENT_ID", "ARM_TENANT_ID", "ARM_SUBSCRIPTION_ID", "ARM_OIDC_TOKEN", "ARM_CLIENT_SECRET"]
    {
        workspace.set_env(name, "hunter2");
    }
    workspace.set_env("ARM_USE_OIDC", "true");
    workspace.set_env("AWS_ACCESS_KEY_ID", "hunter2");
    workspace.set_env("AWS_SECRET_ACCESS_KEY", "hunter2");

    insta::assert_snapshot!(workspace.run("doctor").never_says("hunter2").never_says(PASSPHRASE));
}

#[test]
fn the_sandbox_needs_no_credentials_and_only_warns_of_them() {
    let workspace = Workspace::sandbox();
    workspace.stack("logs-dev", "resources: {logs: {type: 'aws:s3/bucket:Bucket'}}");
    workspace.run("snapshot").ok();

    let ran = workspace.run("doctor --json").ok();
    assert_eq!(ran.json()["target"], "sandbox");
    assert!(findings(&ran, "aws")[2].starts_with("warning dev: `aws:allowedAccountIds` is not set"));
    assert!(findings(&ran, "engine")[0].starts_with("ok : Pulumi 3."));
    assert_eq!(findings(&ran, "secrets"), [""; 0]);
    workspace.run("doctor --env prd").exits(2).says("did you mean `prod`?");
}

#[test]
fn a_passphrase_is_tried_on_a_deployed_stack() {
    let mut workspace = Workspace::cloud();
    workspace.stack("db-dev", THING);
    workspace.run("snapshot").ok();
    workspace.run("deploy db-dev --yes").ok();
    let state = std::fs::read(workspace.state_file("db-dev")).unwrap();
    workspace.run("doctor").ok().says("the secrets of `app/db-dev` can be decrypted");

    workspace.set_env("PULUMI_CONFIG_PASSPHRASE", "another one");
    workspace
        .run("doctor")
        .exits(1)
        .says("incorrect passphrase")
        .says("that the stack was created with")
        .never_says("another one");
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    assert_eq!(
        findings(&workspace.run("doctor --json").exits(1), "secrets"),
        ["problem dev: there is no passphrase"]
    );
    assert_eq!(std::fs::read(workspace.state_file("db-dev")).unwrap(), state);
}

#[test]
fn a_backend_whose_credentials_may_come_from_metadata_is_not_tried() {
    let mut workspace = Workspace::sandbox();
    workspace.unset_env("AWS_EC2_METADATA_DISABLED");
    workspace.wrap_pulumi("echo \"$1\" >> \"$HOME/calls\"; echo v3.200.0");
    workspace.write(
        "microstack.yaml",
        "organization: my_org\nenvironments:\n  aws: { backend: 's3://state' }\n  \
         azure: { backend: 'azblob://state?storage_account=a' }\n  google: { backend: 'gs://state' }\n",
    );

    let backends = findings(&workspace.run("doctor --json").ok(), "backend");
    assert_eq!(
        backends.iter().filter(|line| line.starts_with("warning") && line.contains("was not tried")).count(),
        3
    );
    let calls = workspace.read("../home/calls");
    assert!(calls.lines().all(|call| call == "version"), "{calls}");
}

#[test]
fn a_missing_backend_and_an_old_engine_are_problems() {
    let workspace = Workspace::sandbox();
    workspace.edit("microstack.yaml", "dev: {}", "dev: { backend: 'file://nowhere' }");
    workspace
        .run("doctor")
        .exits(1)
        .says("nowhere` does not exist")
        .says("`prod` has no backend, but others do");
    workspace.wrap_pulumi("echo v3.99.0");
    workspace.run("doctor --sandbox").exits(1).says("is older than 3.125.0");
}

#[test]
fn a_password_in_the_backends_url_is_not_printed() {
    let workspace = Workspace::sandbox();
    workspace.wrap_pulumi(
        "[ \"$1\" = version ] && exec echo v3.200.0\necho \"error: cannot open $PULUMI_BACKEND_URL: bad password hunter2\" >&2; exit 1",
    );
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "backend: postgres://me:hunter2@127.0.0.1/state\nenvironments:",
    );
    workspace.run("doctor").exits(1).says("cannot open postgres://127.0.0.1/state").never_says("hunter2");
}
