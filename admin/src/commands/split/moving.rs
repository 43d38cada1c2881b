//! The split itself: a move that the deploy's planner judges, proved on both sides before anything is written.

use anyhow::Result;
use engine::export::Entry;
use utils::{Problem, Problems, StackId};

use super::fencing;
use super::filling::{self, Filled};
use super::relatives::Fences;
use super::splitter::{Splitter, Unfinished};
use crate::commands::deploy::{plan_with_states, with_readers};
use crate::config::copying;
use crate::moves::handover::Handover;
use crate::moves::records::{self, Move};
use crate::moves::remainder;
use crate::planner::approval;
use crate::planner::deploy::RunPlan;
use crate::planner::deployed::Deployed;
use crate::planner::order::Order;
use crate::planner::outcome::{Outcomes, StackOutcome};
use crate::planner::split::exposure::{is_exposed, may_run_the_old_program};
use crate::planner::split::mapping::Mapping;
use crate::planner::split::proof::Verdict;
use crate::planner::split::secrets::Secrets;
use crate::planner::split::{must_read, obstacles};
use crate::report::split::{CopiedSecret, SplitReport, SplitStatus};
use crate::report::{Moved, Transfer};

pub(super) fn move_resources(
    splitter: &Splitter<'_>,
    deployed: &mut Deployed,
    order: &Order,
    mut mapping: Mapping,
) -> Result<SplitReport> {
    let (survey, executor) = (&splitter.survey, &splitter.executor);
    let monolith = &survey.monolith;
    Problems::check(survey.fence.second_copies(monolith, &survey.state.to_state()?))?;
    mapping.forget(&survey.fence.moved, &survey.state);
    let Filled { destinations, secrets, mut problems } = filling::fill(splitter, deployed, order, &mapping)?;
    problems.extend(obstacles::of_the_monolith(survey, &destinations));
    if destinations.is_empty() && problems.is_empty() && survey.fence.moved.is_empty() {
        problems.push(obstacles::nothing_matches(monolith));
    }

    let moves: Vec<_> = destinations.iter().flat_map(|to| to.moves.clone()).collect();
    let rest = remainder::after_a_split(&monolith.to_string(), &survey.state, &moves)?;
    let mut fence = survey.fence.clone();
    (fence.is_declared, fence.env) = (false, monolith.env().to_owned());
    let mut handover =
        Handover { source: monolith.clone(), state: survey.state.clone(), rest, fence, destinations };

    let transfers: Vec<_> =
        handover.destinations.iter().map(|to| transfer(monolith, &to.id, &to.moves)).collect();
    let receiving = order.keeping(|id| secrets.contains_key(id))?;
    let mut outcomes = unpreviewed(&transfers);
    let stays = remainder::staying(&survey.state, &moves);
    let mut others = Fences::default();
    if problems.is_empty() && !moves.is_empty() {
        executor.assume(deployed, monolith, &handover.rest, &Secrets::new())?;
        let plan = RunPlan { transfers, ..RunPlan::of(receiving.clone()) };
        problems = prove_destinations(splitter, deployed, plan, &mut outcomes)?;
        if problems.is_empty() {
            match prove_remainder(splitter, deployed, &handover, &mut outcomes)? {
                Some(objections) => problems = objections,
                None if splitter.request.allow_dependents => {}
                None => problems.extend(obstacles::dependents(monolith, &stays)),
            }
        }
        others = fences_for_others(splitter, &handover)?;
        problems.extend(others.problems.clone());
    }

    let copied =
        secrets.iter().flat_map(|(id, secrets)| secrets.keys().map(move |path| (id, path.join("."))));
    let mut report = SplitReport {
        stays,
        reads: must_read::values(&survey.state, &handover.destinations),
        secrets: copied.map(|(id, key)| CopiedSecret { stack: id.clone(), key }).collect(),
        problems,
        ..splitter.report(receiving.ids().chain([monolith]), &outcomes)
    };
    if moves.is_empty() {
        report.status = SplitStatus::Unchanged;
    } else {
        report.fences = [monolith.to_string()].into_iter().chain(others.stacks()).collect();
    }
    if !splitter.may_go_on(&mut report, "Move this state?")? {
        return Ok(report);
    }

    let (mover, target) = (&executor.engine.mover, &splitter.gathered.target);
    report.backups = Some(mover.prepare(&mut handover)?);
    secrets.iter().try_for_each(|(id, secrets)| copying::give(target, id, secrets))?;
    let written = others.put_up(splitter).and_then(|()| mover.hand_over(&handover));
    written.map_err(|error| Unfinished::after(&error, &records::next_steps(&monolith.to_string())))?;
    Ok(SplitReport { status: SplitStatus::Moved, ..report })
}

