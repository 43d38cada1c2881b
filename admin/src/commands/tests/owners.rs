//! One owner for each cloud resource.

use serde_json::json;

use super::world::{World, id};
use crate::planner::destroy;

const QUEUE: &str = "aws:sqs/queue:Queue";

fn named(token: &str, fields: &str) -> String {
    format!("resources: {{ it: {{ type: '{token}', {fields} }} }}")
}

fn jobs() -> String {
    named(QUEUE, "inputs: { name: jobs }")
}

fn in_account(account: &str, region: &str) -> serde_json::Value {
    json!({"aws:allowedAccountIds": [account], "aws:region": region, "azure-native:subscriptionId": account})
}

#[test]
fn a_name_clashes_within_its_scope_and_nowhere_else() {
    let (here, west, other) =
        (in_account("111", "east"), in_account("111", "west"), in_account("222", "east"));
    let subnet = "subnetName: a, resourceGroupName: g, virtualNetworkName: '${stack:app/net-dev.name}'";
    for (token, inputs, stg, clashes) in [
        (QUEUE, "name: jobs", &here, true),
        (QUEUE, "name: jobs", &west, false),
        (QUEUE, "name: jobs, region: east", &west, true),
        (QUEUE, "name: jobs", &other, false),
        (QUEUE, "name: jobs", &json!({"aws:region": "east"}), false),
        (QUEUE, "name: '${param:image}'", &here, false),
        (QUEUE, "", &here, false),
        ("aws:iam/role:Role", "name: admin", &west, true),
        ("aws:iam/role:Role", "name: admin", &other, false),
        ("aws:s3/bucket:Bucket", "bucket: logs", &other, true),
        ("aws:ecs/taskDefinition:TaskDefinition", "family: api", &here, false),
        ("aws:ecs/service:Service", "name: api, cluster: '${stack:app/net-ENV.name}'", &here, false),
        ("aws:ecs/service:Service", "name: api, cluster: '${stack:app/net-dev.name}'", &here, true),
        ("azure-native:network:Subnet", subnet, &here, true),
        ("azure-native:network:Subnet", subnet, &other, false),
        ("kubernetes:core/v1:Namespace", "metadata: { name: shop }", &here, false),
    ] {
        let mut world = World::sandbox();
        world.config = [("dev", here.clone()), ("stg", stg.clone())].into();
        for env in ["dev", "stg"] {
            world.stack(&format!("net-{env}"), &format!("exports: {{ name: {env} }}"));
            let program = named(token, &format!("inputs: {{ {} }}", inputs.replace("ENV", env)));
            world.stack(&format!("a-{env}"), &format!("params: [image]\n{program}"));
        }
        let ran = world.deploy("a-stg --image=v1");
        _ = if clashes { ran.refuses("`it` and `it` of `app/a-dev` are both") } else { ran.succeeds() };
    }
}

#[test]
fn a_name_that_an_orphan_or_another_branch_deployed_is_not_taken_again() {
    let mut world = World::sandbox();
    world.stack("queue-dev", &jobs());
    world.deploy("").succeeds();
    world.code.clear();
    world.stack("work-dev", &jobs());
    world
        .deploy("")
        .refuses("`it` would create the `aws:sqs/queue:Queue` `jobs`, which `app/queue-dev` owns");

    // Only at its turn is this name known.
    world.stack("names-dev", "exports: { queue: jobs }");
    world.stack("work-dev", &named(QUEUE, "inputs: { name: '${stack:app/names-dev.queue}' }"));
    world.deploy("").ends(&["names-dev Succeeded", "work-dev Failed: `it` would create"]);
    assert_eq!(world.done(), "create queue-dev/it");
}

#[test]
fn an_import_of_what_another_stack_owns_is_refused_with_its_name() {
    let mut world = World::sandbox();
    world.stack("a-dev", &named("aws:s3/bucket:Bucket", ""));
    world.deploy("").succeeds();
    let import = format!("import: '{}'", world.state("a-dev").declared().next().unwrap().id);
    world.stack("b-stg", &named("aws:s3/bucket:Bucket", &import));
    world.deploy("b-stg").refuses("`it` would import").refuses("which `app/a-dev` owns as `it`");

    world.stack("a-dev", &named("aws:s3/bucket:Bucket", &import).replace("it:", "again:"));
    world.code.remove(&id("b-stg"));
    world.deploy("").ends(&["`again` would take", "would then delete it as `it`"]);
    world.stack("a-dev", &named("aws:s3/bucket:Bucket", "import: unowned").replace("it:", "again:"));
    world.deploy("").succeeds();
}

#[test]
fn a_named_resource_is_renamed_only_with_an_alias_and_leaves_its_stack_only_by_a_declared_move() {
    let mut world = World::sandbox();
    world.stack("a-dev", &jobs());
    world.deploy("").succeeds();
    world.stack("a-dev", &jobs().replace("it:", "queue:"));
    world.deploy("").ends(&["a-dev Failed: `queue` would take", ".alias(\"it\")"]);
    world.stack("a-dev", &jobs().replace("it: {", "queue: { aliases: [{ name: it }],"));
    world.deploy("").succeeds();

    world.stack("a-dev", "{}");
    world.stack("other/b-dev", &jobs());
    for line in ["a-dev", "other/b-dev", ""] {
        world.deploy(line).refuses("`.moved_from(\"app/a\").alias(\"queue\")`");
    }
    assert_eq!(world.done(), "create a-dev/it");
}

#[test]
fn a_resource_that_two_stacks_already_own_is_deleted_by_neither() {
    let mut world = World::cloud();
    world.config.insert("dev", in_account("111", "east"));
    world.stack("a-dev", &jobs());
    world.deploy("").succeeds();
    let state = world.state("a-dev");
    world.model().states.insert("app/b-dev".into(), state);
    let (facts, deployed, order) = world.survey("a-dev");
    let refusal = destroy::plan_destroy(&facts, &deployed, order, false).err().unwrap().to_string();
    assert!(refusal.contains("this would delete `it`, which `app/b-dev` owns too"), "{refusal}");
    world.stack("a-dev", &jobs().replace("jobs", "jobs-dev"));
    world.deploy("").refuses("state delete");
}
