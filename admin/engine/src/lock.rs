//! Locks on a self-managed backend.

use std::fmt;
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, test_kill_process};
use serde::Deserialize;

use crate::Pulumi;
use crate::host::RUNTIME;

/// Who holds a stack's lock.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Lock {
    pub username: String,
    pub hostname: String,
    pub pid: i32,
    pub timestamp: String,
}

impl Lock {
    /// Whether its process still runs, or `None` if that is on another machine.
    pub fn is_alive(&self) -> Option<bool> {
        if rustix::system::uname().nodename().to_bytes() != self.hostname.as_bytes() {
            return None;
        }
        let exists = Pid::from_raw(self.pid.max(0))
            .is_some_and(|pid| test_kill_process(pid) != Err(rustix::io::Errno::SRCH));
        // In a container with no init, a killed engine is never reaped.
        let zombie = std::fs::read_to_string(format!("/proc/{}/stat", self.pid))
            .is_ok_and(|stat| stat.contains(") Z "));
        Some(exists && !zombie)
    }

    fn age(&self) -> Option<Duration> {
        let taken: SystemTime = self.timestamp.parse::<prost_types::Timestamp>().ok()?.try_into().ok()?;
        Some(Duration::from_secs(taken.elapsed().unwrap_or_default().as_secs()))
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{} (pid {})", self.username, self.hostname, self.pid)?;
        self.age().map_or(Ok(()), |age| write!(f, " for {}", humantime::format_duration(age)))
    }
}

impl Pulumi {
    /// The stack's locks, where they can be seen without starting the CLI.
    pub fn visible_locks(&self) -> Option<Vec<Lock>> {
        let (store, mut locks) = (self.store().ok()?, Vec::new());
        for key in store.objects.list(&self.locks_folder()).ok()?.iter().filter(|key| key.ends_with(".json"))
        {
            let stored = store.objects.get(key).ok()?;
            locks.extend(stored.map(|stored| serde_json::from_slice::<Lock>(&stored).unwrap_or_default()));
        }
        Some(locks)
    }

    pub(crate) fn locks_folder(&self) -> String {
        format!(".pulumi/locks/{}/", self.stack_name())
    }

    /// The stack's locks. Pulumi Cloud has none to show.
    pub fn locks(&self) -> Vec<Lock> {
        if !self.backend.is_self_managed() {
            return Vec::new();
        }
        // No command lists locks. Renaming a stack to its own name takes the lock and then always fails.
        // It gets that far only in a folder of the stack's project.
        let probe = || {
            let folder = tempfile::tempdir().ok()?;
            let project = serde_json::json!({ "name": self.stack.split('/').next(), "runtime": RUNTIME });
            std::fs::write(folder.path().join("Pulumi.json"), project.to_string()).ok()?;
            self.in_folder(folder.path()).run(&["stack", "rename", &self.stack_name()]).err()
        };
        self.visible_locks()
            .or_else(|| Some(crate::phrases::locks(&probe()?.to_string())))
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_refusal_names_the_owner_in_any_time_zone() {
        let message = "the stack is currently locked by 1 lock(s).\n  s3://b/x.json: created by a@b.c@ci-7 (pid 41) at 2020-01-01T02:00:00+02:00";
        let [lock] = &crate::phrases::locks(message)[..] else { panic!("one lock") };
        assert_eq!((lock.username.as_str(), lock.hostname.as_str(), lock.pid), ("a@b.c", "ci-7", 41));
        assert_eq!(lock.is_alive(), None);
        assert!(lock.to_string().starts_with("a@b.c@ci-7 (pid 41) for "), "{lock}");
    }
}
