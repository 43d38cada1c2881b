//! Orphans: stacks that this workspace deployed and its code no longer has.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use engine::{Interrupt, State};
use utils::{Problems, StackId};

use super::{Options, Session, schedule};
use crate::plan::Chosen;
use crate::select::Word;
use crate::ui::Ui;
use crate::{Catalog, Need, Selection};

impl<'a> Session<'a> {
    /// Opens a session for stacks that need only exist. An exact name may select an orphan.
    pub fn select(
        mut catalog: Catalog,
        selection: &Selection,
        options: &Options,
        ui: &'a dyn Ui,
        interrupt: &Interrupt,
    ) -> Result<(Self, Chosen)> {
        let need = if selection.changed { Need::Code } else { Need::Names };
        let (mut chosen, unmatched) = selection.resolve_in_code(&mut catalog, need, ui)?;
        let mut session = Self::open(catalog, options, ui, interrupt)?;
        if selection.changed {
            chosen = session.only_changed(chosen)?;
        }
        if !unmatched.is_empty() {
            let (orphans, excluded) = (session.orphans()?, selection.excludes(&session.catalog.workspace)?);
            let mut problems = Vec::new();
            for word in unmatched {
                let found: Vec<_> =
                    orphans.keys().filter(|id| word.matches(id) && selection.passes(id)).collect();
                problems.extend(
                    word.is_ambiguous(&found)
                        .or_else(|| found.is_empty().then(|| word.matches_nothing(&session.catalog))),
                );
                let kept = found.into_iter().filter(|id| !excluded.iter().any(|word| word.matches(id)));
                chosen.extend(kept.map(|id| (id.clone(), "named, and no longer in the code".to_owned())));
            }
            Problems::check(problems)?;
        }
        Ok((session, chosen))
    }

    /// After a project is renamed, a bare name fits both the live stack and the orphan that was meant.
    pub(super) fn check_bare_names(&self, selection: &Selection, chosen: &Chosen) -> Result<()> {
        let in_code = chosen.keys().filter(|id| self.catalog.contains(id));
        let orphans = self.possible_orphans(in_code.clone().map(StackId::env).collect())?;
        for text in &selection.words {
            let word = Word::parse(text, &self.catalog.workspace)?;
            let fits = |id: &&StackId| word.matches(id) && selection.passes(id);
            Problems::check(
                word.is_ambiguous(&in_code.clone().chain(orphans.keys()).filter(fits).collect::<Vec<_>>()),
            )?;
        }
        Ok(())
    }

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
        let is_known = |project: &str| {
            self.catalog.is_built(project) || !self.catalog.workspace.projects.iter().any(|it| it == project)
        };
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
            let states = schedule::each(&unknown, self.jobs(), |id| {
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
