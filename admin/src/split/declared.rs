//! The two states after a move or a rename that the code declares.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use engine::export::{Entry, Export};
use engine::record::{Deploy, MARKER_TYPE, RECEIPT_TYPE};
use engine::state::{ROOT_TYPE, is_default_provider};
use engine::{Backend, Link};
use utils::program::Program;

use super::destination::filled_state;
use super::handover::{Destination, Handover, Write};
use super::slots::Candidate;
use super::{Move, remainder};
use crate::planner::facts::Facts;
use crate::planner::split_records::{FENCE_TYPE, Fence, Hold};
use crate::report::Transfer;

/// The writes that end a move which was stopped: its last step if the source has let go, and otherwise its undoing.
pub(crate) fn settling(
    facts: &Facts,
    transfer: &Transfer,
    mut source: Export,
    stored: &Export,
) -> Result<Vec<Write>> {
    let (from, to) = (transfer.from.to_string(), transfer.to.to_string());
    let held = Hold::find(stored)?.filter(|held| held.hold.monolith == from);
    if let Some(held) = held.as_ref().filter(|held| !held.filled.is_same_state(&held.before)) {
        let (left, moves) = (source.to_state()?, &held.hold.moves);
        let has = |step: &Move| left.resources.iter().any(|it| it.urn == step.from && it.id == step.id);
        if left.is_emptied() || !left.is_deployed() || !(moves.is_empty() || moves.iter().any(has)) {
            return Ok(vec![(to, held.filled.clone())]);
        }
    }
    let (mut fence, undoing) = (Fence::take_from(&mut source)?, held.map(|held| (to.clone(), held.before)));
    if fence.moving.first().is_none_or(|step| step.stack != to) {
        return Ok(undoing.into_iter().collect());
    }
    // The source changes first, so that a run which is in fact still at work cannot go on to let go.
    fence.undone_by.clone_from(&facts.run);
    let marked = (from.clone(), fence.around(&from, source.clone())?);
    Ok([marked].into_iter().chain(undoing).chain([(from, source)]).collect())
}

pub(crate) fn handover(
    facts: &Facts,
    transfer: &Transfer,
    source: Export,
    before: Export,
    backend: &Backend,
) -> Result<Handover> {
    let (from, to) = (transfer.from.to_string(), transfer.to.to_string());
    for state in [&source, &before] {
        let is_taken = state.of_type(FENCE_TYPE).is_some() || Hold::find(state)?.is_some();
        ensure!(!is_taken, "another run began to move resources of `{from}` or `{to}` meanwhile");
    }
    let mut fence = Fence::default();
    fence.is_declared = true;
    let moves = moves(transfer, &source)?;

    let (mut filled, mut rest);
    if transfer.is_rename {
        (filled, rest) = (source.renamed(&from, &to), source.clone());
        filled.deployment.secrets_providers.clone_from(&before.deployment.secrets_providers);
        rest.empty(&from);
        rest.link(&from, &to, Link::PassesOn, backend);
    } else {
        let program = facts.stack(&transfer.to)?.program();
        filled =
            receiving(transfer, Candidate { stack: &to, program, state: &before }, &source, &moves, backend)?;
        rest = remainder::without(&from, &source, &moves)?;
        let code = facts.stacks.get(&transfer.from).map(|stack| stack.program());
        drop_unused(&mut rest, code);
        let is_emptied = code.is_none() && rest.cloud().next().is_none();
        let has_exports = rest.of_type(ROOT_TYPE).is_some_and(|root| !root.outputs.is_empty());
        let leans = remainder::staying(&source, &moves).iter().any(|it| !it.depends_on.is_empty());
        if is_emptied {
            rest.empty(&from);
        }
        // Its own resources, or those of its readers, may still use what moved.
        if code.is_some() || is_emptied || has_exports || leans {
            rest.flag_as_moved(&from);
            rest.link(&from, &to, if leans { Link::Uses } else { Link::PassesOn }, backend);
        }
    }
    filled.flag_as_moved(&to);
    let destination = Destination { id: transfer.to.clone(), moves, before, filled, is_held: false };
    Ok(Handover { source: from, state: source, rest, fence, destinations: vec![destination] })
}

