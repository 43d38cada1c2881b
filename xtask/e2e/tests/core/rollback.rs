//! Rolling back a release that reached only some of its stacks.

use microstack_e2e::programs::thing;
use microstack_e2e::{Workspace, repository};
use sandbox::{Fault, Operation};

fn images(workspace: &Workspace) -> [serde_json::Value; 3] {
    ["api-dev", "api-stg", "api-west"]
        .map(|stack| workspace.in_state(stack, "thing")["inputs"]["value"].clone())
}

#[test]
fn a_rollback_undoes_the_last_release_only_where_it_went_and_never_returns_to_it() {
    let workspace = Workspace::sandbox();
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "environments:\n  stg: { after: dev }\n  west: { after: stg }",
    );
    let api =
        thing("value: '${param:image}'") + "checks: { smoke: { command: ['true'], timeoutSeconds: 60 } }";
    for stack in ["api-dev", "api-stg", "api-west"] {
        workspace.stack(stack, &api);
    }
    workspace.run("deploy --all --set image=1").ok();
    workspace.run("deploy --all --set image=2").ok();
    workspace.set_faults(&[Fault::on(Operation::Check, "smoke").in_stack("api-stg").fail("no answer")]);
    workspace
        .run("deploy --all --set image=3")
        .exits(1)
        .says("to go back to image=2: cargo xtask deploy app/api-dev app/api-stg --rollback");
    assert_eq!(images(&workspace), ["3", "3", "2"]);

    workspace.set_faults(&[]);
    workspace.run("preview --all --changed --rollback --out plan.json").ok();
    workspace.run("deploy --plan plan.json --yes").ok();
    assert_eq!(images(&workspace), ["2", "2", "2"]);
    workspace.run("deploy --all --rollback").ok();
    assert_eq!(images(&workspace), ["1", "1", "1"]);
}

#[test]
fn a_rollback_returns_to_values_that_an_earlier_microstack_deployed() {
    let workspace = Workspace::cloud();
    workspace.copy_in(repository().join("xtask/e2e/tests/core/released/format-1/."), workspace.tmp());
    workspace.write("projects/app/Cargo.toml", "");
    workspace.run("deploy api-prod --set image=v2 --yes --allow-destructive").ok();
    workspace.run("deploy api-prod --rollback --yes --allow-destructive").ok();
    assert_eq!(workspace.in_state("api-prod", "task")["inputs"]["name"], "v1");
    workspace.run("deploy api-prod --rollback --yes").exits(2).says("no selected stack had a good deploy");
}
