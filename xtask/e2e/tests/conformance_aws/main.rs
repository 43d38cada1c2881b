//! The AWS stacks, judged by terraform-provider-aws, which is the code that Pulumi's provider wraps, and by moto.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod moto_gaps;
mod schema;
mod tofu;
mod translate;

use std::fs;

use microstack_e2e::servers::Moto;
use serde_json::Value;
use utils::ToExpr;
use utils::internal::Snapshot;

use crate::tofu::Tofu;
use crate::translate::Stacks;

/// The provider mostly waits, so it can do much at once.
const APPLY: &[&str] = &["apply", "-auto-approve", "-input=false", "-parallelism=30"];

/// The committed snapshots that use AWS, by `project/stack`.
fn stacks(wanted: impl Fn(&str) -> bool) -> Stacks {
    let mut stacks = Stacks::new();
    for project in fs::read_dir(microstack_e2e::repository().join("projects")).unwrap() {
        let project = project.unwrap();
        for file in fs::read_dir(project.path().join("snapshots")).into_iter().flatten() {
            let path = file.unwrap().path();
            let id = format!("{}/{}", project.file_name().display(), path.file_stem().unwrap().display());
            if path.extension().is_some_and(|extension| extension == "snap") && wanted(&id) {
                stacks.insert(id, Snapshot::from_file(&fs::read_to_string(path).unwrap()).unwrap());
            }
        }
    }
    stacks.retain(|_, snapshot| snapshot.program.providers.contains_key("aws"));
    assert!(!stacks.is_empty());
    stacks
}

/// Sets an input of `my_project`'s resource `<stack>-<part>`.
fn plant(stacks: &mut Stacks, stack: &str, part: &str, input: &str, value: &str) {
    let resources = &mut stacks.get_mut(&format!("my_project/{stack}")).unwrap().program.resources;
    resources[&format!("my_project-{stack}-{part}")].inputs.insert(input.to_owned(), value.to_expr());
}

fn attributes<'a>(state: &'a Value, name: &str) -> &'a Value {
    let resource = state["resources"].as_array().unwrap().iter().find(|resource| resource["name"] == name);
    &resource.unwrap_or_else(|| panic!("`{name}` was not applied"))["instances"][0]["attributes"]
}

fn sorted(list: &Value) -> Vec<&str> {
    let mut items: Vec<_> = list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect();
    items.sort_unstable();
    items
}

#[test]
fn every_stack_validates_with_no_warning() {
    let printed = Tofu::with(&stacks(|_| true), |_| ()).succeed(&["validate"]);
    assert!(!printed.contains("Warning"), "{printed}");
}

#[test]
fn dev_and_prod_apply_wired_by_their_outputs_and_then_stay_as_they_are() {
    std::thread::scope(|scope| {
        for env in ["dev", "prod"] {
            scope.spawn(move || apply_environment(env));
        }
    });
}

/// Each has its own moto, which gives every database the same id.
fn apply_environment(env: &str) {
    let moto = Moto::start();
    let stacks = stacks(|id| id.ends_with(&format!("-{env}")));
    let tofu = Tofu::with(&stacks, moto_gaps::work_around).against(&moto);
    tofu.succeed(APPLY);

    let state = tofu.state();
    let exports = |resource: &str| &state["outputs"][format!("my_project-{resource}-{env}")]["value"];
    let applied =
        |resource: &str, part: &str| attributes(&state, &format!("my_project-{resource}-{env}-{part}"));
    assert_eq!(sorted(&applied("db", "subnets")["subnet_ids"]), sorted(&exports("network")["dataSubnetIds"]));
    assert_eq!(applied("schedule", "timer")["target"][0]["arn"], exports("queue")["arn"]);
    let placement = &applied("api", "service")["network_configuration"][0];
    assert!(
        sorted(&placement["security_groups"]).contains(&exports("db")["clientGroupId"].as_str().unwrap())
    );
    let containers = applied("api", "definition")["container_definitions"].as_str().unwrap();
    for (resource, export) in
        [("repository", "url"), ("queue", "url"), ("db", "address"), ("db", "secretArn")]
    {
        let value = exports(resource)[export].as_str().unwrap();
        assert!(!value.is_empty() && containers.contains(value), "{resource}-{env} {export}: {containers}");
    }
    // This exits with 2 if anything would change.
    tofu.succeed(&["plan", "-detailed-exitcode", "-concise", "-input=false"]);
}

#[test]
fn validation_fails_on_planted_mistakes() {
    let mut stacks =
        stacks(|id| ["network", "db", "repository"].iter().any(|it| id.ends_with(&format!("/{it}-dev"))));
    plant(&mut stacks, "db-dev", "instance", "identifier", "my_project-db-dev");
    plant(&mut stacks, "repository-dev", "images", "imageTagMutability", "FROZEN");
    let printed = Tofu::with(&stacks, |_| ()).run(&["validate"]).unwrap_err();
    assert!(printed.contains("hyphens allowed in \"identifier\"") && printed.contains("FROZEN"), "{printed}");
}

#[test]
#[should_panic(expected = "`aws_vpc` has no field for `cidrBlok`")]
fn translation_fails_on_a_planted_property() {
    let mut stacks = stacks(|id| id == "my_project/network-dev");
    plant(&mut stacks, "network-dev", "vpc", "cidrBlok", "10.0.0.0/16");
    Tofu::with(&stacks, |_| ());
}

#[test]
fn applying_fails_on_a_planted_subnet_outside_its_network() {
    let mut stacks = stacks(|id| id == "my_project/network-dev");
    plant(&mut stacks, "network-dev", "vpc", "cidrBlock", "192.168.0.0/16");
    let moto = Moto::start();
    let printed = Tofu::with(&stacks, moto_gaps::work_around).against(&moto).run(APPLY).unwrap_err();
    assert!(printed.contains("InvalidSubnet.Range"), "{printed}");
}
