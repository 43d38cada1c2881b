//! What to do for one stack when its turn comes, given the states as they are then.

use anyhow::{Result, ensure};
use engine::record::{Deploy, ReadValues};
use engine::{Op, State, Step};
use utils::program::Alias;
use utils::{Problems, StackId};

use super::approval::Confirmed;
use super::deployed::{Deployed, Unreadable};
use super::facts::{Facts, Stack};
use super::freshness::{self, Freshness};
use super::guards::{history, overtaken, owners, reads, steps};
use super::outcome::{Basis, Outcomes};
use super::plan_file::OVERTAKEN;

/// What the engine is asked to do, besides the program.
#[derive(Clone)]
pub(crate) struct Intent {
    pub deploy: Deploy,
    /// The URNs to replace.
    pub replace: Vec<String>,
    /// For a preview: exports to use in place of reading a stack. One that is absent is unknown.
    pub assumed: ReadValues,
    /// Whether a preview saves its plan, and an update is held to the last one saved.
    pub is_planned: bool,
}

pub(crate) enum Next {
    Leave(&'static str),
    Run(Box<Intent>),
}

/// Why an update is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Change,
    /// To make the deletes that waited.
    Finish,
}

/// What earlier previews of the run will change is unknown to this one, never made up.
pub(crate) fn next_preview(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
    earlier: &Outcomes,
) -> Result<Next, Unreadable> {
    deployed.revealed(stack)?;
    let (state, mut assumed) = (deployed.stored(stack)?, ReadValues::new());
    for (upstream, mut values) in deployed.values_read(stack)? {
        let preview = upstream.parse::<StackId>().ok().and_then(|id| earlier.get(&id));
        let is_changing = |export: &String| preview.is_some_and(|it| it.changed_exports.contains(export));
        let reads_a_change =
            stack.program().reads.get(&upstream).is_some_and(|it| it.exports.iter().any(is_changing));
        let theirs = deployed.beside(stack).deployed(&upstream)?;
        let has_moved = theirs.is_some_and(State::is_moved);
        // A stack that the backend does not have as it is here is previewed on a temporary one, where no upstream is.
        if !is_stored(state) || !is_stored(theirs) || reads_a_change || has_moved {
            values.retain(|export, _| !is_changing(export));
            // What a move brought exists already, so an export of it is known although it is new.
            let previewed =
                preview.filter(|_| has_moved).and_then(|it| it.exports.clone()).unwrap_or_default();
            values.extend(previewed.into_iter().filter(|(_, value)| !value.has_unknown()));
            assumed.insert(upstream, values);
        }
    }
    let replace = facts.replacements(&stack.id, state);
    if facts.request.only_changed && assumed.is_empty() && replace.is_empty() {
        let (freshness, why) = freshness::judge(facts, stack, deployed)?;
        if freshness == Freshness::Current {
            return Ok(Next::Leave(why));
        }
    }
    let is_planned = assumed.is_empty() && has_resources(state);
    Ok(Next::Run(Box::new(Intent { deploy: facts.record(stack, state), replace, assumed, is_planned })))
}

/// What a plan that is saved now rests on.
pub(crate) fn basis(stack: &Stack, deployed: &Deployed) -> Option<Basis> {
    Some(Basis {
        state: deployed.stored(stack).ok()??.stored_hash.clone()?,
        reads: deployed.values_read(stack).ok()?,
    })
}

/// Why the stack needs no update after all, if it does not.
pub(crate) fn needless(
    facts: &Facts,
    stack: &Stack,
    now: &Deployed,
) -> Result<Option<&'static str>, Unreadable> {
    let state = now.state(stack)?;
    if facts.plan_file.as_ref().is_some_and(|file| file.made(state))
        && state.is_some_and(|it| !it.is_unfinished() && (it.is_waiting() || !it.has_links()))
    {
        return Ok(Some("this plan file was already deployed"));
    }
    if !facts.request.only_changed || !facts.replacements(&stack.id, state).is_empty() {
        return Ok(None);
    }
    let (freshness, why) = freshness::judge(facts, stack, now)?;
    Ok(matches!(freshness, Freshness::Current | Freshness::Waiting).then_some(why))
}

/// Whether the stack takes a name that it does not have yet. Another stack may have taken it since the run began.
pub(crate) fn has_late_claims(facts: &Facts, stack: &Stack, now: &Deployed) -> bool {
    !owners::new_claims(facts, stack, now).is_empty()
}

