//! `preview` and `deploy`, from a selection to a report.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use utils::{Problem, Problems, StackId};

use super::gather::Gathered;
use super::joining::add_joining_stacks;
use super::releasing::{add_way_back, take_params};
use super::{Finished, Invocation, report};
use crate::executor::{Engine, Executor};
use crate::planner::approval;
use crate::planner::deploy::{self as planner, RunPlan};
use crate::planner::deployed::Deployed;
use crate::planner::guards::fences;
use crate::planner::order::{Chosen, Order};
use crate::planner::outcome::{Outcomes, StackOutcome};
use crate::planner::plan_file::{self, PlanFile};
use crate::planner::request::{Release, Request};
use crate::planner::{freshness, gone_origins, partial};
use crate::report::text::quoted;
use crate::report::{Action, Report};
use crate::state::Reach;
use crate::target::Target;
use crate::workspace::{files, git};
use crate::{Catalog, Need, Selection};

pub fn deploy(
    catalog: Catalog,
    selection: &Selection,
    request: Request,
    plan_file: Option<&Path>,
    invocation: &Invocation<'_>,
) -> Result<Finished> {
    let (mut gathered, mut deployed, mut chosen) =
        gather(catalog, selection, request, plan_file, invocation)?;
    let excluded = selection.excludes(&gathered.catalog.workspace)?;
    let added = add_joining_stacks(
        &mut gathered,
        &mut deployed,
        &mut chosen,
        &excluded,
        Action::Deploy,
        invocation.ui,
    )?;
    take_params(&mut gathered, &deployed)?;
    let order = gathered.catalog.order(&chosen)?;
    if invocation.dry_run {
        return explain(&mut gathered, &mut deployed, order);
    }
    // Read now, so that the files which this run writes do not count as uncommitted changes.
    gathered.facts.checkout = git::checkout(gathered.catalog.workspace.root(), plan_file);
    gathered.target.sync(&gathered.catalog, order.ids())?;
    gathered.add_claims(&deployed);
    gathered.add_readers();

    let executor = gathered.executor()?;
    let outcomes = plan_and_execute(&executor, &mut deployed, &order, &added, invocation)?;
    let stale = stale_readers(&gathered, &mut deployed, &outcomes);
    Ok(gathered.finish(Report { stale, ..report(&executor, Action::Deploy, &order, &outcomes) }))
}

/// The heart of a deploy: plan, preview, confirm, execute. `added` are in the order only because they are read.
pub(super) fn plan_and_execute(
    executor: &Executor<'_, impl Engine>,
    deployed: &mut Deployed,
    order: &Order,
    added: &BTreeSet<StackId>,
    invocation: &Invocation<'_>,
) -> Result<Outcomes> {
    let facts = executor.facts;
    let transfers = executor.rehearse_moves(deployed)?;
    let plan = RunPlan { transfers, ..RunPlan::sparing_current(facts, deployed, order.clone()) };
    let plan = plan_with_states(executor, deployed, plan, invocation)?;

    let previews = match &facts.plan_file {
        Some(file) => file.previews(facts, deployed, &plan)?,
        None if plan.guarded.is_empty() => Outcomes::new(),
        None => executor.preview(&plan.to_preview()?, deployed),
    };
    let previews = with_readers(executor, deployed, previews)?;
    let proposal = approval::propose(facts, deployed, plan, previews, added, executor.stopping())?;
    if proposal.needs_consent || !proposal.refusals.is_empty() {
        let unseen: Vec<_> =
            proposal.plan.order.ids().filter(|id| !proposal.previews.contains_key(*id)).collect();
        if !unseen.is_empty() {
            invocation.ui.note(format!("Not protected, so deployed without a preview: {}", quoted(unseen)));
        }
        let shown = report(executor, Action::Deploy, order, &proposal.previews);
        invocation.confirm(&shown, proposal.refusals.clone(), "Deploy these changes?")?;
    }
    let mut outcomes = executor.deploy(&proposal)?;
    add_way_back(executor, &mut outcomes);
    executor.remove_emptied(deployed);
    Ok(outcomes.into_iter().chain(proposal.held_back).collect())
}

