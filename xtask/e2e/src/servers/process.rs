//! A server's process: its log, the wait until it is ready, and its end.

use std::fs::File;
use std::net::{Ipv4Addr, TcpListener};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

/// Only a hung server takes this long, even on a crowded machine.
const START_LIMIT: Duration = Duration::from_secs(300);

pub(super) struct Process {
    child: Child,
    log: NamedTempFile,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().expect("a log file");
        let writer = || File::options().append(true).open(&log).expect("the log");
        let child = command
            .stdin(Stdio::piped())
            .stdout(writer())
            .stderr(writer())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
        Self { child, log }
    }

    fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(&self.log).expect("the log")).into_owned()
    }

    /// Polls `ready` with the log so far. The error is the log of a server that ended or hung.
    pub(super) fn wait_for<T>(&mut self, mut ready: impl FnMut(&str) -> Option<T>) -> Result<T, String> {
        let start = Instant::now();
        loop {
            let ended = self.child.try_wait().expect("the server's status").is_some();
            if ended || start.elapsed() > START_LIMIT {
                return Err(self.log());
            }
            if let Some(value) = ready(&self.log()) {
                return Ok(value);
            }
            std::thread::sleep(Duration::from_millis(200));
        }
    }

    /// The port of a server that chose its own and announces it on a line of its log.
    pub(super) fn announced_port(&mut self, before: &str) -> u16 {
        self.wait_for(|log| log.split_once(before)?.1.split_once('\n')?.0.trim().parse().ok())
            .unwrap_or_else(|log| panic!("the server did not start:\n{log}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Its data is thrown away, so there is nothing to shut down cleanly.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Distinct ports that were free a moment ago, for servers that cannot choose their own.
pub(super) fn free_ports<const N: usize>() -> [u16; N] {
    let listeners: [TcpListener; N] =
        std::array::from_fn(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a free port"));
    listeners.map(|listener| listener.local_addr().expect("its address").port())
}
