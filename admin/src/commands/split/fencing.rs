//! Putting up fences before a split, and lifting one once the stack's code agrees with its state.

use anyhow::{Result, bail};
use engine::export::{Entry, Export};
use engine::record::MARKER_TYPE;
use engine::{Outcome, phrases};
use utils::{Problem, Problems, StackId};

use super::relatives::{self, Fences, Relative};
use super::splitter::{Splitter, Unfinished};
use crate::moves::records::{self, Move, Reason};
use crate::planner::deployed::Deployed;
use crate::planner::facts::Stack;
use crate::planner::outcome::{Outcomes, StackOutcome};
use crate::planner::split::exposure::{is_exposed, is_same_family, may_run_the_old_program};
use crate::planner::split::going_back;
use crate::planner::split::proof::{self, Verdict};
use crate::planner::split::secrets::Secrets;
use crate::report::split::{SplitReport, SplitStatus};

/// Fences the monolith in every environment, so that its program can be edited before anything has moved.
pub(super) fn fence(splitter: &Splitter<'_>) -> Result<SplitReport> {
    let (survey, mover) = (&splitter.survey, &splitter.executor.engine.mover);
    let monolith = &survey.monolith;
    let moves: Vec<_> = survey.fence.moved.iter().chain(&survey.fence.moving).collect();
    let mut all: Vec<_> = survey.state.cloud().map(Entry::type_and_name).collect();
    // The other environments may still have what an earlier split took from this one.
    all.extend(moves.iter().map(|step| step.type_and_old_name()));
    let filled: Vec<_> = moves.iter().filter_map(|step| StackId::any(&step.stack).ok()).collect();
    let is_wanted = |id: &StackId| may_run_the_old_program(monolith, filled.iter(), id);
    let others =
        Fences::for_a_split(splitter, is_wanted, |it| is_exposed(monolith, &all, &[], &it.id, &it.state))?;

    let mut report = splitter.report([], &Outcomes::new());
    report.fences = [monolith.to_string()].into_iter().chain(others.stacks()).collect();
    report.problems.clone_from(&others.problems);
    if splitter.may_go_on(&mut report, "Fence them?")? {
        let mut fence = survey.fence.clone();
        if fence.is_empty() {
            fence.reason = Some(Reason::Asked);
        }
        monolith.env().clone_into(&mut fence.env);
        let fenced = fence.around(&monolith.to_string(), survey.state.clone())?;
        let written = others.put_up(splitter).and_then(|()| mover.write_all(&[(monolith.clone(), fenced)]));
        written.map_err(|error| Unfinished::after(&error, "run the same command again"))?;
        report.status = SplitStatus::Fenced;
    }
    Ok(report)
}

pub(super) fn lift(splitter: &Splitter<'_>, deployed: &mut Deployed) -> Result<SplitReport> {
    let (survey, executor) = (&splitter.survey, &splitter.executor);
    let monolith = &survey.monolith;
    if survey.is_unfinished() {
        bail!(records::unfinished(&monolith.to_string()));
    }
    let mut report = splitter.report([], &Outcomes::new());
    if survey.fence.is_empty() {
        executor.ui.note(format!("{monolith} has no fence."));
        return Ok(SplitReport { status: SplitStatus::Unchanged, ..report });
    }
    Problems::check(going_back::half_restored(survey))?;
    Problems::check(awaits_an_edit(splitter)?)?;
    let mut is_confirmed = false;
    if let Some(stack) = program_of(splitter)? {
        let mut previewed = preview(splitter, stack, &survey.state, deployed)?;
        if needs_its_backend(&previewed) {
            is_confirmed =
                splitter.may_go_on(&mut report, "Open its fence, to preview it on its own backend?")?;
            if !is_confirmed {
                let problem =
                    Problem::new("its program can be previewed only on Pulumi Cloud, with its fence open");
                bail!(
                    problem
                        .in_stack(monolith)
                        .hint("leave out --dry-run; the fence closes again if the preview is refused")
                );
            }
            previewed = preview_in_place(splitter, stack, deployed)?;
        }
        let verdict = judge(splitter, &survey.state, &survey.fence.moved, &previewed)?;
        let outcome = StackOutcome { steps: previewed.steps, ..StackOutcome::default() };
        report = splitter.report([monolith], &Outcomes::from([(monolith.clone(), outcome)]));
        report.problems = match verdict {
            Verdict::StillDeclares(problem) => vec![problem],
            Verdict::Judged(problems) => problems,
        };
    }
    if (is_confirmed && report.problems.is_empty()) || splitter.may_go_on(&mut report, "Lift its fence?")? {
        executor.engine.mover.write_all(&[(monolith.clone(), survey.state.clone())])?;
        report.status = SplitStatus::FenceLifted;
    }
    Ok(report)
}

