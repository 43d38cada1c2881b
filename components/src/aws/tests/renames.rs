use providers::aws::Provider;
use serde_json::json;
use utils::Options;
use utils::program::same_purpose;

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
fn a_grant_on_a_renamed_stack_can_be_recognised() {
    let (before, after) = (grants_on("jobs"), grants_on("work"));
    for ((old_name, old), (name, new)) in before.resources.iter().zip(&after.resources) {
        let differing: Vec<_> =
            new.inputs.keys().filter(|key| old.inputs.get(*key) != new.inputs.get(*key)).collect();
        assert_eq!(differing, Vec::from_iter(&new.known_by), "{name}");
        assert!(name == old_name || same_purpose(name, old_name), "{name}");
    }
}

#[test]
fn a_grant_that_was_deployed_under_an_earlier_name_keeps_its_name_in_iam() {
    let program = grants_on("jobs");
    let policy = &program.resources["worker-queue.send@stack:jobs.arn"];
    assert_eq!(policy.aliases, ["worker-send-jobs".into()]);
    assert_eq!(policy.ignore_changes, ["name", "namePrefix"]);
    let association = &program.resources["pods-batch.worker@stack:jobs-eks.name"];
    assert_eq!(association.aliases, ["jobs-eks-pods-batch.worker".into()]);
}

/// Each kind of grant, trigger and association, on each of the named targets in turn.
fn uses_of(targets: &[&str]) -> Program {
    let describe = |stack: &mut Stack| {
        let role = Role::for_service("lambda").create(stack, "code")?;
        let mut function = Function::from_image(&stack.read("repository")?, "v1").role(&role);
        for target in targets {
            // These differ only in their account.
            let arn = format!("arn:aws:sqs:us-east-1:{target:0>12}:orders");
            let read: QueueRef = stack.read(target)?;
            for queue in [read.clone(), QueueRef::existing("url", arn)?] {
                queue.grant_send(stack, &role);
                queue.grant_consume(stack, &role);
                function = function.triggered_by(&queue);
            }
            function = function.triggered_by(&read);
            let bucket = Bucket::new().create(stack, target)?;
            bucket.grant_read(stack, &role);
            bucket.grant_write(stack, &role);
            stack.read::<DatabaseRef>(target)?.grant_read_password(stack, &role);
            stack.read::<DatabaseRef>(target)?.grant_connect(stack, &role, "app");
            stack.read::<RepositoryRef>(target)?.grant_pull(stack, &role);
            stack.read::<FunctionRef>(target)?.grant_invoke(stack, &role);
            stack.read::<ClusterRef>(target)?.assign_role(stack, &role, "batch", "worker");
        }
        function.create(stack, "worker").map(drop)
    };
    dev().render(describe).unwrap()
}

#[test]
fn adding_removing_or_reordering_grants_and_triggers_leaves_the_others_alone() {
    let all = uses_of(&["a", "b", "c"]);
    assert_eq!(of_type(&all, "EventSourceMapping").len(), 6);
    for targets in [&["c", "b", "a"][..], &["b", "c"], &["c", "a"], &["b"]] {
        for (name, resource) in &uses_of(targets).resources {
            assert_eq!(all.resources.get(name), Some(resource), "{name} of {targets:?}");
        }
    }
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
