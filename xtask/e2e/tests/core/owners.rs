//! One owner for each cloud resource, where that depends on a workspace's environments and stack files.

use microstack_e2e::Workspace;
use microstack_e2e::watching::in_cloud;

fn one(name: &str, token: &str, inputs: &str) -> String {
    format!("resources: {{ {name}: {{ type: '{token}', inputs: {{ {inputs} }} }} }}")
}

fn namespace() -> String {
    one("app", "kubernetes:core/v1:Namespace", "metadata: { name: app }")
}

#[test]
fn an_on_demand_stack_may_not_take_a_name_that_its_parent_owns() {
    let workspace = Workspace::sandbox();
    workspace.stack("queue-dev", &one("jobs", "aws:sqs/queue:Queue", "name: jobs"));
    workspace.run("config set aws:allowedAccountIds [\"111\",\"222\"] --yaml --env dev").ok();
    workspace.run("deploy queue-dev").ok();
    workspace.edit("microstack.yaml", "environments:", "environments:\n  'pr_*': { extends: dev }");
    workspace.run("deploy --env pr_1").exits(2).says("which `app/queue-dev` owns as `jobs`");
    assert_eq!(in_cloud(&workspace), ["queue-dev/jobs"]);
}

#[test]
fn a_bucket_that_is_declared_again_under_its_other_type_needs_an_alias() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &one("old", "aws:s3/bucketV2:BucketV2", "bucket: logs"));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &one("new", "aws:s3/bucket:Bucket", "bucket: logs"));
    workspace
        .run("deploy a-dev")
        .exits(1)
        .says("would then delete it as `old`")
        .says(r#".alias(Alias::named("old").of_type("aws:s3/bucketV2:BucketV2"))"#);
    assert_eq!(in_cloud(&workspace), ["a-dev/old"]);
}

#[test]
fn stacks_with_secret_kubeconfigs_of_their_own_share_names_and_the_sandboxs_do_not_count_in_the_cloud() {
    let workspace = Workspace::cloud();
    workspace.install_provider("kubernetes");
    for stack in ["a-dev", "b-dev"] {
        workspace.stack(stack, &namespace());
    }
    for stack in ["a-dev", "b-dev"] {
        let set = format!("config set kubernetes:kubeconfig --secret --stack {stack} --sandbox");
        workspace.run_with_input(&set, &format!("the cluster of {stack}")).ok();
    }
    workspace.run("deploy --all --sandbox").ok();
    workspace.run("deploy a-dev --yes").exits(2).says("`app` names no cluster");

    for stack in ["a-dev", "b-dev"] {
        let set = format!("config set kubernetes:kubeconfig --secret --stack {stack}");
        workspace.run_with_input(&set, &format!("the cluster of {stack}")).ok();
    }
    workspace.run("deploy --all --yes").ok();
    workspace.generate();
    workspace.run("check").ok();
    workspace.commit("Start");

    workspace.run_with_input("config set kubernetes:kubeconfig --secret --stack a-dev", "another").ok();
    workspace.run("config set kubernetes:namespace other --stack b-dev").ok();
    let diff = workspace.run("diff main --json").json();
    let hazards = diff["hazards"].as_array().unwrap().iter();
    let hazards: Vec<_> = hazards.map(|it| format!("{} {}", it["kind"], it["name"])).collect();
    assert_eq!(
        hazards,
        [r#""provider-changed" "kubernetes:kubeconfig""#, r#""provider-changed" "kubernetes:namespace""#]
    );
}
