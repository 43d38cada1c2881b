//! The micro-stacks that the monoliths of these tests are split into, and ways to watch and stop a split.

pub mod ours;

use std::collections::BTreeMap;

use microstack_e2e::{Ran, Workspace};
use serde_json::Value;

pub const PASSWORD: &str = "hunter2-of-the-monolith";
pub const STACKS: [&str; 2] = ["app/network-dev", "app/db-dev"];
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

/// Gives a workspace on the cloud target `network-dev` and `db-dev`, neither of them deployed.
pub fn with_micro_stacks(mut workspace: Workspace) -> Workspace {
    let schemas = workspace.tmp().join("schemas");
    std::fs::create_dir_all(schemas.join("test")).unwrap();
    std::fs::write(schemas.join("test/0.json"), include_str!("../../src/test-schema.json")).unwrap();
    workspace.set_env(sandbox::SCHEMAS_VARIABLE, schemas);
    workspace.stack("network-dev", NETWORK);
    workspace.stack("db-dev", DB);
    workspace.write("renames.yaml", RENAMES);
    workspace.run_with_input("config set password --secret --stack db-dev", PASSWORD).ok();
    workspace
}

/// For each resource in the simulated cloud, by its first name: the stacks whose states have its id. A `*` marks
/// one that would retain it on delete.
pub fn owners(workspace: &Workspace, monolith: &str) -> BTreeMap<String, String> {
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
pub fn final_owners(monolith: &str) -> BTreeMap<String, String> {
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

/// Runs a split that is killed just after its `nth` import to the backend. With `locked`, the kill also takes the
/// engine before it has unlocked the stack. Returns that stack, or the run if it made fewer imports.
pub fn kill_at_import(workspace: &Workspace, line: &str, nth: usize, locked: bool) -> Result<String, Ran> {
    let (log, backend) = (workspace.tmp().join("imports"), workspace.backend());
    std::fs::write(&log, "").unwrap();
    workspace.wrap_pulumi(&format!(
        r#"case "$* $PULUMI_BACKEND_URL" in *' stack import '*/state) ;; *) exec "$PULUMI" "$@" ;; esac
        "$PULUMI" "$@" || exit
        for word; do stack=${{word#--stack=organization/}}; done
        echo "$stack" >> '{log}'
        [ "$(wc -l < '{log}')" -eq {nth} ] || exit 0
        if {locked}; then
          mkdir -p '{backend}'/locks/organization/"$stack"
          printf '{{"pid": %s, "username": "tester", "hostname": "%s"}}' "$PPID" "$(uname -n)" \
            > '{backend}'/locks/organization/"$stack"/left.json
        fi
        kill -KILL "$PPID""#,
        log = log.display(),
        backend = backend.display(),
    ));
    let ran = workspace.run(line);
    workspace.wrap_pulumi(r#"exec "$PULUMI" "$@""#);
    std::fs::read_to_string(log).unwrap().lines().nth(nth - 1).map(str::to_owned).ok_or(ran)
}
