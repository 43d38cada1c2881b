//! Independent pieces of work, a few at a time.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Runs `work` on every item, a few at a time, and returns the results in order.
pub fn each<T: Sync, R: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        items.get(index).map(|item| (index, work(item)))
    };
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let spawn = |_| scope.spawn(|| std::iter::from_fn(&take).collect::<Vec<_>>());
        let workers: Vec<_> = (0..jobs.max(1).min(items.len())).map(spawn).collect();
        workers
            .into_iter()
            .flat_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
