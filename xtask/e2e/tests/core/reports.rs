//! A report names each step for what it did to the cloud.

use microstack_e2e::Workspace;
use microstack_e2e::programs::things;
use microstack_e2e::watching::in_cloud;
use sandbox::{Fault, Operation};

#[test]
fn a_replacement_that_deleted_and_could_not_create_says_so() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("data", "deleteBeforeReplace: true, inputs: { name: one }")]));
    workspace.run("deploy a-dev").ok();
    workspace.edit("projects/app/stacks/a-dev.yaml", "name: one", "name: two");
    workspace.set_faults(&[Fault::on(Operation::Create, "data").fail("no room").times(1)]);
    let failed = workspace.run("deploy a-dev").exits(1);
    failed.says("already applied: deleted data (it was not made again)").never_says("replaced");
    assert_eq!(in_cloud(&workspace), [""; 0]);

    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "replace data");
    assert_eq!(in_cloud(&workspace), ["a-dev/data"]);
}

#[test]
fn a_retained_resource_is_forgotten_and_an_existing_one_is_imported() {
    let workspace = Workspace::sandbox();
    let retained = |value: &str| format!("retainOnDelete: true, inputs: {{ value: {value} }}");
    workspace.stack("a-dev", &things(&[("one", &retained("x")), ("two", &retained("z"))]));
    workspace.run("deploy a-dev").ok();
    let [one, two] = ["one", "two"].map(|name| workspace.in_state("a-dev", name)["id"].to_string());
    workspace.stack("a-dev", &things(&[("two", &retained("z"))]));
    workspace.run("preview a-dev").ok().says("- forget one").says("1 forget").never_says("delete");
    workspace.run("deploy a-dev").ok().says("- forgot one").says("stays in the cloud").never_says("delete");
    workspace.run("destroy a-dev").ok().says("1 forget").never_says("delete");

    let import = |id: &str| things(&[("adopted", &format!("import: {id}, inputs: {{ value: x }}"))]);
    workspace.stack("b-dev", &import(&one));
    workspace.run("deploy b-dev").ok().says("1 import").never_says("create");

    // An import in place of the first one must match what exists too.
    workspace.stack("b-dev", &import(&two));
    workspace.run("deploy b-dev").exits(1).says("do not match");
    assert_eq!(workspace.simulated().resource("a-dev", "two").unwrap().inputs["value"], "z");
}
