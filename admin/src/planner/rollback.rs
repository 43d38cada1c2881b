//! Which release a rollback undoes, and in which stacks.
//!
//! A release is a change of parameters. Each stack's marker records the releases that reached it, and a rollback
//! undoes the latest of those among the selected stacks, in every one that took or tried it.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use engine::State;
use engine::record::ReleaseRecord;
use utils::{Problem, StackId};

use super::deployed::{Deployed, Unreadable};
use super::facts::{Facts, Stack};
use super::params::{Params, declared_by, differing, last_good, shown};
use super::request::Release;
use crate::report::text::quoted;

/// What a rollback does in one stack.
pub(crate) struct Undoing {
    pub release: ReleaseRecord,
    pub back_to: Params,
}

/// The last release that one stack took or tried, and that has not been undone there.
struct Standing<'a> {
    id: &'a StackId,
    release: ReleaseRecord,
    /// The values that the release changed.
    changes: Params,
    /// The stack's earlier good values, newest first. A rollback goes to the first.
    earlier: Vec<Params>,
}

impl<'a> Standing<'a> {
    fn of(stack: &'a Stack, state: &State) -> Option<Self> {
        let last = state.deploy()?;
        let past = state.past();
        let recorded = past.releases.into_iter().find(|release| {
            differing(declared_by(stack.program(), release.params.clone()), &last.params).is_empty()
        });
        let of_last_deploy = match last.release.or(recorded) {
            Some(release) => ReleaseRecord { params: last.params, ..release },
            None => ReleaseRecord { name: None, run: last.run, params: last.params },
        };
        let mut release = state.still_to_undo().unwrap_or(of_last_deploy);
        release.params = declared_by(stack.program(), release.params);
        if release.params.is_empty() {
            return None;
        }

        let mut earlier: Vec<_> =
            past.good.into_iter().map(|params| declared_by(stack.program(), params)).collect();
        earlier.retain(|params| !differing(params.clone(), &release.params).is_empty());
        let changes = differing(release.params.clone(), earlier.first().unwrap_or(&Params::new()));
        Some(Self { id: &stack.id, release, changes, earlier })
    }

    fn is_of_the_same_family(&self, other: &Self) -> bool {
        self.id.project() == other.id.project() && self.id.name().resource() == other.id.name().resource()
    }

    /// Whether one run, with those that continued it, made both. A release with no name is known only by the last
    /// run that deployed the stack, which may have changed no parameter, so the values must agree too.
    fn was_released_with(&self, other: &Self) -> bool {
        match (&self.release.name, &other.release.name) {
            (None, None) => {
                self.release.run == other.release.run && share_a_value(&self.changes, &other.changes)
            }
            (ours, theirs) => ours == theirs,
        }
    }

    /// Whether both are one release at two stages, as after a promotion. Unrelated services may well have equal
    /// version numbers, so equal values count only within a stack family.
    fn is_a_stage_of(&self, other: &Self) -> bool {
        self.is_of_the_same_family(other) && share_a_value(&self.changes, &other.changes)
    }

    /// Whether the other stack has had this one's values, and has moved on from them.
    fn is_behind(&self, other: &Self) -> bool {
        let has_had_them = other.earlier.iter().any(|params| share_a_value(params, &self.changes));
        has_had_them && !share_a_value(&other.release.params, &self.changes)
    }
}

fn share_a_value(one: &Params, other: &Params) -> bool {
    one.iter().any(|(name, value)| other.get(name) == Some(value))
}

fn standings<'a>(facts: &'a Facts, deployed: &Deployed) -> Result<Vec<Standing<'a>>, Unreadable> {
    let mut all = Vec::new();
    for stack in facts.stacks_with_params() {
        if let Some(state) = deployed.state(stack)? {
            all.extend(Standing::of(stack, state));
        }
    }
    Ok(all)
}

