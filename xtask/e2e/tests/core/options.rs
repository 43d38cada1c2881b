//! Each resource option does what Pulumi says that it does.

use microstack_e2e::Workspace;
use microstack_e2e::programs::things;
use microstack_e2e::watching::{began, in_cloud, wait_for};
use sandbox::{Fault, Operation};

#[test]
fn parents_providers_dependencies_and_timeouts_reach_the_engine() {
    let workspace = Workspace::sandbox();
    workspace.stack(
        "a-dev",
        "
resources:
  west: { type: 'pulumi:providers:test', inputs: { region: west } }
  group: { type: 'my:test:Group', component: true }
  child: { type: 'test:index:Thing', parent: group, provider: west, timeouts: { create: 90 } }
  sibling: { type: 'test:index:Thing', parent: group, dependsOn: [group] }
  free: { type: 'test:index:Thing' }
  late: { type: 'test:index:Thing', dependsOn: [group], secretOutputs: [address] }
",
    );
    workspace.set_faults(&[Fault::on(Operation::Create, "child").until("go")]);
    let running = workspace.start("deploy a-dev");
    ["create a-dev/child", "create a-dev/free"].iter().for_each(|it| wait_for(&workspace, it));
    workspace.simulated().release("go").unwrap();
    running.wait().ok();
    assert_eq!(began(&workspace)[2..], ["create a-dev/sibling", "create a-dev/late"]);

    let stored = |name| workspace.in_state("a-dev", name);
    assert_eq!(stored("child")["urn"], "urn:pulumi:a-dev::app::my:test:Group$test:index:Thing::child");
    assert!(
        stored("child")["provider"].as_str().unwrap().starts_with(stored("west")["urn"].as_str().unwrap())
    );
    assert!(stored("late")["dependencies"].as_array().unwrap().contains(&stored("child")["urn"]));
    assert!(stored("late")["outputs"]["address"]["ciphertext"].is_string());
    let journal = workspace.journal();
    assert_eq!(journal.iter().find(|entry| entry.name == "child").unwrap().timeout, Some(90.0));
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev current");
}

#[test]
fn options_decide_between_ignoring_updating_and_replacing() {
    let workspace = Workspace::sandbox();
    let program = |value: &str| {
        things(&[
            ("ignored", &format!("ignoreChanges: [value], inputs: {{ value: {value} }}")),
            ("forced", &format!("replaceOnChanges: [value], inputs: {{ value: {value} }}")),
            (
                "fixed",
                &format!(
                    "deleteBeforeReplace: true, replaceOnChanges: [value], inputs: {{ value: {value} }}"
                ),
            ),
        ])
    };
    workspace.stack("a-dev", &program("x"));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &program("z"));
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "replace fixed, replace forced");
    let order =
        |name: &str| began(&workspace)[3..].iter().filter_map(|it| it.strip_suffix(name)).collect::<String>();
    assert_eq!(
        (order("a-dev/fixed").as_str(), order("a-dev/forced").as_str()),
        ("delete create ", "create delete ")
    );
    assert_eq!(workspace.run("deploy a-dev --replace ignored --json").ok().steps("a-dev"), "replace ignored");
}

#[test]
fn protect_and_retain_keep_a_resource_and_import_adopts_one() {
    let workspace = Workspace::sandbox();
    workspace.stack(
        "a-dev",
        &things(&[("guarded", "protect: true"), ("kept", "retainOnDelete: true, inputs: { value: x }")]),
    );
    workspace.run("deploy a-dev").ok();
    workspace.edit("projects/app/stacks/a-dev.yaml", "protect: true", "");
    let lifted = workspace.run("preview a-dev --json").ok().says("unprotects `guarded`");
    assert_eq!(lifted.statuses(), "a-dev succeeded");
    let id = workspace.in_state("a-dev", "kept")["id"].as_str().unwrap().to_owned();
    workspace.stack("a-dev", "{}");
    workspace.run("deploy a-dev").exits(1).says("protect");
    workspace.run("destroy a-dev").exits(2).says("protected resources: `guarded`").says("state unprotect");
    workspace.run("pulumi a-dev -- state unprotect --all --yes").ok();
    workspace.run("destroy a-dev").ok();
    assert_eq!(in_cloud(&workspace), ["a-dev/kept"]);

    let import =
        |value: &str| things(&[("adopted", &format!("import: '{id}', inputs: {{ value: {value} }}"))]);
    workspace.stack("b-dev", &import("other"));
    workspace.run("deploy b-dev").exits(1).says("do not match");
    workspace.stack("b-dev", &import("x"));
    assert_eq!(workspace.run("deploy b-dev --json").ok().steps("b-dev"), "import adopted");
    assert_eq!(workspace.in_state("b-dev", "adopted")["id"], id.as_str());
    assert!(began(&workspace).iter().all(|operation| !operation.starts_with("update")));
}

#[test]
fn an_alias_keeps_a_resource_that_is_renamed_or_moved() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("old", ""), ("loose", "")]));
    workspace.run("deploy a-dev").ok();
    let group = "  group: { type: 'my:test:Group', component: true }\n";
    let moved = things(&[
        ("new", "aliases: [{ name: old }]"),
        ("loose", "parent: group, aliases: [{ parentTypes: [] }]"),
    ]);
    workspace.stack("a-dev", &moved.replace("resources:\n", &format!("resources:\n{group}")));
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "");
    assert_eq!(began(&workspace).len(), 2);
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev current");
}

#[test]
fn a_resource_that_is_renamed_and_replaced_at_once_is_one_step() {
    let workspace = Workspace::sandbox();
    let program = |prefix: &str| {
        let resource = |name: &str, delete_first, value: &str| {
            let options = format!(
                "deleteBeforeReplace: {delete_first}, replaceOnChanges: [value], aliases: [{{ name: old-{name} }}]"
            );
            format!(
                "  {prefix}-{name}: {{ type: 'test:index:Thing', {options}, inputs: {{ value: '{value}' }} }}\n"
            )
        };
        let user = resource("c", true, &format!("${{{prefix}-a.id}}"));
        format!("resources:\n{}{}{user}", resource("a", true, prefix), resource("b", false, prefix))
    };
    workspace.stack("a-prod", &program("old"));
    workspace.generate();
    workspace.run("deploy a-prod --yes").ok();
    workspace.stack("a-prod", &program("new"));
    workspace.generate();
    let replaced = "replace new-a, replace new-b, replace new-c";
    assert_eq!(workspace.run("preview a-prod --json").ok().steps("a-prod"), replaced);
    let deploy =
        "deploy a-prod --yes --json --allow-destructive=a-prod:new-a --allow-destructive=a-prod:new-c";
    workspace.run(deploy).exits(2).says("this would replace `new-b`");
    let deployed = workspace.run(&format!("{deploy} --allow-destructive=a-prod:new-b")).ok();
    assert_eq!(deployed.steps("a-prod"), replaced);
    assert_eq!(in_cloud(&workspace), ["a-prod/new-a", "a-prod/new-b", "a-prod/new-c"]);
}
