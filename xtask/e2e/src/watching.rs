//! Following a run: what its provider has done so far, and holding it at a known point.

use sandbox::Phase;

use crate::{Running, Workspace, wait_until};

/// What the provider was asked to do, as `create a-dev/thing`, in the order that it began.
pub fn began(workspace: &Workspace) -> Vec<String> {
    let journal = workspace.journal().into_iter();
    let starts = journal.filter(|entry| entry.phase == Phase::Start);
    starts
        .map(|entry| format!("{:?} {}/{}", entry.operation, entry.stack, entry.name).to_lowercase())
        .collect()
}

/// Waits until [`began`] has this operation.
pub fn wait_for(workspace: &Workspace, operation: &str) {
    wait_until(operation, || began(workspace).iter().any(|began| began == operation));
}

/// The names of the resources that the simulated cloud has, sorted.
pub fn in_cloud(workspace: &Workspace) -> Vec<String> {
    let resources = workspace.simulated().resources().unwrap().into_iter();
    let mut names: Vec<_> =
        resources.map(|resource| format!("{}/{}", resource.stack, resource.name)).collect();
    names.sort();
    names
}

/// Starts a command, and returns once it waits to start the CLI with these arguments. Later starts do not wait.
pub fn held_before(workspace: &Workspace, arguments: &str, line: &str) -> Running {
    workspace.wrap_pulumi(&format!(
        r#"case " $* " in *" {arguments} "*) mkdir "$HOME/waiting" 2>/dev/null && until [ -e "$HOME/go" ]; do sleep 0.1; done;; esac
        exec "$PULUMI" "$@""#
    ));
    let running = workspace.start(line);
    wait_until("it waits", || workspace.tmp().join("home/waiting").exists());
    running
}

/// Lets the command go on that [`held_before`] started.
pub fn let_go(workspace: &Workspace) {
    workspace.write("../home/go", "");
}
