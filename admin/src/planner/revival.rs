//! Bringing an old copy back into use, when a change that replaced it is reverted before it was deleted.
//!
//! Only a provider knows which inputs force a replacement. So each old copy is tried: the stack is previewed as if
//! the copy were back, and it fits if the engine would then not replace it.

use engine::dependencies::Dependencies;
use engine::state::StateResource;
use engine::{Op, Revival, State, Step};

/// A resource that the preview would make anew, although it has old copies.
struct Candidate<'a> {
    step: &'a Step,
    /// The copies that are still to be tried. The last one is the newest, and is on trial.
    copies: Vec<&'a StateResource>,
}

pub(crate) struct Search<'a> {
    state: &'a State,
    candidates: Vec<Candidate<'a>>,
}

impl<'a> Search<'a> {
    /// `steps` are those of an ordinary preview.
    pub fn new(state: &'a State, steps: &'a [Step]) -> Self {
        let mut candidates = Vec::new();
        for step in steps.iter().filter(|step| makes_anew(step)) {
            let is_its_copy = |it: &&StateResource| {
                it.delete && (it.urn == step.urn || Some(&it.urn) == step.former_urn.as_ref())
            };
            let mut copies: Vec<_> = state.declared().filter(is_its_copy).collect();
            copies.sort_by_key(|copy| &copy.created);
            if !copies.is_empty() {
                candidates.push(Candidate { step, copies });
            }
        }
        Self { state, candidates }
    }

    /// The copies to try next, if any are left.
    pub fn trial(&self) -> Option<Vec<Revival>> {
        if self.candidates.is_empty() {
            return None;
        }
        let revival = |Candidate { step, copies }: &Candidate<'_>| {
            let displaces = match step.op {
                Op::Replace => Some(step.former_urn.clone().unwrap_or_else(|| step.urn.clone())),
                _ => None,
            };
            Some(Revival { copy: copies.last()?.origin(), urn: step.urn.clone(), displaces })
        };
        self.candidates.iter().map(revival).collect()
    }

    /// Takes the steps of the trial's preview. If every copy fits, it returns the steps to show. Otherwise it
    /// moves on from those that do not.
    pub fn judge(&mut self, steps: &[Step]) -> Option<Vec<Step>> {
        let is_made_anew = |urn: &str| steps.iter().any(|step| step.urn == urn && makes_anew(step));
        let misfits: Vec<&str> =
            self.candidates.iter().map(|it| it.step.urn.as_str()).filter(|urn| is_made_anew(urn)).collect();
        if misfits.is_empty() {
            return Some(self.with_revivals(steps));
        }
        // A copy may fail to fit only because one that it depends on does not fit. It is then tried again, once that
        // other resource has moved on to its next copy.
        let dependencies = Dependencies::of(self.state);
        let follows_a_misfit = |copy: &'a StateResource| {
            dependencies.of_resource(copy).resources.iter().any(|other| misfits.contains(&other.urn.as_str()))
        };
        let mut failed: Vec<_> =
            self.candidates.iter_mut().filter(|it| misfits.contains(&&*it.step.urn)).collect();
        let is_first =
            |candidate: &Candidate<'a>| !candidate.copies.last().is_some_and(|it| follows_a_misfit(it));
        if failed.iter().any(|candidate| is_first(candidate)) {
            failed.retain(|candidate| is_first(candidate));
        }
        failed.into_iter().for_each(|candidate| _ = candidate.copies.pop());
        self.candidates.retain(|candidate| !candidate.copies.is_empty());
        None
    }

    /// To the user, a revival is still a replacement: the copy that it displaces is deleted, and needs their consent.
    fn with_revivals(&self, trial: &[Step]) -> Vec<Step> {
        let is_part_of = |step: &Step, revival: &Step| {
            let is_same_resource = step.urn == revival.urn || Some(&step.urn) == revival.former_urn.as_ref();
            is_same_resource && (!step.old_copy || step.id == revival.id)
        };
        let revivals =
            self.candidates.iter().map(|it| Step { revives: true, deletes_first: false, ..it.step.clone() });
        let others = trial.iter().filter(|step| !self.candidates.iter().any(|it| is_part_of(step, it.step)));
        let mut steps: Vec<_> = revivals.chain(others.cloned()).collect();
        steps.sort_by_key(|step| step.op);
        steps
    }
}

fn makes_anew(step: &Step) -> bool {
    matches!(step.op, Op::Create | Op::Replace) && !step.old_copy
}
