//! The receipt: what a deploy left, for telling later whether the state still is that.
//!
//! The engine makes a deploy's deletes and saves its exports only after the program has ended, and so after the
//! receipt. The receipt therefore says what both should come to.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use utils::program::Program;

use crate::record::{Deploy, RECEIPT_TYPE, RECOVERED, ReadValues};
use crate::state::{PROVIDER_PREFIX, REFERENCE_TYPE, StateResource};
use crate::{Properties, State, Step, Value, digest, urn};

/// Hashes that cover secrets are themselves stored as a secret.
const HASHES: &str = "seal";
/// The URNs that the program has, when the deletes of all else wait.
const KEPT: &str = "kept";

#[derive(Serialize, Deserialize)]
struct Hashes {
    reads: String,
    resources: String,
    time: String,
}

/// The end of an update that deletes a resource, drops an export or gives up a read.
#[derive(Clone)]
pub struct Removal {
    /// The exports that the stack will have.
    pub exports: Properties,
    /// The ids of the resources that it deletes.
    pub deleted: Vec<String>,
    /// Without that reference, the upstream would lose sight of the readers that its values were passed on to.
    pub gives_up_a_read: bool,
}

/// What a program has registered so far.
#[derive(Default)]
pub struct Registered {
    /// By URN: the id, and what the receipt covers.
    resources: BTreeMap<String, (String, Json)>,
    has_secrets: bool,
}

impl Registered {
    pub fn add(&mut self, urn: &str, id: &str, protect: bool, outputs: &Properties) {
        self.has_secrets |= outputs.values().any(Value::has_secret);
        self.resources
            .insert(urn.to_owned(), (id.to_owned(), summarize(urn::token(urn), id, protect, outputs)));
    }

    /// What ending the program now would take from the state `before`, if anything.
    pub fn removal(&self, before: &State, program: &Program, exports: &Properties) -> Option<Removal> {
        let is_renamed = |old: &StateResource| {
            let is_new = |urn: &String| before.declared().all(|it| it.urn != *urn);
            self.resources
                .iter()
                .any(|(urn, (id, _))| *id == old.id && urn::token(urn) == old.token && is_new(urn))
        };
        let stays = |old: &StateResource| {
            self.resources.get(&old.urn).map_or_else(|| is_renamed(old), |(id, _)| *id == old.id)
        };
        let deleted = before.declared().filter(|old| old.delete || !stays(old));
        let deleted: Vec<_> = deleted.map(|old| old.id.clone()).collect();
        let drops_exports = before.outputs().keys().any(|name| !exports.contains_key(name));
        let is_given_up = |read: &DeployedRead| {
            let is_read =
                |export| program.reads.get(&read.stack).is_some_and(|it| it.exports.contains(export));
            read.export.as_ref().is_some_and(|export| !export.is_empty() && !is_read(export))
        };
        let gives_up_a_read = before.reads("").iter().any(is_given_up);
        (!deleted.is_empty() || drops_exports || gives_up_a_read).then(|| Removal {
            exports: exports.clone(),
            deleted,
            gives_up_a_read,
        })
    }

    /// The receipt's outputs. `waits` says that the deletes are left for a later update.
    pub fn receipt(
        &self,
        deploy: &Deploy,
        reads: &ReadValues,
        exports: &Properties,
        waits: bool,
    ) -> Properties {
        let summaries: BTreeMap<_, _> =
            self.resources.iter().map(|(urn, (_, summary))| (urn, summary)).collect();
        let hashes = Hashes {
            reads: hash_reads(reads),
            resources: digest::of_json(&json!(summaries)),
            time: humantime::format_rfc3339_nanos(SystemTime::now()).to_string(),
        };
        let (hashes, used) = (Value::from(json!(hashes).to_string()), as_value(reads));
        let kept = self.resources.keys().filter(|_| waits).map(|urn| urn.as_str().into()).collect();
        let outputs = [
            ("run", deploy.run.as_str().into()),
            ("resources", Value::Number(self.resources.len() as f64)),
            (HASHES, if self.has_secrets || used.has_secret() { hashes.into_secret() } else { hashes }),
            ("reads", used),
            ("exports", Value::Map(exports.clone())),
            ("waits", Value::Bool(waits)),
            (KEPT, Value::List(kept)),
        ];
        outputs.map(|(key, value)| (key.to_owned(), value)).into()
    }
}

