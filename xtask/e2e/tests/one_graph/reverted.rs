//! A queue is replaced, the release fails, and the commit is reverted. The old copy is still there with its data.

use microstack_e2e::Workspace;
use sandbox::{Fault, Operation};

use super::{assert_settled, copies, nodes, only_copy};

/// A queue's type, and its inputs before and after the commit that is reverted.
struct Queue {
    token: &'static str,
    before: &'static str,
    after: &'static str,
}

const SQS: Queue = Queue { token: "aws:sqs/queue:Queue", before: "name: jobs", after: "name: tasks" };
const NAMED: Queue = Queue { token: "test:index:Node", before: "name: jobs", after: "name: tasks" };
const NAMED_BY_PULUMI: Queue = Queue { token: "test:index:Node", before: "zone: east", after: "zone: west" };

impl Queue {
    fn program(&self, inputs: &str) -> String {
        format!(
            "resources:\n  queue: {{ type: '{}', inputs: {{ {inputs} }} }}\n\
             exports: {{ queue: '${{queue.id}}' }}\n\
             checks: {{ smoke: {{ command: ['true'], timeoutSeconds: 60 }} }}\n",
            self.token
        )
    }

    /// A node can only `use` a node. For any other type it merely holds the id.
    fn reader(&self, name: &str, env: &str) -> String {
        let id = format!("'${{stack:app/queue-{env}.queue}}'");
        let uses = if self.token == NAMED.token { id.as_str() } else { "" };
        nodes(&[(name, &format!("value: {id}, uses: [{uses}]"))], "")
    }
}

fn failed_reader() -> Fault {
    Fault::on(Operation::Update, "worker").fail("it did not start")
}

fn failed_check() -> Fault {
    Fault::on(Operation::Check, "smoke").fail("no answer")
}

/// Of the two readers, `sender` follows to the new queue unless the check fails first.
fn replace_fail_and_revert(workspace: &Workspace, env: &str, queue: &Queue, failure: Fault) {
    let check_out = |inputs: &str| {
        workspace.stack(&format!("queue-{env}"), &queue.program(inputs));
        workspace.generate();
    };
    for reader in ["worker", "sender"] {
        workspace.stack(&format!("{reader}-{env}"), &queue.reader(reader, env));
    }
    check_out(queue.before);
    workspace.run("deploy --all --yes").ok();
    let original = only_copy(workspace, "queue");

    check_out(queue.after);
    workspace.set_faults(&[failure]);
    workspace.run("deploy --changed --yes --allow-destructive").exits(1);
    assert_eq!(copies(workspace, "queue").len(), 2);

    check_out(queue.before);
    workspace.set_faults(&[]);
    workspace.run("deploy --changed --yes --allow-destructive").ok();
    assert_eq!(only_copy(workspace, "queue").serial, original.serial, "the old copy's data is lost");
    for reader in ["worker", "sender"] {
        assert_eq!(only_copy(workspace, reader).inputs["value"], original.id);
    }
    assert_settled(workspace);
}

#[test]
fn a_renamed_sqs_queue_comes_back_after_a_failed_reader() {
    replace_fail_and_revert(&Workspace::sandbox(), "dev", &SQS, failed_reader());
}

#[test]
fn a_renamed_sqs_queue_comes_back_after_a_failed_check() {
    replace_fail_and_revert(&Workspace::sandbox(), "dev", &SQS, failed_check());
}

#[test]
fn a_queue_that_pulumi_named_comes_back_after_a_failed_reader() {
    replace_fail_and_revert(&Workspace::sandbox(), "dev", &NAMED_BY_PULUMI, failed_reader());
}

#[test]
fn a_queue_that_pulumi_named_comes_back_after_a_failed_check() {
    replace_fail_and_revert(&Workspace::sandbox(), "dev", &NAMED_BY_PULUMI, failed_check());
}

#[test]
fn a_renamed_queue_of_any_type_comes_back_in_a_protected_environment() {
    replace_fail_and_revert(&Workspace::cloud(), "prod", &NAMED, failed_reader());
}

#[test]
fn a_preview_of_the_revert_writes_nothing_and_other_inputs_bring_no_old_copy_back() {
    let (workspace, queue) = (Workspace::sandbox(), NAMED_BY_PULUMI);
    workspace.stack("worker-dev", &queue.reader("worker", "dev"));
    workspace.stack("queue-dev", &queue.program(queue.before));
    workspace.run("deploy --all").ok();
    let original = only_copy(&workspace, "queue");
    workspace.stack("queue-dev", &queue.program(queue.after));
    workspace.run("deploy queue-dev").ok();

    workspace.stack("queue-dev", &queue.program(queue.before));
    let entries = workspace.state_entries("queue-dev");
    workspace.run("preview --all").ok();
    assert_eq!(workspace.state_entries("queue-dev"), entries);

    workspace.stack("queue-dev", &queue.program("zone: north"));
    workspace.run("deploy --changed").ok();
    let third = only_copy(&workspace, "queue");
    assert_eq!(third.inputs["zone"], "north");
    assert_ne!(third.serial, original.serial);
    assert_settled(&workspace);
}
