//! `split`, and the micro-stacks that these tests' monoliths are split into. It needs `.ci/tools pulumi-sdk moto`.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod fences;
mod ours;
mod own_monolith;
mod proof;
mod released;
mod sdk_monolith;
mod shop;

use std::collections::BTreeMap;

use microstack_e2e::Workspace;
use serde_json::Value;

const PASSWORD: &str = "hunter2-of-the-monolith";
const STACKS: [&str; 2] = ["app/network-dev", "app/db-dev"];
/// The monolith calls `primary` `database`.
const RENAMES: &str = "database: primary\n";

const NETWORK: &str = "
resources:
  vpc: {type: 'test:index:Thing', protect: true, inputs: {size: 16}}
  key: {type: 'test:index:Key'}
exports:
  address: ${vpc.address}
  material: ${key.material}
";

const DB: &str = "
resources:
  west: {type: 'pulumi:providers:test', inputs: {region: west}}
  all: {type: 'app:index:Database', component: true}
  primary:
    type: test:index:Thing
    parent: all
    inputs:
      name: ${stack:app/network-dev.address}
      password: ${stack:app/network-dev.material}
  user: {type: 'test:index:Thing', parent: primary, inputs: {password: '${secret:app:password}'}}
  replica: {type: 'test:index:Thing', provider: west, inputs: {value: '${primary.address}'}}
exports:
  address: ${primary.address}
";

/// Tells the simulated provider which outputs its resources have, for the runs that no project of ours is built for.
fn add_schema(workspace: &mut Workspace) {
    let schemas = workspace.tmp().join("schemas");
    std::fs::create_dir_all(schemas.join("test")).unwrap();
    std::fs::write(schemas.join("test/0.json"), include_str!("../../src/test-schema.json")).unwrap();
    workspace.set_env(sandbox::SCHEMAS_VARIABLE, schemas);
}

/// Gives a workspace on the cloud target `network-dev` and `db-dev`, neither of them deployed.
fn with_micro_stacks(mut workspace: Workspace) -> Workspace {
    add_schema(&mut workspace);
    workspace.stack("network-dev", NETWORK);
    workspace.stack("db-dev", DB);
    workspace.write("renames.yaml", RENAMES);
    workspace
}

/// For each resource in the simulated cloud, by its first name: the stacks whose states have its id. A `*` marks
/// one that would retain it on delete.
fn owners(workspace: &Workspace, monolith: &str) -> BTreeMap<String, String> {
    let states: Vec<_> =
        [monolith].into_iter().chain(STACKS).map(|stack| (stack, workspace.state_entries(stack))).collect();
    let owners_of = |id: &str| {
        let owner = |(stack, entries): &(&str, Vec<Value>)| {
            let entry = entries.iter().find(|entry| entry["id"] == id)?;
            Some(format!("{stack}{}", if entry["retainOnDelete"] == true { "*" } else { "" }))
        };
        states.iter().filter_map(owner).collect::<Vec<_>>().join(" ")
    };
    let resources = workspace.simulated().resources().unwrap().into_iter();
    resources.map(|resource| (resource.name, owners_of(&resource.id))).collect()
}

/// The owners after the whole split.
fn final_owners(monolith: &str) -> BTreeMap<String, String> {
    let [network, db] = STACKS;
    let owners = [
        ("vpc", network),
        ("key", network),
        ("database", db),
        ("user", db),
        ("replica", db),
        ("legacy", monolith),
    ];
    owners.map(|(name, stack)| (name.to_owned(), stack.to_owned())).into()
}
