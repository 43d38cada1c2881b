//! Azure's rules for address ranges.

use utils::{Problem, Stack};

use crate::Cidr;

/// AKS keeps these for itself, in the network, the pod range and the service range alike.
const FORBIDDEN: [Cidr; 4] = [
    Cidr::constant([169, 254, 0, 0], 16),
    Cidr::constant([172, 30, 0, 0], 16),
    Cidr::constant([172, 31, 0, 0], 16),
    Cidr::constant([192, 0, 2, 0], 24),
];

const PRIVATE: [Cidr; 3] = [
    Cidr::constant([10, 0, 0, 0], 8),
    Cidr::constant([172, 16, 0, 0], 12),
    Cidr::constant([192, 168, 0, 0], 16),
];

/// A range, and what a message calls it.
pub(super) type Labelled = (&'static str, Cidr);

/// Reports a range that AKS reserves, or that overlaps one already in use.
#[track_caller]
pub(super) fn check_free(stack: &mut Stack, range: Labelled, taken: &[Labelled]) {
    check_apart(stack, range, &FORBIDDEN.map(|range| ("AKS's reserved range", range)));
    check_apart(stack, range, taken);
}

/// Reports a range that overlaps one already in use.
#[track_caller]
pub(super) fn check_apart(stack: &mut Stack, (label, range): Labelled, taken: &[Labelled]) {
    for (other_label, other) in taken.iter().filter(|(_, other)| other.overlaps(range)) {
        let problem = Problem::new(format!("{label} `{range}` overlaps {other_label} `{other}`"));
        stack.report(problem.hint("choose ranges that share no address"));
    }
}

/// Reports the private ranges in the allow list of a public endpoint.
#[track_caller]
pub(super) fn check_public(stack: &mut Stack, ranges: &[Cidr]) {
    for range in ranges.iter().filter(|range| PRIVATE.iter().any(|private| private.contains(**range))) {
        let problem =
            Problem::new(format!("`{range}` is a private range, which never reaches a public endpoint"));
        stack.report(problem.hint("give the public addresses that those clients leave from"));
    }
}

/// Reports an allow list that is too long.
#[track_caller]
pub(super) fn check_count(stack: &mut Stack, count: usize, most: usize) {
    if count > most {
        let problem = Problem::new(format!("Azure allows {most} ranges here, not {count}"));
        stack.report(problem.hint("merge some"));
    }
}