/// The resources of the transfer, and all that a provider built inside one of them. A rename also brings those whose
/// deletes wait.
fn moves(transfer: &Transfer, source: &Export) -> Result<Vec<Move>> {
    let of = |entry: &Entry, name: &str| Move {
        from: entry.urn.clone(),
        token: entry.token.clone(),
        id: entry.id.clone(),
        stack: transfer.to.to_string(),
        name: name.to_owned(),
    };
    let (mut moves, mut inside) = (Vec::new(), BTreeSet::<&String>::new());
    for moved in &transfer.resources {
        let copies = source.resources().iter().filter(|entry| entry.urn == moved.from);
        let entry = copies.min_by_key(|entry| entry.is_old_copy()).with_context(|| {
            format!("another run took `{}` out of `{}` meanwhile", moved.name, transfer.from)
        })?;
        inside.extend((!entry.custom).then_some(&entry.urn));
        moves.push(of(entry, &moved.name));
    }
    for entry in source.resources() {
        let is_inside = inside.contains(&entry.parent) && inside.insert(&entry.urn);
        let comes_along = is_inside || (transfer.is_rename && entry.is_cloud());
        if comes_along && moves.iter().all(|it| it.from != entry.urn) {
            moves.push(of(entry, entry.name()));
        }
    }
    Ok(moves)
}

/// The destination with the resources in it. It counts as a reader of whatever they may have been given.
fn receiving(
    transfer: &Transfer,
    into: Candidate<'_>,
    source: &Export,
    moves: &[Move],
    backend: &Backend,
) -> Result<Export> {
    let (from, old) = (transfer.from.to_string(), source.to_state()?);
    // For a new stack. It names no run, as there is no version of that stack to undo.
    let last = old.deploy().unwrap_or_default();
    let first =
        Deploy { run: String::new(), fingerprint: None, plan: None, params: Default::default(), ..last };
    let mut filled = filled_state(into, source, moves, backend, &first);
    let mut params = old.past().good.into_iter().next().unwrap_or_default();
    params.retain(|name, _| into.program.params.contains(name));
    let own =
        if into.state.of_type(MARKER_TYPE).is_some() { into.state.to_state()? } else { filled.to_state()? };
    filled.take_over(&own, params);

    let goes = |urn: &str| moves.iter().any(|step| step.from == urn);
    let stays = |urn: &str| !goes(urn) && source.cloud().any(|entry| entry.urn == urn);
    let going = source.resources().iter().filter(|entry| goes(&entry.urn));
    let providers = |entry: &Entry| source.resources().iter().find(|it| it.urn == entry.provider_urn());
    let leans = going
        .flat_map(|it| [it].into_iter().chain(providers(it)))
        .any(|it| it.edges().chain([&*it.parent]).any(stays));
    let upstreams = old
        .reads(transfer.from.project())
        .into_iter()
        .filter(|read| leans || !read.only_passes_on())
        .map(|read| read.stack);
    for upstream in upstreams.chain(leans.then_some(from)) {
        if upstream != into.stack
            && into.program.reads.get(&upstream).is_none_or(|read| read.exports.is_empty())
        {
            filled.link(into.stack, &upstream, Link::Uses, backend);
        }
    }
    Ok(filled)
}

/// Drops the components and explicit providers that nothing uses and the source's code lacks. Its next deploy
/// would otherwise show them as deletes, and fail on one that is protected.
fn drop_unused(rest: &mut Export, code: Option<&Program>) {
    let mut used = BTreeSet::<String>::new();
    let mut is_needed = |entry: &Entry| {
        let is_record = [ROOT_TYPE, MARKER_TYPE, RECEIPT_TYPE].contains(&entry.token.as_str());
        let is_explicit = entry.is_provider() && !is_default_provider(&entry.token, &entry.urn);
        let is_needed = (is_record || (entry.custom && !is_explicit))
            || used.contains(&entry.urn)
            || code.is_some_and(|code| code.resources.contains_key(entry.name()));
        let referred = entry.edges().chain([entry.parent.as_str(), entry.provider_urn()]);
        used.extend(referred.filter(|_| is_needed).map(str::to_owned));
        is_needed
    };
    let resources = &mut rest.deployment.resources;
    resources.reverse();
    resources.retain(&mut is_needed);
    resources.reverse();
}
