//! Single decisions of the planner, given stacks and states as values.

mod claims;
mod expiry;
mod overtaken;
mod releases;

use engine::record::{self, Deploy, MARKER_TYPE};
use engine::{State, Value};
use serde_json::{Value as Json, json};
use utils::StackId;
use utils::internal::Snapshot;

use super::deployed::Deployed;
use super::facts::{Code, Facts, Stack, StackFileFacts};

const BACKEND: &str = "file://state";

fn id(name: &str) -> StackId {
    format!("app/{name}").parse().unwrap()
}

/// A stack of the project `app`, with a program in a snapshot's form.
fn stack(name: &str, program: &str) -> Stack {
    Stack {
        id: id(name),
        backend: BACKEND.to_owned(),
        protected: false,
        is_on_demand: false,
        code: Code::Sound,
        snapshot: Snapshot { program: serde_yaml::from_str(program).unwrap(), ..Snapshot::default() },
        differs_from_snapshot: false,
        follows_keep_data: false,
        file: StackFileFacts::default(),
        variables: None,
        broken_rules: Vec::new(),
        missing: Vec::new(),
        missing_passphrase: None,
        upstreams_elsewhere: Default::default(),
    }
}

fn facts_of(run: &str, stacks: impl IntoIterator<Item = Stack>) -> Facts {
    let stacks = stacks.into_iter().map(|stack| (stack.id.clone(), stack)).collect();
    Facts { run: run.to_owned(), stacks, ..Facts::default() }
}

/// The marker of a deploy over the state `before`, as an entry of a state.
fn marker(deploy: &Deploy, before: &State) -> Json {
    json!({ "type": MARKER_TYPE, "outputs": Value::Map(record::marker(deploy, before)).to_masked_json() })
}

fn resource(token: &str, name: &str, inputs: Json) -> Json {
    json!({ "urn": engine::urn::new("app/any-dev", token, name), "type": token, "custom": true, "id": name, "inputs": inputs })
}

fn state_of(entries: impl IntoIterator<Item = Json>) -> State {
    serde_json::from_value(json!({ "resources": Vec::from_iter(entries) })).unwrap()
}

/// A backend that has these states and no others.
fn backend_with<'a>(states: impl IntoIterator<Item = (&'a str, State)>) -> Deployed {
    let mut deployed = Deployed::default();
    let backend = deployed.backends.entry(BACKEND.to_owned()).or_default();
    backend.is_whole = true;
    for (name, state) in states {
        backend.insert(&id(name).to_string(), Ok(Some(state)));
    }
    deployed
}
