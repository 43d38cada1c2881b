//! Destroying stacks.

use anyhow::Result;
use engine::{Amendment, Operation, Pulumi, State};
use utils::Problems;

use super::{Executor, PulumiEngine};
use crate::planner::approval::Proposal;
use crate::planner::facts::Stack;
use crate::planner::outcome::{Ending, Outcomes};
use crate::planner::{destroy, readiness};
use crate::report::ui::Phase;
use crate::state::Reach;

impl Executor<'_, PulumiEngine<'_>> {
    /// `removes` also drops each emptied stack from the backend.
    pub fn destroy(&self, proposal: &Proposal, removes: bool) -> Outcomes {
        self.each_stack(Phase::Destroy, &proposal.plan, |stack, outcome| {
            let mut now = self.look(stack, Reach::Own)?;
            self.check_unlocked(stack, &mut now)?;
            readiness::at_its_turn(self.facts, stack, &now)?;
            now.revealed(stack)?;
            let Some(state) = now.stored(stack)? else {
                outcome.ending = Ending::LeftAlone("it was never deployed".to_owned());
                return Ok(());
            };
            let confirmed = proposal.confirmed.get(&stack.id).cloned().unwrap_or_default();
            confirmed.check(&destroy::deletions(state), None)?;
            let detached = self.engine.store.target.detached(&stack.id)?;
            if state.resources.is_empty() {
                outcome.ending = Ending::LeftAlone("it has no resources".to_owned());
            } else {
                self.shut_out_readers(stack, state, &detached.pulumi)?;
                let destroyed = self.engine.operate(
                    &stack.id,
                    Some(state),
                    &detached.pulumi,
                    Operation::Destroy,
                    true,
                )?;
                outcome.add_steps(&destroyed.steps);
                self.check(stack, &destroyed)?;
                outcome.differs = true;
            }
            if removes {
                detached.pulumi.remove()?;
                outcome.notes.push("removed from the backend; its stack file and secrets stay".to_owned());
            }
            Ok(())
        })
    }

    /// Withdraws the exports and only then looks for readers, so that a new one either fails or is seen.
    fn shut_out_readers(&self, stack: &Stack, state: &State, pulumi: &Pulumi) -> Result<()> {
        let before =
            (!state.outputs().is_empty()).then(|| pulumi.amend(Amendment::Destroying)).transpose()?;
        let check = || {
            Ok(Problems::check(destroy::still_read(stack, &self.look(stack, Reach::Backend)?, |_| false)?)?)
        };
        check().or_else(|error| before.iter().try_for_each(|before| pulumi.import(before)).and(Err(error)))
    }
}
