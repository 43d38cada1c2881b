//! What a split or a declared move leaves in the states themselves, so that any machine can tell how far it got.
//!
//! A *fence* is on a stack whose code may not agree with its state, such as a monolith whose program would create again
//! what moved. A *hold* is on a destination whose resources the source still owns too. While two states own a resource,
//! both retain it on delete. Each is a component with a record, and a split's comes with a *stop* for plain Pulumi.

use std::collections::BTreeSet;

use anyhow::Result;
use engine::export::{Entry, Export};
use engine::state::ROOT_TYPE;
use engine::{State, Value, urn};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};
use utils::{Problem, StackId};

use crate::report::text::names;

pub(crate) const FENCE_TYPE: &str = "microstack:index:Fence";
const HOLD_TYPE: &str = "microstack:index:Hold";
/// The engine's refusal shows this name to whoever runs the old program.
const FENCE_NAME: &str = "resources-moved-to-micro-stacks-do-not-unprotect";
const FORMAT: u32 = 1;

/// The engine reads the version of every provider in a state before it starts the program. So a provider whose version
/// is no version stops any update, with or without a preview, and the engine's error quotes this text. Exports, imports
/// and stack references do not look at it. It has the name of a default provider, which counts as no resource.
const STOP_TYPE: &str = "pulumi:providers:microstack";
const STOP_NAME: &str = "default_fence";
const STOP_VERSION: &str = "THIS STACK IS FENCED BY A SPLIT, and `cargo xtask status` says what to do.0.0";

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
    /// Its URN in a foreign destination, where resources of different types may share a name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
}

impl Move {
    pub fn type_and_old_name(&self) -> (&str, &str) {
        (&self.token, urn::name(&self.from))
    }

    /// What the destination's program lists it under.
    pub fn key(&self) -> &str {
        self.to.as_deref().unwrap_or(&self.name)
    }
}

/// Why a stack is fenced, besides what has moved out of it.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", tag = "kind")]
pub(crate) enum Reason {
    /// The user asked for it.
    Asked,
    /// Its program also serves the stack `with`, which was split or fenced.
    SharedProgram { with: String },
    /// It got back what a split had taken, which its program may have dropped since.
    Regained,
    /// It gave back what a split had brought from the monolith, and its program still declares that.
    GaveBack { monolith: String },
    /// Its program also serves the environment in which the split of the monolith was reversed.
    ReversedElsewhere { monolith: String },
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// The fenced stack's environment, which its name may not tell. It is empty if that is not known.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub env: String,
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

fn add_stop(stack: &str, state: &mut Export) {
    if state.of_type(STOP_TYPE).is_none() {
        let version = Map::from_iter([("version".to_owned(), STOP_VERSION.into())]);
        state.deployment.resources.push(Entry {
            custom: true,
            id: "fence".to_owned(),
            inputs: version.clone(),
            outputs: version,
            ..Entry::bare(urn::new(stack, STOP_TYPE, STOP_NAME), "")
        });
    }
}

/// Whether the state stops plain Pulumi even under `--skip-preview`. The fences of earlier releases do not.
pub(crate) fn has_stop(state: &State) -> bool {
    state.resources.iter().any(|resource| resource.token == STOP_TYPE)
}

/// A fenced state over which the engine will run a program.
pub(crate) fn opened(mut state: Export) -> Export {
    take(&mut state, STOP_TYPE);
    state
        .deployment
        .resources
        .iter_mut()
        .filter(|it| it.token == FENCE_TYPE)
        .for_each(|it| it.protect = false);
    state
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
        take(state, STOP_TYPE);
        Ok(fence)
    }

    pub fn is_empty(&self) -> bool {
        self.moved.is_empty() && self.moving.is_empty() && self.reason.is_none()
    }

    /// The same fence, with another reason.
    pub fn because(&self, reason: Reason, env: &str) -> Self {
        Self {
            reason: Some(reason),
            env: env.to_owned(),
            moving: Vec::new(),
            is_declared: false,
            ..self.clone()
        }
    }

