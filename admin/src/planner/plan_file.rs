//! Plan files: what an approver saw, for a later deploy to keep to.

use std::collections::BTreeMap;

use engine::record::ReleaseRecord;
use engine::{State, Step};
use serde::{Deserialize, Serialize};
use utils::StackId;

use crate::report::{Kind, Transfer, Wait};

pub(crate) const FORMAT: u32 = 1;
pub(crate) const OVERTAKEN: &str = "it was deployed again after the plan file was made";

/// What `preview --out` showed an approver. It has no secrets.
#[derive(Serialize, Deserialize)]
pub(crate) struct PlanFile {
    pub format: u32,
    /// The run that previewed it.
    pub id: String,
    pub target: Kind,
    pub params: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub taken: BTreeMap<StackId, BTreeMap<String, String>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub undone: BTreeMap<StackId, ReleaseRecord>,
    pub replace: Vec<String>,
    pub stacks: BTreeMap<StackId, PlannedStack>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlannedStack {
    pub fingerprint: String,
    pub backend: String,
    /// The deploy that it was previewed against.
    pub follows: Option<String>,
    pub steps: Vec<Step>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub waiting: Option<Wait>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Transfer>,
}

impl PlanFile {
    /// Whether the stack's last deploy kept to this plan, so that a rerun may finish it.
    pub fn made(&self, state: Option<&State>) -> bool {
        state.and_then(State::deploy).is_some_and(|last| last.plan.as_ref() == Some(&self.id))
    }

    /// Whether another deploy came after the preview. The plan could undo it.
    pub fn is_overtaken(&self, id: &StackId, state: Option<&State>) -> bool {
        let last = state.and_then(State::deploy).map(|deploy| deploy.run);
        !self.made(state) && self.stacks.get(id).is_none_or(|then| then.follows != last)
    }
}
