//! A stack's exports: `output`, what a run does to them, and who is left reading the old values.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use engine::{Properties, Pulumi, State, Value};
use utils::program::Read;
use utils::{Problem, StackId};

use super::turn::Turn;
use super::{Session, StackReport, Status};
use crate::report::text::quoted;

/// A deployed stack's exports, or the one with this name. Secrets are masked unless `reveal`.
pub fn outputs(
    session: &Session<'_>,
    id: &StackId,
    name: Option<&str>,
    reveal: bool,
) -> Result<serde_json::Value> {
    let reader = session.target.reader(id)?;
    let state = session
        .target
        .states
        .readable(&reader, |state| state.outputs().values().filter(|_| reveal).collect())?;
    let Some(state) = state.filter(|state| state.is_deployed()) else {
        bail!(Problem::new("it is not deployed").in_stack(id).hint(format!("cargo xtask deploy {id}")));
    };
    let value = match name {
        None => Value::Map(state.outputs().clone()),
        Some(name) => state.outputs().get(name).cloned().ok_or_else(|| {
            let all = format!("see them all: cargo xtask output {id}");
            Problem::new(format!("it has no output `{name}`")).in_stack(id).suggest(
                name,
                state.outputs().keys(),
                all,
            )
        })?,
    };
    Ok(if reveal { value.revealed() } else { value }.to_masked_json())
}

impl Session<'_> {
    /// The deployed values of the exports that a read uses. One that is not deployed is left out.
    pub(super) fn deployed_exports(&self, upstream: &Pulumi, read: &Read) -> Result<Properties> {
        let state = self.target.states.readable(upstream, |state| {
            read.exports.iter().filter_map(|name| state.outputs().get(name)).collect()
        })?;
        let mut outputs = state.map(|state| state.outputs().clone()).unwrap_or_default();
        outputs.retain(|name, _| read.exports.contains(name));
        Ok(outputs)
    }

    /// Reports what differs from the state as we last read it without being a step: exports and protection.
    pub(super) fn note_exports(&self, turn: &mut Turn<'_>, exports: Option<&Properties>) -> Result<()> {
        let Some(exports) = exports else { return Ok(()) };
        let state = self
            .target
            .states
            .readable(&self.target.reader(turn.id)?, |state| state.outputs().values().collect())?;
        let before = state.as_deref().map(State::outputs).cloned().unwrap_or_default();
        let comparable = |value: Option<&Value>| value.map(|value| (value.revealed(), value.has_secret()));
        let names: BTreeSet<_> = before.keys().chain(exports.keys()).collect();
        let differs = |name: &&String| comparable(before.get(*name)) != comparable(exports.get(*name));
        turn.report.changed_exports = names.into_iter().filter(differs).cloned().collect();
        turn.report.outputs =
            exports.iter().map(|(name, value)| (name.clone(), value.to_masked_json())).collect();
        turn.report.reason = self.protection_changes(turn.id, state.as_deref())?;
        if turn.report.reason.is_some() || state.is_none_or(|state| !state.is_deployed()) {
            turn.report.status = Status::Succeeded;
        }
        Ok(())
    }

    /// The engine shows no step for these, yet they decide what a later run may delete.
    fn protection_changes(&self, id: &StackId, state: Option<&State>) -> Result<Option<String>> {
        let resources = &self.catalog.snapshot(id)?.program.resources;
        let describe = |verb: &str, protect: bool| {
            let deployed = state.into_iter().flat_map(State::declared).filter(|it| it.protect != protect);
            let names = deployed
                .map(|it| it.name())
                .filter(|name| resources.get(*name).is_some_and(|it| it.protect == protect));
            Some(quoted(names)).filter(|names| !names.is_empty()).map(|names| format!("{verb} {names}"))
        };
        let changes: Vec<_> =
            describe("unprotects", false).into_iter().chain(describe("protects", true)).collect();
        Ok((!changes.is_empty()).then(|| changes.join("; ")))
    }

    /// The deployed stacks outside the run, or that failed in it, which read an export that it changed.
    pub(super) fn stale_readers(
        &self,
        reports: &[StackReport],
        was_deployed: &BTreeSet<StackId>,
    ) -> Vec<StackId> {
        let changed: Vec<_> = reports
            .iter()
            .filter(|it| was_deployed.contains(&it.stack) && !it.changed_exports.is_empty())
            .collect();
        if changed.is_empty() {
            return Vec::new();
        }
        let done: BTreeSet<_> =
            reports.iter().filter(|report| report.is_ok()).map(|report| &report.stack).collect();
        let reads_a_change = |id: &&StackId| {
            let Ok(snapshot) = self.catalog.snapshot(id) else { return false };
            changed.iter().any(|upstream| {
                let read = snapshot.program.reads.get(&upstream.stack.to_string());
                read.is_some_and(|read| {
                    upstream.changed_exports.iter().any(|export| read.exports.contains(export))
                })
            })
        };
        let readers = self.catalog.ids().filter(|id| !done.contains(id)).filter(reads_a_change);
        readers.filter(|id| !matches!(self.deployed(id), Ok(None))).cloned().collect()
    }
}