/// Reads what else the guards of a deploy need, and has the planner judge it.
pub(super) fn plan_with_states(
    executor: &Executor<'_, impl Engine>,
    deployed: &mut Deployed,
    plan: RunPlan,
    invocation: &Invocation<'_>,
) -> Result<RunPlan> {
    let (facts, engine) = (executor.facts, &executor.engine);
    let mut open = plan.open(facts);
    engine.read(deployed, &open, Reach::Activity)?;
    open.retain(|stack| {
        planner::guards_need_every_state(facts, stack, deployed)
            || gone_origins::needs_every_state(deployed.states_for(stack), stack)
    });
    engine.read(deployed, &open, Reach::Backend)?;
    let plan = planner::plan_deploy(facts, deployed, plan)?;
    invocation.warn_of(&plan.warnings);
    Ok(plan)
}

/// `out` is where to record what it showed.
pub fn preview(
    catalog: Catalog,
    selection: &Selection,
    request: Request,
    out: Option<&Path>,
    invocation: &Invocation<'_>,
) -> Result<Finished> {
    let (mut gathered, mut deployed, mut chosen) = gather(catalog, selection, request, None, invocation)?;
    let excluded = selection.excludes(&gathered.catalog.workspace)?;
    add_joining_stacks(&mut gathered, &mut deployed, &mut chosen, &excluded, Action::Preview, invocation.ui)?;
    take_params(&mut gathered, &deployed)?;
    let order = gathered.catalog.order(&chosen)?;
    if invocation.dry_run {
        return explain(&mut gathered, &mut deployed, order);
    }
    gathered.target.sync(&gathered.catalog, order.ids())?;
    gathered.add_claims(&deployed);
    gathered.add_readers();
    let (facts, executor) = (&gathered.facts, gathered.executor()?);
    let previews = plan_and_preview(&executor, &mut deployed, &order, invocation)?;
    if let Some(path) = out.filter(|_| previews.values().all(|preview| preview.is_ok())) {
        let file = PlanFile::of(facts, &deployed, &previews)?;
        files::write(&std::path::absolute(path)?, serde_json::to_string_pretty(&file)? + "\n")?;
    }
    Ok(gathered.finish(report(&executor, Action::Preview, &order, &previews)))
}

/// The heart of a preview.
pub(super) fn plan_and_preview(
    executor: &Executor<'_, impl Engine>,
    deployed: &mut Deployed,
    order: &Order,
    invocation: &Invocation<'_>,
) -> Result<Outcomes> {
    let facts = executor.facts;
    let transfers = executor.rehearse_moves(deployed)?;
    let plan = RunPlan { transfers, ..RunPlan::sparing_current(facts, deployed, order.clone()) };
    let mut open = plan.open(facts);
    // A plan file says which run it follows, and a foreign stack has that only in its history.
    let foreign: Vec<_> = open.iter().copied().filter(|stack| stack.is_foreign()).collect();
    executor.engine.read(deployed, &foreign, Reach::Activity)?;
    open.retain(|stack| gone_origins::needs_every_state(deployed.states_for(stack), stack));
    executor.engine.read(deployed, &open, Reach::Backend)?;
    let plan = planner::plan_preview(facts, deployed, plan)?;
    invocation.warn_of(&plan.warnings);
    let previews = executor.preview(&plan, deployed);
    let previews = with_readers(executor, deployed, previews)?;
    invocation.warn_of(&approval::doubts(facts, deployed, &previews));
    Ok(previews)
}

/// Builds the selected stacks, and reads their states and those of their upstreams.
fn gather<'a>(
    mut catalog: Catalog,
    selection: &Selection,
    mut request: Request,
    plan_file: Option<&Path>,
    invocation: &'a Invocation<'a>,
) -> Result<(Gathered<'a>, Deployed, Chosen)> {
    let (file, mut selection) = (plan_file.map(load_plan_file).transpose()?, selection.clone());
    request.only_changed = selection.changed;
    if let Some(file) = &file {
        let (params, taken, replace) = (file.params.clone(), file.taken.clone(), file.replace.clone());
        request.release = Release { params, taken, replace, ..Release::default() };
        request.scope = file.scope.clone();
        if selection.is_empty() {
            selection.words = file.stacks.keys().map(StackId::to_string).collect();
        }
    }
    let chosen = if file.is_some() && selection.is_empty() {
        Chosen::new()
    } else {
        let workspace = catalog.workspace.clone();
        let build = || selection.resolve(&mut catalog, Need::Code, invocation.ui);
        Target::warm_up_during(&workspace, invocation.sandbox, build)?
    };
    // A cycle is an offline mistake, so it is found before the engine is looked for.
    catalog.order(&chosen)?;
    let (mut gathered, mut deployed) = (Gathered::open(catalog, request, invocation)?, Deployed::default());
    gathered.facts.plan_file = file;
    gathered.add(chosen.keys(), &mut deployed, Reach::Upstreams)?;
    if plan_file.is_none() {
        gathered.facts.request.scope = partial::with_lists_split(&gathered.facts, &deployed);
    }
    Ok((gathered, deployed, chosen))
}

