//! Signals, kills, locks and runs that overlap.

use std::path::PathBuf;

use microstack_e2e::programs::{reader_of, thing, things};
use microstack_e2e::watching::{began, in_cloud, wait_for};
use microstack_e2e::{Running, Workspace, wait_until};
use rustix::process::{Pid, Signal, kill_process};
use sandbox::{Fault, Operation};

fn locks(workspace: &Workspace) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(workspace.backend().join("locks")).into_iter().flatten();
    files
        .map(walkdir::DirEntry::into_path)
        .filter(|file| file.extension().is_some_and(|it| it == "json"))
        .collect()
}

/// The engine that holds the only lock, which this test's own run started.
fn lock_holder(workspace: &Workspace) -> Pid {
    let [lock] = &locks(workspace)[..] else { panic!("one lock") };
    let lock: serde_json::Value = serde_json::from_slice(&std::fs::read(lock).unwrap()).unwrap();
    Pid::from_raw(lock["pid"].as_i64().unwrap().try_into().unwrap()).unwrap()
}

/// Whether an engine or plugin of this workspace still runs. Each was started by a path inside it.
fn has_processes(workspace: &Workspace) -> bool {
    workspace.run_program("ps", "-A -ww -o args").ok().stdout.contains(workspace.tmp().to_str().unwrap())
}

/// Starts a deploy and returns once these creates are in flight. They end when `go` is released.
fn stuck_in(workspace: &Workspace, line: &str, creates: &[&str]) -> Running {
    workspace.set_faults(&[Fault::on(Operation::Create, "thing").until("go")]);
    let running = workspace.start(line);
    creates.iter().for_each(|stack| wait_for(workspace, &format!("create {stack}/thing")));
    running
}

#[test]
fn a_signal_lets_each_engine_finish_its_step_and_starts_nothing_new() {
    let stops: [fn(&Running); 3] =
        [Running::press_ctrl_c, |run| run.signal(Signal::TERM), |run| run.signal(Signal::HUP)];
    for stop in stops {
        let workspace = Workspace::sandbox();
        for name in ["a-dev", "b-dev", "c-dev"] {
            workspace.stack(name, &things(&[("thing", ""), ("next", "dependsOn: [thing]")]));
        }
        let running = stuck_in(&workspace, "deploy --all --jobs 2 --json", &["a-dev", "b-dev"]);
        stop(&running);
        wait_until("it is stopping", || running.stderr().contains("stopping"));
        // A closing terminal sends more than one signal, and a second SIGINT would abandon the step.
        running.signal(Signal::HUP);
        workspace.simulated().release("go").unwrap();

        let stopped = running.wait().exits(130);
        assert_eq!(stopped.statuses(), "a-dev failed, b-dev failed, c-dev skipped");
        assert_eq!(in_cloud(&workspace), ["a-dev/thing", "b-dev/thing"]);
        assert!(["a-dev", "b-dev"].iter().all(|stack| workspace.in_state(stack, "thing")["id"].is_string()));
        assert_eq!(locks(&workspace), Vec::<PathBuf>::new());
        wait_until("no process is left", || !has_processes(&workspace));
        assert!(
            workspace
                .files_containing("\"interrupted\": true")
                .iter()
                .any(|file| file.ends_with("report.json"))
        );
        assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "create next");
    }
}

#[test]
fn after_a_kill_during_a_create_deploy_refuses_until_recover_clears_it() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    let running = stuck_in(&workspace, "deploy a-dev", &["a-dev"]);
    workspace.run("recover a-dev --yes").exits(2).says("still running");
    let engine = lock_holder(&workspace);
    running.signal(Signal::KILL);
    kill_process(engine, Signal::KILL).unwrap();
    running.wait();
    wait_until("no process is left", || !has_processes(&workspace));
    workspace.set_faults(&[]);
    std::fs::write(workspace.state_file("a-dev").with_extension("json.attrs"), "").unwrap();

    insta::assert_snapshot!(workspace.run("deploy a-dev"));
    workspace.run("destroy a-dev").exits(2).says("cargo xtask recover");
    let asked = workspace.run("recover a-dev").exits(2).says(&format!("(pid {})", engine.as_raw_nonzero()));
    asked.says("Pending: creating thing").says("add --yes");
    assert_eq!((locks(&workspace).len(), began(&workspace).len()), (1, 1));
    workspace.run("recover a-dev --yes").ok();
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "create thing");
}

/// Kills a run and its engine once the delete of `thing` has begun.
fn kill_in_delete(workspace: &Workspace, line: &str) {
    workspace.set_faults(&[Fault::on(Operation::Delete, "thing").until("never")]);
    let running = workspace.start(line);
    wait_for(workspace, "delete a-dev/thing");
    let engine = lock_holder(workspace);
    running.signal(Signal::KILL);
    kill_process(engine, Signal::KILL).unwrap();
    running.wait();
    wait_until("no process is left", || !has_processes(workspace));
    workspace.set_faults(&[]);
    // The delete went through, and the engine never heard.
    workspace.simulated().vanish("a-dev", "thing").unwrap();
}

