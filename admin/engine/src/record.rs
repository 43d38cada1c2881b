//! What we keep in a stack's state, as the outputs of two empty components, which make no diff in a preview.
//!
//! The *marker* is written before a deploy changes anything: the stack is ours, and this is who deployed what.
//! The *receipt* is written after the last resource, and names the same run. So a run that did not finish
//! shows as a marker without its receipt.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utils::program::Program;

pub use crate::state::RECEIPT_TYPE;
use crate::{Properties, State, Value};

pub const MARKER_TYPE: &str = "microstack:index:Marker";
pub const NAME: &str = "microstack";
pub const FORMAT: u32 = 1;
/// In the marker, from the start of a destroy.
pub(crate) const DESTROYING: &str = "destroying";
/// In the receipt, once `recover` has cleared a killed run.
pub(crate) const RECOVERED: &str = "recovered";
const GOOD_DEPLOYS_KEPT: usize = 10;
const WAITS_KEPT: usize = 50;

/// One deploy: the marker's content, and its message in the stack's history.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Deploy {
    pub format: u32,
    /// Unique to the run.
    pub run: String,
    /// Tells apart two workspaces on one backend.
    pub workspace: String,
    pub protected: bool,
    pub commit: Option<String>,
    pub dirty: bool,
    pub author: String,
    pub params: BTreeMap<String, String>,
    /// A hash of the program, config and ciphertext. Plain `pulumi` may deploy only a part, so it leaves none.
    pub fingerprint: Option<String>,
    /// The plan file that it kept to.
    pub plan: Option<String>,
    /// Only for an on-demand stack: when it was deployed, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_demand_at: Option<u64>,
}

/// What each marker carries over from the deploys before it, newest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Past {
    /// The parameters of the deploys that succeeded, each set once.
    pub good: Vec<BTreeMap<String, String>>,
    /// The runs that left deletes to wait.
    pub waited: Vec<String>,
    /// Whether a move ever brought it resources, which their old stack may still use.
    #[serde(rename = "tookOver", skip_serializing_if = "std::ops::Not::not")]
    pub took_over: bool,
}

/// The exports that a stack uses: by stack, then by name.
pub type ReadValues = BTreeMap<String, Properties>;

/// The marker's outputs, for a deploy over the state `before`.
pub fn marker(deploy: &Deploy, before: &State) -> Properties {
    [("deploy", json!(deploy)), ("past", json!(before.past()))]
        .map(|(key, json)| (key.to_owned(), json.to_string().into()))
        .into()
}

/// The parameters for a stack's next deploy: those of its last good one, with the `given` ones that it takes on top.
pub fn params(
    state: Option<&State>,
    program: &Program,
    given: &BTreeMap<String, String>,
) -> BTreeMap<String, String> {
    let mut params = state.and_then(|state| state.past().good.into_iter().next()).unwrap_or_default();
    params.extend(given.clone().into_iter().filter(|(name, _)| program.params.contains(name)));
    params
}

impl State {
    fn marker(&self, key: &str) -> Option<&Value> {
        self.of_type(MARKER_TYPE)?.outputs.get(key)
    }

    /// The last deploy that began, if the stack is ours.
    pub fn deploy(&self) -> Option<Deploy> {
        serde_json::from_str(self.marker("deploy")?.as_str()?).ok()
    }

    pub fn is_being_destroyed(&self) -> bool {
        self.marker(DESTROYING).is_some()
    }

    /// The deploys so far, the last one included.
    pub fn past(&self) -> Past {
        let stored =
            self.marker("past").and_then(Value::as_str).and_then(|text| serde_json::from_str(text).ok());
        let mut past: Past = stored.unwrap_or_default();
        if let Some(last) =
            self.deploy().filter(|last| last.fingerprint.is_none() || self.has_completed(last))
        {
            past.good.retain(|params| *params != last.params);
            past.good.insert(0, last.params);
            past.waited.splice(..0, self.has_kept_deletes().then_some(last.run));
        }
        past.good.truncate(GOOD_DEPLOYS_KEPT);
        past.waited.truncate(WAITS_KEPT);
        past
    }
}
