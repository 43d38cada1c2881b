//! `deploy`, from a selection to a report.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use engine::Interrupt;
use utils::{Problem, StackId};

use super::approval::Approved;
use super::plan_file::PlanFile;
use super::{Action, Changes, Finished, Options, Session, StackReport};
use crate::planner::graph;
use crate::planner::order::Chosen;
use crate::report::text::quoted;
use crate::report::ui::Ui;
use crate::select::require;
use crate::{Catalog, Need, Plan, Selection};

pub fn deploy(
    mut catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
    interrupt: &Interrupt,
) -> Result<Finished> {
    let (mut selection, mut options) = (selection.clone(), options.clone());
    let file = options.plan_file.as_deref().map(PlanFile::load).transpose()?;
    if let Some(file) = &file {
        (options.params, options.replace) = (file.params.clone(), file.replace.clone());
        if selection.is_empty() {
            selection.words = file.stacks.keys().map(StackId::to_string).collect();
        }
    }
    let mut chosen = match &file {
        Some(file) if file.stacks.is_empty() && selection.is_empty() => Chosen::new(),
        _ => selection.resolve(&mut catalog, Need::Code, ui)?,
    };
    // A cycle is an offline mistake, so it is found before the engine is looked for.
    Plan::new(&catalog, &chosen)?;
    let mut session = Session::open(catalog, &options, ui, interrupt)?;
    session.recorded = file;
    session.add_missing_upstreams(&selection, &mut chosen)?;
    let plan = Plan::new(&session.catalog, &chosen)?;
    if options.dry_run {
        return session.explain(plan, selection.changed);
    }
    // Read now, so that the files which this run writes do not count as uncommitted changes.
    session.checkout();
    session.target.sync(&session.catalog, plan.ids())?;
    session.check_deploy(&plan)?;
    session.deploy(&plan, selection.changed)
}

