use providers::aws::Provider;
use serde_json::json;
use utils::Options;

use super::*;
use crate::testing::{assert_only_renamed, refused};

/// Every component, named `<stem>-<kind>`. With another stem than `old`, each says that it was renamed.
fn everything(stem: &str) -> Program {
    let describe = |stack: &mut Stack| {
        macro_rules! create {
            ($builder:expr, $kind:literal) => {{
                let old = concat!("old-", $kind);
                let builder = match stem {
                    "old" => $builder,
                    _ => $builder.options(Options::new().alias(old)).physical_name(old),
                };
                builder.create(stack, &format!("{stem}-{}", $kind))?
            }};
        }
        let network = create!(Network::new("10.0.0.0/16".parse()?).size(Size::Large), "net");
        let repository = create!(FledgedRepository::new(), "images");
        let db = create!(Postgres::new(&network).size(Size::Large), "db");
        let queue = create!(Queue::new(), "jobs");
        create!(DeadLetterAlarm::new(&queue), "alarm");
        create!(Schedule::new("rate(1 day)", &queue), "nightly");
        let role = create!(Role::for_service("ecs-tasks"), "code");
        db.grant_connect(stack, &role, "app");
        queue.grant_send(stack, &role);
        create!(FargateService::new(&network, &repository, "v1").size(Size::Large).role(&role), "api");
        create!(Bucket::new(), "files").grant_read(stack, &role);
        let function = Function::from_image(&repository, "v1").triggered_by(&queue).network(&network);
        let function = create!(function, "worker");
        queue.grant_send(stack, function.role());
        create!(EksCluster::new(&network, "1.35", ADMIN), "k8s").assign_role(stack, &role, "batch", "worker");
        Ok(())
    };
    dev().protected().render(describe).unwrap()
}

#[test]
fn a_renamed_component_keeps_every_resource_and_every_input() {
    assert_only_renamed(&everything("old"), &everything("new"));
}

#[test]
fn an_alias_that_would_still_replace_is_refused_with_the_line_to_add() {
    let renamed = || Queue::new().options(Options::new().alias("jobs"));
    refused(dev().render(|stack| renamed().create(stack, "work").map(drop)), ".physical_name(\"jobs\")");
    dev().render(|stack| renamed().physical_name("work").create(stack, "work").map(drop)).unwrap();
}

fn grants_on(queue: &'static str) -> Program {
    let describe = |stack: &mut Stack| {
        let role = Role::for_pods(stack, "worker")?;
        stack.read::<QueueRef>(queue)?.grant_send(stack, &role);
        stack.read::<ClusterRef>(&format!("{queue}-eks"))?.assign_role(stack, &role, "batch", "worker");
        Ok(())
    };
    dev().render(describe).unwrap()
}

#[test]
fn a_grant_is_the_same_whichever_stack_it_reads() {
    let (before, after) = (grants_on("jobs"), grants_on("work"));
    assert!(before.resources.keys().eq(after.resources.keys()));
    assert_eq!(inputs(&before, "worker-queue.send")["name"], inputs(&after, "worker-queue.send")["name"]);
}

#[test]
fn a_grant_that_was_deployed_under_its_targets_name_is_kept() {
    let program = grants_on("jobs");
    let policy = &program.resources["worker-queue.send"];
    assert_eq!(policy.aliases, ["worker-send-jobs".into()]);
    assert_eq!(policy.ignore_changes, ["name"]);
    assert_eq!(program.resources["pods-batch.worker"].aliases, ["jobs-eks-pods-batch.worker".into()]);
}

#[test]
fn components_follow_their_providers_region_and_tags() {
    let describe = |stack: &mut Stack| {
        let tags = providers::aws::ProviderDefaultTags::new().tags([("Team", "west")]);
        let west = stack.add("west", Provider::new().region("us-west-2").default_tags(tags));
        let options = || Options::new().provider(&west);
        let network = Network::new("10.0.0.0/16".parse()?).options(options()).create(stack, "net")?;
        let db = Postgres::new(&network).options(options()).create(stack, "db")?;
        stack.export(db.reference());
        let api = FargateService::new(&network, &stack.read("repository")?, "v1");
        api.public(certificate("us-west-2")).options(options()).create(stack, "api")?;
        let role = Role::for_service("pods.eks").options(options()).create(stack, "worker")?;
        let cluster = EksCluster::new(&network, "1.35", ADMIN).options(options()).create(stack, "k8s")?;
        cluster.assign_role(stack, &role, "batch", "worker");
        Ok(())
    };
    let program = dev().config("aws:defaultTags", json!({ "tags": { "Team": "east" } })).render(describe);
    let program = program.unwrap();
    assert!(!serde_json::to_string(&program).unwrap().contains("east"));
    assert_eq!(inputs(&program, "net-public-a")["availabilityZone"], "us-west-2a");
    assert_eq!(inputs(&program, "k8s-node-template")["tagSpecifications"][0]["tags"]["Team"], "west");
    assert_eq!(names_where(&program, |it| !it.component && it.provider.is_none()), ["west"]);
    assert!(program.calls.values().all(|call| call.provider.is_some()));
}
