//! What a split or a declared move leaves in the states themselves, so that any machine can tell how far it got.
//!
//! The *fence* is a protected component in the monolith. No program declares it, so the old program's preview
//! fails instead of creating again what moved. A *hold* is a component in a destination whose resources the
//! monolith still owns too. While two states own a resource, both retain it on delete.

use std::collections::BTreeSet;

use anyhow::Result;
use engine::export::{Entry, Export};
use engine::state::ROOT_TYPE;
use engine::{State, Value, urn};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use utils::{Problem, StackId};

pub(crate) const FENCE_TYPE: &str = "microstack:index:Fence";
const HOLD_TYPE: &str = "microstack:index:Hold";
/// The engine's refusal shows this name to whoever runs the old program.
const FENCE_NAME: &str = "resources-moved-to-micro-stacks-do-not-unprotect";
const FORMAT: u32 = 1;

/// One cloud resource that changes owner.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// Its URN in the monolith.
    pub from: String,
    #[serde(rename = "type")]
    pub token: String,
    pub id: String,
    /// The destination, as `project/stack`, and its name there.
    pub stack: String,
    pub name: String,
}

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Fence {
    /// What the monolith no longer has.
    pub moved: Vec<Move>,
    /// What an unfinished split is taking from it.
    pub moving: Vec<Move>,
    /// The folder of the latest split's backups, from the workspace's root.
    pub backups: String,
    /// Whether it is of a move that the code declares, and so goes once the move is made.
    #[serde(rename = "declared", skip_serializing_if = "std::ops::Not::not")]
    pub is_declared: bool,
    /// The run that is undoing such a move.
    #[serde(rename = "undoneBy", skip_serializing_if = "String::is_empty")]
    pub undone_by: String,
    /// The resources whose `retainOnDelete` is our doing.
    retained: BTreeSet<String>,
}

#[derive(Default, Clone, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Hold {
    pub monolith: String,
    pub moves: Vec<Move>,
    #[serde(rename = "declared", skip_serializing_if = "std::ops::Not::not")]
    pub is_declared: bool,
    /// Every entry that the split added: providers and components too.
    added: BTreeSet<String>,
    retained: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    record: T,
}

fn mark(stack: &str, token: &str, name: &str, state: &Export, record: impl Serialize) -> Result<Entry> {
    let root = state.of_type(ROOT_TYPE).map_or("", |root| &root.urn);
    let mut entry = Entry::bare(urn::new(stack, token, name), root);
    entry
        .outputs
        .insert("record".into(), serde_json::to_string(&Versioned { format: FORMAT, record })?.into());
    Ok(entry)
}

fn parse<T: DeserializeOwned>(record: Option<&str>) -> Result<T, Problem> {
    let parsed = record.and_then(|text| serde_json::from_str::<Versioned<T>>(text).ok());
    parsed.filter(|parsed| parsed.format == FORMAT).map(|parsed| parsed.record).ok_or_else(|| {
        Problem::new("its state holds a record of a split that this version cannot read")
            .hint("finish the split with the version of Microstack that began it")
    })
}

fn take(state: &mut Export, token: &str) -> Option<Entry> {
    let resources = &mut state.deployment.resources;
    resources.iter().position(|entry| entry.token == token).map(|position| resources.remove(position))
}

/// Sets `retainOnDelete` on the chosen entries, and returns those that lacked it.
fn retain(state: &mut Export, chosen: impl Fn(&Entry) -> bool) -> BTreeSet<String> {
    let lacking = state
        .deployment
        .resources
        .iter_mut()
        .filter(|entry| chosen(entry) && !entry.retain_on_delete && !entry.is_old_copy());
    lacking
        .map(|entry| {
            entry.retain_on_delete = true;
            entry.urn.clone()
        })
        .collect()
}

fn stop_retaining(state: &mut Export, urns: &BTreeSet<String>) {
    let ours = state
        .deployment
        .resources
        .iter_mut()
        .filter(|entry| urns.contains(&entry.urn) && !entry.is_old_copy());
    ours.for_each(|entry| entry.retain_on_delete = false);
}

impl Fence {
    /// Takes the fence and its effects out of the monolith's state.
    pub fn take_from(state: &mut Export) -> Result<Self, Problem> {
        let Some(entry) = take(state, FENCE_TYPE) else { return Ok(Self::default()) };
        let fence: Self = parse(entry.outputs.get("record").and_then(Json::as_str))?;
        stop_retaining(state, &fence.retained);
        Ok(fence)
    }

    pub fn is_empty(&self) -> bool {
        self.moved.is_empty() && self.moving.is_empty()
    }

