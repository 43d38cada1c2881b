//! What a declared move leaves in the two states, until each stack has been deployed again.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde_json::json;

use crate::export::{Entry, Export};
use crate::record::{self, EMPTIED, MARKER_TYPE, MOVED, RECEIPT_TYPE};
use crate::state::ROOT_TYPE;
use crate::{State, urn};

impl Export {
    /// Reads the export as a state. The parser's own error is dropped, because it could quote a decrypted value.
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
        self.flag_receipt(stack, MOVED);
    }

    /// Drops all but the exports and the marker.
    pub fn empty(&mut self, stack: &str) {
        self.deployment.resources.retain(|entry| [ROOT_TYPE, MARKER_TYPE].contains(&entry.token.as_str()));
        self.deployment.resources.iter_mut().for_each(|entry| entry.provider.clear());
        self.flag_receipt(stack, EMPTIED);
    }

    /// Gives a stack that takes resources over those of `params` that it has no value for. Its good deploys are read
    /// from `before`, its state before the move, because a state that has gained resources looks as if its last deploy
    /// did not finish.
    pub fn inherit_params(&mut self, before: &State, params: BTreeMap<String, String>) {
        let (Some(mut last), mut past) = (before.deploy(), before.past()) else { return };
        let own = past.good.first().cloned().unwrap_or_default();
        let all: BTreeMap<_, _> = params.clone().into_iter().chain(own.clone()).collect();
        past.good.splice(..0, (all != own).then_some(all));
        last.params = params.into_iter().chain(last.params).collect();
        for marker in self.deployment.resources.iter_mut().filter(|entry| entry.token == MARKER_TYPE) {
            marker.outputs.insert("deploy".into(), json!(last).to_string().into());
            marker.outputs.insert("past".into(), json!(past).to_string().into());
        }
    }

    /// A state that has no receipt gets one for the flag.
    fn flag_receipt(&mut self, stack: &str, flag: &str) {
        if self.of_type(RECEIPT_TYPE).is_none() {
            let receipt = Entry::bare(urn::new(stack, RECEIPT_TYPE, record::NAME), &Entry::root(stack).urn);
            self.deployment.resources.push(receipt);
        }
        for receipt in self.deployment.resources.iter_mut().filter(|entry| entry.token == RECEIPT_TYPE) {
            receipt.outputs.insert(flag.into(), true.into());
        }
    }
}
