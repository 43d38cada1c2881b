//! Changes that must lose nothing, where the engine's own behaviour is part of the answer.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{reader_of, thing, things};
use microstack_e2e::watching::in_cloud;

#[test]
fn protect_and_retain_count_from_the_change_that_adds_them() {
    let workspace = Workspace::sandbox();
    let bucket =
        |name: &str, option: &str| things(&[("bucket", &format!("{option} inputs: {{ name: {name} }}"))]);
    workspace.stack("a-dev", &bucket("one", ""));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &bucket("two", "protect: true,"));
    workspace.run("deploy a-dev").exits(1).says("this would replace `bucket`, which the code protects");
    workspace.stack("a-dev", &bucket("two", "retainOnDelete: true,"));
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "replace bucket");
    assert_eq!(in_cloud(&workspace), ["a-dev/bucket"; 2]);
}

#[test]
fn a_name_or_an_id_that_another_stack_owns_is_refused_offline_and_against_the_states() {
    let workspace = Workspace::sandbox();
    let queue = |field: &str| format!("resources: {{ jobs: {{ type: 'aws:sqs/queue:Queue', {field} }} }}");
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "config: { 'aws:allowedAccountIds': ['111111111111'], 'aws:region': us-east-1 }\nenvironments:",
    );
    workspace.stack("a-dev", &queue("inputs: { name: jobs }"));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-prod", &queue("inputs: { name: jobs }"));
    workspace.generate();
    workspace.run("check").exits(3).says("`jobs` and `jobs` of `app/a-dev` are both");

    workspace.remove("projects/app/stacks/a-dev.yaml");
    workspace.run("deploy a-prod --yes").exits(2).says("which `app/a-dev` owns as `jobs`");
    workspace.stack("b-dev", &queue(&format!("import: {}", workspace.in_state("a-dev", "jobs")["id"])));
    workspace.run("deploy b-dev").exits(2).says("would import").says("which `app/a-dev` owns as `jobs`");
}

#[test]
fn a_refresh_forgets_a_protected_resource_only_with_leave() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("data", "protect: true")]));
    workspace.run("deploy a-dev").ok();
    workspace.simulated().vanish("a-dev", "data").unwrap();
    workspace.run("refresh a-dev --yes").exits(2).says("--allow-destructive=app/a-dev:data");
    assert!(workspace.in_state("a-dev", "data")["id"].is_string());
    workspace.run("refresh a-dev --allow-destructive").ok().says("forgotten data").never_says("delet");
}

#[test]
fn a_rerun_of_an_old_commit_is_refused_in_dev_and_another_branch_is_not() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("old", "")]));
    workspace.commit("Old");
    workspace.stack("a-dev", &things(&[("old", ""), ("new", "")]));
    workspace.commit("New");
    workspace.run("deploy a-dev").ok();
    workspace.git(&["checkout", "--quiet", "-b", "other", "HEAD~"]);
    workspace.run("deploy --changed --yes").exits(2).says("which comes after HEAD").says("--supersede");
    workspace.commit("Another branch");
    assert_eq!(workspace.run("deploy --changed --json").ok().steps("a-dev"), "delete new");
}

#[test]
fn an_environments_profile_wins_over_keys_in_the_shell_where_the_machine_has_it() {
    let mut workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing(""));
    workspace.stack("a-prod", &thing(""));
    workspace.edit("microstack.yaml", "dev: {}", "dev: { env: { AWS_PROFILE: dev } }");
    for name in ["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_REGION"] {
        workspace.set_env(name, "shell");
    }
    workspace.wrap_pulumi(
        r#"case "$1" in whoami) env | grep -E '^AWS_(A|P|R|S)' | sort;; *) exec "$PULUMI" "$@";; esac"#,
    );
    let seen = |stack: &str| workspace.run(&format!("pulumi {stack} -- whoami")).ok().stdout;
    assert_eq!(seen("a-dev"), seen("a-prod"));
    workspace.write("../home/.aws/config", "[profile dev]\nsso_session = acme\n");
    assert_eq!(seen("a-dev"), "AWS_PROFILE=dev\nAWS_REGION=shell\n");
    assert!(seen("a-prod").contains("AWS_ACCESS_KEY_ID=shell"));
}

#[test]
fn an_unreadable_state_fails_its_stack_and_readers_alone_and_a_huge_output_is_cut() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: x"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.stack("c-dev", &format!("exports: {{ huge: {} }}", "x".repeat(100_000)));
    let first = workspace.run("deploy a-dev c-dev").ok().says("(100000 bytes in all)");
    assert!(first.stdout.len() < 10_000);
    assert_eq!(workspace.run("output c-dev huge").ok().stdout.len(), 100_001);

    std::fs::write(workspace.state_file("a-dev"), "{\"version\": 3, \"check").unwrap();
    let status = workspace.run("status --json").exits(1);
    assert_eq!(status.statuses(), "a-dev failed, b-dev never-deployed, c-dev current");
    let deployed = workspace.run("deploy --all --changed --json").exits(1).says("recover app/a-dev");
    assert_eq!(deployed.statuses(), "a-dev failed, b-dev skipped, c-dev unchanged");
}
