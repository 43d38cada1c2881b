//! A deploy runs in stages, so that `after` covers all of an environment's work: its moves, updates and deletes.

use std::collections::{BTreeMap, BTreeSet};

use utils::StackId;

use super::approval::Stopping;
use super::deploy::RunPlan;
use super::order::Order;
use super::outcome::{Ending, Outcomes, StackOutcome};
use crate::report::Transfer;

pub(crate) type Stage = BTreeSet<StackId>;

/// A stack is in the stage after those of the environments that it follows, and no earlier than what it reads.
pub(crate) fn of(order: &Order) -> Vec<Stage> {
    let (mut stages, mut numbers) = (Vec::<Stage>::new(), BTreeMap::new());
    for placed in order.stacks() {
        let reads = placed.after.iter().filter_map(|id| numbers.get(id).copied());
        let follows = placed.follows.iter().filter_map(|id| numbers.get(id).map(|number| number + 1));
        let number: usize = reads.chain(follows).max().unwrap_or_default();
        numbers.insert(&placed.stack, number);
        if number == stages.len() {
            stages.push(Stage::new());
        }
        stages[number].insert(placed.stack.clone());
    }
    stages
}

/// The stacks of the stage that will not run, because of how the earlier stages went.
pub(crate) fn skipped(order: &Order, stage: &Stage, earlier: &Outcomes, stopping: Stopping) -> Outcomes {
    let has_failed = |outcome: &StackOutcome| matches!(outcome.ending, Ending::Failed(_));
    let mut skipped = Outcomes::new();
    for placed in order.stacks().iter().filter(|placed| stage.contains(&placed.stack)) {
        let mut before = placed.after.union(&placed.follows);
        let blocked = before.find_map(|id| match &earlier.get(id).or_else(|| skipped.get(id))?.ending {
            Ending::Failed(_) => Some(format!("{id} failed")),
            Ending::Skipped(why) => Some(why.clone()),
            Ending::Done | Ending::LeftAlone(_) => None,
        });
        let why = match blocked {
            Some(why) => why,
            None if stopping.is_interrupted => "interrupted".to_owned(),
            None if stopping.fails_fast && earlier.values().any(has_failed) => {
                "another stack failed, with --fail-fast".to_owned()
            }
            None => continue,
        };
        skipped.insert(placed.stack.clone(), Ending::Skipped(why).into());
    }
    skipped
}

/// Takes out of `open` the moves to make before the stage's updates. An environment's moves build on each other, so
/// they are all made just before the first of their stacks is updated.
pub(crate) fn take_due_moves(plan: &RunPlan, stage: &Stage, open: &mut Vec<Transfer>) -> Vec<Transfer> {
    let will_run = |id: &StackId| {
        stage.contains(id) && !plan.decided.get(id).is_some_and(|it| matches!(it.ending, Ending::Skipped(_)))
    };
    let is_due = |transfer: &mut Transfer| {
        let mut moving = plan.moving().filter(|id| id.env() == transfer.to.env()).peekable();
        // Settling a move that was stopped may change only stacks outside the run.
        match moving.peek() {
            Some(_) => moving.any(will_run),
            None => stage.iter().any(|id| id.env() == transfer.to.env() && will_run(id)),
        }
    };
    open.extract_if(.., is_due).collect()
}

/// Those of the `due` stacks that may make their deletes now. A stack waits while one in an environment that it follows
/// has deletes due, and makes none if one there has failed or was skipped.
pub(crate) fn may_delete_now(
    order: &Order,
    due: &BTreeSet<StackId>,
    outcomes: &Outcomes,
) -> BTreeSet<StackId> {
    let is_done = |id: &StackId| !due.contains(id) && outcomes.get(id).is_some_and(StackOutcome::is_ok);
    let ready = order.stacks().iter().filter(|it| due.contains(&it.stack) && it.follows.iter().all(is_done));
    ready.map(|placed| placed.stack.clone()).collect()
}
