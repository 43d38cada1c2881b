//! The guards that every command shares, before it changes a stack's state.

use utils::{Problem, Problems};

use super::deployed::{Deployed, Unreadable};
use super::facts::{Facts, Stack};
use super::guards::{history, moves};
use crate::moves::records;

/// What stops any command from changing the stack's state.
pub(crate) fn of_any_change(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
) -> Result<Vec<Problem>, Unreadable> {
    let state = deployed.stored(stack)?;
    let mut problems =
        Vec::from_iter(history::left_by_a_killed_run(&stack.id, state, deployed.locks(&stack.id)));
    problems.extend(state.and_then(|state| records::refusal(&stack.id, state)));
    problems.extend(state.and_then(|state| history::belongs_to_others(facts, stack, state)));
    problems.extend(moves::has_yet_to_hand_over(facts, stack, deployed)?);
    Ok(problems)
}

/// Checks [`of_any_change`] at the stack's turn, when no other run holds its lock and so none can be at work.
pub(crate) fn at_its_turn(facts: &Facts, stack: &Stack, now: &Deployed) -> anyhow::Result<()> {
    Ok(Problems::check(of_any_change(facts, stack, now)?)?)
}
