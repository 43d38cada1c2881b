//! Finding the declared moves that concern a run, and bringing the stack at the other end of each into it.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use utils::{Problem, StackId};

use super::gather::Gathered;
use crate::planner::declared_moves::DeclaredMoves;
use crate::planner::deployed::Deployed;
use crate::planner::moves;
use crate::planner::order::Chosen;
use crate::select::require;
use crate::state::Reach;
use crate::{Need, Selection};

/// Returns whether it added any stack.
pub(super) fn add_partners(
    gathered: &mut Gathered<'_>,
    deployed: &mut Deployed,
    selection: &Selection,
    chosen: &mut Chosen,
) -> Result<bool> {
    let (ui, before) = (gathered.invocation.ui, chosen.len());
    loop {
        let is_moving = gathered.facts.stacks.values().any(|stack| moves::may_be_moving(stack, deployed));
        if is_moving {
            // A snapshot may be behind the code that takes a resource over, which would then be deleted.
            gathered.catalog.build_all(ui)?;
            gathered.facts.in_code = gathered.catalog.ids().cloned().collect();
        }
        add_declarations(gathered, deployed, is_moving)?;
        let more = moves::partners(&gathered.facts, deployed);
        if more.is_empty() {
            return Ok(chosen.len() > before);
        }
        let excluded = selection.excludes(&gathered.catalog.workspace)?;
        for (id, reason) in &more {
            if excluded.iter().any(|pattern| pattern.matches(id)) {
                bail!(
                    Problem::new(format!("it is excluded, but {reason}"))
                        .in_stack(id)
                        .hint("exclude both, or neither")
                );
            }
            ui.note(format!("Adding {id}: {reason}."));
        }
        require(&mut gathered.catalog, &more, Need::Code, ui)?;
        gathered.add(more.keys(), deployed, Reach::Upstreams)?;
        chosen.extend(more);
    }
}

/// Notes what the stacks of the run declare, or with `everywhere` all of their environments, and reads the states
/// at both ends.
pub(super) fn add_declarations(
    gathered: &mut Gathered<'_>,
    deployed: &mut Deployed,
    everywhere: bool,
) -> Result<()> {
    let (catalog, stacks) = (&gathered.catalog, &gathered.facts.stacks);
    let envs: BTreeSet<_> = stacks.keys().map(StackId::env).collect();
    let ids =
        catalog.ids().filter(|id| if everywhere { envs.contains(id.env()) } else { stacks.contains_key(id) });
    let declared = DeclaredMoves::of(ids, |id| Some(&catalog.snapshot(id).ok()?.program));

    let mut ends: BTreeSet<_> = declared.stacks().cloned().collect();
    // A stack may be the last reader of one that a move emptied.
    for stack in stacks.values() {
        let reads =
            deployed.state(stack).ok().flatten().map(|it| it.reads(stack.id.project())).unwrap_or_default();
        let dropped = reads.iter().filter(|read| !stack.program().reads.contains_key(&read.stack));
        ends.extend(dropped.filter_map(|read| read.stack.parse().ok()).filter(|id| !catalog.contains(id)));
    }
    for env in envs {
        let names: Vec<_> = ends.iter().filter(|id| id.env() == env).map(StackId::to_string).collect();
        let Some(stack) = stacks.values().find(|it| it.id.env() == env).filter(|_| !names.is_empty()) else {
            continue;
        };
        let states = deployed.backends.entry(stack.backend.clone()).or_default();
        gathered.store().load(states, &gathered.target.reader(&stack.id)?, names.iter());
    }
    gathered.facts.moves = declared;
    Ok(())
}
