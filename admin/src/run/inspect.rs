//! The short commands: `status`, `output`, `history` and `init`.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use engine::record::Deploy;
use engine::{Interrupt, Value};
use serde::Serialize;
use utils::{Problem, StackId};

use super::{Options, Session, Standing, schedule};
use crate::plan::Chosen;
use crate::target::Kind;
use crate::ui::{Ui, quoted};
use crate::{Catalog, Need, Plan, Selection};

#[derive(Debug, Serialize)]
pub struct StackStatus {
    pub stack: StackId,
    pub status: Standing,
    pub reason: String,
    pub resources: usize,
    pub commit: Option<String>,
    pub author: Option<String>,
}

/// One run in a stack's history, newest first.
#[derive(Debug, Serialize)]
pub struct HistoryItem {
    pub time: String,
    pub kind: String,
    pub result: String,
    pub commit: Option<String>,
    pub dirty: Option<bool>,
    pub author: Option<String>,
    pub params: BTreeMap<String, String>,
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
    let statuses = schedule::each(plan.stacks(), session.jobs(), |planned| session.status(&planned.stack));
    Ok((session.target.kind, statuses.into_iter().collect::<Result<_>>()?))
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

/// Opens a session for the one stack that a word names, which may be an orphan.
pub fn only_stack<'a>(
    catalog: Catalog,
    word: &str,
    options: &Options,
    ui: &'a dyn Ui,
) -> Result<(Session<'a>, StackId)> {
    let (session, mut chosen) =
        Session::select(catalog, &Selection::of(word), options, ui, &Interrupt::default())?;
    match chosen.pop_first() {
        Some((id, _)) if chosen.is_empty() => Ok((session, id)),
        first => {
            let names = quoted(first.iter().map(|(id, _)| id).chain(chosen.keys()));
            bail!(Problem::new(format!("`{word}` matches {names}")).hint("name one stack"))
        }
    }
}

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

pub fn history(session: &Session<'_>, id: &StackId, most: usize) -> Result<Vec<HistoryItem>> {
    let reader = session.target.reader(id)?;
    if session.target.states.get(&reader)?.is_none() {
        return Ok(Vec::new());
    }
    let item = |entry: engine::HistoryEntry| {
        let deploy = serde_json::from_str::<Deploy>(&entry.message).ok();
        HistoryItem {
            time: entry.start_time,
            kind: entry.kind,
            result: entry.result,
            commit: deploy.as_ref().and_then(|deploy| deploy.commit.clone()),
            dirty: deploy.as_ref().map(|deploy| deploy.dirty),
            author: deploy.as_ref().map(|deploy| deploy.author.clone()),
            params: deploy.map(|deploy| deploy.params).unwrap_or_default(),
        }
    };
    Ok(reader.history(most)?.into_iter().map(item).collect())
}

/// Creates the selected stacks in the backend, and says of each whether it is new.
pub fn init(
    mut catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
) -> Result<(Kind, Vec<(StackId, bool)>)> {
    let mut chosen = selection.resolve(&mut catalog, Need::Description, ui)?;
    let session = Session::open(catalog, options, ui, &Interrupt::default())?;
    if selection.changed {
        chosen = session.only_changed(chosen)?;
    }
    let (target, ids) = (&session.target, Vec::from_iter(chosen.into_keys()));
    ids.iter().try_for_each(|id| target.check_passphrase(id))?;
    target.sync(&session.catalog, &ids)?;
    let created = schedule::each(&ids, session.jobs(), |id| {
        let created = target.create(id)?;
        target.ready(id).map(|_| (id.clone(), created))
    });
    Ok((target.kind, created.into_iter().collect::<Result<_>>()?))
}

impl Session<'_> {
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
        for (id, verdict) in ids.iter().zip(schedule::each(&ids, self.jobs(), |id| self.standing(id))) {
            let (standing, why) = verdict?;
            changed.extend((standing != Standing::Current).then(|| (id.clone(), why.to_owned())));
        }
        Ok(changed)
    }
}
