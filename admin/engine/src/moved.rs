//! What a declared move leaves in the two states, until each stack has been deployed again.
//!
//! The receipt gets a flag, which lasts until the program has run to its end. A stack that may still use the
//! other's resources gets a *link*: a stack reference that no program has, which lasts until its deletes are made.
//! So whatever waits for a stack's readers waits for it too.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::json;

use crate::export::{Entry, Export};
use crate::receipt::DeployedRead;
use crate::record::{self, MARKER_TYPE, RECEIPT_TYPE};
use crate::state::{REFERENCE_TYPE, ROOT_TYPE};
use crate::{Backend, State, urn};

/// In the receipt.
const MOVED: &str = "moved";
const EMPTIED: &str = "emptied";

/// Why a stack counts as a reader of another.
#[derive(Clone, Copy)]
pub enum Link {
    /// Its resources may use the other's.
    Uses,
    /// Only its exports may come from the other's resources.
    PassesOn,
}

impl Link {
    /// What it has in place of an export's name.
    fn name(self) -> &'static str {
        match self {
            Self::Uses => "(uses)",
            Self::PassesOn => "(passes-on)",
        }
    }
}

fn is_link(urn: &str) -> bool {
    let is_named = |link: &Link| urn.rsplit('#').next() == Some(link.name());
    urn::token(urn) == REFERENCE_TYPE && [Link::Uses, Link::PassesOn].iter().any(is_named)
}

impl DeployedRead {
    pub fn only_passes_on(&self) -> bool {
        self.export.as_deref() == Some(Link::PassesOn.name())
    }
}

impl State {
    /// Whether a move has changed it since its program last ran to the end.
    pub fn is_moved(&self) -> bool {
        self.receipt(MOVED).is_some()
    }

    /// Whether a move took all that it had. It keeps its exports for its readers, and a link to each heir.
    pub fn is_emptied(&self) -> bool {
        self.receipt(EMPTIED).is_some() && self.declared().next().is_none()
    }

    /// Whether another stack can be using its resources: through an export, or because of a move.
    pub fn may_be_read(&self) -> bool {
        !self.outputs().is_empty() || self.has_links() || self.past().took_over
    }

    pub fn has_links(&self) -> bool {
        self.resources.iter().any(|resource| is_link(&resource.urn))
    }
}

impl Export {
    /// The error says no more, since it could quote a decrypted value.
    pub fn to_state(&self) -> Result<State> {
        serde_json::from_value(json!(self.deployment)).ok().context("a state is in an unknown format")
    }

    /// The same state under another stack's name.
    pub fn renamed(&self, old: &str, new: &str) -> Self {
        let (old_root, new_root) = (Entry::root(old).urn, Entry::root(new).urn);
        let (old_start, new_start) = (urn::start(old), urn::start(new));
        let rename = |urn: &str| match urn.strip_prefix(&old_start) {
            _ if urn == old_root => new_root.clone(),
            Some(rest) => format!("{new_start}{rest}"),
            None => urn.to_owned(),
        };
        let mut state = self.clone();
        for entry in &mut state.deployment.resources {
            for urn in [&mut entry.urn, &mut entry.parent, &mut entry.provider] {
                *urn = rename(urn);
            }
            entry.redirect(|urn| Some(rename(urn)));
            entry.rest.remove("aliases");
        }
        state
    }

    pub fn flag_as_moved(&mut self, stack: &str) {
        self.receipt(stack).into_iter().for_each(|it| _ = it.outputs.insert(MOVED.into(), true.into()));
    }

    /// Drops all but the exports, the marker and the links.
    pub fn empty(&mut self, stack: &str) {
        let stays = |it: &Entry| [ROOT_TYPE, MARKER_TYPE].contains(&it.token.as_str()) || is_link(&it.urn);
        self.deployment.resources.retain(stays);
        self.deployment.resources.iter_mut().for_each(|entry| entry.provider.clear());
        self.receipt(stack).into_iter().for_each(|it| _ = it.outputs.insert(EMPTIED.into(), true.into()));
    }

    /// Makes `stack` count as a reader of `upstream`.
    pub fn link(&mut self, stack: &str, upstream: &str, why: Link, backend: &Backend) {
        self.entry(Entry::reference(
            stack,
            &Entry::root(stack).urn,
            upstream,
            why.name(),
            &backend.qualify(upstream),
        ));
        self.complete_references();
    }

    /// Notes that the stack took resources over, and gives it those of `params` that it has no value for.
    /// `before` shows which deploys were good, which the receipt of a state that has gained resources no longer does.
    pub fn take_over(&mut self, before: &State, params: BTreeMap<String, String>) {
        let (Some(mut last), mut past) = (before.deploy(), before.past()) else { return };
        past.took_over = true;
        let own = past.good.first().cloned().unwrap_or_default();
        let all: BTreeMap<_, _> = params.clone().into_iter().chain(own.clone()).collect();
        past.good.splice(..0, (all != own).then_some(all));
        last.params = params.into_iter().chain(last.params).collect();
        for marker in self.deployment.resources.iter_mut().filter(|entry| entry.token == MARKER_TYPE) {
            marker.outputs.insert("deploy".into(), json!(last).to_string().into());
            marker.outputs.insert("past".into(), json!(past).to_string().into());
        }
    }

    fn receipt(&mut self, stack: &str) -> Option<&mut Entry> {
        self.entry(Entry::bare(urn::new(stack, RECEIPT_TYPE, record::NAME), &Entry::root(stack).urn))
    }

    /// The entry with that URN, which is added if there is none.
    fn entry(&mut self, new: Entry) -> Option<&mut Entry> {
        let (resources, urn) = (&mut self.deployment.resources, new.urn.clone());
        if resources.iter().all(|entry| entry.urn != urn) {
            resources.push(new);
        }
        resources.iter_mut().find(|entry| entry.urn == urn)
    }
}
