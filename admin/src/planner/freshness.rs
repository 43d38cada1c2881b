//! Whether a deployed stack is what its code says. When in doubt, it has changed.

use engine::receipt::DeployedRead;
use serde::Serialize;

use super::deployed::{Deployed, Unreadable};
use super::facts::{Code, Facts, Stack};
use super::order::{Chosen, Order};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Freshness {
    Current,
    /// Current, but for deletes that wait for its readers.
    Waiting,
    Changed,
    NeverDeployed,
    Failed,
    Orphaned,
    /// It is known from its state alone, since the code that it runs may be on any branch.
    OnDemand,
}

pub(crate) const UNCHANGED: &str = "nothing changed since its last deploy";

/// The stack's freshness and the reason for it, judged against its own state and those of its upstreams.
pub(crate) fn judge(
    facts: &Facts,
    stack: &Stack,
    deployed: &Deployed,
) -> Result<(Freshness, &'static str), Unreadable> {
    let changed = |why| Ok((Freshness::Changed, why));
    let state = match (stack.code, deployed.state(stack)?) {
        (Code::Gone, Some(state)) if state.is_emptied() => {
            return Ok((
                Freshness::Orphaned,
                "its resources have moved, and it keeps its exports while it is read",
            ));
        }
        (Code::Gone, Some(state)) if stack.is_on_demand && !state.is_unfinished() => {
            return Ok((Freshness::OnDemand, ""));
        }
        (Code::Gone, Some(state)) if stack.is_on_demand => state,
        (Code::Gone, None) if stack.is_on_demand => {
            return Ok((Freshness::NeverDeployed, "it has nothing deployed"));
        }
        (Code::Gone, _) => return Ok((Freshness::Orphaned, "the code no longer has it")),
        (_, None) => return Ok((Freshness::NeverDeployed, "it was never deployed")),
        (Code::Broken, _) => return changed("its code does not build or has mistakes"),
        (Code::Sound, Some(state)) => state,
    };
    if state.is_being_destroyed() {
        return Ok((Freshness::Failed, "it is being destroyed, or its destroy did not finish"));
    }
    if state.is_moved() {
        return changed("it was not deployed since a move changed its state");
    }
    if state.is_unfinished() {
        return Ok((Freshness::Failed, "its last run did not finish"));
    }
    match state.deploy().map(|deploy| (deploy.fingerprint, deploy.run)) {
        Some((Some(recorded), _)) if recorded == stack.fingerprint(&facts.params(stack, Some(state))) => {}
        Some((Some(_), _)) => return changed("its program, config, secrets or parameters changed"),
        // The marker that a split writes names no run.
        Some((None, run)) if run.is_empty() => return changed("it was not deployed since a split filled it"),
        _ => return changed("plain Pulumi deployed it last"),
    }
    if stack.file.imports_environments {
        return changed("it imports a Pulumi environment, which may have changed");
    }
    deployed.revealed(stack)?;
    let is_given_up =
        |read: &DeployedRead| read.is_dropped() && !stack.program().reads.contains_key(&read.stack);
    match state.departure_from_receipt(&deployed.values_read(stack)?) {
        Some(why) => changed(why),
        None if state.is_waiting() => Ok((Freshness::Waiting, "its deletes wait")),
        None if state.has_links() || state.reads(stack.id.project()).iter().any(is_given_up) => {
            changed("its last run stopped before it gave up a read")
        }
        None => Ok((Freshness::Current, UNCHANGED)),
    }
}

/// Why the stack is not current, if it is not.
fn why_changed(facts: &Facts, stack: &Stack, deployed: &Deployed) -> Option<String> {
    match judge(facts, stack, deployed) {
        Ok((Freshness::Current, _)) => None,
        Ok((_, why)) => Some(why.to_owned()),
        Err(error) => Some(error.0),
    }
}

/// The stacks that are not current, each with the reason.
pub(crate) fn changed(facts: &Facts, deployed: &Deployed) -> Chosen {
    facts.stacks.iter().filter_map(|(id, it)| Some((id.clone(), why_changed(facts, it, deployed)?))).collect()
}

/// The stacks that a run with `--changed` may have to update: those that are not current, and what follows them.
pub(crate) fn may_change(facts: &Facts, deployed: &Deployed, order: &Order) -> Chosen {
    let mut chosen = Chosen::new();
    for placed in order.stacks() {
        let Some(stack) = facts.stacks.get(&placed.stack) else { continue };
        let upstream = placed.after.iter().find(|upstream| chosen.contains_key(*upstream));
        let replaces = !facts.replacements(&stack.id, deployed.state(stack).ok().flatten()).is_empty();
        let reason = why_changed(facts, stack, deployed)
            .or_else(|| replaces.then(|| "--replace".to_owned()))
            .or_else(|| upstream.map(|upstream| format!("only if {upstream} changes what it reads")));
        chosen.extend(reason.map(|reason| (stack.id.clone(), reason)));
    }
    chosen
}
