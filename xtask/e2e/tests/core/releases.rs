//! Parameters, plan files, history, and hotfixes that survive.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{thing, things};

fn service(workspace: &Workspace, value: &str) {
    let task = ("task", "replaceable: true, inputs: { name: '${param:image}' }");
    workspace.stack("api-prod", &things(&[task, ("service", &format!("inputs: {{ value: {value} }}"))]));
    workspace.run("snapshot").ok();
}

fn image(workspace: &Workspace) -> serde_json::Value {
    workspace.in_state("api-prod", "task")["inputs"]["name"].clone()
}

#[test]
fn a_release_is_kept_by_later_deploys_and_a_stale_clone_cannot_revert_a_hotfix() {
    let workspace = Workspace::cloud();
    service(&workspace, "one");
    workspace.run("deploy api-prod --yes").exits(2).says("add --set image=VALUE");
    workspace.run("init api-prod").ok();
    workspace.commit("First");
    let stale = workspace.clone_for_teammate();
    workspace.run("deploy api-prod --yes --set image=v1").ok();
    assert_eq!(
        stale.run("deploy --changed --yes --set image=v2 --json").ok().steps("api-prod"),
        "replace task"
    );
    assert_eq!(workspace.run("status --json").ok().statuses(), "api-prod current");

    service(&workspace, "hotfix");
    workspace.commit("Hotfix");
    assert_eq!(workspace.run("deploy api-prod --yes --json").ok().steps("api-prod"), "update service");
    assert_eq!(image(&workspace), "v2");
    insta::assert_snapshot!("not_an_ancestor", stale.run("deploy api-prod --yes --set image=v3"));
    stale.git(&["pull", "--quiet"]);

    service(&workspace, "uncommitted");
    workspace.run("deploy api-prod --yes").ok();
    insta::assert_snapshot!("over_a_dirty_tree", stale.run("deploy api-prod --yes"));
    assert_eq!(
        stale.run("deploy api-prod --yes --supersede --json").ok().steps("api-prod"),
        "update service"
    );

    let history = workspace.run("history api-prod --json").ok().json();
    let column = |key: &str| {
        history["runs"]
            .as_array()
            .unwrap()
            .iter()
            .map(|run| run.pointer(key).unwrap().to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(column("/dirty"), "false true false false false");
    assert_eq!(column("/params/image"), r#""v2" "v2" "v2" "v2" "v1""#);
    assert_eq!(history["runs"][0]["commit"], workspace.git(&["rev-parse", "HEAD"]).as_str());
    assert_eq!(history["runs"][0]["author"], "tester");
}

#[test]
fn a_plan_file_allows_no_more_than_its_approver_saw() {
    let workspace = Workspace::cloud();
    service(&workspace, "one");
    workspace.run("sync").ok();
    workspace.commit("First");
    workspace.run("preview --all --set image=v1 --out plan.json").ok();
    workspace.run("deploy --plan plan.json --yes").ok();
    workspace.run("history api-prod").ok().never_says("dirty");
    workspace.run("deploy --plan plan.json --yes").ok().says("already deployed");
    assert_eq!(image(&workspace), "v1");

    workspace.run("preview --all --set image=v2 --out plan.json").ok();
    service(&workspace, "two");
    insta::assert_snapshot!("code_changed", workspace.run("deploy --plan plan.json --yes"));
    service(&workspace, "one");

    workspace.run("deploy api-prod --yes --set image=hotfix").ok();
    insta::assert_snapshot!("overtaken", workspace.run("deploy --plan plan.json --yes"));
}

#[test]
fn a_deploy_that_loses_a_race_keeps_the_other_runs_release() {
    let workspace = Workspace::sandbox();
    workspace.stack("api-dev", &thing("value: '${param:image}'"));
    workspace.run("deploy api-dev --set image=v1").ok();
    // The first `up` waits at the door, after its run has read the state.
    let door = r#"case " $* " in *" up "*) mkdir "$HOME/waiting" 2>/dev/null && until [ -e "$HOME/go" ]; do sleep 0.1; done;; esac"#;
    workspace.wrap_pulumi(&format!("{door}\nexec \"$PULUMI\" \"$@\""));
    let slow = workspace.start("deploy api-dev");
    microstack_e2e::wait_until("it waits", || workspace.tmp().join("home/waiting").exists());
    workspace.run("deploy api-dev --set image=v2").ok();
    workspace.write("../home/go", "");
    slow.wait().exits(1).says("another run deployed it a moment ago");
    assert_eq!(workspace.run("deploy api-dev --json").ok().stacks()["api-dev"]["outputs"]["value"], "v2");
}

#[test]
fn a_protected_deploy_needs_to_know_its_commit() {
    let workspace = Workspace::sandbox();
    service(&workspace, "one");
    workspace.run("deploy api-prod --yes").ok();
    service(&workspace, "two");
    workspace.write(".git/HEAD", "damaged");
    insta::assert_snapshot!("unreadable_checkout", workspace.run("deploy api-prod --yes"));
    workspace.remove(".git");
    workspace.commit("First");
    workspace.run("deploy api-prod --yes").exits(2).says("from outside a git repository");
}

#[test]
fn replace_rotates_a_generated_secret() {
    let workspace = Workspace::sandbox();
    workspace.stack(
        "a-dev",
        "resources: { key: { type: 'test:index:Key' } }\nexports: { value: '${key.material}' }",
    );
    workspace.run("deploy a-dev").ok();
    let secret = || workspace.run("output a-dev value --show-secrets").ok().stdout;
    let first = secret();
    workspace.run("deploy a-dev --replace kye").exits(2).says("did you mean `key`?");
    let rotated = workspace.run("deploy a-dev --changed --replace key --json").ok();
    assert_eq!(rotated.stacks()["a-dev"]["changedExports"], serde_json::json!(["value"]));
    assert_ne!(secret(), first);
}

#[test]
fn the_cloud_refuses_example_values_and_a_protected_environment_with_no_pinned_account() {
    let workspace = Workspace::cloud();
    let aws = "  bucket: { type: 'aws:s3/bucket:Bucket' }\n  west: { type: 'pulumi:providers:aws' }\n";
    let azure = "  group: { type: 'azure-native:resources:ResourceGroup' }\nexports";
    workspace.stack(
        "a-prod",
        &format!("examples: ['app:hostName']\n{}", thing("").replace("exports", &format!("{aws}{azure}"))),
    );
    workspace.run("snapshot").ok();
    insta::assert_snapshot!(workspace.run("deploy a-prod --yes"));
    workspace.run("deploy a-prod --yes --sandbox").ok();
}
