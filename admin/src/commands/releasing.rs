//! Reading the states that the planner needs for a release: those that parameters are taken from, and those that a
//! failed run has left.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use utils::StackId;

use super::gather::Gathered;
use crate::executor::{Engine, Executor};
use crate::planner::deployed::{Deployed, States};
use crate::planner::outcome::{Ending, Outcomes};
use crate::planner::releases::{self, Source};
use crate::planner::rollback;
use crate::state::Reach;

/// Adds to the request the parameters that `--set-from` and `--rollback` stand for, and an on-demand stack's first ones.
pub(super) fn take_params(gathered: &mut Gathered<'_>, deployed: &Deployed) -> Result<()> {
    let resolved = releases::resolve(&gathered.facts, deployed, &read_sources(gathered)?)?;
    for note in resolved.notes {
        gathered.invocation.ui.note(note);
    }
    gathered.facts.request.release = resolved.release;
    Ok(())
}

fn read_sources(gathered: &Gathered<'_>) -> Result<BTreeMap<StackId, Source>> {
    let facts = &gathered.facts;
    let mut sources = BTreeMap::new();
    if facts.plan_file.is_some() || facts.request.release.rollback {
        return Ok(sources);
    }
    for stack in facts.stacks_with_params() {
        let id = match &facts.request.release.set_from {
            Some(env) => Some(stack.id.in_env(env)?),
            None => gathered.catalog.workspace.parent(&stack.id),
        };
        let Some(id) = id else { continue };
        let (name, mut states) = (id.to_string(), States::default());
        let (caller, owner) = (gathered.target.environment(&stack.id)?, gathered.target.environment(&id)?);
        gathered.store().view(caller)?.load_from(&mut states, owner, &name)?;
        let state = states.stored(&name).map(|state| state.cloned());
        let state = state
            .with_context(|| format!("cannot read the parameters of `{id}`, so give them with --set"))?;
        sources.insert(stack.id.clone(), Source { id, state });
    }
    Ok(sources)
}

/// Ends each failure's message with the command that undoes the run's release, if it made one.
pub(super) fn add_way_back(executor: &Executor<'_, impl Engine>, outcomes: &mut Outcomes) {
    let mut errors = Vec::new();
    for outcome in outcomes.values_mut() {
        if let Ending::Failed(error) = &mut outcome.ending {
            errors.push(error);
        }
    }
    if errors.is_empty() {
        return;
    }
    let stacks: Vec<_> = executor.facts.stacks_with_params().collect();
    let mut after = Deployed::default();
    // A command that left out a stack would mislead, so there is no hint unless every state can be read.
    if executor.engine.read(&mut after, &stacks, Reach::Own).is_ok()
        && let Ok(Some(hint)) = rollback::way_back(executor.facts, &after)
    {
        for error in errors {
            error.push_str(&format!("\nhint: {hint}"));
        }
    }
}
