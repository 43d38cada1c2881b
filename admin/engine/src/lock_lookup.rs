//! Finding out which run is at work on a stack. A self-managed backend keeps a lock file for it, and Pulumi Cloud
//! shows an update in progress. Both count as a lock here.

use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use serde::Deserialize;

use crate::empty_project::empty_project;
use crate::{Lock, Pulumi, State, StateVersion, phrases};

impl Pulumi {
    /// The stack's locks.
    pub fn locks(&self) -> Result<Vec<Lock>> {
        match self.visible_locks() {
            Some(locks) => Ok(locks),
            None if self.backend.is_self_managed() => self.lock_files_through_cli(),
            None => self.cloud_update_through_cli(),
        }
    }

    /// The locks that explain a state which was read earlier. If it has pending operations and this finds no lock,
    /// the run that began them was killed.
    pub fn locks_since(&self, state: Option<&State>) -> Result<Vec<Lock>> {
        if state.is_none_or(|state| state.pending_operations.is_empty()) {
            // The CLI is slow to ask, and the engine will refuse a locked stack by itself.
            return Ok(self.visible_locks().unwrap_or_default());
        }
        let locks = self.locks()?;
        if locks.is_empty() && self.state_version()? != StateVersion::of(state) {
            // That run was alive when the state was read, and has ended since.
            return Ok(vec![Lock::of_unknown_holder()]);
        }
        Ok(locks)
    }

    /// The stack's locks, where they can be seen without starting the CLI.
    pub fn visible_locks(&self) -> Option<Vec<Lock>> {
        if self.backend.is_self_managed() { self.lock_files().ok() } else { self.cloud_update().ok() }
    }

    pub(crate) fn locks_folder(&self) -> String {
        format!(".pulumi/locks/{}/", self.stack_name())
    }

    fn lock_files(&self) -> Result<Vec<Lock>> {
        let store = self.store()?;
        let mut locks = Vec::new();
        for key in store.objects.list(&self.locks_folder())?.iter().filter(|key| key.ends_with(".json")) {
            if let Some(stored) = store.objects.get(key)? {
                locks.push(serde_json::from_slice(&stored).unwrap_or_else(|_| Lock::of_unknown_holder()));
            }
        }
        Ok(locks)
    }

    /// No command lists locks. But renaming a stack to its own name takes the lock and then always fails, and it
    /// gets that far in any folder of the stack's project.
    fn lock_files_through_cli(&self) -> Result<Vec<Lock>> {
        let folder = empty_project(self.project())?;
        match self.in_folder(folder.path()).run(&["stack", "rename", &self.stack_name()]) {
            Ok(_) => Ok(Vec::new()),
            Err(refusal) => Ok(phrases::locks(&refusal.to_string())),
        }
    }

    fn cloud_update(&self) -> Result<Vec<Lock>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Described {
            current_operation: Option<Operation>,
        }
        #[derive(Deserialize)]
        struct Operation {
            kind: String,
            author: String,
            /// In seconds since 1970.
            started: u32,
        }
        let described: Described = serde_json::from_slice(&self.get_from_pulumi_cloud("")?)?;
        let Some(operation) = described.current_operation.filter(|it| it.kind != "preview") else {
            return Ok(Vec::new());
        };
        let started = UNIX_EPOCH + Duration::from_secs(operation.started.into());
        let timestamp = humantime::format_rfc3339_seconds(started).to_string();
        Ok(vec![Lock { username: operation.author, timestamp, ..Lock::default() }])
    }

    /// The CLI's list of stacks says whether an update is in progress, but not whose it is.
    fn cloud_update_through_cli(&self) -> Result<Vec<Lock>> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Listed {
            name: String,
            #[serde(default)]
            update_in_progress: bool,
        }
        let organization = format!("--organization={}", self.backend.organization());
        let arguments = ["stack", "ls", "--all", "--json", "--fully-qualify-stack-names", &organization];
        let listed: Vec<Listed> = serde_json::from_slice(&self.for_stack("").run(&arguments)?)?;
        if listed.iter().any(|stack| stack.update_in_progress && stack.name == self.stack_name()) {
            return Ok(vec![Lock::of_unknown_holder()]);
        }
        Ok(Vec::new())
    }
}

#[cfg(test)]
mod tests {
    use crate::phrases;

    #[test]
    fn a_refusal_names_the_owner_in_any_time_zone() {
        let message = "the stack is currently locked by 1 lock(s).\n  s3://b/x.json: created by a@b.c@ci-7 (pid 41) at 2020-01-01T02:00:00+02:00";
        let [lock] = &phrases::locks(message)[..] else { panic!("one lock") };
        assert_eq!((lock.username.as_str(), lock.hostname.as_str(), lock.pid), ("a@b.c", "ci-7", 41));
        assert_eq!(lock.is_alive(), None);
        assert!(lock.to_string().starts_with("a@b.c@ci-7 (pid 41) for "), "{lock}");
    }

    #[test]
    fn a_conflict_on_pulumi_cloud_is_a_lock_of_a_run_that_may_be_alive() {
        let message = "[409] Conflict: Another update is currently in progress.\nTo learn more, visit";
        let [lock] = &phrases::locks(message)[..] else { panic!("one lock") };
        assert_eq!((lock.to_string().as_str(), lock.is_alive()), ("another run", None));
    }
}
