//! A function's triggers and their grants, across an upgrade and an edit of their list.

use components::aws::{Function, QueueRef, RepositoryRef};
use microstack_e2e::Workspace;
use microstack_e2e::servers::Moto;
use serde_json::json;
use utils::program::Program;
use utils::testing::TestStack;
use utils::{Result, Stack, ToExpr};

fn triggered_by(queues: &[&str]) -> Program {
    let (region, account) = (Moto::REGION, Moto::ACCOUNT);
    let describe = |stack: &mut Stack| -> Result<()> {
        let images = RepositoryRef::existing(
            format!("{account}.dkr.ecr.{region}.amazonaws.com/app"),
            format!("arn:aws:ecr:{region}:{account}:repository/app"),
        )?;
        let mut function = Function::from_image(&images, "v1");
        for queue in queues {
            function = function
                .triggered_by(&QueueRef::existing("", format!("arn:aws:sqs:{region}:{account}:{queue}"))?);
        }
        function.create(stack, "worker").map(drop)
    };
    TestStack::new("app/worker-dev").config("aws:region", region).render(describe).unwrap()
}

/// The program as earlier releases wrote it, with each grant and trigger named for its place.
fn named_by_position(mut program: Program) -> Program {
    for (name, mut resource) in std::mem::take(&mut program.resources) {
        let Some((purpose, _)) = name.rsplit_once('@') else {
            program.resources.insert(name, resource);
            continue;
        };
        let earlier = program.resources.keys().filter(|other| other.starts_with(purpose)).count();
        let name = if earlier == 0 { purpose.to_owned() } else { format!("{purpose}.{}", earlier + 1) };
        if resource.inputs.remove("namePrefix").is_some() {
            resource.inputs.insert("name".to_owned(), name.trim_start_matches("worker-code-").to_expr());
        }
        resource.known_by.clear();
        resource.ignore_changes.clear();
        program.resources.insert(name, resource);
    }
    program
}

#[test]
fn an_upgrade_that_drops_the_first_trigger_deletes_only_that_and_its_grant() {
    let moto = Moto::start();
    let workspace = Workspace::aws(&moto);
    for queue in ["a", "b", "c", "d"] {
        moto.call("sqs", "AmazonSQS.CreateQueue", &json!({ "QueueName": queue }));
    }
    let deploy = |program: Program| {
        workspace.stack("worker-dev", &serde_json::to_string(&program).unwrap());
        workspace.run("deploy worker-dev --yes --json")
    };
    deploy(named_by_position(triggered_by(&["a", "b", "c"]))).ok();
    workspace.run("refresh worker-dev --yes").ok();

    let upgraded = deploy(triggered_by(&["c", "b"])).ok();
    assert_eq!(upgraded.steps("worker-dev"), "delete worker-code-queue.trigger, delete worker-trigger");
    let policies = moto.query("iam", "Action=ListRolePolicies&RoleName=worker-code");
    assert!(policies.contains(">queue.trigger.2<") && policies.contains(">queue.trigger.3<"), "{policies}");

    let added = deploy(triggered_by(&["d", "b", "c"])).ok().steps("worker-dev");
    let added: Vec<_> = added.split(", ").filter_map(|step| step.split('@').next()).collect();
    assert_eq!(added, ["create worker-code-queue.trigger", "create worker-trigger"]);
    assert_eq!(workspace.run("preview worker-dev --json").ok().steps("worker-dev"), "");

    // What the names by position led to: a second trigger for one queue, while the first is still there.
    let mut twice = triggered_by(&["d", "b", "c"]);
    let trigger = twice.resources.last().unwrap().1.clone();
    twice.resources.insert("second".to_owned(), trigger);
    deploy(twice).exits(1).says("already exists");
}