fn summarize(token: &str, id: &str, protect: bool, outputs: &Properties) -> Json {
    // The engine rewrites a provider's outputs in ways that its reply does not show.
    let outputs =
        (!token.starts_with(PROVIDER_PREFIX)).then(|| digest::canonical(&Value::Map(outputs.clone())));
    json!([id, protect, outputs])
}

fn as_value(reads: &ReadValues) -> Value {
    Value::Map(reads.iter().map(|(stack, exports)| (stack.clone(), Value::Map(exports.clone()))).collect())
}

fn hash_reads(reads: &ReadValues) -> String {
    // The masked form counts too, so that a reader follows when a value becomes secret.
    let exact = |exports: &Properties| {
        let exports = Value::Map(exports.clone());
        json!([exports.revealed().to_masked_json(), exports.to_masked_json()])
    };
    digest::of_json(&reads.iter().map(|(stack, exports)| (stack.clone(), exact(exports))).collect())
}

/// A deployed stack's reference to another.
#[derive(Debug, Clone, PartialEq)]
pub struct DeployedRead {
    /// `project/stack`.
    pub stack: String,
    /// The export that it uses; empty if none. A reference that we did not write may use any, and has `None`.
    pub export: Option<String>,
    /// The values that the stack's resources were given, if the state says. It is empty for a read that the
    /// program has dropped.
    pub values: Option<Properties>,
}

impl DeployedRead {
    /// Whether the program has given it up, so that only what waits to be deleted can still use it.
    pub fn is_dropped(&self) -> bool {
        self.export.as_deref() != Some("")
            && !self.only_passes_on()
            && self.values.as_ref().is_some_and(Properties::is_empty)
    }
}

impl State {
    pub(crate) fn receipt(&self, key: &str) -> Option<&Value> {
        self.of_type(RECEIPT_TYPE)?.outputs.get(key)
    }

    /// A field of the receipt, unless plain Pulumi or a split has written the state since.
    fn own_receipt(&self, key: &str) -> Option<&Value> {
        self.receipt(key).filter(|_| self.deploy().is_some_and(|last| last.fingerprint.is_some()))
    }

    /// Whether the deploy ran its program to the end, and made the deletes that were not to wait.
    pub(crate) fn has_completed(&self, deploy: &Deploy) -> bool {
        let has_too_many = matches!(self.receipt("resources"), Some(Value::Number(count)) if *count < self.declared().count() as f64);
        self.receipt("run").and_then(Value::as_str) == Some(&deploy.run)
            && (self.has_kept_deletes() || !has_too_many)
    }

    pub(crate) fn has_kept_deletes(&self) -> bool {
        self.own_receipt("waits") == Some(&Value::Bool(true))
    }

    /// Whether a run failed, or was stopped, part of the way.
    pub fn is_unfinished(&self) -> bool {
        let is_unfinished = |last: Deploy| {
            let promised = self.receipt("exports").and_then(Value::as_map).into_iter().flatten();
            let mut names = promised.chain(self.outputs()).map(|(name, _)| name);
            last.fingerprint.is_some()
                && (!self.has_completed(&last) || names.any(|name| self.is_outdated_export(name)))
        };
        !self.pending_operations.is_empty()
            || self.is_being_destroyed()
            || self.receipt(RECOVERED).is_some()
            || self.is_moved()
            || self.deploy().is_some_and(is_unfinished)
    }

    /// Whether the last deploy has changed or dropped this export, and the state does not show that yet.
    pub fn is_outdated_export(&self, name: &str) -> bool {
        let Some(promised) = self.own_receipt("exports").and_then(Value::as_map) else { return false };
        let canonical = |exports: &Properties| exports.get(name).map_or(Json::Null, digest::canonical);
        let is_kept = !promised.contains_key(name) && self.has_kept_deletes();
        !is_kept && canonical(promised) != canonical(self.outputs())
    }

    /// Whether the last deploy succeeded but for its deletes, which wait for its readers.
    pub fn is_waiting(&self) -> bool {
        self.has_kept_deletes() && !self.is_unfinished()
    }

