//! Bringing into a run the stacks that the planner says must join it.

use std::collections::BTreeSet;

use anyhow::Result;
use utils::StackId;
use utils::program::Program;

use crate::moves::declared::DeclaredMoves;
use crate::planner::deployed::Deployed;
use crate::planner::facts::{Facts, Stack};
use crate::planner::joining::{self, Joining, Reason};
use crate::planner::moves;
use crate::planner::order::Chosen;
use crate::planner::pattern::StackPattern;
use crate::report::Action;
use crate::report::ui::Ui;

/// Where the facts of a run come from. The tests have a workspace that is only values.
pub(super) trait Gather {
    fn facts(&self) -> &Facts;

    fn facts_mut(&mut self) -> &mut Facts;

    /// Builds these stacks, adds them to the facts, and reads their states and those of their upstreams.
    fn join(&mut self, stacks: &Chosen, deployed: &mut Deployed) -> Result<()>;

    /// Builds every project, and notes in the facts which stacks there are and which cannot be described.
    fn build_everything(&mut self) -> Result<()>;

    /// The program of any stack of the code, unless it cannot be described.
    fn program(&self, id: &StackId) -> Option<&Program>;

    /// Reads the states of other stacks on the backend of this one.
    fn read_others(&self, deployed: &mut Deployed, stack: &Stack, names: &[String]) -> Result<()>;
}

/// Adds to `chosen` until no more stacks must join. Returns those that joined only because another reads them.
pub(super) fn add_joining_stacks(
    gather: &mut impl Gather,
    deployed: &mut Deployed,
    chosen: &mut Chosen,
    excluded: &[StackPattern],
    action: Action,
    ui: &dyn Ui,
) -> Result<BTreeSet<StackId>> {
    let mut only_read = BTreeSet::new();
    loop {
        // A preview can do without an upstream, whose exports are then unknown.
        let mut joining = match action {
            Action::Deploy => joining::missing_upstreams(gather.facts(), deployed),
            _ => Joining::new(),
        };
        if joining.is_empty() {
            find_moves(gather, deployed)?;
            joining = joining::other_ends_of_moves(gather.facts(), deployed);
        }
        if joining.is_empty() {
            return Ok(only_read);
        }
        joining::check_not_excluded(&joining, excluded)?;
        let mut more = Chosen::new();
        for (id, reason) in joining {
            ui.note(format!("Adding {id}: {}.", reason.sentence()));
            if matches!(reason, Reason::ReadBy(_)) {
                only_read.insert(id.clone());
            }
            more.insert(id, reason.in_short());
        }
        gather.join(&more, deployed)?;
        chosen.extend(more);
    }
}

/// Notes in the facts the declared moves that may concern the run, and reads the states at both ends.
pub(super) fn find_moves(gather: &mut impl Gather, deployed: &mut Deployed) -> Result<()> {
    let looks_everywhere = gather.facts().stacks.values().any(|stack| moves::may_be_moving(stack, deployed));
    if looks_everywhere {
        // A snapshot may be behind the code that takes a resource over, which would then be deleted.
        gather.build_everything()?;
    }
    let facts = gather.facts();
    let envs: BTreeSet<_> = facts.stacks.keys().map(StackId::env).collect();
    let is_looked_at =
        |id: &&StackId| facts.stacks.contains_key(id) || (looks_everywhere && envs.contains(id.env()));
    let declared = DeclaredMoves::of(facts.in_code.iter().filter(is_looked_at), |id| gather.program(id));

    let mut ends: BTreeSet<_> = declared.stacks().cloned().collect();
    if looks_everywhere && !declared.arrivals.is_empty() {
        // A resource may still be in a stack that an earlier move should have taken it from.
        ends.extend(facts.in_code.iter().filter(is_looked_at).cloned());
    }
    ends.extend(moves::may_lose_their_last_reader(facts, deployed));
    for env in envs {
        let names: Vec<_> = ends.iter().filter(|id| id.env() == env).map(StackId::to_string).collect();
        if let Some(stack) = facts.stacks.values().find(|stack| stack.id.env() == env)
            && !names.is_empty()
        {
            gather.read_others(deployed, stack, &names)?;
        }
    }
    gather.facts_mut().moves = declared;
    Ok(())
}
