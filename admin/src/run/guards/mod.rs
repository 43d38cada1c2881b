//! The checks before a preview or a deploy. Every refusal is reported at once, before anything runs.

mod cloud;
mod code;
mod history;
mod readers;

use anyhow::Result;
pub(super) use cloud::example_values;
pub(super) use history::pending_operations;
use utils::Problems;

use super::Session;
use crate::Plan;

impl Session<'_> {
    /// A preview changes nothing, so a broken rule is only a warning.
    pub(super) fn check_preview(&self, plan: &Plan) -> Result<()> {
        self.load_states(plan.ids())?;
        let mut problems = self.unknown_requests(plan)?;
        for id in plan.ids() {
            crate::review::rules::violations(&self.catalog, id)
                .iter()
                .for_each(|broken| self.ui.warn(broken.to_string()));
            problems.extend(self.unfit_for_the_cloud(id)?);
        }
        Ok(Problems::check(problems)?)
    }

    pub(super) fn check_deploy(&self, plan: &Plan) -> Result<()> {
        self.check_allowances(plan)?;
        // A plan file's parameters may be meant for stacks that another runner deploys.
        let mut problems = if self.recorded.is_some() { Vec::new() } else { self.unknown_requests(plan)? };
        let planned = plan.chosen();
        for id in plan.ids() {
            problems.extend(crate::review::rules::violations(&self.catalog, id));
            problems.extend(self.unfit_for_the_cloud(id)?);
            problems.extend(self.unreviewed(id)?);
            problems.extend(self.unknown_checkout(id)?);
            problems.extend(self.unready_upstreams(id, &planned)?);
            if let Some(state) = self.target.state(id)? {
                problems.extend(self.left_by_a_killed_run(id, &state)?);
                problems.extend(crate::split::refusal(id, &state));
                problems.extend(self.belongs_to_others(id, &state));
                problems.extend(self.superseded_version(id, &state)?);
                problems.extend(self.removed_exports_in_use(id, &state)?);
            }
        }
        problems.extend(self.second_copies(plan)?);
        Ok(Problems::check(problems)?)
    }
}
