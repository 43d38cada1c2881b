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
/// In the marker: the record of [`crate::origins`].
pub(crate) const ORIGINS: &str = "origins";
/// In the receipt, once a state was repaired after its deploy, or an old copy was brought back.
pub(crate) const RECOVERED: &str = "recovered";
/// In the receipt, from a declared move until the stack's program has run to its end.
pub(crate) const MOVED: &str = "moved";
/// In the receipt, once a declared move has taken all the stack's resources.
pub(crate) const EMPTIED: &str = "emptied";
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
    /// Whether the engine was told to leave some deletes for later.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub spares_deletes: bool,
    /// It is set if the deploy brings other parameters than the last good one had.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub release: Option<ReleaseRecord>,
    /// For a rollback, this is the release that it undoes. Later deploys of the same values carry it on, until one of
    /// them has run whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undoes: Option<ReleaseRecord>,
    /// It is set if only a part of the stack was deployed.
    #[serde(skip_serializing_if = "Scope::is_whole")]
    pub scope: Scope,
}

/// The words of `--target` and `--skip`. Each is `RESOURCE` or `STACK:RESOURCE`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    pub targets: Vec<String>,
    pub skips: Vec<String>,
}

impl Scope {
    pub fn is_whole(&self) -> bool {
        self.targets.is_empty() && self.skips.is_empty()
    }

    /// The fingerprint that a deploy of this scope records. That of a part differs from the code's own, so that no
    /// release of Microstack takes the stack for current.
    pub fn mark(&self, fingerprint: String) -> String {
        if self.is_whole() { fingerprint } else { fingerprint + "-part" }
    }
}

impl Deploy {
    /// Whether it deployed the code with this fingerprint, whole or in part.
    pub fn ran(&self, fingerprint: String) -> bool {
        self.fingerprint == Some(self.scope.mark(fingerprint))
    }
}

/// One stack's part in a release, which is a change of parameters that may span many stacks and runs.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReleaseRecord {
    /// The run that began the release. It is `None` for a release from before these records were kept.
    pub name: Option<String>,
    /// The run that brought it to this stack. The names of runs sort by time.
    pub run: String,
    pub params: BTreeMap<String, String>,
}

impl ReleaseRecord {
    /// Whether no parameter has another value in `params`.
    fn agrees_with(&self, params: &BTreeMap<String, String>) -> bool {
        self.params.iter().all(|(name, value)| params.get(name).is_none_or(|other| other == value))
    }
}

/// What each marker carries over from the deploys before it, newest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Past {
    /// The parameters of the deploys that succeeded and were not rolled back, each set once.
    pub good: Vec<BTreeMap<String, String>>,
    /// The releases that brought those sets, where that was recorded.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub releases: Vec<ReleaseRecord>,
    /// The parameters of a partial deploy that succeeded after the last whole one. Later deploys keep them, but no
    /// rollback or promotion takes them, since they have never run whole.
    #[serde(rename = "inPart", skip_serializing_if = "Option::is_none")]
    pub in_part: Option<BTreeMap<String, String>>,
    /// The runs that ended in a bail so that their deletes could wait. Pulumi lists those as failed.
    pub waited: Vec<String>,
}

/// The exports that a stack uses: by stack, then by name.
pub type ReadValues = BTreeMap<String, Properties>;

/// The marker's outputs, for a deploy over the state `before`.
pub fn marker(deploy: &Deploy, before: &State) -> Properties {
    [("deploy", json!(deploy)), ("past", json!(before.past()))]
        .map(|(key, json)| (key.to_owned(), json.to_string().into()))
        .into()
}

/// The parameters for a stack's next deploy: those of the last one that succeeded, with the `given` ones that it takes on top.
pub fn params(
    state: Option<&State>,
    program: &Program,
    given: &BTreeMap<String, String>,
) -> BTreeMap<String, String> {
    let past = state.map(State::past).unwrap_or_default();
    let mut params = past.in_part.or(past.good.into_iter().next()).unwrap_or_default();
    params.extend(given.clone().into_iter().filter(|(name, _)| program.params.contains(name)));
    params
}

impl State {
    pub(crate) fn marker(&self, key: &str) -> Option<&Value> {
        self.of_type(MARKER_TYPE)?.outputs.get(key)
    }

    /// The last deploy that began, if the stack is ours.
    pub fn deploy(&self) -> Option<Deploy> {
        serde_json::from_str(self.marker("deploy")?.as_str()?).ok()
    }

    /// Whether its last deploy was given `--target` or `--skip`.
    pub fn is_deployed_in_part(&self) -> bool {
        self.deploy().is_some_and(|last| !last.scope.is_whole())
    }

    /// Plain Pulumi leaves no fingerprint and may deploy only a part, so its deploys are taken to have succeeded.
    pub fn last_deploy_succeeded(&self) -> bool {
        self.deploy().is_some_and(|last| last.fingerprint.is_none() || self.has_completed(&last))
    }

    /// The release that a rollback has not undone yet, because it failed or ran only in part.
    pub fn still_to_undo(&self) -> Option<ReleaseRecord> {
        let last = self.deploy()?;
        let ran_whole = self.last_deploy_succeeded() && last.scope.is_whole();
        last.undoes.filter(|_| !ran_whole)
    }

    /// The deploys so far, the last one included.
    pub fn past(&self) -> Past {
        let stored =
            self.marker("past").and_then(Value::as_str).and_then(|text| serde_json::from_str(text).ok());
        let mut past: Past = stored.unwrap_or_default();
        let Some(last) = self.deploy() else { return past };
        let succeeded = self.last_deploy_succeeded();
        if let Some(undone) = &last.undoes {
            past.good.retain(|params| !undone.agrees_with(params));
        }
        // A rollback's values were good before, so later deploys keep them even if the rollback itself fails.
        let ran_whole = succeeded && last.scope.is_whole();
        if ran_whole || last.undoes.is_some() {
            past.in_part = None;
            past.good.retain(|params| *params != last.params);
            past.good.insert(0, last.params);
        } else if succeeded {
            past.in_part = Some(last.params);
        }
        if ran_whole && let Some(release) = last.release {
            past.releases.retain(|earlier| earlier.params != release.params);
            past.releases.insert(0, release);
        }
        if succeeded && self.has_bailed() {
            past.waited.insert(0, last.run);
        }
        past.good.truncate(GOOD_DEPLOYS_KEPT);
        past.releases.retain(|release| past.good.contains(&release.params));
        past.waited.truncate(WAITS_KEPT);
        past
    }
}