/// It is `None` for a stack that has left the code, which no program can harm any more.
fn program_of<'a>(splitter: &Splitter<'a>) -> Result<Option<&'a Stack>> {
    let (survey, catalog) = (&splitter.survey, &splitter.gathered.catalog);
    let monolith = &survey.monolith;
    if let Some(stack) = splitter.executor.facts.stacks.get(monolith) {
        return Ok(Some(stack));
    }
    Problems::check(catalog.project_problems(monolith.project()).to_vec())?;
    let was_a_destination = matches!(survey.fence.reason, Some(Reason::GaveBack { .. }));
    if survey.state.of_type(MARKER_TYPE).is_some()
        || (was_a_destination && survey.state.cloud().next().is_none())
    {
        return Ok(None);
    }
    let problem = Problem::new("lifting the fence takes a preview of its program").in_stack(monolith);
    bail!(
        problem.hint("list its folder under `foreign` in microstack.yaml, or add --program with that folder")
    )
}

/// Previews the monolith's program over a state that has no fence.
pub(super) fn preview(
    splitter: &Splitter<'_>,
    stack: &Stack,
    state: &Export,
    deployed: &mut Deployed,
) -> Result<Outcome> {
    splitter.executor.ui.note(format!("Previewing the program of {}", stack.id));
    splitter.executor.assume(deployed, &stack.id, state, &Secrets::new())?;
    splitter.executor.try_program(stack, deployed)
}

/// Whether the program uses what only Pulumi Cloud has, and so cannot be previewed on a temporary backend.
pub(super) fn needs_its_backend(previewed: &Outcome) -> bool {
    previewed.errors.iter().any(|error| phrases::needs_pulumi_cloud(error))
}

/// The record of the fence stays in the state meanwhile, so `status` shows it if this run is killed.
fn preview_in_place(splitter: &Splitter<'_>, stack: &Stack, deployed: &Deployed) -> Result<Outcome> {
    let (survey, executor) = (&splitter.survey, &splitter.executor);
    let (id, mover) = (&stack.id, &executor.engine.mover);
    let fenced = survey.fence.around(&id.to_string(), survey.state.clone())?;
    mover.write_all(&[(id.clone(), records::opened(fenced.clone()))])?;
    executor.stop_assuming(id);
    let previewed = executor.try_program(stack, deployed);
    let closed = mover.write_even_if_interrupted(&splitter.gathered.target.reader(id)?, &fenced);
    closed.map_err(|error| {
        Unfinished::after(&error, &format!("close its fence: cargo xtask split {id} --fence"))
    })?;
    previewed
}

pub(super) fn judge(
    splitter: &Splitter<'_>,
    state: &Export,
    moved: &[Move],
    previewed: &Outcome,
) -> Result<Verdict> {
    let remainder = proof::Remainder { id: &splitter.survey.monolith, state: &state.to_state()?, moved };
    Ok(remainder.judge(splitter.executor.facts, &splitter.accepted, &previewed.steps, &previewed.errors))
}

/// Refuses while another stack's fence waits for the shared program to drop what this stack still has.
fn awaits_an_edit(splitter: &Splitter<'_>) -> Result<Vec<Problem>> {
    let survey = &splitter.survey;
    let (monolith, own) = (&survey.monolith, survey.state.to_state()?);
    let (relatives, unseen) = relatives::find(splitter, monolith, |_| true)?;
    // A stack that has had its own split need not see the others, whose credentials it may rightly lack.
    let mut problems = if survey.fence.moved.is_empty() { unseen } else { Vec::new() };
    // Names may differ between environments, so moves are alike if their types and their destinations' families are.
    let count_alike = |moves: &[Move], one: &Move| {
        let family = |step: &Move| StackId::any(&step.stack).ok();
        let is_alike = |step: &&Move| {
            step.token == one.token
                && family(step).zip(family(one)).is_some_and(|(a, b)| is_same_family(&a, &b))
        };
        moves.iter().filter(is_alike).count()
    };
    for Relative { id, state, .. } in &relatives {
        let Ok(Some(fence)) = records::fence(state) else { continue };
        let theirs = [fence.moved, fence.moving].concat();
        let moves =
            theirs.iter().filter(|step| count_alike(&survey.fence.moved, step) < count_alike(&theirs, step));
        let leaving: Vec<_> = moves.map(|step| step.type_and_old_name()).collect();
        let staying: Vec<_> = state.owned().map(|it| (it.token.as_str(), it.name())).collect();
        if is_exposed(id, &leaving, &staying, monolith, &own) {
            let fault = format!("it still has what the program is to drop for the split of `{id}`");
            let hint =
                format!("split it too: cargo xtask split {monolith}\nor lift the fence of `{id}` first");
            problems.push(Problem::new(fault).in_stack(monolith).hint(hint));
        }
    }
    Ok(problems)
}