/// The most recent release. One with a name is newer than any without, and the name of its run sorts by time. Releases
/// from before names were recorded are ordered by which stacks have already moved on from whose values.
fn latest<'s, 'a>(all: &'s [Standing<'a>]) -> Option<&'s Standing<'a>> {
    let named = all.iter().filter(|it| it.release.name.is_some());
    named.max_by_key(|it| &it.release.run).or_else(|| {
        all.iter().max_by_key(|it| {
            let is_ahead = !all.iter().any(|other| it.is_behind(other));
            (is_ahead, &it.release.run)
        })
    })
}

/// What undoing that release does in each stack that took or tried it. A stack that has had no other values keeps them.
fn undo(all: &[Standing<'_>], release: &Standing<'_>) -> BTreeMap<StackId, Undoing> {
    let together: Vec<_> =
        all.iter().filter(|it| it.id == release.id || it.was_released_with(release)).collect();
    let mut undoings = BTreeMap::new();
    for standing in all {
        let took_it = together.iter().any(|it| it.id == standing.id || standing.is_a_stage_of(it));
        if took_it && let Some(back_to) = standing.earlier.first() {
            let undoing = Undoing { release: standing.release.clone(), back_to: back_to.clone() };
            undoings.insert(standing.id.clone(), undoing);
        }
    }
    undoings
}

/// What `--rollback` does to the stacks of the run.
pub(crate) fn plan(facts: &Facts, deployed: &Deployed) -> Result<BTreeMap<StackId, Undoing>> {
    let all = standings(facts, deployed)?;
    let can_go_back: Vec<_> = all.iter().filter(|it| !it.earlier.is_empty()).map(|it| it.id).collect();
    let Some(last) = latest(&all).filter(|_| !can_go_back.is_empty()) else {
        let problem = Problem::new("no selected stack had a good deploy with other parameters");
        bail!(problem.hint("to undo a change of the code, revert it and deploy that"));
    };
    let undoings = undo(&all, last);
    if undoings.is_empty() {
        let problem = Problem::new(format!(
            "the last release gave `{}` its first parameters, so there are none to go back to",
            last.id
        ));
        bail!(problem.hint(format!("to undo an earlier release, select only among {}", quoted(can_go_back))));
    }
    Ok(undoings)
}

/// The hint for a run that failed, given the states that it left. There is none unless it released something.
pub(crate) fn way_back(facts: &Facts, after: &Deployed) -> Result<Option<String>, Unreadable> {
    let all = standings(facts, after)?;
    let is_of_this_run = |it: &&Standing<'_>| it.release.name.is_some() && it.release.run == facts.run;
    let Some(release) = all.iter().find(is_of_this_run) else { return Ok(None) };
    let undoings = undo(&all, release);
    let Some(first) = undoings.values().next() else { return Ok(None) };
    let purpose = if undoings.values().all(|it| it.back_to == first.back_to) {
        format!("to go back to {}", shown(&first.back_to))
    } else {
        "to undo this release".to_owned()
    };
    let stacks = undoings.keys().map(StackId::to_string).collect::<Vec<_>>().join(" ");
    let sandbox = if facts.is_sandbox() { " --sandbox" } else { "" };
    Ok(Some(format!("{purpose}: cargo xtask deploy {stacks} --rollback{sandbox}")))
}

/// The name of the release that a run continues: one that it tries again in a stack, or whose values it gives to
/// further stacks with `--set`. So a rerun after a failure is undone together with the first attempt.
pub(super) fn continued_release(facts: &Facts, deployed: &Deployed, asked: &Release) -> Option<String> {
    let mut newly_set = Params::new();
    let mut standings_and_news = Vec::new();
    for stack in facts.stacks_with_params() {
        // A stack whose state cannot be read fails, and takes no release.
        let Ok(state) = deployed.state(stack) else { continue };
        let good = last_good(stack.program(), state);
        newly_set.extend(differing(declared_by(stack.program(), asked.params.clone()), &good));
        if let Some(standing) = state.and_then(|state| Standing::of(stack, state)) {
            standings_and_news.push((standing, differing(asked.given(&stack.id), &good)));
        }
    }
    let continued = standings_and_news.into_iter().filter(|(standing, new_to_it)| {
        share_a_value(&standing.changes, new_to_it) || share_a_value(&standing.changes, &newly_set)
    });
    continued.filter_map(|(standing, _)| standing.release.name).max()
}