impl Session<'_> {
    /// Adds the upstreams that were never deployed. Deployed ones are left alone.
    fn add_missing_upstreams(&mut self, selection: &Selection, chosen: &mut Chosen) -> Result<()> {
        let excluded = selection.excludes(&self.catalog.workspace)?;
        let mut frontier: Vec<_> = chosen.keys().cloned().collect();
        while !frontier.is_empty() {
            let reads = frontier
                .iter()
                .flat_map(|id| self.catalog.upstreams(id).into_iter().map(move |upstream| (upstream, id)));
            let outside: BTreeMap<_, _> =
                reads.filter(|(upstream, _)| !chosen.contains_key(upstream)).collect();
            self.load_states(frontier.iter().chain(outside.keys()))?;
            let mut added = Chosen::new();
            for (upstream, reader) in outside {
                if self.deployed(&upstream)?.is_some() {
                    continue;
                }
                if excluded.iter().any(|word| word.matches(&upstream)) {
                    let problem = Problem::new(format!(
                        "it reads `{upstream}`, which is excluded and was never deployed"
                    ));
                    bail!(problem.in_stack(reader).hint("exclude both, or neither"));
                }
                self.ui.note(format!("Adding {upstream}: {reader} reads it, and it was never deployed."));
                added.insert(upstream, format!("read by {reader}, and never deployed"));
            }
            require(&mut self.catalog, &added, Need::Code, self.ui)?;
            frontier = added.keys().cloned().collect();
            chosen.extend(added);
        }
        Ok(())
    }

    fn deploy(&self, plan: &Plan, only_changed: bool) -> Result<Finished> {
        let file = self.recorded.as_ref();
        let mut guarded = BTreeSet::new();
        for id in plan.ids() {
            guarded.extend((file.is_some() || self.needs_consent(id)?).then(|| id.clone()));
        }
        let previews = match file {
            Some(file) => self.recorded_preview(file, plan)?,
            None if guarded.is_empty() => Vec::new(),
            None => self.preview_pass(&self.leading_to(plan, &guarded)?, only_changed),
        };
        let proposal = self.report(Action::Deploy, previews);
        let previews: BTreeMap<_, _> = proposal.stacks.iter().map(|report| (&report.stack, report)).collect();
        let mut reports: BTreeMap<_, _> = self.held_back(plan, &previews, proposal.interrupted);
        let mut rest = plan.chosen();
        rest.retain(|id, _| !reports.contains_key(id));

        let left_alone = |id: &StackId| previews.get(id).is_some_and(|report| report.was_left_alone());
        if rest.keys().any(|id| guarded.contains(id) && !left_alone(id)) {
            let unseen: Vec<_> = rest.keys().filter(|id| !previews.contains_key(id)).collect();
            if !unseen.is_empty() {
                self.ui.note(format!("Not protected, so deployed without a preview: {}", quoted(unseen)));
            }
            self.propose(&proposal, self.forbidden_damage(&proposal.stacks)?, "Deploy these changes?")?;
        }
        let was_deployed: BTreeSet<_> =
            rest.keys().filter(|id| self.deployed(id).is_ok_and(|it| it.is_some())).cloned().collect();
        let applied = self.pass("Deploying", false, &Plan::new(&self.catalog, &rest)?, |turn| {
            let approved = match previews.get(turn.id).filter(|_| guarded.contains(turn.id)) {
                // Nobody was asked about a stack that was current, so it may not change unasked.
                Some(report) if file.is_some() || report.was_left_alone() => {
                    Some(Approved::Exactly(&report.steps))
                }
                Some(report) => Some(Approved::Damage(&report.steps)),
                None => None,
            };
            self.update_stack(turn, approved, only_changed)
        });
        let stale = self.stale_readers(&applied, &was_deployed);
        reports.extend(applied.into_iter().map(|report| (report.stack.clone(), report)));
        let mut report =
            self.report(Action::Deploy, plan.ids().filter_map(|id| reports.remove(id)).collect());
        report.stale = stale;
        if !report.stale.is_empty() {
            let names: Vec<_> = report.stale.iter().map(StackId::to_string).collect();
            self.ui.warn(format!(
                "exports changed that are read by {}; bring them up to date: cargo xtask deploy {}",
                quoted(&names),
                names.join(" ")
            ));
        }
        Ok(self.finish(report))
    }

    /// The part of the plan that these stacks' previews depend on.
    fn leading_to(&self, plan: &Plan, ends: &BTreeSet<StackId>) -> Result<Plan> {
        let needed = graph::closure(ends.iter().cloned(), |id| self.catalog.upstreams(id));
        let mut chosen = plan.chosen();
        chosen.retain(|id, _| needed.contains_key(id));
        Ok(Plan::new(&self.catalog, &chosen)?)
    }

    /// The final reports of the stacks that will not be deployed, because of how the previews went.
    fn held_back(
        &self,
        plan: &Plan,
        previews: &BTreeMap<&StackId, &StackReport>,
        interrupted: bool,
    ) -> BTreeMap<StackId, StackReport> {
        let any_failed = previews.values().any(|report| !report.is_ok());
        let mut held = BTreeMap::<StackId, StackReport>::new();
        for planned in plan.stacks() {
            let id = &planned.stack;
            let report = match (
                previews.get(id),
                planned.after.iter().find(|upstream| held.contains_key(*upstream)),
            ) {
                // Nothing was applied, so its previewed steps are not reported as changes.
                (Some(preview), _) if !preview.is_ok() => {
                    StackReport { steps: Vec::new(), changes: Changes::default(), ..(*preview).clone() }
                }
                _ if interrupted => StackReport::skipped(id, "interrupted"),
                (_, Some(upstream)) => StackReport::skipped(id, format!("{upstream} was not deployed")),
                _ if any_failed && self.options.fail_fast => {
                    StackReport::skipped(id, "a preview failed, with --fail-fast")
                }
                _ => continue,
            };
            held.insert(id.clone(), report);
        }
        held
    }
}
