//! The plan of a preview or a deploy: what will run, what needs consent, or every reason that nothing may.

use std::collections::BTreeSet;

use anyhow::Result;
use utils::program::Read;
use utils::{Problem, Problems, StackId};

use super::deployed::{Deployed, Unreadable};
use super::facts::{Facts, Stack};
use super::foreign::sandbox;
use super::freshness;
use super::guards::{cloud, history, moves, owners, reads, request};
use super::order::Order;
use super::outcome::{Ending, Outcomes};
use super::partial::{self, Part};
use super::readiness;
use super::releases::going_back;
use crate::report::Transfer;

#[derive(Clone, Default)]
pub(crate) struct RunPlan {
    pub order: Order,
    /// The stacks whose outcome is known with no engine: those that are current, or cannot be read.
    pub decided: Outcomes,
    /// The stacks that are previewed and confirmed first.
    pub guarded: BTreeSet<StackId>,
    /// The moves to make before any update, in order.
    pub transfers: Vec<Transfer>,
    pub warnings: Vec<String>,
}

impl RunPlan {
    /// A plan in which every stack runs.
    pub fn of(order: Order) -> Self {
        Self { order, ..Self::default() }
    }

    /// The same, less the stacks that `--changed` or `--target` spares and those that the sandbox cannot run.
    pub fn sparing_current(facts: &Facts, deployed: &Deployed, order: Order) -> Self {
        let mut plan = Self::of(order);
        if facts.request.only_changed {
            let changing = freshness::may_change(facts, deployed, &plan.order);
            let spared = plan.order.ids().filter(|id| !changing.contains_key(id));
            plan.decided = spared
                .map(|id| (id.clone(), Ending::LeftAlone(freshness::UNCHANGED.into()).into()))
                .collect();
        }
        plan.decided.extend(sandbox::left_out(facts, deployed, &plan.order));
        for stack in facts.stacks.values().filter(|stack| partial::is_left_out(facts, stack, deployed)) {
            let why = "--target names none of its resources";
            plan.decided.insert(stack.id.clone(), Ending::LeftAlone(why.into()).into());
        }
        plan
    }

    pub fn transfers_of(&self, id: &StackId) -> Vec<Transfer> {
        self.transfers
            .iter()
            .filter(|it| !it.is_settling && (it.from == *id || it.to == *id))
            .cloned()
            .collect()
    }

    /// The stacks of the run that a move changes.
    pub fn moving(&self) -> impl Iterator<Item = &StackId> {
        self.order.ids().filter(|id| self.transfers.iter().any(|it| it.from == **id || it.to == **id))
    }

    /// The stacks that an engine may run for.
    pub fn open<'a>(&self, facts: &'a Facts) -> Vec<&'a Stack> {
        self.order
            .ids()
            .filter(|id| !self.decided.contains_key(id))
            .filter_map(|id| facts.stacks.get(id))
            .collect()
    }

    /// Takes a guard's answer. A state that it could not read fails this stack alone.
    pub fn judge(&mut self, id: &StackId, answer: Result<Vec<Problem>, Unreadable>) -> Vec<Problem> {
        answer.unwrap_or_else(|error| {
            self.decided.insert(id.clone(), Ending::Failed(error.0).into());
            Vec::new()
        })
    }

    pub fn warn_of_locks(&mut self, stack: &Stack, deployed: &Deployed) {
        let live: Vec<_> =
            deployed.locks(&stack.id).iter().filter(|lock| lock.is_alive != Some(false)).collect();
        if !live.is_empty() {
            self.warnings
                .push(history::locked(&stack.id, live.iter().map(|lock| lock.who.clone())).to_string());
        }
    }

    /// The part that is previewed before a deploy: the guarded stacks, and what their previews depend on.
    pub fn to_preview(&self) -> Result<Self, Problem> {
        let needed = self.order.leading_to(self.guarded.iter().cloned());
        Ok(Self { order: self.order.keeping(|id| needed.contains(id))?, ..self.clone() })
    }
}

/// Whether the guards of the stack's deploy need every state on its backend.
pub(crate) fn guards_need_every_state(facts: &Facts, stack: &Stack, deployed: &Deployed) -> bool {
    matches!(deployed.state(stack), Ok(None)) || !owners::new_claims(facts, stack, deployed).is_empty()
}

