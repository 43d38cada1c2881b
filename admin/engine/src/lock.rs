//! The holder of a stack's lock.

use std::fmt;
use std::time::{Duration, SystemTime};

use rustix::process::{Pid, test_kill_process};
use serde::Deserialize;

/// Who holds a stack's lock. What the backend does not say is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Lock {
    pub username: String,
    pub hostname: String,
    pub pid: i32,
    pub timestamp: String,
}

impl Lock {
    pub(crate) fn of_unknown_holder() -> Self {
        Self::default()
    }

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
        if self.username.is_empty() {
            write!(f, "another run")?;
        } else if self.hostname.is_empty() {
            write!(f, "{}", self.username)?;
        } else {
            write!(f, "{}@{} (pid {})", self.username, self.hostname, self.pid)?;
        }
        self.age().map_or(Ok(()), |age| write!(f, " for {}", humantime::format_duration(age)))
    }
}
