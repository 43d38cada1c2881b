//! Whether what was deployed before stands in the way: a killed run, a hotfix, an earlier name.

use std::collections::BTreeSet;

use anyhow::Result;
use engine::State;
use utils::{Problem, StackId};

use crate::Plan;
use crate::report::text::quoted;
use crate::run::Session;
use crate::workspace::git;

/// The engine only warns of these, and would create each resource a second time.
pub(in crate::run) fn pending_operations(id: &StackId, state: &State) -> Option<Problem> {
    let pending: Vec<_> =
        state.pending_operations.iter().map(|it| format!("{} `{}`", it.kind, it.resource.name())).collect();
    (!pending.is_empty()).then(|| {
        Problem::new(format!("an earlier run was killed while {}", pending.join(", ")))
            .in_stack(id)
            .hint(format!("cargo xtask recover {id}"))
    })
}

impl Session<'_> {
    /// Operations are also pending while another run is at work. That is a lock, which stops only this stack.
    pub(in crate::run) fn left_by_a_killed_run(
        &self,
        id: &StackId,
        state: &State,
    ) -> Result<Option<Problem>> {
        let Some(problem) = pending_operations(id, state) else { return Ok(None) };
        let reader = self.target.reader(id)?;
        // Pulumi Cloud shows no locks.
        let maybe_running = !reader.backend().is_self_managed()
            || reader.locks().iter().any(|lock| lock.is_alive() != Some(false));
        Ok((!maybe_running).then_some(problem))
    }

    /// A protected stack runs a version that this checkout does not have, so deploying would undo it.
    pub(in crate::run) fn superseded_version(&self, id: &StackId, state: &State) -> Result<Option<Problem>> {
        let Some(last) = state.deploy() else { return Ok(None) };
        let same_code = last.run == self.run || last.fingerprint == Some(self.fingerprint(id, &last.params)?);
        if self.options.supersede || same_code || !self.is_protected(id)? {
            return Ok(None);
        }
        let (author, short) =
            (&last.author, last.commit.iter().flat_map(|id| id.chars().take(12)).collect::<String>());
        let has_it = "make sure that your code has those changes";
        let (fault, remedy) = match &last.commit {
            None if self.checkout().commit.is_none() => return Ok(None),
            None => (format!("{author} deployed it from outside a git repository"), has_it),
            Some(_) if last.dirty => {
                (format!("{author} deployed it from uncommitted changes on {short}"), has_it)
            }
            Some(commit) if git::contains(self.catalog.workspace.root(), commit) => return Ok(None),
            Some(_) => (
                format!("{author} deployed it from {short}, which is not an ancestor of HEAD"),
                "fetch and merge that commit (a shallow clone lacks history)",
            ),
        };
        let problem = Problem::new(format!("{fault}; this deploy could undo a hotfix")).in_stack(id);
        Ok(Some(problem.hint(format!("{remedy}; to deploy over it, add --supersede"))))
    }

    /// With no commit on record, a later deploy could not tell that it undoes this one.
    pub(super) fn unknown_checkout(&self, id: &StackId) -> Result<Option<Problem>> {
        Ok((self.checkout().unreadable && self.is_protected(id)?).then(|| {
            Problem::new(
                "git cannot read this checkout, and a protected environment records the commit that it runs",
            )
            .hint("make `git status` work here; in a container that may need git's `safe.directory` setting")
        }))
    }

    /// A stack of the same name that another workspace, or another program altogether, deployed.
    pub(in crate::run) fn belongs_to_others(&self, id: &StackId, state: &State) -> Option<Problem> {
        let is_in_code =
            |name: &str| self.catalog.snapshot(id).is_ok_and(|it| it.program.resources.contains_key(name));
        let fault = match state.deploy() {
            _ if self.options.take_over => return None,
            Some(last) if self.is_ours(&last) => return None,
            Some(last) => format!("it was deployed by the workspace `{}`", last.workspace),
            None if state.declared().next().is_none() || state.declared().any(|it| is_in_code(it.name())) => {
                return None;
            }
            None => "another program deployed it, and none of its resources is in this code".to_owned(),
        };
        let hint = format!(
            "rename this project or stack; if it really is yours, claim it: cargo xtask deploy {id} --take-over"
        );
        Some(Problem::new(fault).in_stack(id).hint(hint))
    }

    /// A new stack that looks like an orphan under another name would build everything a second time.
    pub(super) fn second_copies(&self, plan: &Plan) -> Result<Vec<Problem>> {
        let mut new = Vec::new();
        for id in plan.ids() {
            new.extend(self.deployed(id)?.is_none().then_some(id));
        }
        let mut problems = Vec::new();
        let orphans = self.possible_orphans(new.iter().map(|id| id.env()).collect())?;
        for id in new {
            let resources = self.catalog.snapshot(id)?.program.resources.values();
            let types: BTreeSet<_> = resources.map(|resource| &resource.token).collect();
            let mut twins = Vec::new();
            for (orphan, state) in &orphans {
                let same_place =
                    orphan.env() == id.env() || self.catalog.workspace.environment(orphan).is_none();
                twins.extend(
                    (same_place && state.declared().any(|it| types.contains(&it.token))).then_some(orphan),
                );
            }
            let Some(first) = twins.first() else { continue };
            let problem = Problem::new(format!(
                "it is new, and {} left the code while deployed; if this is a rename, deploying builds a second copy",
                quoted(&twins)
            ));
            let remedy = format!(
                "to keep the resources, restore the old name or move them: cargo xtask split {first}"
            );
            if self.catalog.workspace.is_protected(id) && !self.options.despite_orphans {
                problems.push(
                    problem
                        .in_stack(id)
                        .hint(format!("{remedy}\nif it really is new, add --despite-orphans")),
                );
            } else {
                self.ui.warn(problem.in_stack(id).hint(remedy).to_string());
            }
        }
        Ok(problems)
    }
}