/// Plans a preview. It changes nothing, so a broken rule is only a warning.
pub(crate) fn plan_preview(facts: &Facts, deployed: &Deployed, mut plan: RunPlan) -> Result<RunPlan> {
    Problems::check(sandbox::has_nothing_to_run(facts, deployed, &plan.order))?;
    let mut problems = request::unknown_release(facts, deployed);
    for stack in facts.stacks.values() {
        let doubts = stack.broken_rules.iter().cloned().chain(owners::moved_away(facts, stack, deployed));
        let unknown_heir =
            moves::may_have_an_unknown_heir(facts, stack, deployed.state(stack).ok().flatten());
        plan.warnings.extend(doubts.chain(unknown_heir).map(|problem| problem.to_string()));
        plan.warnings.extend(going_back(facts, stack, deployed));
        problems.extend(
            plan.judge(&stack.id, deployed.state(stack).map(|state| cloud::unfit(facts, stack, state))),
        );
    }
    problems.extend(check_parts(facts, deployed, &mut plan));
    plan.warnings.extend(clashes(facts).iter().map(Problem::to_string));
    Problems::check(problems)?;
    Ok(plan)
}

pub(crate) fn plan_deploy(facts: &Facts, deployed: &Deployed, mut plan: RunPlan) -> Result<RunPlan> {
    Problems::check(request::idle_allowances(facts))?;
    Problems::check(sandbox::has_nothing_to_run(facts, deployed, &plan.order))?;
    // A plan file's parameters may be meant for stacks that another runner deploys.
    let mut problems =
        if facts.plan_file.is_some() { Vec::new() } else { request::unknown_release(facts, deployed) };
    for id in plan.order.ids().cloned().collect::<Vec<_>>() {
        let stack = facts.stack(&id)?;
        problems.extend(stack.broken_rules.iter().cloned());
        let Ok(state) = deployed.state(stack) else {
            plan.judge(&id, deployed.state(stack).map(|_| Vec::new()));
            continue;
        };
        problems.extend(cloud::unfit(facts, stack, state));
        problems.extend(history::unreviewed(facts, stack, deployed));
        if facts.plan_file.is_some()
            || deployed.needs_consent(facts, stack)
            || plan.moving().any(|it| *it == id)
        {
            plan.guarded.insert(id.clone());
        }
        if !plan.decided.contains_key(&id) {
            let answer = against_states(facts, stack, deployed, &mut plan.warnings);
            problems.extend(plan.judge(&id, answer));
            plan.warn_of_locks(stack, deployed);
        }
    }
    problems.extend(clashes(facts));
    problems.extend(check_parts(facts, deployed, &mut plan));
    Problems::check(problems)?;
    let mut said = BTreeSet::new();
    plan.warnings.retain(|warning| said.insert(warning.clone()));
    Ok(plan)
}

/// What is wrong with `--target` and `--skip`.
fn check_parts(facts: &Facts, deployed: &Deployed, plan: &mut RunPlan) -> Vec<Problem> {
    let mut problems = partial::unfit_words(facts, deployed);
    if !problems.is_empty() {
        return problems;
    }
    for stack in facts.stacks.values() {
        let Ok(state) = deployed.state(stack) else { continue };
        let Some(part) = Part::of(facts, stack, state) else { continue };
        if plan.moving().any(|id| *id == stack.id) {
            problems.push(Part::refusal_to_move().in_stack(&stack.id));
        } else if !plan.decided.contains_key(&stack.id) {
            problems.extend(part.refusals(facts, state));
            plan.warnings.extend(part.warnings());
        }
    }
    problems
}

fn clashes(facts: &Facts) -> Vec<Problem> {
    owners::clashes(&facts.claims, |name| facts.is_in_run(name))
}

fn against_states(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
    warnings: &mut Vec<String>,
) -> Result<Vec<Problem>, Unreadable> {
    let (state, is_in_run) = (deployed.state(stack)?, |id: &StackId| facts.stacks.contains_key(id));
    let is_coming = |name: &str, read: &Read| facts.upstream(name, read).is_some_and(|id| is_in_run(&id));
    let mut problems = reads::unready_upstreams(stack, deployed, is_coming)?;
    problems.extend(readiness::of_any_change(facts, stack, deployed)?);
    problems.extend(state.and_then(|_| history::superseded(facts, stack, deployed)));
    problems.extend(moves::may_have_an_unknown_heir(facts, stack, state));
    problems.extend(moves::missed_move(facts, stack, deployed.states_for(stack)));
    problems.extend(owners::moved_away(facts, stack, deployed));
    problems.extend(owners::taken(facts, stack, deployed, &owners::new_claims(facts, stack, deployed))?);
    if state.is_none() && !stack.is_on_demand && !facts.request.allowed.despite_orphans {
        match history::second_copy(facts, stack, deployed)? {
            Some(problem) if stack.protected => problems.push(problem),
            doubt => warnings.extend(doubt.map(|problem| problem.to_string())),
        }
    }
    warnings.extend(reads::warnings(stack, deployed, is_in_run));
    warnings.extend(going_back(facts, stack, deployed));
    Ok(problems)
}