#[test]
fn a_stack_that_was_killed_in_its_deletes_or_its_destroy_is_not_current_until_it_is_deployed() {
    let workspace = Workspace::sandbox();
    let status = || workspace.run("status --json").ok().statuses();
    workspace.stack("a-dev", &thing("value: x"));
    workspace.run("deploy a-dev").ok();
    kill_in_delete(&workspace, "destroy a-dev");
    workspace.run("status").ok().says("cargo xtask recover app/a-dev");
    workspace.run("recover a-dev --yes").ok().says("forgotten thing");
    assert_eq!(status(), "a-dev failed");
    assert_eq!(workspace.run("deploy --changed --json").ok().steps("a-dev"), "create thing");

    workspace.remove(".microstack/sandbox/journal.jsonl");
    workspace.stack("a-dev", "exports: { id: none }");
    kill_in_delete(&workspace, "deploy a-dev");
    // Without `recover`, only the receipt shows that the exports were never saved.
    workspace.run("pulumi a-dev -- cancel --yes").ok();
    workspace.run("refresh a-dev").exits(2).says("cargo xtask recover");
    workspace.run("pulumi a-dev -- refresh --yes --skip-preview").ok();
    assert_eq!(status(), "a-dev failed");
    workspace.run("deploy --changed").ok();
    assert_eq!(workspace.run("output a-dev --json").ok().json(), serde_json::json!({"id": "none"}));
}

#[test]
fn an_upstream_that_is_being_destroyed_stops_a_new_reader() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: x"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.run("deploy a-dev").ok();
    workspace.set_faults(&[Fault::on(Operation::Delete, "thing").until("go")]);
    let destroying = workspace.start("destroy a-dev");
    wait_for(&workspace, "delete a-dev/thing");
    workspace.run("deploy b-dev").exits(2).says("it reads `app/a-dev`, which is being destroyed");
    workspace.simulated().release("go").unwrap();
    destroying.wait().ok();
    assert_eq!(in_cloud(&workspace), [""; 0]);
}

#[test]
fn two_runs_at_once_lose_nothing() {
    let workspace = Workspace::sandbox();
    for name in ["shared-dev", "left-dev", "right-dev"] {
        workspace.stack(name, &thing(""));
    }
    let first = stuck_in(&workspace, "deploy shared-dev left-dev --json", &["shared-dev", "left-dev"]);
    let second = stuck_in(&workspace, "deploy shared-dev right-dev --json", &["right-dev"]);
    wait_until("the second run meets the lock", || second.stderr().contains("[app/shared-dev] failed"));
    workspace.simulated().release("go").unwrap();
    assert_eq!(first.wait().ok().statuses(), "left-dev succeeded, shared-dev succeeded");
    assert_eq!(second.wait().exits(1).says("locked by").statuses(), "right-dev succeeded, shared-dev failed");
    assert_eq!(in_cloud(&workspace), ["left-dev/thing", "right-dev/thing", "shared-dev/thing"]);
    assert_eq!(
        workspace.run("status --json").ok().statuses(),
        "left-dev current, right-dev current, shared-dev current"
    );
}

#[test]
fn two_first_runs_on_separate_stacks_both_succeed() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing(""));
    workspace.stack("b-dev", &thing(""));
    for run in ["deploy a-dev --yes", "deploy b-dev --yes"].map(|line| workspace.start(line)) {
        run.wait().ok();
    }
    assert_eq!(in_cloud(&workspace), ["a-dev/thing", "b-dev/thing"]);
}

#[test]
fn an_engine_leads_a_session_of_its_own_so_no_prompt_of_its_helpers_can_stop_it() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    let running = stuck_in(&workspace, "deploy a-dev", &["a-dev"]);
    let engine = lock_holder(&workspace);
    assert_eq!(rustix::process::getsid(Some(engine)), Ok(engine));
    workspace.simulated().release("go").unwrap();
    running.wait().ok();
}

/// Leaves the lock of an engine of this machine that is gone.
fn leave_lock(workspace: &Workspace) {
    let hostname = rustix::system::uname().nodename().to_string_lossy().into_owned();
    let folder = workspace.backend().join("locks/organization/app/a-dev");
    std::fs::create_dir_all(&folder).unwrap();
    let lock = serde_json::json!({ "pid": i32::MAX, "username": "tester", "hostname": hostname });
    std::fs::write(folder.join("left.json"), lock.to_string()).unwrap();
}

#[test]
fn status_names_the_lock_of_an_engine_that_was_killed_before_its_first_write() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    workspace.run("deploy a-dev").ok();
    leave_lock(&workspace);
    workspace.run("status").ok().says("cargo xtask recover app/a-dev");
}

#[test]
fn recover_clears_the_lock_of_an_engine_that_was_killed_before_it_had_created_the_stack() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing(""));
    workspace.stack("b-dev", &thing(""));
    workspace.run("deploy b-dev --yes").ok();
    leave_lock(&workspace);
    workspace.run("deploy a-dev --yes").exits(2).says("cargo xtask recover app/a-dev");

    workspace.run("recover a-dev --yes").ok();
    assert_eq!(locks(&workspace), Vec::<PathBuf>::new());
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev never-deployed, b-dev current");
    assert_eq!(workspace.run("deploy a-dev --yes --json").ok().steps("a-dev"), "create thing");
}
