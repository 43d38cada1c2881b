//! Updating stacks, never beyond what was confirmed, and making their deletes last.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use engine::receipt::Removal;
use engine::{Outcome, State, Step};
use utils::StackId;

use super::{Engine, Executor};
use crate::planner::approval::{Confirmed, Proposal};
use crate::planner::deploy::RunPlan;
use crate::planner::deployed::Deployed;
use crate::planner::facts::Stack;
use crate::planner::guards::{overtaken, steps};
use crate::planner::order::Order;
use crate::planner::outcome::{Ending, Outcomes, StackOutcome};
use crate::planner::readiness;
use crate::planner::update::{self, Intent, Purpose};
use crate::planner::waits::{self, Upcoming};
use crate::report::Wait;
use crate::report::ui::Phase;
use crate::state::Reach;

/// How often an update may leave its plan without having applied anything new.
const MOST_IDLE_ROUNDS: usize = 3;

impl<E: Engine> Executor<'_, E> {
    /// The moves come first. Upstreams are updated before their readers. The deletes that waited then follow, readers first.
    pub fn deploy(&self, proposal: &Proposal) -> Outcomes {
        let update = |purpose| {
            move |stack: &Stack, outcome: &mut StackOutcome| {
                self.update(stack, proposal.confirmed.get(&stack.id), purpose, outcome)
            }
        };
        let mut outcomes =
            self.each_stack(Phase::Deploy, &self.make_moves(&proposal.plan), update(Purpose::Change));
        outcomes.iter_mut().for_each(|(id, outcome)| self.after_failure(id, outcome));
        let mut tried = BTreeSet::new();
        loop {
            let free: BTreeSet<_> =
                self.no_longer_waiting(&mut outcomes).difference(&tried).cloned().collect();
            let stops =
                self.is_interrupted() || (self.pace.fail_fast && !outcomes.values().all(StackOutcome::is_ok));
            if stops || free.is_empty() {
                return outcomes;
            }
            for (id, finished) in
                self.each_stack(Phase::Delete, &RunPlan::of(Order::at_once(&free)), update(Purpose::Finish))
            {
                outcomes.entry(id).or_default().absorb(finished);
            }
            tried.extend(free);
        }
    }

    /// Makes the state true for the next preview.
    fn after_failure(&self, id: &StackId, outcome: &mut StackOutcome) {
        let (Ending::Failed(_), Some(stack)) = (&outcome.ending, self.facts.stacks.get(id)) else {
            return;
        };
        let Ok(mut now) = self.look(stack, Reach::Own) else { return };
        let last = now.state(stack).ok().flatten().and_then(State::deploy);
        if last.is_some_and(|last| self.facts.is_this_run(&last)) && !self.is_interrupted() {
            // If this fails, the next update tries it again.
            _ = self.read_back(stack, &mut now);
        }
    }

    /// A cloud may have rolled back what a failed step stored, and an update would then find nothing to do.
    fn read_back(&self, stack: &Stack, now: &mut Deployed) -> Result<()> {
        if let Some(state) = now.revealed(stack)?.filter(|state| state.half_applied().next().is_some()) {
            self.engine.read_back(stack, state)?;
            *now = self.look(stack, Reach::Upstreams)?;
        }
        Ok(())
    }

    /// Notes for each stack whose deletes wait whom they wait for now, and returns those that wait for nobody.
    fn no_longer_waiting(&self, outcomes: &mut Outcomes) -> BTreeSet<StackId> {
        let (mut now, mut free) = (Deployed::default(), BTreeSet::new());
        for (id, outcome) in outcomes.iter_mut().filter(|(_, it)| it.is_ok() && it.wait.is_some()) {
            let Some(stack) = self.facts.stacks.get(id) else { continue };
            match self.engine.read(&mut now, &[stack], Reach::Backend) {
                Ok(()) => outcome.wait = waits::of_state(self.facts, now.beside(stack), &id.to_string()),
                Err(error) => {
                    outcome.ending =
                        Ending::Failed(format!("cannot tell whether its deletes may go ahead: {error:#}"))
                }
            }
            let is_free =
                outcome.is_ok() && outcome.wait.as_ref().is_some_and(|wait| wait.readers.is_empty());
            free.extend(is_free.then(|| id.clone()));
        }
        free
    }

    /// A real provider can add an input that its preview lacked, which stops an update that is held to a plan.
    /// Each further round is previewed against the same confirmation.
    fn update(
        &self,
        stack: &Stack,
        confirmed: Option<&Confirmed>,
        purpose: Purpose,
        outcome: &mut StackOutcome,
    ) -> Result<()> {
        let mut idle_rounds = 0;
        loop {
            let mut now = self.look(stack, Reach::Upstreams)?;
            if let Some(why) =
                update::needless(self.facts, stack, &now)?.filter(|_| purpose == Purpose::Change)
            {
                outcome.ending = Ending::LeftAlone(why.to_owned());
                outcome.wait = now.state(stack)?.is_some_and(State::is_waiting).then(Wait::default);
                return Ok(());
            }
            let intent = self.prepare(stack, &mut now, confirmed, purpose, outcome)?;
            let updated = self.apply(stack, &now, &intent)?;
            let before = outcome.steps.len();
            outcome.add_steps(&updated.steps);
            outcome.compare(stack, now.stored(stack)?, updated.exports.as_ref());
            outcome.wait = updated.waits.then(Wait::default);
            idle_rounds += usize::from(outcome.steps.len() == before);
            if !updated.left_its_plan() || idle_rounds == MOST_IDLE_ROUNDS || self.is_interrupted() {
                return self.check(stack, &updated);
            }
        }
    }

    /// Runs the guards again, and previews the stack unless the confirmed preview still holds or none is needed.
    fn prepare(
        &self,
        stack: &Stack,
        now: &mut Deployed,
        confirmed: Option<&Confirmed>,
        purpose: Purpose,
        outcome: &mut StackOutcome,
    ) -> Result<Intent> {
        self.check_unlocked(stack, now)?;
        readiness::at_its_turn(self.facts, stack, now)?;
        self.read_back(stack, now)?;
        if update::has_late_claims(self.facts, stack, now) {
            self.engine.read(now, &[stack], Reach::Backend)?;
        }
        let intent = update::next_update(self.facts, stack, now, confirmed, purpose, &outcome.steps)?;
        if now.stored(stack)?.is_none() {
            self.engine.create(stack)?;
            *now = self.look(stack, Reach::Upstreams)?;
            overtaken::check_deploy(self.facts, stack, now.state(stack)?)?;
        }
        // A saved plan serves one attempt, which `outcome.basis` remembers.
        let basis = update::basis(stack, now).filter(|_| outcome.basis.is_none());
        let steps: Vec<Step> = match confirmed.filter(|it| basis.is_some() && it.basis == basis) {
            Some(confirmed) => confirmed.steps.clone(),
            None if intent.is_planned || update::will_import(stack, now.state(stack)?) => {
                let previewed = self.engine.preview(stack, now.stored(stack)?, &intent, false)?;
                self.check_preview(stack, &previewed)?;
                if steps::concern_others(&previewed.steps) {
                    self.engine.read(now, &[stack], Reach::Backend)?;
                }
                update::check_steps(self.facts, stack, now, confirmed, &previewed.steps)?;
                previewed.steps
            }
            None => Vec::new(),
        };
        outcome.basis = outcome.basis.take().or(basis);
        let retained =
            now.state(stack)?.map(|state| update::to_retain(stack, state, &steps)).unwrap_or_default();
        if !retained.is_empty() {
            self.engine.retain(stack, &retained)?;
        }
        Ok(intent)
    }

    fn apply(&self, stack: &Stack, now: &Deployed, intent: &Intent) -> Result<Outcome> {
        let (name, state) = (stack.id.to_string(), now.stored(stack)?);
        // The readers are looked for as late as can be. If they cannot be, the deletes wait.
        let may_delete = |removal: &Removal| {
            let is_unread = |now: Deployed| {
                waits::blockers(self.facts, now.beside(stack), &name, removal, &Upcoming::new()).is_empty()
            };
            state.is_none_or(|state| !state.may_be_read())
                || self.look(stack, Reach::Backend).is_ok_and(is_unread)
        };
        let mut updated = self.engine.update(stack, state, intent, &may_delete)?;
        if updated.did_less_than_planned() {
            let plain = Intent { replace: Vec::new(), is_planned: false, ..intent.clone() };
            let again = self.engine.preview(stack, state, &plain, false)?;
            if again.errors.is_empty() && again.steps.is_empty() {
                updated.errors.clear();
            }
        }
        if updated.waits && updated.errors.is_empty() {
            // To the engine this was a failure, so only the state can show that all else was saved.
            let is_saved = self.look(stack, Reach::Own)?.revealed(stack)?.is_some_and(State::is_waiting);
            ensure!(is_saved, "the engine did not save its new exports\nhint: deploy it again");
        }
        Ok(updated)
    }
}
