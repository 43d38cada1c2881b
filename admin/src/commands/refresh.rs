//! `drift` reports how the cloud differs from the state. `refresh` writes that into the state.

use anyhow::Result;
use utils::Problems;

use super::gather::Gathered;
use super::selecting::select;
use super::{Finished, Invocation, report};
use crate::planner::deploy::RunPlan;
use crate::planner::deployed::Deployed;
use crate::planner::order::Order;
use crate::planner::outcome::{Ending, StackOutcome};
use crate::planner::partial;
use crate::planner::refresh::{needs_preview, plan_refresh, refusals};
use crate::planner::request::Request;
use crate::report::Action;
use crate::state::Reach;
use crate::{Catalog, Selection};

pub fn drift(catalog: Catalog, selection: &Selection, invocation: &Invocation<'_>) -> Result<Finished> {
    let (gathered, deployed, order) = gather(catalog, selection, Request::default(), invocation)?;
    if invocation.dry_run {
        return Ok(Finished::Planned(order));
    }
    let (executor, plan) = (gathered.executor()?, RunPlan::of(order));
    let outcomes = executor.check_drift(&plan, &deployed);
    Ok(gathered.finish(report(&executor, Action::Drift, &plan.order, &outcomes)))
}

pub fn refresh(
    catalog: Catalog,
    selection: &Selection,
    request: Request,
    invocation: &Invocation<'_>,
) -> Result<Finished> {
    let (gathered, mut deployed, order) = gather(catalog, selection, request, invocation)?;
    if invocation.dry_run {
        return Ok(Finished::Planned(order));
    }
    let (facts, executor) = (&gathered.facts, gathered.executor()?);
    gathered.store().read(&mut deployed, &facts.stacks.values().collect::<Vec<_>>(), Reach::Activity)?;
    let plan = plan_refresh(facts, &deployed, order)?;
    invocation.warn_of(&plan.warnings);
    if needs_preview(facts, &deployed, &plan) {
        let mut previews = executor.check_drift(&plan, &deployed);
        if !previews.values().all(StackOutcome::is_ok) {
            let skipped = Ending::Skipped("another stack could not be checked".to_owned());
            previews.values_mut().filter(|it| it.is_ok()).for_each(|it| *it = skipped.clone().into());
            return Ok(gathered.finish(report(&executor, Action::Refresh, &plan.order, &previews)));
        }
        let (shown, refusals) = (
            report(&executor, Action::Refresh, &plan.order, &previews),
            refusals(facts, &deployed, &previews),
        );
        match plan.guarded.is_empty() {
            true => Problems::check(refusals)?,
            false => invocation.confirm(&shown, refusals, "Write these changes to the state?")?,
        }
    }
    let outcomes = executor.refresh(&plan);
    Ok(gathered.finish(report(&executor, Action::Refresh, &plan.order, &outcomes)))
}

fn gather<'a>(
    catalog: Catalog,
    selection: &Selection,
    request: Request,
    invocation: &'a Invocation<'a>,
) -> Result<(Gathered<'a>, Deployed, Order)> {
    let mut deployed = Deployed::default();
    let (mut gathered, chosen) = select(catalog, selection, request, &mut deployed, invocation)?;
    let order = gathered.catalog.order(&chosen)?;
    if !invocation.dry_run {
        gathered.target.sync(&gathered.catalog, order.ids())?;
        gathered.add(order.ids(), &mut deployed, Reach::Own)?;
        gathered.facts.request.scope = partial::with_lists_split(&gathered.facts, &deployed);
    }
    Ok((gathered, deployed, order))
}