    /// Refuses a monolith that has again what moved out of it. The fence of an earlier release let
    /// `pulumi up --skip-preview` create that.
    pub fn second_copies(&self, id: &StackId, state: &State) -> Option<Problem> {
        let is_back = |step: &&Move| state.owned().any(|resource| resource.urn == step.from);
        let copied: Vec<_> = self.moved.iter().filter(is_back).collect();
        if copied.is_empty() {
            return None;
        }
        let problem = Problem::new(format!(
            "an update got past its fence, and made second copies of {}",
            names(copied.iter().map(|step| urn::name(&step.from)))
        ));
        let owners: BTreeSet<_> = copied.iter().map(|step| &step.stack).collect();
        Some(problem.in_stack(id).hint(format!(
            "keep the originals, which are in {}; drop the copies from its program, then: \
             cargo xtask split {id} --lift-fence",
            names(owners)
        )))
    }

    /// What to say to a run that meets it.
    fn refusal(&self, id: &StackId) -> Problem {
        let lift = format!("cargo xtask split {id} --lift-fence");
        let (why, hint) = match &self.reason {
            Some(Reason::Asked) => {
                ("for a split".to_owned(), format!("make the split, or give it up: {lift}"))
            }
            Some(Reason::SharedProgram { with }) => (
                format!("because it shares its program with `{with}`, which is being split"),
                format!("split it too: cargo xtask split {id}"),
            ),
            Some(Reason::Regained) => (
                "because it got back what a split had moved".to_owned(),
                format!("once its code declares that again: {lift}"),
            ),
            Some(Reason::GaveBack { monolith }) => (
                format!("because it gave resources back to `{monolith}`, and would create them again"),
                format!("split `{monolith}` again; or drop them from its code, then: {lift}"),
            ),
            Some(Reason::ReversedElsewhere { monolith }) => (
                format!(
                    "because the split of `{monolith}` was reversed, and its program may change with that"
                ),
                format!(
                    "reverse the split here too, with --restore; or, if the program stays as it is: {lift}"
                ),
            ),
            None => (
                "because a split moved resources out of it".to_owned(),
                format!("once its code no longer declares them: {lift}"),
            ),
        };
        Problem::new(format!("it is fenced {why}")).hint(hint)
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
            // Our own language host already refuses both stacks of a declared move.
            if !self.is_declared {
                add_stop(monolith, &mut state);
            }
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
        if !self.is_declared {
            add_stop(stack, &mut filled);
        }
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
        take(&mut filled, STOP_TYPE);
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

pub(crate) fn fence(state: &State) -> Result<Option<Fence>, Problem> {
    record(state, FENCE_TYPE)
}

/// Whether a split or a move has begun on this stack and not ended.
pub(crate) fn is_unfinished(state: &State) -> bool {
    !matches!(hold(state), Ok(None)) || matches!(fence(state), Ok(Some(fence)) if !fence.moving.is_empty())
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
    let problem = match (hold(state), fence(state), stopped_move(id, state)) {
        (Err(unreadable), ..) | (_, Err(unreadable), _) => unreadable,
        (.., Some((from, to))) => Problem::new(format!("the move from `{from}` to `{to}` is unfinished"))
            .hint(format!("if no run is at work on it: cargo xtask deploy {to}")),
        (Ok(Some(hold)), ..) => unfinished(&hold.monolith),
        (_, Ok(Some(fence)), _) if !fence.moving.is_empty() => unfinished(&id.to_string()),
        (_, Ok(Some(fence)), _) => {
            let mut problem = fence.second_copies(id, state).unwrap_or_else(|| fence.refusal(id));
            if let Some(hint) = problem.hint.as_mut().filter(|_| !has_stop(state)) {
                hint.push_str(&format!(
                    "\n`pulumi up --skip-preview` gets past this fence; renew it: cargo xtask split {id} --fence"
                ));
            }
            problem
        }
        (Ok(None), Ok(None), None) => return None,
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