fn load_plan_file(path: &Path) -> Result<PlanFile, Problem> {
    let unusable = |why: String| {
        Problem::new(format!("cannot use the plan file: {why}"))
            .at(path.display())
            .hint("make one with `cargo xtask preview --out FILE`")
    };
    let bytes = std::fs::read(path).map_err(|error| unusable(error.to_string()))?;
    let file: PlanFile = serde_json::from_slice(&bytes).map_err(|error| unusable(error.to_string()))?;
    if file.format > plan_file::FORMAT {
        Err(unusable("a newer microstack wrote it".to_owned()))
    } else {
        Ok(file)
    }
}

/// The order for `--dry-run`. With `--changed` it says how each stack stands now, and leaves out those that are
/// current and follow no stack that is not.
fn explain(gathered: &mut Gathered<'_>, deployed: &mut Deployed, order: Order) -> Result<Finished> {
    let facts = &gathered.facts;
    Problems::check(partial::unfit_words(facts, deployed))?;
    let is_left_out =
        |id: &StackId| facts.stack(id).is_ok_and(|it| partial::is_left_out(facts, it, deployed));
    let order =
        if facts.request.scope.targets.is_empty() { order } else { order.keeping(|id| !is_left_out(id))? };
    if !facts.request.only_changed {
        return Ok(Finished::Planned(order));
    }
    gathered.preview_foreign_stacks(deployed)?;
    Ok(Finished::Planned(order.part(&freshness::may_change(&gathered.facts, deployed, &order))?))
}

pub(super) fn with_readers(
    executor: &Executor<'_, impl Engine>,
    deployed: &mut Deployed,
    previews: Outcomes,
) -> Result<Outcomes> {
    let mut stacks: Vec<_> = executor.facts.stacks.values().collect();
    stacks.retain(|it| {
        previews.get(&it.id).is_some_and(|preview| {
            approval::removes_or_imports(it, deployed, preview)
                || fences::may_copy_a_foreign_resource(executor.facts, &preview.steps)
        })
    });
    executor.engine.read(deployed, &stacks, Reach::Backend)?;
    Ok(approval::with_readers(executor.facts, deployed, previews))
}

/// The deployed stacks outside the run, or that failed in it, which read an export that it changed.
fn stale_readers(gathered: &Gathered<'_>, before: &mut Deployed, outcomes: &Outcomes) -> Vec<StackId> {
    let (catalog, mut stale) = (&gathered.catalog, BTreeSet::new());
    for (id, outcome) in outcomes.iter().filter(|(_, outcome)| !outcome.changed_exports.is_empty()) {
        let Some(stack) = gathered.facts.stacks.get(id).filter(|it| matches!(before.state(it), Ok(Some(_))))
        else {
            continue;
        };
        let reads_a_change = |reader: &&StackId| {
            catalog.reads(reader).get(&id.to_string()).is_some_and(|read| {
                catalog.foreign(reader).is_some() || !read.exports.is_disjoint(&outcome.changed_exports)
            })
        };
        let has_followed = |id: &StackId| {
            let is_left_out = |stack| partial::is_left_out(&gathered.facts, stack, before);
            outcomes.get(id).is_some_and(StackOutcome::is_ok)
                && !gathered.facts.stacks.get(id).is_some_and(is_left_out)
        };
        let left = catalog.ids().filter(|reader| !has_followed(reader));
        let left = left.filter(|reader| !catalog.workspace.is_sample(reader));
        let mut readers: BTreeSet<_> = left.filter(reads_a_change).map(StackId::to_string).collect();
        // A reader whose state cannot be read is named too.
        _ = gathered.load_for(stack, before, &readers);
        readers.retain(|reader| !matches!(before.states_for(stack).deployed(reader), Ok(None)));
        stale.extend(readers);
    }
    if !stale.is_empty() {
        gathered.invocation.ui.warn(format!(
            "exports changed that are read by {}; bring them up to date: cargo xtask deploy {}",
            quoted(&stale),
            Vec::from_iter(stale.clone()).join(" ")
        ));
    }
    stale.iter().filter_map(|name| catalog.workspace.id_of(name)).collect()
}
