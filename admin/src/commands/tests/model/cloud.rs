//! The model's cloud. Like the sandbox's, it refuses to delete what is in the input `uses` of another resource, and
//! deletes a resource along with the one in its input `attachedTo`.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use engine::{Properties, Value};

use crate::commands::tests::oracle::history::Operation;

#[derive(Clone)]
pub struct Thing {
    /// The stack that has it in its state.
    pub owner: String,
    pub inputs: Properties,
    /// It tells apart two that had one id, and so stands for the resource's data.
    pub serial: usize,
}

#[derive(Default, Clone)]
pub struct Cloud {
    /// By id.
    pub things: BTreeMap<String, Thing>,
    /// What the cloud refused, and each delete of a resource that another stack's had in its inputs.
    pub faults: Vec<String>,
    /// Each create and delete, with the id.
    pub journal: Vec<(Operation, String)>,
}

impl Thing {
    fn ids_in(&self, input: &str) -> impl Iterator<Item = &str> {
        self.inputs.get(input).into_iter().flat_map(Value::walk).filter_map(Value::as_str)
    }

    pub fn has_in_its_inputs(&self, id: &str) -> bool {
        self.inputs.iter().any(|(key, input)| key != "name" && input.mentions(id))
    }
}

impl Cloud {
    pub fn len(&self) -> usize {
        self.things.len()
    }

    pub fn has(&self, id: &str) -> bool {
        self.things.contains_key(id)
    }

    pub(super) fn create(&mut self, id: &str, thing: Thing) -> Result<()> {
        if self.has(id) {
            self.faults.push(format!("{id} exists already"));
        }
        ensure!(!self.has(id), "{id} exists already");
        self.put(id, thing)?;
        self.journal.push((Operation::Create, id.to_owned()));
        Ok(())
    }

    pub(super) fn update(&mut self, id: &str, inputs: Properties) -> Result<()> {
        ensure!(self.has(id), "{id} does not exist");
        self.put(id, Thing { inputs, ..self.things[id].clone() })
    }

    fn put(&mut self, id: &str, thing: Thing) -> Result<()> {
        for needed in thing.ids_in("uses").chain(thing.ids_in("attachedTo")) {
            ensure!(self.has(needed), "{needed} does not exist");
        }
        self.things.insert(id.to_owned(), thing);
        Ok(())
    }

    /// A delete that comes before its replacement cannot wait for users, so it is no fault that it has some.
    pub(super) fn delete(&mut self, id: &str, could_wait: bool) -> Result<()> {
        let Some(owner) = self.things.get(id).map(|thing| thing.owner.clone()) else { return Ok(()) };
        for (other, thing) in &self.things {
            let is_in_use = thing.ids_in("uses").any(|used| used == id);
            if is_in_use || (could_wait && thing.owner != owner && thing.has_in_its_inputs(id)) {
                self.faults.push(format!("{owner} deleted {id}, which {other} of {} uses", thing.owner));
            }
            ensure!(!is_in_use, "{id} is in use by {other}");
        }
        let mut going = vec![id.to_owned()];
        while let Some(id) = going.pop() {
            self.things.remove(&id);
            self.journal.push((Operation::Delete, id.clone()));
            let attached =
                self.things.iter().filter(|(_, thing)| thing.ids_in("attachedTo").any(|it| it == id));
            going.extend(attached.map(|(id, _)| id.clone()));
        }
        Ok(())
    }
}
