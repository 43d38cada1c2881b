//! What a fence means for the other stacks of its environment.

use engine::state::StateResource;
use engine::{Op, Step};
use utils::Problem;

use crate::moves::records;
use crate::planner::deployed::{Deployed, Unreadable};
use crate::planner::facts::{Facts, Stack};
use crate::report::text::names;

/// Whether [`awaits_a_split`] needs the other states to judge these steps of a deployed stack.
pub(crate) fn may_copy_a_foreign_resource(facts: &Facts, steps: &[Step]) -> bool {
    !facts.surroundings.foreign.is_empty() && steps.iter().any(|step| step.op == Op::Create)
}

/// Refuses to create what a split may be meant to bring, which would build it a second time. A split may rename
/// resources, so before a stack's first deploy it is enough that a fenced stack has one of the same type.
pub(crate) fn awaits_a_split(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
    steps: &[Step],
) -> Result<Option<Problem>, Unreadable> {
    let id = &stack.id;
    if facts.request.allowed.despite_orphans {
        return Ok(None);
    }
    let is_first_deploy = deployed.state(stack)?.is_none();
    let creates: Vec<_> = steps.iter().filter(|step| step.op == Op::Create).collect();
    // The search below looks at every state, which is too slow to do for each unchanged stack of a large run.
    if creates.is_empty() {
        return Ok(None);
    }
    for (name, state) in deployed.states_for(stack).readable() {
        if name == id.to_string()
            || !matches!(records::fence(state), Ok(Some(fence)) if fence.env == id.env())
        {
            continue;
        }
        let is_alike = |step: &&Step| {
            let is_it =
                |it: &StateResource| it.token == step.token && (is_first_deploy || it.name() == step.name);
            state.owned().any(is_it)
        };
        let alike = names(creates.iter().copied().filter(is_alike).map(|step| &step.name));
        if !alike.is_empty() {
            let fault = format!("it would create {alike}, which the fenced `{name}` may have already");
            return Ok(Some(Problem::new(fault).in_stack(id).hint(format!(
                "to take that over: cargo xtask split {name} {id}\nif it really is new, add --despite-orphans"
            ))));
        }
    }
    Ok(None)
}
