//! Stopping engines without losing state.
//!
//! One SIGINT makes Pulumi finish the steps in flight, save, and free its lock. A second makes it drop them.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex, MutexGuard};
use rustix::process::{Pid, Signal, kill_process};

/// Whether the user asked to stop, and the engines to tell. Clones share it.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<(Mutex<Running>, Condvar)>);

#[derive(Default)]
struct Running {
    raised: bool,
    engines: BTreeMap<u32, Phase>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Before its first event and after its last, an engine holds its lock but has no signal handler.
    Deaf,
    Listening,
    Told,
}

impl Interrupt {
    fn running(&self) -> MutexGuard<'_, Running> {
        self.0.0.lock()
    }

    /// Sends each engine one SIGINT, now or as soon as it can take one. Raising it again does nothing.
    pub fn raise(&self) {
        let mut running = self.running();
        running.raised = true;
        running.tell();
        self.0.1.notify_all();
    }

    /// Sends each engine another SIGINT, which can leave a lock and pending operations.
    pub fn escalate(&self) {
        self.running().engines.keys().copied().for_each(send_sigint);
    }

    pub fn is_raised(&self) -> bool {
        self.running().raised
    }

    /// Waits, but no longer than until it is raised.
    pub fn sleep(&self, time: Duration) {
        self.0.1.wait_while_for(&mut self.running(), |running| !running.raised, time);
    }

    pub(crate) fn set_listening(&self, pid: u32, listening: bool) {
        let mut running = self.running();
        let phase = running.engines.entry(pid).or_insert(Phase::Deaf);
        if *phase != Phase::Told {
            *phase = if listening { Phase::Listening } else { Phase::Deaf };
        }
        running.tell();
    }

    /// Call it before the process is reaped, when its id could be reused.
    pub(crate) fn forget(&self, pid: u32) {
        self.running().engines.remove(&pid);
    }
}

impl Running {
    fn tell(&mut self) {
        for (pid, phase) in
            self.engines.iter_mut().filter(|(_, phase)| self.raised && **phase == Phase::Listening)
        {
            send_sigint(*pid);
            *phase = Phase::Told;
        }
    }
}

fn send_sigint(pid: u32) {
    if let Some(pid) = i32::try_from(pid).ok().and_then(Pid::from_raw) {
        // It may have just ended.
        let _ = kill_process(pid, Signal::INT);
    }
}
