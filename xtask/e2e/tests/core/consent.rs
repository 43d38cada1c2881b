//! Consent, protected environments, and never doing more than was confirmed.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{thing, things};
use microstack_e2e::watching::{began, in_cloud};

#[test]
fn a_protected_environment_needs_its_snapshot_consent_and_leave_to_destroy() {
    let workspace = Workspace::sandbox();
    let accept = |resources: &[(&str, &str)]| {
        workspace.stack("a-prod", &things(resources));
        workspace.run("snapshot").ok();
    };
    workspace.stack("a-prod", &thing(""));
    insta::assert_snapshot!("unreviewed", workspace.run("deploy a-prod --yes"));
    accept(&[
        ("db", "inputs: { name: one }"),
        ("old", ""),
        ("task", "replaceable: true, inputs: { name: one }"),
    ]);
    insta::assert_snapshot!("no_terminal", workspace.run("deploy a-prod"));
    workspace.run("deploy a-prod --yes").ok();

    accept(&[
        ("db", "inputs: { name: two }"),
        ("new", ""),
        ("task", "replaceable: true, inputs: { name: two }"),
    ]);
    insta::assert_snapshot!("destructive", workspace.run("deploy a-prod --yes"));
    assert_eq!(began(&workspace).len(), 3);
    let allowed = workspace
        .run("deploy a-prod --yes --json --allow-destructive=a-prod:db --allow-destructive=a-prod:old")
        .ok();
    assert_eq!(allowed.steps("a-prod"), "replace db, create new, delete old, replace task");

    // Dropping the environment's protection in the same change lifts nothing.
    workspace.edit("microstack.yaml", "protected: true", "");
    workspace.run("destroy a-prod --yes").exits(2).says("--allow-destructive=app/a-prod");
    workspace.run("destroy a-prod --allow-destructive").exits(2).says("add --yes");
    workspace.run("destroy a-prod --yes --allow-destructive").ok();
    assert_eq!(in_cloud(&workspace), [""; 0]);
}

#[test]
fn a_replacement_that_an_unknown_hid_is_stopped_and_what_was_applied_is_named() {
    let workspace = Workspace::cloud();
    let data = |tags: &str| format!("replaceOnChanges: [tags.query], inputs: {{ tags: {tags} }}");
    workspace.stack("a-dev", &things(&[("data", &data("{ query: first }"))]));
    workspace.run("deploy a-dev --yes").ok();
    let call = "calls: { found: { function: 'test:index:lookUp', arguments: { query: '${key.id}' } } }\n";
    workspace
        .stack("a-dev", &(call.to_owned() + &things(&[("key", ""), ("data", &data("'${call:found}'"))])));
    let previewed = workspace.run("preview a-dev --json").ok().steps("a-dev");
    assert!(!previewed.contains("replace"), "{previewed}");
    workspace
        .run("deploy a-dev --yes")
        .exits(1)
        .says("it would now replace `data`")
        .says("already applied: created key");
    assert_eq!(began(&workspace), ["create a-dev/data", "create a-dev/key"]);
    assert_eq!(workspace.run("deploy a-dev --yes --json").ok().steps("a-dev"), "replace data");
}

#[test]
fn a_planned_replacement_that_turns_out_needless_is_no_failure() {
    let workspace = Workspace::cloud();
    let program = |name: &str| {
        let source = "inputs: { name: NAME, value: fixed }".replace("NAME", name);
        let same_either_way = "{ fn::get: [{ fn::split: [' ', 'same ${source.id}'] }, 0] }";
        things(&[("source", &source), ("user", &format!("inputs: {{ name: {same_either_way} }}"))])
    };
    workspace.stack("a-dev", &program("one"));
    workspace.run("deploy a-dev --yes").ok();
    workspace.stack("a-dev", &program("two"));
    assert_eq!(
        workspace.run("deploy a-dev --yes --json").ok().says("replace user").steps("a-dev"),
        "replace source"
    );
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev current");
}

#[test]
fn an_environment_cannot_turn_checkpoints_off() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing(""));
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "env: { PULUMI_SKIP_CHECKPOINTS: 'true' }\nenvironments:",
    );
    workspace
        .run("deploy a-dev --yes")
        .exits(2)
        .says("`PULUMI_SKIP_CHECKPOINTS` could make a run lose state");
    assert!(workspace.journal().is_empty());
}

#[test]
fn the_confirmation_ends_with_the_deletes_and_folds_a_component_that_is_created_whole() {
    let workspace = Workspace::cloud();
    let component =
        |name: &str, rest: &str| format!("  {name}: {{ type: 'my:index:Group', component: true, {rest} }}\n");
    workspace.stack("a-dev", &(things(&[("old", ""), ("web-one", "parent: web")]) + &component("web", "")));
    workspace.run("deploy a-dev --yes").ok();

    let resources = things(&[
        ("web-one", "parent: web"),
        ("web-two", "parent: web"),
        ("jobs-queue", "parent: jobs"),
        ("jobs-role", "parent: jobs-access"),
        ("jobs-policy", "parent: jobs-access"),
    ]);
    let components = [component("web", ""), component("jobs", ""), component("jobs-access", "parent: jobs")];
    workspace.stack("a-dev", &(resources + &components.concat()));
    workspace.stack("b-dev", &things(&[("new", "")]));
    let shown = "\
app/a-dev
  + create web-two test:index:Thing
  + create jobs my:index:Group (3 resources)
app/b-dev
  + create new test:index:Thing
app/a-dev (destructive)
  - delete old test:index:Thing
1 delete, 5 create in 2 stacks
";
    workspace.run("deploy --all").exits(2).says(shown);
    workspace.run("deploy --all --diff").exits(2).says("+ create jobs-role").never_says("3 resources");
    workspace.run("preview --all").ok().says("+ create jobs-role");
}
