//! Updating one stack, and never beyond what was confirmed.

use anyhow::{Result, bail, ensure};
use engine::{Op, Operation, Outcome, State, Step};
use utils::program::Alias;
use utils::{Problem, Problems, StackId};

use super::approval::Approved;
use super::plan_file::OVERTAKEN;
use super::preview::check_imports;
use super::turn::{Turn, locked};
use super::{Session, Standing};

const MOST_ROUNDS: usize = 4;

impl Session<'_> {
    /// `approved` is what the user confirmed for it, if it needs consent.
    pub(super) fn update_stack(
        &self,
        turn: &mut Turn<'_>,
        approved: Option<Approved<'_>>,
        only_changed: bool,
    ) -> Result<()> {
        let id = turn.id;
        if only_changed && self.replacements(id, self.deployed(id)?.as_deref())?.is_empty() {
            let (standing, why) = self.standing(id)?;
            if standing == Standing::Current {
                return turn.leave(why);
            }
        }
        // A real provider can add an input that its preview lacked, which stops an update that is held to a plan.
        // Each further round is previewed against the same approval.
        let mut round = 1;
        while let Some(outcome) = self.update_once(turn, approved)? {
            if round == MOST_ROUNDS || !outcome.left_its_plan() || self.shared.interrupt.is_raised() {
                return turn.accept(&outcome);
            }
            turn.add_steps(&outcome);
            round += 1;
        }
        Ok(())
    }

    /// `None` if the plan file was already carried out.
    fn update_once(&self, turn: &mut Turn<'_>, approved: Option<Approved<'_>>) -> Result<Option<Outcome>> {
        let id = turn.id;
        let state = self.fresh_state(id)?;
        if let Some(file) = &self.recorded {
            ensure!(!file.is_overtaken(id, state.as_deref()), OVERTAKEN);
            if file.made(state.as_deref()) && state.as_ref().is_some_and(|state| !state.is_unfinished()) {
                return turn.leave("this plan file was already deployed").map(|()| None);
            }
        }
        if let Some(state) = &state {
            Problems::check(self.superseded_version(id, state)?)?;
        }
        self.target.check_synced(&self.catalog, id)?;
        let pulumi = self.target.ready(id)?;
        let job = self.job(id, state.as_deref())?;
        let mut replace = self.replacements(id, state.as_deref())?;
        // A retry must not replace again what the first attempt did.
        replace.retain(|urn| turn.report.steps.iter().all(|step| step.urn != *urn || step.op != Op::Replace));

        let folder = tempfile::tempdir()?;
        // With nothing deployed there is nothing to damage, so the second preview is saved.
        let at_risk = state.as_ref().is_some_and(|state| state.declared().next().is_some());
        let bound = approved.filter(|approved| at_risk || approved.is_exact());
        let plan = bound.is_some().then(|| folder.path().join("plan.json"));
        let preview = Operation::Preview { job: &job, replace: &replace, plan: plan.as_deref() };
        if bound.is_some() || self.will_import(id, state.as_deref())? {
            let outcome = turn.operate(&pulumi, preview, false)?;
            turn.check(&outcome)?;
            check_imports(&outcome)?;
            refuse_unapproved(
                bound.iter().flat_map(|approved| approved.exceeded_by(&outcome.steps)).collect(),
            )?;
        }

        let mut outcome = turn.operate(
            &pulumi,
            Operation::Up { job: &job, replace: &replace, plan: plan.as_deref() },
            true,
        )?;
        let noted = self.note_exports(turn, outcome.exports.as_ref());
        self.target.states.forget(&pulumi);
        if outcome.did_less_than_planned() {
            let again =
                turn.operate(&pulumi, Operation::Preview { job: &job, replace: &[], plan: None }, false)?;
            if again.errors.is_empty() && again.steps.is_empty() {
                outcome.errors.clear();
            }
        }
        if let Err(error) = noted {
            outcome.errors.push(format!("{error:#}"));
        }
        Ok(Some(outcome))
    }

    /// The state as it is now, which may differ from when the run began. Fails if the stack is locked or damaged.
    pub(super) fn fresh_state(&self, id: &StackId) -> Result<Option<std::sync::Arc<State>>> {
        let reader = self.target.reader(id)?;
        let known = self.target.states.get(&reader)?;
        let now = reader.state()?;
        let hash = |state: Option<&State>| state.and_then(|state| state.stored_hash.clone());
        if hash(now.as_ref()).is_none() || hash(now.as_ref()) != hash(known.as_deref()) {
            self.target.states.replace(&reader, now);
        }
        let state = self.target.states.get(&reader)?;
        let damaged = state.as_ref().is_some_and(|state| !state.pending_operations.is_empty());
        let locks = if damaged { reader.locks() } else { reader.visible_locks().unwrap_or_default() };
        if !locks.is_empty() {
            return Err(locked(&locks, id));
        }
        Problems::check(state.as_deref().and_then(|state| super::guards::pending_operations(id, state)))?;
        Problems::check(state.as_deref().and_then(|state| crate::split::refusal(id, state)))?;
        Ok(state)
    }

    fn will_import(&self, id: &StackId, state: Option<&State>) -> Result<bool> {
        let program = &self.catalog.snapshot(id)?.program;
        let is_new = |name: &str, import: &str| {
            let urn = engine::urn::declared(&id.to_string(), program, name, &Alias::default());
            state.is_none_or(|state| state.declared().all(|known| known.urn != urn || known.id != import))
        };
        Ok(program
            .resources
            .iter()
            .any(|(name, resource)| resource.import.as_ref().is_some_and(|id| is_new(name, id))))
    }
}

pub(super) fn refuse_unapproved(steps: Vec<&Step>) -> Result<()> {
    if steps.is_empty() {
        return Ok(());
    }
    let steps: Vec<_> = steps.iter().map(|step| format!("{} `{}`", step.op.verb(), step.name)).collect();
    bail!(
        Problem::new(format!("it would now {}, which the confirmed preview did not show", steps.join(", ")))
            .hint("preview again and confirm that")
    )
}
