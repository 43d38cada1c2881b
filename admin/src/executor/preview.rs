//! Previewing stacks in order.

use anyhow::Result;
use engine::Outcome;
use parking_lot::Mutex;
use utils::Problems;

use super::{Engine, Executor};
use crate::planner::deploy::RunPlan;
use crate::planner::deployed::Deployed;
use crate::planner::facts::Stack;
use crate::planner::guards::steps;
use crate::planner::outcome::{Ending, Outcomes};
use crate::planner::update::{self, Next};
use crate::report::ui::Phase;

impl<E: Engine> Executor<'_, E> {
    /// The preview of a guarded stack saves its plan, so that its update may need no second one.
    pub fn preview(&self, plan: &RunPlan, deployed: &Deployed) -> Outcomes {
        let earlier = Mutex::new(Outcomes::new());
        self.each_stack(Phase::Preview, plan, |stack, outcome| {
            let next = update::next_preview(self.facts, stack, deployed, &earlier.lock())?;
            match next {
                Next::Leave(why) => outcome.ending = Ending::LeftAlone(why.to_owned()),
                Next::Run(mut intent) => {
                    intent.is_planned &= plan.guarded.contains(&stack.id);
                    let state = deployed.stored(stack)?;
                    let previewed = self.engine.preview(stack, state, &intent, true)?;
                    outcome.add_steps(&previewed.steps);
                    self.check_preview(stack, &previewed)?;
                    outcome.compare(stack, state, previewed.exports.as_ref());
                    outcome.basis = update::basis(stack, deployed).filter(|_| intent.is_planned);
                }
            }
            earlier.lock().insert(stack.id.clone(), outcome.clone());
            Ok(())
        })
    }

    pub(super) fn check_preview(&self, stack: &Stack, previewed: &Outcome) -> Result<()> {
        self.check(stack, previewed)?;
        Ok(Problems::check(previewed.mismatched_imports.first().map(steps::mismatched_import))?)
    }
}
