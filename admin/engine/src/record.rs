//! What we keep in a stack's state, as the outputs of two empty components.
//!
//! The *marker* is written before a deploy changes anything: the stack is ours, and this is who deployed what.
//! The *receipt* is written after the last resource, and names the same run. So a run that did not finish
//! shows as a marker without its receipt. Outputs of components make no diff in a preview.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use utils::program::Program;

pub use crate::state::RECEIPT_TYPE;
use crate::state::{PROVIDER_PREFIX, State};
use crate::{Properties, Value, digest};

pub const MARKER_TYPE: &str = "microstack:index:Marker";
pub(crate) const NAME: &str = "microstack";
pub const FORMAT: u32 = 1;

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
}

/// The exports that a stack uses: by stack, then by name.
pub type ReadValues = BTreeMap<String, Properties>;

/// The receipt's secret part. Its hashes cover secrets, so they are stored only encrypted.
#[derive(Serialize, Deserialize)]
struct Seal {
    reads: String,
    resources: String,
    time: String,
}

/// What the receipt covers of one resource.
pub(crate) fn summarize(token: &str, id: &str, protect: bool, outputs: &Properties) -> Json {
    // The engine rewrites a provider's outputs in ways that its reply does not show.
    let outputs =
        (!token.starts_with(PROVIDER_PREFIX)).then(|| digest::canonical(&Value::Map(outputs.clone())));
    json!([id, protect, outputs])
}

fn hash_reads(reads: &ReadValues) -> String {
    // The masked form counts too, so that a reader follows when a value becomes secret.
    let exact = |exports: &Properties| {
        let exports = Value::Map(exports.clone());
        json!([exports.revealed().to_masked_json(), exports.to_masked_json()])
    };
    digest::of_json(&reads.iter().map(|(stack, exports)| (stack.clone(), exact(exports))).collect())
}

pub(crate) fn marker(deploy: &Deploy) -> Properties {
    [("deploy".to_owned(), json!(deploy).to_string().into())].into()
}

/// `resources` maps each URN to its [`summarize`].
pub(crate) fn receipt(deploy: &Deploy, reads: &ReadValues, resources: BTreeMap<String, Json>) -> Properties {
    let count = resources.len();
    let seal = Seal {
        reads: hash_reads(reads),
        resources: digest::of_json(&json!(resources)),
        time: humantime::format_rfc3339_nanos(SystemTime::now()).to_string(),
    };
    [
        ("run".to_owned(), deploy.run.as_str().into()),
        ("resources".to_owned(), Value::Number(count as f64)),
        ("seal".to_owned(), Value::from(json!(seal).to_string()).into_secret()),
    ]
    .into()
}

/// The parameters for the next deploy of a stack: those of its last, with the `given` ones that it takes on top.
pub fn params(
    state: Option<&State>,
    program: &Program,
    given: &BTreeMap<String, String>,
) -> BTreeMap<String, String> {
    let mut params = state.and_then(State::deploy).map(|deploy| deploy.params).unwrap_or_default();
    params.extend(given.clone().into_iter().filter(|(name, _)| program.params.contains(name)));
    params
}

impl State {
    /// The last deploy that began, if the stack is ours.
    pub fn deploy(&self) -> Option<Deploy> {
        serde_json::from_str(self.of_type(MARKER_TYPE)?.outputs.get("deploy")?.as_str()?).ok()
    }

    fn receipt(&self, key: &str) -> Option<&Value> {
        self.of_type(RECEIPT_TYPE)?.outputs.get(key)
    }

    /// Whether a run failed, or was stopped, part of the way.
    pub fn is_unfinished(&self) -> bool {
        let unfinished = |deploy: Deploy| {
            // Deletes run after the receipt is written, so one that failed shows as a resource too many.
            let left_over = matches!(self.receipt("resources"), Some(Value::Number(count)) if *count < self.declared().count() as f64);
            deploy.fingerprint.is_some()
                && (left_over || self.receipt("run").and_then(Value::as_str) != Some(&deploy.run))
        };
        !self.pending_operations.is_empty() || self.deploy().is_some_and(unfinished)
    }

    /// Why a revealed state is not what its last deploy left, given the upstream values of now.
    pub fn broken_seal(&self, reads: &ReadValues) -> Option<&'static str> {
        let seal = self
            .receipt("seal")
            .and_then(Value::as_str)
            .and_then(|seal| serde_json::from_str::<Seal>(seal).ok());
        let Some(seal) = seal else { return Some("it has no record of a whole deploy") };
        let resources: BTreeMap<_, _> =
            self.declared().map(|r| (&r.urn, summarize(&r.token, &r.id, r.protect, &r.outputs))).collect();
        let time = |text: &str| humantime::parse_rfc3339(text).ok();
        let touched =
            |modified: &str| time(modified).zip(time(&seal.time)).is_none_or(|(then, sealed)| then > sealed);
        if seal.reads != hash_reads(reads) {
            Some("a value that it reads changed")
        } else if seal.resources != digest::of_json(&json!(resources))
            || self.declared().filter_map(|resource| resource.modified.as_deref()).any(touched)
        {
            Some("its state changed after the last deploy")
        } else {
            None
        }
    }
}
