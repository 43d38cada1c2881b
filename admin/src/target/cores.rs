//! Taking turns at the processor.

use parking_lot::{Condvar, Mutex};

/// Runs at most one piece of work a core. More would all finish late, where these finish in turn and go on to
/// wait for the cloud while the rest compute.
#[derive(Default)]
pub(super) struct Cores {
    taken: Mutex<usize>,
    freed: Condvar,
}

struct Taken<'a>(&'a Cores);

impl Cores {
    pub(super) fn run<T>(&self, work: impl FnOnce() -> T) -> T {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        {
            let mut taken = self.taken.lock();
            self.freed.wait_while(&mut taken, |taken| *taken >= cores);
            *taken += 1;
        }
        let _taken = Taken(self);
        work()
    }
}

impl Drop for Taken<'_> {
    fn drop(&mut self) {
        *self.0.taken.lock() -= 1;
        self.0.freed.notify_one();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    #[test]
    fn every_core_is_used_and_no_more_even_when_work_panics() {
        let (cores, count) = (Cores::default(), std::thread::available_parallelism().unwrap().get());
        let (running, peak, all_busy) = (AtomicUsize::new(0), AtomicUsize::new(0), Barrier::new(count));
        let work = || {
            peak.fetch_max(running.fetch_add(1, SeqCst) + 1, SeqCst);
            all_busy.wait();
            running.fetch_sub(1, SeqCst);
            std::panic::resume_unwind(Box::new(()))
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..3 * count).map(|_| scope.spawn(|| cores.run::<()>(work))).collect();
            assert!(threads.into_iter().all(|thread| thread.join().is_err()));
        });
        assert_eq!(peak.load(SeqCst), count);
    }
}
