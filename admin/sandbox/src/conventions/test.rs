//! The `test` package of Microstack's own tests. Its type `Node` is as strict as a real cloud.
//!
//! A node's id is its name, and no two nodes have one name. It cannot be deleted while another lists it in `uses`,
//! and it takes along each node that is `attachedTo` it. A change of `zone` or `attachedTo` replaces it.

use anyhow::{Result, ensure};
use engine::provider::Existing;
use engine::{Properties, Value};
use utils::internal::PropertyPath;

use super::interface::{Conventions, Plain, Subject};
use super::ties::Tie;
use crate::cloud::Cloud;

const NODE: &str = "test:index:Node";
const TIES: &[Tie] =
    &[Tie::uses("index:Node", "uses", "index:Node"), Tie::attached("index:Node", "attachedTo", "index:Node")];

pub(super) struct Test;

fn check_that_its_targets_exist(inputs: &Properties, cloud: &Cloud) -> Result<()> {
    let mut targets = Vec::from_iter(inputs.get("attachedTo"));
    if let Some(Value::List(used)) = inputs.get("uses") {
        targets.extend(used);
    }
    for id in targets.into_iter().filter_map(Value::as_str) {
        ensure!(cloud.outputs(NODE, id)?.is_some(), "a node that it names does not exist");
    }
    Ok(())
}

impl Conventions for Test {
    fn id(&self, subject: &Subject) -> String {
        if subject.token == NODE { subject.name.clone() } else { Plain.id(subject) }
    }

    fn replaces(&self, token: &str, path: &PropertyPath) -> bool {
        token == NODE && matches!(path.first_key(), "zone" | "attachedTo")
    }

    fn names_are_unique(&self, token: &str) -> bool {
        token == NODE
    }

    fn ties(&self) -> &'static [Tie] {
        TIES
    }

    fn check_create(&self, token: &str, new: &Existing, cloud: &Cloud) -> Result<()> {
        if token != NODE {
            return Ok(());
        }
        ensure!(cloud.outputs(NODE, &new.id)?.is_none(), "a node named `{}` exists already", new.id);
        check_that_its_targets_exist(&new.inputs, cloud)
    }

    fn check_update(&self, token: &str, _olds: &Properties, news: &Properties, cloud: &Cloud) -> Result<()> {
        if token == NODE { check_that_its_targets_exist(news, cloud) } else { Ok(()) }
    }
}