    /// A fence around nothing is not put up.
    pub fn around(&self, monolith: &str, mut state: Export) -> Result<Export> {
        if !self.is_empty() {
            let moving: BTreeSet<_> = self.moving.iter().map(|step| &step.from).collect();
            let record =
                Self { retained: retain(&mut state, |entry| moving.contains(&entry.urn)), ..self.clone() };
            let mut fence = mark(monolith, FENCE_TYPE, FENCE_NAME, &state, record)?;
            fence.protect = true;
            state.deployment.resources.push(fence);
        }
        Ok(state)
    }
}

/// A destination's state with a hold, as it will be if the split goes on and as it was before.
pub(crate) struct Held {
    pub hold: Hold,
    pub filled: Export,
    pub before: Export,
}

impl Hold {
    pub fn new(monolith: &str, moves: &[Move], is_declared: bool) -> Self {
        Self { monolith: monolith.into(), moves: moves.to_vec(), is_declared, ..Self::default() }
    }

    /// `filled`, held, with all that is needed to get back to `before`.
    pub fn put(self, stack: &str, before: &Export, mut filled: Export) -> Result<Export> {
        let urns =
            |state: &Export| state.resources().iter().map(|entry| entry.urn.clone()).collect::<BTreeSet<_>>();
        let added = &urns(&filled) - &urns(before);
        let retained = retain(&mut filled, |entry| entry.is_cloud() && added.contains(&entry.urn));
        let record = Self { added, retained, ..self };
        let mut hold = mark(stack, HOLD_TYPE, "split", &filled, record)?;
        let exports = before.of_type(ROOT_TYPE).map(|root| root.outputs.clone());
        hold.outputs.insert("exportsBefore".into(), exports.unwrap_or_default().into());
        filled.deployment.resources.push(hold);
        Ok(filled)
    }

    pub fn find(state: &Export) -> Result<Option<Held>, Problem> {
        let mut filled = state.clone();
        let Some(mut entry) = take(&mut filled, HOLD_TYPE) else { return Ok(None) };
        let hold: Self = parse(entry.outputs.get("record").and_then(Json::as_str))?;
        stop_retaining(&mut filled, &hold.retained);
        let mut before = filled.clone();
        before.deployment.resources.retain(|entry| !hold.added.contains(&entry.urn));
        if let Some(root) = before.deployment.resources.iter_mut().find(|entry| entry.token == ROOT_TYPE) {
            root.outputs = match entry.outputs.remove("exportsBefore") {
                Some(Json::Object(exports)) => exports,
                _ => Map::new(),
            };
        }
        Ok(Some(Held { hold, filled, before }))
    }
}

fn record<T: DeserializeOwned>(state: &State, token: &str) -> Result<Option<T>, Problem> {
    let entry = state.resources.iter().find(|resource| resource.token == token);
    entry.map(|entry| parse(entry.outputs.get("record").and_then(Value::as_str))).transpose()
}

/// The hold that an unfinished split or move has on this stack.
pub(crate) fn hold(state: &State) -> Result<Option<Hold>, Problem> {
    record(state, HOLD_TYPE)
}

/// The source and the destination of a declared move that stopped with its hands on this stack.
pub(crate) fn stopped_move(id: &StackId, state: &State) -> Option<(StackId, StackId)> {
    if let Some(hold) = hold(state).ok()? {
        return Some((hold.monolith.parse().ok().filter(|_| hold.is_declared)?, id.clone()));
    }
    let fence = record::<Fence>(state, FENCE_TYPE).ok()?.filter(|fence| fence.is_declared)?;
    Some((id.clone(), fence.moving.first()?.stack.parse().ok()?))
}

/// Why no run may change this stack now, if a split or a move has its hands on it.
pub fn refusal(id: &StackId, state: &State) -> Option<Problem> {
    let problem = match (hold(state), stopped_move(id, state)) {
        (Err(unreadable), _) => unreadable,
        (_, Some((from, to))) => Problem::new(format!("the move from `{from}` to `{to}` is unfinished"))
            .hint(format!("if no run is at work on it: cargo xtask deploy {to}")),
        (Ok(Some(hold)), _) => unfinished(&hold.monolith),
        _ if state.resources.iter().all(|resource| resource.token != FENCE_TYPE) => return None,
        _ => Problem::new("it is fenced, because a split moved resources out of it")
            .hint(format!("once its code no longer declares them: cargo xtask split {id} --lift-fence")),
    };
    Some(problem.in_stack(id))
}

pub(crate) fn unfinished(monolith: &str) -> Problem {
    Problem::new(format!("the split of `{monolith}` is unfinished")).hint(next_steps(monolith))
}

pub(crate) fn next_steps(monolith: &str) -> String {
    format!(
        "run the same `cargo xtask split {monolith}` again, or give it up: cargo xtask split {monolith} --undo"
    )
}
