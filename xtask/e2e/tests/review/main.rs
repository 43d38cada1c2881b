//! `diff`, `check`, `graph` and CODEOWNERS, in temporary git repositories.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod check;
mod diff;
mod graph;
mod history;
mod owners;

use microstack_e2e::Workspace;

const NETWORK: &str = "
resources:
  app-network-ENV-vpc: { type: 'test:index:Thing', inputs: { size: 'config:size', any: [a, b, c] } }
exports: { address: '${app-network-ENV-vpc.address}', zone: north }";
const DB: &str = "
resources:
  app-db-ENV-data: { type: 'test:index:Thing', protect: true, inputs: { value: '${stack:app/network-ENV.address}' } }
exports: { address: '${app-db-ENV-data.address}' }";
const WEB: &str = "
resources:
  site: { type: 'test:index:Thing', inputs: { value: '${stack:app/db-ENV.address}' } }";

/// `app/network`, read by `app/db`, read by `shop/web`, in `dev` and `prod`; all committed on `main`.
fn team() -> Workspace {
    let workspace = Workspace::sandbox();
    for env in ["dev", "prod"] {
        for (resource, program) in [("app/network", NETWORK), ("app/db", DB), ("shop/web", WEB)] {
            workspace.stack(&format!("{resource}-{env}"), &program.replace("ENV", env));
        }
    }
    workspace.write(
        "projects/app/config.yaml",
        "owners: ['@my_org/platform']\nresources:\n  network:\n    config:\n      size: 1\n",
    );
    workspace.write("projects/shop/config.yaml", "owners: ['@my_org/shop', 'ann@example.com']\n");
    workspace.generate();
    workspace.commit("Start");
    workspace
}

/// Edits a resource's program in both environments.
fn edit(workspace: &Workspace, resource: &str, from: &str, to: &str) {
    let (project, resource) = resource.split_once('/').unwrap();
    for env in ["dev", "prod"] {
        let file = format!("projects/{project}/stacks/{resource}-{env}.yaml");
        workspace.edit(&file, &from.replace("ENV", env), &to.replace("ENV", env));
    }
}

/// Gives a stack file a salt and a secret, as Pulumi writes them.
fn seal(workspace: &Workspace, file: &str, ciphertext: &str) {
    let secret = format!("encryptionsalt: v1:salt\nconfig:\n  app:token:\n    secure: {ciphertext}\n");
    workspace.write(file, &secret);
}
