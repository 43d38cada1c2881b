//! A monolith that is one of the workspace's own stacks.

use microstack_e2e::Workspace;

use crate::{PASSWORD, with_micro_stacks};

pub const MONOLITH: &str = "app/all-dev";
pub const SPLIT: &str = "split app/all-dev --map renames.yaml --yes";
pub const LEGACY: &str = "resources:\n  legacy: {type: 'test:index:Thing'}\n";
const MOVING: &str = "
  vpc: {type: 'test:index:Thing', protect: true, inputs: {size: 16}}
  key: {type: 'test:index:Key'}
  west: {type: 'pulumi:providers:test', inputs: {region: west}}
  database: {type: 'test:index:Thing', inputs: {name: '${vpc.address}', password: '${key.material}'}}
  user: {type: 'test:index:Thing', parent: database, inputs: {password: '${secret:app:password}'}}
  replica: {type: 'test:index:Thing', provider: west, inputs: {value: '${database.address}'}}
";

pub fn deployed(workspace: Workspace) -> Workspace {
    let workspace = with_micro_stacks(workspace);
    workspace.stack(MONOLITH, &format!("{LEGACY}{MOVING}"));
    workspace.run_with_input("config set password --secret --stack all-dev", PASSWORD).ok();
    workspace.run("deploy all-dev --yes").ok();
    workspace
}