/// Checks the stack again, since other runs may have come between. `applied` is what this run has done to it.
pub(crate) fn next_update(
    facts: &Facts,
    stack: &Stack,
    now: &Deployed,
    confirmed: Option<&Confirmed>,
    purpose: Purpose,
    applied: &[Step],
) -> Result<Intent> {
    let state = now.revealed(stack)?;
    ensure!(!facts.plan_file.as_ref().is_some_and(|file| file.is_overtaken(&stack.id, state)), OVERTAKEN);
    overtaken::check_deploy(facts, stack, state)?;
    let mut problems = Vec::from_iter(state.and_then(|state| history::superseded(facts, stack, state, now)));
    problems.extend(reads::unready_upstreams(stack, now, |_| false)?);
    if has_late_claims(facts, stack, now) {
        problems.extend(owners::taken(facts, stack, now, &owners::new_claims(facts, stack, now))?);
    }
    Problems::check(problems)?;

    let (mut deploy, mut replace) = (facts.record(stack, state), facts.replacements(&stack.id, state));
    // A retry must not replace again what the first attempt did.
    replace.retain(|urn| applied.iter().all(|step| step.urn != *urn || step.op != Op::Replace));
    if purpose == Purpose::Finish {
        let last = state.and_then(State::deploy).map(|last| last.fingerprint);
        ensure!(
            last.as_ref() == Some(&deploy.fingerprint),
            "another run deployed it before its deletes could be made"
        );
        // With a name of its own, a kill cannot pass this update off as the one before.
        deploy.run.push_str("-deletes");
        replace.clear();
    }
    let is_planned = match confirmed {
        // With nothing deployed there is nothing to damage, so the second preview is saved.
        Some(confirmed) => has_resources(state) || confirmed.is_exact,
        None => {
            state.is_some_and(|it| has_resources(state) && gains_a_safeguard(stack, it))
                || owners::may_take_its_own(facts, stack, now)
        }
    };
    Ok(Intent { deploy, replace, assumed: ReadValues::new(), is_planned })
}

/// False for a state that a move has yet to write.
fn is_stored(state: Option<&State>) -> bool {
    state.is_some_and(|state| state.stored_hash.is_some())
}

fn has_resources(state: Option<&State>) -> bool {
    state.is_some_and(|state| state.declared().next().is_some())
}

/// Whether the program protects or retains a resource that the state does not yet.
fn gains_a_safeguard(stack: &Stack, state: &State) -> bool {
    let guarded = stack
        .program()
        .resources
        .iter()
        .filter(|(_, it)| !it.component && (it.protect || it.retain_on_delete));
    guarded.into_iter().any(|(name, wanted)| {
        let has_them = |it: &engine::state::StateResource| {
            it.protect >= wanted.protect && it.retain_on_delete >= wanted.retain_on_delete
        };
        let mut copies = state.declared().filter(|it| it.name() == name).peekable();
        copies.peek().is_none() || !copies.all(has_them)
    })
}

/// An import is previewed even where nothing else would be, because a mismatch cannot be undone.
pub(crate) fn will_import(stack: &Stack, state: Option<&State>) -> bool {
    let is_new = |name: &str, import: &str| {
        let urn = engine::urn::declared(&stack.id.to_string(), stack.program(), name, &Alias::default());
        state.is_none_or(|state| state.declared().all(|known| known.urn != urn || known.id != import))
    };
    stack.program().resources.iter().any(|(name, it)| it.import.as_ref().is_some_and(|id| is_new(name, id)))
}

/// Judges a preview that was made at the stack's turn.
pub(crate) fn check_steps(
    facts: &Facts,
    stack: &Stack,
    now: &Deployed,
    confirmed: Option<&Confirmed>,
    steps: &[Step],
) -> Result<()> {
    if let Some(confirmed) = confirmed {
        confirmed.check(steps, now.state(stack)?)?;
    }
    let is_in_run = |name: &str| name.parse().is_ok_and(|id| facts.stacks.contains_key(&id));
    Ok(Problems::check(steps::of_deploy(facts, stack, now, steps, is_in_run)?)?)
}

/// The URNs that the steps would delete although the code retains them. The engine goes by the state, so the
/// option is written there first.
pub(crate) fn to_retain(stack: &Stack, state: &State, steps: &[Step]) -> Vec<String> {
    let is_retained = |step: &&Step| stack.declaration(step).is_some_and(|it| it.retain_on_delete);
    let replaced: Vec<_> =
        steps.iter().filter(|step| step.op == Op::Replace || step.old_copy).filter(is_retained).collect();
    let doomed =
        state.owned().filter(|it| !it.retain_on_delete && replaced.iter().any(|step| step.deletes(it)));
    doomed.map(|it| it.urn.clone()).collect()
}
