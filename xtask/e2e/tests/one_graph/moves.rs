//! Moves and renames that the code declares, on the real engine. Their rules are tested on a model, in `admin`.

use microstack_e2e::Workspace;
use microstack_e2e::programs::thing;
use serde_json::json;

const PASSWORD: &str = "hunter2-that-moves";

fn reader(export: &str) -> String {
    format!("resources:\n  user: {{type: 'test:index:Thing', inputs: {{name: '${{stack:{export}}}'}}}}\n")
}

#[test]
fn a_protected_stack_is_renamed_into_another_project_from_a_plan_file_in_fresh_checkouts() {
    let program = |project: &str| {
        format!(
            "resources:
  west: {{type: 'pulumi:providers:test', inputs: {{region: west}}}}
  db: {{type: 'test:index:Thing', provider: west, protect: true, inputs: {{password: '${{secret:{project}:password}}', value: '${{param:image}}'}}}}
exports: {{address: '${{db.address}}'}}\n"
        )
    };
    let workspace = Workspace::cloud();
    workspace.stack("db-prod", &program("app"));
    workspace.stack("web-prod", &reader("app/db-prod.address"));
    workspace.run_with_input("config set password --secret --stack db-prod", PASSWORD).ok();
    workspace.generate();
    workspace.commit("First");
    workspace.run("deploy --all --yes --set image=v7").ok();
    let (journal, before) = (workspace.journal(), std::fs::read(workspace.state_file("db-prod")).unwrap());

    workspace.remove("projects/app/stacks/db-prod.yaml");
    workspace.stack("shop/store-prod", &format!("renamedFrom: app/db-prod\n{}", program("shop")));
    workspace.stack("web-prod", &reader("shop/store-prod.address"));
    workspace.run("snapshot").ok();
    workspace.commit("Rename");
    workspace
        .run("destroy app/db-prod --yes")
        .exits(2)
        .says("`shop/store-prod` has yet to take over all that it has");

    let plan = workspace.tmp().join("plan.json").display().to_string();
    let previewed = workspace.clone_for_teammate().run(&format!("preview store-prod --changed --out {plan}"));
    previewed.ok().says("> rename app/db-prod, with 1 resource").says("No resource changes");
    assert_eq!(std::fs::read(workspace.state_file("db-prod")).unwrap(), before);
    assert!(!workspace.state_file("shop/store-prod").exists());

    let runner = workspace.clone_for_teammate();
    let deployed = runner.run(&format!("deploy store-prod --changed --plan {plan} --yes --json")).ok();
    let deployed = deployed.says("keeps its last exports while it is read by `app/web-prod`");
    assert_eq!(deployed.stacks()["store-prod"]["moves"][0]["renamed"], true);
    runner.assert_no_file_contains(PASSWORD);
    workspace.assert_no_file_contains(PASSWORD);
    workspace.run("destroy store-prod --yes").exits(2).says("it is read by the deployed `app/web-prod`");

    workspace.run("deploy web-prod --yes").ok().says("Removed app/db-prod from the backend");
    assert_eq!(workspace.run("status --json").ok().statuses(), "store-prod current, web-prod current");
    assert_eq!(workspace.journal(), journal);
}

#[test]
fn deploying_the_source_moves_a_component_and_a_reader_left_behind_holds_up_the_new_owners_deletes() {
    let workspace = Workspace::sandbox();
    let component = |top: &str, child: &str| {
        format!(
            "  west: {{type: 'pulumi:providers:test', inputs: {{region: west}}}}
  all: {{type: 'app:index:Store', component: true, {top}}}
  {child}, type: 'test:index:Thing', parent: all, provider: west}}
exports: {{address: '${{{}.address}}'}}\n",
            child.split(':').next().unwrap()
        )
    };
    let stays = "resources:\n  stays: {type: 'test:index:Thing'}\n";
    workspace
        .stack("worker-dev", &format!("{stays}{}", component("protect: true", "files: {inputs: {name: a}")));
    workspace.stack("web-dev", &reader("app/worker-dev.address"));
    workspace.run("deploy --all").ok();
    let journal = workspace.journal();

    // Its project has no snapshot that would tell of the move.
    let arrived =
        component("movedFrom: app/worker-dev", "uploads: {aliases: [{name: files}], inputs: {name: a}");
    workspace.stack("shop/api-dev", &format!("resources:\n{arrived}"));
    workspace.stack("worker-dev", stays);
    workspace.stack("web-dev", &reader("shop/api-dev.address"));
    let previewed = workspace.run("preview web-dev api-dev").ok().says("No resource changes");
    previewed.says("> move uploads test:index:Thing from app/worker-dev (was files)");
    let moved = workspace.run("deploy worker-dev --json").ok().says("Adding shop/api-dev");
    assert_eq!(moved.stacks()["worker-dev"]["waiting"]["readers"], json!(["app/web-dev"]));
    assert_eq!(workspace.journal(), journal);

    workspace.edit("projects/shop/stacks/api-dev.yaml", "name: a", "name: b");
    let replaced = workspace.run("deploy api-dev --json").ok();
    assert_eq!(replaced.stacks()["api-dev"]["waiting"]["resources"], json!(["uploads"]));
    workspace.run("deploy --all").ok();
    let statuses = workspace.run("status --json").ok().statuses();
    assert_eq!(statuses, "api-dev current, web-dev current, worker-dev current");
    assert_eq!(workspace.simulated().resources().unwrap().len(), 3);
}

