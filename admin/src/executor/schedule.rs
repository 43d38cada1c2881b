//! Running tasks in parallel, each as soon as those before it have ended.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use engine::ReadyQueue;

/// How a task ended. Every task ends in exactly one of these ways.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Succeeded,
    Failed,
    /// It never started, because this earlier task failed.
    Blocked(usize),
    /// It never started, because the run was stopping.
    Cancelled,
}

pub struct Limits<'a> {
    pub jobs: usize,
    pub fail_fast: bool,
    pub is_interrupted: &'a dyn Fn() -> bool,
}

/// `after[task]` lists the tasks that must succeed first; each is smaller than `task`. `work` returns whether it
/// succeeded. `ended` is called once a task, on this thread.
pub fn schedule(
    after: &[Vec<usize>],
    limits: &Limits<'_>,
    work: impl Fn(usize) -> bool + Sync,
    mut ended: impl FnMut(usize, Ending),
) {
    let mut queue = ReadyQueue::new(after.iter().map(|earlier| earlier.iter().copied()).enumerate());
    let (sender, receiver) = mpsc::channel();
    let (mut running, mut failed) = (0, false);
    std::thread::scope(|scope| {
        loop {
            while running < limits.jobs.max(1) && !(failed && limits.fail_fast) && !(limits.is_interrupted)()
            {
                let Some(task) = queue.pop() else { break };
                let (sender, work) = (sender.clone(), &work);
                // A panic must not leave this loop waiting, with other engines still running.
                scope.spawn(move || {
                    sender.send((task, catch_unwind(AssertUnwindSafe(|| work(task))).unwrap_or(false)))
                });
                running += 1;
            }
            let Some((task, succeeded)) = (running > 0).then(|| receiver.recv().ok()).flatten() else {
                break;
            };
            running -= 1;
            failed |= !succeeded;
            ended(task, if succeeded { Ending::Succeeded } else { Ending::Failed });
            match succeeded {
                true => queue.finish(task),
                false => queue
                    .abandon(task)
                    .into_iter()
                    .for_each(|follower| ended(follower, Ending::Blocked(task))),
            }
        }
    });
    queue.open().for_each(|task| ended(task, Ending::Cancelled));
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
    use std::sync::{Barrier, Mutex};

    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    /// For each task, the earlier ones that it waits for and whether it fails.
    fn tasks() -> impl Strategy<Value = Vec<(Vec<usize>, bool)>> {
        let task = (prop::collection::btree_set(0..24usize, 0..4), prop::bool::weighted(0.15));
        prop::collection::vec(task, 0..24).prop_map(|tasks| {
            let earlier = |(index, (after, fails)): (usize, (BTreeSet<usize>, bool))| {
                (after.range(..index).copied().collect(), fails)
            };
            tasks.into_iter().enumerate().map(earlier).collect()
        })
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn order_the_job_limit_and_one_ending_each(tasks in tasks(), jobs in 1..6usize, fail_fast: bool, stop_after in 0..48usize) {
            let after: Vec<_> = tasks.iter().map(|(after, _)| after.clone()).collect();
            let (done, early) = (Mutex::new(BTreeSet::new()), Mutex::new(Vec::new()));
            let (running, peak, started) = (AtomicUsize::new(0), AtomicUsize::new(0), AtomicUsize::new(0));
            let mut endings = vec![Vec::new(); tasks.len()];
            let work = |task: usize| {
                started.fetch_add(1, SeqCst);
                peak.fetch_max(running.fetch_add(1, SeqCst) + 1, SeqCst);
                if !after[task].iter().all(|before| done.lock().unwrap().contains(before)) {
                    early.lock().unwrap().push(task);
                }
                std::thread::yield_now();
                done.lock().unwrap().extend((!tasks[task].1).then_some(task));
                running.fetch_sub(1, SeqCst);
                !tasks[task].1
            };
            let limits = Limits { jobs, fail_fast, is_interrupted: &|| started.load(SeqCst) >= stop_after };
            schedule(&after, &limits, work, |task, ending| endings[task].push(ending));

            prop_assert_eq!(early.into_inner().unwrap(), Vec::<usize>::new());
            prop_assert!(peak.load(SeqCst) <= jobs);
            prop_assert!(started.load(SeqCst) <= stop_after + jobs);
            prop_assert!(endings.iter().all(|endings| endings.len() == 1));
            let ending = |task: usize| endings[task][0];
            let any_failed = (0..tasks.len()).any(|task| ending(task) == Ending::Failed);
            for (task, (after, fails)) in tasks.iter().enumerate() {
                let blocked = after.iter().any(|before| matches!(ending(*before), Ending::Failed | Ending::Blocked(_)));
                match ending(task) {
                    Ending::Succeeded => prop_assert!(!blocked && !fails),
                    Ending::Failed => prop_assert!(!blocked && *fails),
                    Ending::Blocked(cause) => prop_assert!(blocked && ending(cause) == Ending::Failed),
                    Ending::Cancelled => prop_assert!(!blocked && ((fail_fast && any_failed) || started.load(SeqCst) >= stop_after)),
                }
            }
        }
    }

    #[test]
    fn a_task_does_not_wait_for_the_rest_of_the_wave_before_it() {
        // Task 0 can end only while task 2 runs, so a scheduler that worked in waves would never return.
        let meeting = Barrier::new(2);
        let mut endings = Vec::new();
        let work = |task: usize| task == 1 || (meeting.wait(), true).1;
        let limits = Limits { jobs: 2, fail_fast: false, is_interrupted: &|| false };
        schedule(&[vec![], vec![], vec![1]], &limits, work, |_, ending| endings.push(ending));
        assert_eq!(endings, [Ending::Succeeded; 3]);
    }
}