    fn is_left_over(&self) -> impl Fn(&StateResource) -> bool {
        let kept = if let Some(Value::List(urns)) = self.receipt(KEPT) { Some(urns) } else { None };
        let kept = kept.filter(|_| self.is_waiting());
        move |it| kept.is_some_and(|urns| it.delete || urns.iter().all(|urn| urn.as_str() != Some(&it.urn)))
    }

    /// The resources whose deletes wait.
    pub fn waiting(&self) -> impl Iterator<Item = &StateResource> {
        let is_left_over = self.is_left_over();
        self.declared().filter(move |it| is_left_over(it))
    }

    /// The declared resources, less old copies and those whose deletes wait.
    pub fn live(&self) -> impl Iterator<Item = &StateResource> {
        let is_left_over = self.is_left_over();
        self.declared().filter(move |it| !it.delete && !is_left_over(it))
    }

    /// Whether the step is one of the deletes that wait.
    pub fn waits_for(&self, step: &Step) -> bool {
        step.op == crate::Op::Delete && self.waiting().any(|it| step.deletes(it))
    }

    /// The exports, less those that are only kept for readers that have not moved on.
    pub fn exports(&self) -> &Properties {
        self.receipt("exports")
            .filter(|_| self.is_waiting())
            .and_then(Value::as_map)
            .unwrap_or(self.outputs())
    }

    /// The stacks that it reads. A short name in a reference is taken from `project`.
    pub fn reads(&self, project: &str) -> Vec<DeployedRead> {
        let (is_ours, used) = (self.deploy().is_some(), self.own_receipt("reads").and_then(Value::as_map));
        let read = |reference: &StateResource| {
            let name = reference.inputs.get("name").and_then(Value::as_str).unwrap_or(&reference.id);
            let stack = match name.split('/').collect::<Vec<_>>()[..] {
                [_, project, stack] => format!("{project}/{stack}"),
                [.., stack] => format!("{project}/{stack}"),
                [] => String::new(),
            };
            let export =
                reference.name().split_once('#').filter(|_| is_ours).map(|(_, export)| export.to_owned());
            // A refresh renews the reference's copy of the outputs, and leaves the resources as they were.
            let mut values = match used {
                Some(used) => Some(used.get(&stack).and_then(Value::as_map).cloned().unwrap_or_default()),
                None => reference.outputs.get("outputs").and_then(Value::as_map).cloned(),
            };
            values
                .iter_mut()
                .for_each(|it| it.retain(|name, _| export.as_ref().is_none_or(|export| export == name)));
            DeployedRead { stack, export, values }
        };
        self.resources.iter().filter(|resource| resource.token == REFERENCE_TYPE).map(read).collect()
    }

    /// Whether it still has a reference that its program has dropped.
    pub fn has_dropped_reads(&self) -> bool {
        self.reads("").iter().any(DeployedRead::is_dropped)
    }

    /// Whether it exports a secret, or was given one by a stack that it reads.
    pub fn shares_secrets(&self) -> bool {
        let reads = self.reads("");
        self.outputs()
            .values()
            .chain(reads.iter().flat_map(|read| &read.values).flat_map(Properties::values))
            .any(Value::has_secret)
    }

    /// Why a decrypted state is not what its last deploy left, given the upstream values of now.
    pub fn departure_from_receipt(&self, reads: &ReadValues) -> Option<&'static str> {
        let hashes = self
            .receipt(HASHES)
            .and_then(Value::as_str)
            .and_then(|text| serde_json::from_str::<Hashes>(text).ok());
        let Some(hashes) = hashes else { return Some("it has no record of a whole deploy") };
        let resources: BTreeMap<_, _> =
            self.live().map(|it| (&it.urn, summarize(&it.token, &it.id, it.protect, &it.outputs))).collect();
        let time = |text: &str| humantime::parse_rfc3339(text).ok();
        let is_later = |modified: &str| {
            time(modified).zip(time(&hashes.time)).is_none_or(|(then, written)| then > written)
        };
        if hashes.reads != hash_reads(reads) {
            Some("a value that it reads changed")
        } else if hashes.resources != digest::of_json(&json!(resources))
            || self.live().filter_map(|resource| resource.modified.as_deref()).any(is_later)
        {
            Some("its state changed after the last deploy")
        } else {
            None
        }
    }
}
