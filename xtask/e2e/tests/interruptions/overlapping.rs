//! Runs that overlap: one is held at a known point while another does its work.

use microstack_e2e::programs::{reader_of, thing, things};
use microstack_e2e::watching::{held_before, in_cloud, let_go, wait_for};
use microstack_e2e::{Workspace, wait_until};
use sandbox::{Fault, Operation};

#[test]
fn a_run_stops_at_a_stack_to_which_a_commit_that_it_never_fetched_was_deployed() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing("value: one"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.run("deploy --env dev --yes").ok();
    workspace.stack("a-dev", &thing("value: two"));
    workspace.commit("First");
    let teammate = workspace.clone_for_teammate();
    teammate.edit(
        "projects/app/stacks/b-dev.yaml",
        "resources:",
        "resources:\n  bucket: { type: 'test:index:Thing' }",
    );
    teammate.commit("Add a bucket");

    let first = held_before(&workspace, "up", "deploy --env dev --yes --supersede --json");
    teammate.run("deploy b-dev --yes").ok();
    let_go(&workspace);
    let first = first.wait().exits(1).says("tester deployed something else to it from");
    assert_eq!(first.statuses(), "a-dev succeeded, b-dev failed");
    assert_eq!(in_cloud(&workspace), ["a-dev/thing", "b-dev/bucket", "b-dev/thing"]);
}

#[test]
fn a_run_stops_at_a_new_stack_that_another_deployed_while_it_was_being_created() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: '${param:image}'"));
    let first = held_before(&workspace, "init", "deploy a-dev --set image=1");
    workspace.run("deploy a-dev --set image=2").ok();
    let_go(&workspace);
    first.wait().exits(1).says("deployed something else to it");
    assert_eq!(workspace.in_state("a-dev", "thing")["inputs"]["value"], "2");
}

#[test]
fn an_environment_that_is_deployed_during_a_sweep_is_kept() {
    let workspace = Workspace::sandbox();
    workspace.edit("microstack.yaml", "environments:", "environments:\n  'pr_*': { extends: dev }");
    workspace.stack("api-dev", &things(&[("thing", "")]));
    workspace.run("deploy --env pr_1,pr_2").ok();
    // A deploy's time is in its marker, which is JSON inside the state's JSON.
    for stack in ["api-pr_1", "api-pr_2"] {
        let state = std::fs::read_to_string(workspace.state_file(stack)).unwrap();
        let (start, time) = state.split_once(r#"onDemandAt\":"#).unwrap();
        let long_ago = format!(r#"{start}onDemandAt\":1{}"#, time.trim_start_matches(char::is_numeric));
        std::fs::write(workspace.state_file(stack), long_ago).unwrap();
    }

    let sweep = held_before(&workspace, "destroy", "destroy --older-than 7d --remove --jobs 1 --json");
    workspace.run("deploy --env pr_2").ok();
    let_go(&workspace);
    let sweep = sweep.wait().ok().says("app/api-pr_2 was deployed after this run began");
    assert_eq!(sweep.statuses(), "api-pr_1 succeeded, api-pr_2 unchanged");
    assert_eq!(in_cloud(&workspace), ["api-pr_2/thing"]);
}

#[test]
fn a_destroy_does_not_write_its_copy_of_the_state_over_a_deploy() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    workspace.run("deploy a-dev").ok();
    let destroy = held_before(&workspace, "import", "destroy a-dev");
    workspace.edit(
        "projects/app/stacks/a-dev.yaml",
        "resources:",
        "resources:\n  bucket: { type: 'test:index:Thing' }",
    );
    workspace.run("deploy a-dev").ok();
    let_go(&workspace);
    destroy.wait().exits(1).says("another run changed its state meanwhile");
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev current");
    assert_eq!(in_cloud(&workspace), ["a-dev/bucket", "a-dev/thing"]);
}

#[test]
fn a_move_from_a_stack_that_is_being_deployed_is_told_to_wait() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("data", "")]));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &things(&[("data", ""), ("slow", "")]));
    workspace.set_faults(&[Fault::on(Operation::Create, "slow").until("go")]);
    let theirs = workspace.start("deploy a-dev");
    wait_for(&workspace, "create a-dev/slow");

    workspace.stack("a-dev", &things(&[("slow", "")]));
    workspace.stack("b-dev", &things(&[("data", "movedFrom: app/a-dev")]));
    workspace
        .run("deploy b-dev")
        .exits(2)
        .says("it is locked by")
        .says("wait for that run")
        .never_says("killed");
    workspace.run("status a-dev").says("it is locked by");
    workspace.simulated().release("go").unwrap();
    theirs.wait().ok();
    workspace.run("deploy b-dev").ok();
}

#[test]
fn a_name_that_another_run_has_taken_since_is_not_taken_again() {
    let workspace = Workspace::sandbox();
    let queue = "resources: { jobs: { type: 'aws:sqs/queue:Queue', inputs: { name: jobs } } }";
    workspace.stack("a-dev", &thing(""));
    workspace.stack("b-dev", &format!("reads: {{ app/a-dev: {{}} }}\n{queue}"));
    let first = held_before(&workspace, "up", "deploy --all");
    workspace.remove("projects/app/stacks/b-dev.yaml");
    workspace.stack("c-dev", queue);
    workspace.run("deploy c-dev").ok();
    let_go(&workspace);
    first.wait().exits(1).says("which `app/c-dev` owns as `jobs`");
    assert_eq!(in_cloud(&workspace), ["a-dev/thing", "c-dev/jobs"]);
}

#[test]
fn a_refresh_is_not_undone_over_a_deploy_that_followed_it() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("data", "protect: true")]));
    workspace.run("deploy a-dev").ok();
    // The resource vanishes after the refresh's preview, and the refresh then waits before it can be undone.
    workspace.wrap_pulumi(&format!(
        r#"case " $* " in
          *" --preview-only "*) ;;
          *" refresh "*)
            rm '{}'/.microstack/sandbox/cloud/*.json
            "$PULUMI" "$@"
            mkdir "$HOME/waiting"
            until [ -e "$HOME/go" ]; do sleep 0.1; done
            exit ;;
        esac
        exec "$PULUMI" "$@""#,
        workspace.root().display()
    ));
    let refresh = workspace.start("refresh a-dev");
    wait_until("it waits", || workspace.tmp().join("home/waiting").exists());
    workspace.run("deploy a-dev").ok();
    let_go(&workspace);
    refresh.wait().exits(1).says("the refresh forgot `data`, and cannot be undone: another run changed");
    assert_eq!(
        workspace.in_state("a-dev", "data")["id"],
        workspace.simulated().resource("a-dev", "data").unwrap().id
    );
}
