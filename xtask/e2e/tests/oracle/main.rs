//! One Pulumi stack is the specification of many. See "The oracle" in docs/performance.md.
//!
//! `MICROSTACK_ORACLE_SEEDS=100..200` chooses the histories.

#![allow(clippy::expect_used, clippy::panic, clippy::print_stderr, clippy::unwrap_used)]

mod cloud;
mod edits;
mod history;
mod model;
mod play;
mod programs;
#[allow(dead_code)]
#[path = "../soak/recovery.rs"]
mod recovery;
#[allow(dead_code)]
#[path = "../soak/signals.rs"]
mod signals;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use history::History;
use play::Players;

fn seeds() -> Range<u64> {
    let seeds = std::env::var("MICROSTACK_ORACLE_SEEDS").unwrap_or_else(|_| "0..6".to_owned());
    let (first, end) = seeds.split_once("..").expect("seeds are written as 0..100");
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn many_stacks_lose_no_more_than_one_and_end_with_the_same_cloud() {
    let mut failed = Vec::new();
    for seed in seeds() {
        let (history, mut players) = (History::from_seed(seed), Players::new());
        if catch_unwind(AssertUnwindSafe(|| players.play(&history))).is_ok() {
            eprintln!("seed {seed}: the same");
        } else {
            eprintln!("seed {seed}: FAILED\n{history}\n{}", players.transcript());
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

#[test]
fn the_histories_have_every_kind_of_edit() {
    let commits = (0..200).flat_map(|seed| History::from_seed(seed).commits);
    let made: Vec<_> = commits.flat_map(|commit| commit.edits).collect();
    for edit in edits::Edit::ALL.into_iter().chain([edits::Edit::Revert]) {
        assert!(made.contains(&edit), "no history has {edit:?}");
    }
}
