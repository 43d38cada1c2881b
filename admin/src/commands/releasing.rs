//! Finding the parameters that `--set-from` and `--rollback` stand for, and an on-demand stack's first ones.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use utils::{Problem, StackId};

use super::gather::Gathered;
use crate::planner::deployed::Deployed;
use crate::planner::facts::Stack;
use crate::planner::releases::{self, Params};

pub(super) fn take_params(gathered: &mut Gathered<'_>, deployed: &Deployed) -> Result<()> {
    let (facts, mut taken) = (&gathered.facts, BTreeMap::new());
    if facts.plan_file.is_some() {
        return Ok(());
    }
    let release = &facts.request.release;
    for stack in facts.stacks.values().filter(|stack| !stack.program().params.is_empty()) {
        let (id, state) = (&stack.id, deployed.state(stack));
        let (mut params, source) = if let Some(env) = &release.set_from {
            let source = id.in_env(env)?;
            (
                Some(of_other(gathered, stack, &source)?)
                    .filter(|it| !it.is_empty())
                    .ok_or_else(|| nothing_in(&source))?,
                source.to_string(),
            )
        } else if release.rollback {
            (
                state?.and_then(|state| releases::previous(stack, state)).unwrap_or_default(),
                "an earlier good deploy".to_owned(),
            )
        } else if let Some(parent) = gathered.catalog.workspace.parent(id) {
            let (own, mut params) = (facts.params(stack, state?), of_other(gathered, stack, &parent)?);
            params.retain(|name, _| !own.contains_key(name));
            (params, parent.to_string())
        } else {
            continue;
        };
        params.retain(|name, _| !release.params.contains_key(name));
        if !params.is_empty() {
            gathered.invocation.ui.note(format!("{id} takes {} from {source}.", releases::shown(&params)));
            taken.insert(id.clone(), params);
        }
    }
    if release.rollback && taken.is_empty() {
        bail!(
            Problem::new("no selected stack had a good deploy with other parameters")
                .hint("to undo a change of the code, revert it and deploy that")
        );
    }
    if release.set_from.is_some() && facts.stacks.values().all(|stack| stack.program().params.is_empty()) {
        bail!(
            Problem::new("no selected stack has a parameter")
                .hint("a stack declares one with `stack.param(…)`")
        );
    }
    gathered.facts.request.release.taken = taken;
    Ok(())
}

fn of_other(gathered: &Gathered<'_>, stack: &Stack, other: &StackId) -> Result<Params> {
    let state = gathered.target.reader(other)?.state();
    let state =
        state.with_context(|| format!("cannot read the parameters of `{other}`, so give them with --set"))?;
    Ok(state.map(|state| releases::last_good(stack, &state)).unwrap_or_default())
}

fn nothing_in(source: &StackId) -> Problem {
    Problem::new(format!("`{source}` has had no good deploy to take parameters from"))
        .hint("deploy it first, or use --set")
}