#[test]
fn the_same_deploy_finishes_a_move_that_was_killed() {
    let workspace = Workspace::cloud();
    workspace.stack("old-dev", &thing(""));
    workspace.run("deploy old-dev --yes").ok();
    let journal = workspace.journal();
    workspace.remove("projects/app/stacks/old-dev.yaml");
    workspace.stack("new-dev", "resources:\n  thing: {type: 'test:index:Thing', movedFrom: app/old-dev}\n");

    // After the hold, the fence and the copy, both own it.
    assert_eq!(workspace.kill_at_import("deploy new-dev --yes", 3, false).ok().unwrap(), "app/new-dev");
    assert!(
        ["old-dev", "new-dev"].iter().all(|it| workspace.in_state(it, "thing")["retainOnDelete"] == true)
    );
    // Three writes undo that. After four more the source has let go, and the hold is not released yet.
    assert_eq!(workspace.kill_at_import("deploy new-dev --yes", 7, false).ok().unwrap(), "app/old-dev");
    workspace.run("deploy new-dev --yes").ok();
    assert_ne!(workspace.in_state("new-dev", "thing")["retainOnDelete"], true);
    assert_eq!(workspace.run("status --json").ok().statuses(), "new-dev current");
    assert_eq!(workspace.journal(), journal);
}

/// `a-dev` has deployed `thing`, which the code has since given to `heir`.
fn given_to(heir: &str, inputs: &str) -> Workspace {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", "{}");
    let moved = format!("{{type: 'test:index:Thing', movedFrom: app/a-dev, inputs: {{{inputs}}}}}");
    workspace.stack(heir, &format!("resources:\n  thing: {moved}\n"));
    workspace
}

#[test]
fn nothing_is_deleted_while_the_stack_that_may_take_it_over_cannot_be_described() {
    let workspace = given_to("shop/b-dev", "value: 'config:unset'");
    let journal = workspace.journal();
    for line in ["deploy a-dev", "deploy a-dev --allow-destructive", "destroy a-dev --yes"] {
        workspace
            .run(line)
            .exits(2)
            .says("this would delete `thing`")
            .says("`shop/b-dev` cannot be described");
    }
    workspace.write("projects/shop/misbehave", "exit");
    workspace.run("deploy a-dev").exits(2).says("`shop` cannot be described");
    assert_eq!(workspace.journal(), journal);

    workspace.run("deploy a-dev --allow-destructive=a-dev:thing").ok();
    assert!(workspace.simulated().resources().unwrap().is_empty());
}

#[test]
fn plain_pulumi_runs_neither_stack_until_the_move_is_made() {
    let workspace = given_to("b-dev", "");
    let journal = workspace.journal();
    workspace.run("pulumi a-dev -- up --yes").fails().says("`app/b-dev` has yet to take over its `thing`");
    workspace
        .run("pulumi b-dev -- up --yes")
        .fails()
        .says("it has yet to take over resources from `app/a-dev`");

    workspace.run("deploy b-dev").ok();
    workspace.run("pulumi a-dev -- up --yes").ok();
    assert_eq!(workspace.journal(), journal);
}

#[test]
fn a_move_need_not_be_made_before_both_of_its_stacks_are_destroyed() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", "{}");
    workspace.stack("b-dev", "resources:\n  thing: {type: 'test:index:Thing', movedFrom: app/a-dev}\n");

    workspace.run("destroy a-dev --yes").exits(2).says("`app/b-dev` has yet to take over its `thing`");
    workspace.run("destroy --all --yes").ok();
    assert_eq!(workspace.simulated().resources().unwrap(), []);
}