/// Does the last step of a split that was stopped once the monolith had let go.
pub(super) fn finish(splitter: &Splitter<'_>) -> Result<SplitReport> {
    let survey = &splitter.survey;
    let transfers: Vec<_> =
        survey.held.iter().map(|(id, it)| transfer(&survey.monolith, id, &it.hold.moves)).collect();
    let mut report = splitter.report(survey.held.keys(), &unpreviewed(&transfers));
    report.backups = Some(survey.fence.backups.clone());
    splitter
        .executor
        .ui
        .note("An earlier split has made these moves, and only has to release the stacks.".to_owned());
    if splitter.may_go_on(&mut report, "Finish it?")? {
        let writes: Vec<_> = survey.held.iter().map(|(id, held)| (id.clone(), held.filled.clone())).collect();
        let written = splitter.executor.engine.mover.write_all(&writes);
        written.map_err(|error| Unfinished::after(&error, "run the same command again"))?;
        report.status = SplitStatus::Moved;
    }
    Ok(report)
}

fn transfer(from: &StackId, to: &StackId, moves: &[Move]) -> Transfer {
    let moved =
        |step: &Move| Moved { from: step.from.clone(), token: step.token.clone(), name: step.name.clone() };
    let resources = moves.iter().map(moved).collect();
    Transfer { from: from.clone(), to: to.clone(), is_rename: false, resources, is_settling: false }
}

fn unpreviewed(transfers: &[Transfer]) -> Outcomes {
    let outcome =
        |it: &Transfer| (it.to.clone(), StackOutcome { moves: vec![it.clone()], ..StackOutcome::default() });
    transfers.iter().map(outcome).collect()
}

/// All that a deploy of the destinations would refuse, and each step that it would make and the user has not accepted.
fn prove_destinations(
    splitter: &Splitter<'_>,
    deployed: &mut Deployed,
    plan: RunPlan,
    outcomes: &mut Outcomes,
) -> Result<Vec<Problem>> {
    let executor = &splitter.executor;
    let plan = match plan_with_states(executor, deployed, plan, splitter.gathered.invocation) {
        Ok(plan) => plan,
        Err(error) => return Problems::within(&error).ok_or(error),
    };
    let previews = executor.prove(&plan, deployed);
    anyhow::ensure!(!executor.is_interrupted(), "interrupted");
    let objections: Vec<_> =
        plan.order.ids().flat_map(|id| splitter.accepted.objections(id, previews.get(id))).collect();
    outcomes.extend(previews.clone());
    if !objections.is_empty() {
        return Ok(objections);
    }
    let previews = with_readers(executor, deployed, previews)?;
    Ok(approval::propose(executor.facts, deployed, plan, previews, &Default::default(), executor.stopping())?
        .refusals)
}

/// What is wrong with the monolith's program over what is left. It is `None` if that cannot be told before the fence is
/// lifted, as when the program has not dropped what moves yet.
fn prove_remainder(
    splitter: &Splitter<'_>,
    deployed: &mut Deployed,
    handover: &Handover,
    outcomes: &mut Outcomes,
) -> Result<Option<Vec<Problem>>> {
    let (monolith, executor) = (&handover.source, &splitter.executor);
    let Some(stack) = executor.facts.stacks.get(monolith) else { return Ok(None) };
    let previewed = fencing::preview(splitter, stack, &handover.rest, deployed)?;
    if fencing::needs_its_backend(&previewed) {
        executor.ui.note(format!(
            "The program of {monolith} needs Pulumi Cloud, so only --lift-fence can preview it."
        ));
        return Ok(None);
    }
    let moved: Vec<_> = handover.fence.moved.iter().cloned().chain(handover.moves()).collect();
    let Verdict::Judged(objections) = fencing::judge(splitter, &handover.rest, &moved, &previewed)? else {
        return Ok(None);
    };
    outcomes.insert(monolith.clone(), StackOutcome { steps: previewed.steps, ..StackOutcome::default() });
    Ok(Some(objections))
}

fn fences_for_others(splitter: &Splitter<'_>, handover: &Handover) -> Result<Fences> {
    let moves: Vec<_> = handover.moves().collect();
    let leaving: Vec<_> = moves.iter().map(|step| step.type_and_old_name()).collect();
    let staying: Vec<_> = handover.rest.cloud().map(Entry::type_and_name).collect();
    let filled = || handover.destinations.iter().map(|to| &to.id);
    let is_wanted = |id: &StackId| may_run_the_old_program(&handover.source, filled(), id);
    Fences::for_a_split(splitter, is_wanted, |it| {
        is_exposed(&handover.source, &leaving, &staying, &it.id, &it.state)
    })
}
