//! What it has deployed: the simulated cloud, and the file backend.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use sandbox::{Entry, Fault, Sandbox};
use serde_json::Value;

use super::Workspace;
use super::files::project_and_stack;

impl Workspace {
    /// The simulated cloud that this workspace deploys to: its resources, journal and faults.
    pub fn simulated(&self) -> Sandbox {
        let folder = self.variables.get(OsStr::new(sandbox::DIR_VARIABLE)).map(PathBuf::from);
        let folder = folder.unwrap_or_else(|| self.root().join(".microstack/sandbox"));
        std::fs::create_dir_all(&folder).unwrap();
        Sandbox::at(folder)
    }

    pub fn set_faults(&self, faults: &[Fault]) {
        self.simulated().set_faults(faults).unwrap();
    }

    /// The start and the end of each operation of the provider so far.
    pub fn journal(&self) -> Vec<Entry> {
        self.simulated().journal().unwrap()
    }

    /// The `.pulumi` folder of its file backend.
    pub fn backend(&self) -> PathBuf {
        let shared = self
            .variables
            .get(OsStr::new(sandbox::DIR_VARIABLE))
            .map(|cloud| Path::new(cloud).with_file_name("state"));
        shared.unwrap_or_else(|| self.root().join(".microstack/sandbox/state")).join(".pulumi")
    }

    pub fn state_file(&self, stack: &str) -> PathBuf {
        let (project, name) = project_and_stack(stack);
        self.backend().join(format!("stacks/{project}/{name}.json"))
    }

    /// A stack's resources as the backend stores them; none if it has no such stack.
    #[track_caller]
    pub fn state_entries(&self, stack: &str) -> Vec<Value> {
        let Ok(bytes) = std::fs::read(self.state_file(stack)) else { return Vec::new() };
        let checkpoint = &serde_json::from_slice::<Value>(&bytes).unwrap()["checkpoint"];
        // An import writes the key with a capital.
        let latest = checkpoint.get("latest").unwrap_or(&checkpoint["Latest"]);
        latest["resources"].as_array().cloned().unwrap_or_default()
    }

    /// A resource as the stored state has it.
    #[track_caller]
    pub fn in_state(&self, stack: &str, name: &str) -> Value {
        let named = |entry: &Value| entry["urn"].as_str().unwrap().ends_with(&format!("::{name}"));
        let Some(entry) = self.state_entries(stack).into_iter().find(named) else {
            panic!("the state of `{stack}` has no `{name}`")
        };
        entry
    }

    /// Locks a stack as `ci@runner-7` did in 2020, and gives the lock's file.
    pub fn lock_from_elsewhere(&self, stack: &str) -> PathBuf {
        let (project, name) = project_and_stack(stack);
        let lock = self.backend().join(format!("locks/organization/{project}/{name}/theirs.json"));
        std::fs::create_dir_all(lock.parent().unwrap()).unwrap();
        let owner =
            r#"{"pid":41,"username":"ci","hostname":"runner-7","timestamp":"2020-01-01T00:00:00+02:00"}"#;
        std::fs::write(&lock, owner).unwrap();
        lock
    }
}
