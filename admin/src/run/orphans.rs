//! Orphans: stacks that this workspace deployed and its code no longer has.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use engine::State;
use utils::StackId;

use super::Session;
use crate::parallel;

impl Session<'_> {
    /// Every orphan on every backend. A stack of a project that does not build is unknown, not an orphan.
    pub(super) fn orphans(&mut self) -> Result<BTreeMap<StackId, Arc<State>>> {
        let workspace = self.catalog.workspace.clone();
        let reachable = workspace
            .settings
            .environments
            .values()
            .filter(|it| self.target.is_sandbox() || it.backend.is_some());
        self.orphans_in(reachable.map(|environment| environment.name.as_str()).collect())
    }

    pub(super) fn orphans_in(&mut self, envs: BTreeSet<&str>) -> Result<BTreeMap<StackId, Arc<State>>> {
        let mut orphans = self.possible_orphans(envs)?;
        self.catalog.build(orphans.keys().map(StackId::project), self.ui)?;
        let is_known =
            |project: &str| self.catalog.is_built(project) || !self.catalog.workspace.has_project(project);
        orphans.retain(|id, _| !self.catalog.contains(id) && is_known(id.project()));
        Ok(orphans)
    }

    /// Our deployed stacks on these environments' backends that neither the code nor a snapshot has.
    pub(super) fn possible_orphans(&self, envs: BTreeSet<&str>) -> Result<BTreeMap<StackId, Arc<State>>> {
        let settings = &self.catalog.workspace.settings;
        let mut orphans = BTreeMap::new();
        for env in &envs {
            let environment = settings.environment(env)?;
            let backend = self.target.for_environment(environment)?;
            let listed = self.target.states.listed(&backend)?;
            let belongs = |id: &StackId| id.env() == *env || !settings.environments.contains_key(id.env());
            let unknown = listed.iter().filter_map(|stack| stack.parse::<StackId>().ok());
            let unknown: Vec<_> = unknown
                .filter(|id| !self.catalog.contains(id) && belongs(id) && !orphans.contains_key(id))
                .collect();
            let states = parallel::each(&unknown, self.jobs(), |id| {
                self.target.states.get(&backend.for_stack(&id.to_string()))
            });
            for (id, state) in unknown.into_iter().zip(states) {
                if let Some(state) =
                    state?.filter(|state| state.deploy().is_some_and(|deploy| self.is_ours(&deploy)))
                {
                    self.target.found_in(&id, environment);
                    orphans.insert(id, state);
                }
            }
        }
        Ok(orphans)
    }
}
