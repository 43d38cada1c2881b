//! `status`, and `--changed` where no stack is run.

use std::collections::BTreeSet;

use anyhow::Result;
use engine::Interrupt;
use serde::Serialize;
use utils::StackId;

use super::{Finished, Options, Session, Standing};
use crate::planner::order::Chosen;
use crate::report::ui::Ui;
use crate::target::Kind;
use crate::{Catalog, Plan, Selection, parallel};

#[derive(Debug, Serialize)]
pub struct StackStatus {
    pub stack: StackId,
    pub status: Standing,
    pub reason: String,
    pub resources: usize,
    pub commit: Option<String>,
    pub author: Option<String>,
}

/// Applies `--changed` for a command that is otherwise offline.
pub fn select_changed(
    catalog: Catalog,
    chosen: Chosen,
    sandbox: bool,
    ui: &dyn Ui,
) -> Result<(Catalog, Chosen)> {
    let session =
        Session::open(catalog, &Options { sandbox, ..Options::default() }, ui, &Interrupt::default())?;
    let chosen = session.only_changed(chosen)?;
    Ok((session.catalog, chosen))
}

impl Session<'_> {
    /// The plan for `--dry-run`. With `--changed` it says how each stack stands now, and leaves out those that
    /// are current and follow no stack that is not.
    pub(super) fn explain(&self, plan: Plan, only_changed: bool) -> Result<Finished> {
        if !only_changed {
            return Ok(Finished::Planned(plan));
        }
        let verdicts = parallel::each(plan.stacks(), self.jobs(), |planned| self.standing(&planned.stack));
        let mut chosen = Chosen::new();
        for (planned, verdict) in plan.stacks().iter().zip(verdicts) {
            let reason =
                match (verdict?, planned.after.iter().find(|upstream| chosen.contains_key(*upstream))) {
                    ((Standing::Current, _), None) => continue,
                    ((Standing::Current, _), Some(upstream)) => {
                        format!("only if {upstream} changes what it reads")
                    }
                    ((_, why), _) => why.to_owned(),
                };
            chosen.insert(planned.stack.clone(), reason);
        }
        Ok(Finished::Planned(Plan::new(&self.catalog, &chosen)?))
    }

    fn status(&self, id: &StackId) -> Result<StackStatus> {
        let state = self.deployed(id)?;
        let (status, reason) = if !self.catalog.contains(id) {
            (Standing::Orphaned, "the code no longer has it")
        } else if state.is_some() && !self.catalog.problems([id]).is_empty() {
            (Standing::Changed, "its code does not build or has mistakes")
        } else {
            self.standing(id)?
        };
        let deploy = state.as_ref().and_then(|state| state.deploy());
        Ok(StackStatus {
            stack: id.clone(),
            status,
            reason: reason.to_owned(),
            resources: state.map_or(0, |state| state.declared().count()),
            commit: deploy.as_ref().and_then(|deploy| deploy.commit.clone()),
            author: deploy.map(|deploy| deploy.author),
        })
    }

    pub(super) fn only_changed(&self, chosen: Chosen) -> Result<Chosen> {
        let ids = Vec::from_iter(chosen.into_keys());
        let mut changed = Chosen::new();
        for (id, verdict) in ids.iter().zip(parallel::each(&ids, self.jobs(), |id| self.standing(id))) {
            let (standing, why) = verdict?;
            changed.extend((standing != Standing::Current).then(|| (id.clone(), why.to_owned())));
        }
        Ok(changed)
    }
}

/// The selected stacks, and the orphans that its `--project`, `--env` and `--resource` allow.
pub fn status(
    catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
) -> Result<(Kind, Vec<StackStatus>)> {
    let (mut session, mut chosen) = Session::select(catalog, selection, options, ui, &Interrupt::default())?;
    if selection.words.is_empty() {
        let envs: BTreeSet<_> = selection.envs.iter().map(String::as_str).collect();
        let orphans = if envs.is_empty() { session.orphans()? } else { session.orphans_in(envs)? };
        chosen.extend(orphans.into_keys().filter(|id| selection.passes(id)).map(|id| (id, String::new())));
    }
    let plan = Plan::new(&session.catalog, &chosen)?;
    let statuses = parallel::each(plan.stacks(), session.jobs(), |planned| session.status(&planned.stack));
    Ok((session.target.kind, statuses.into_iter().collect::<Result<_>>()?))
}
