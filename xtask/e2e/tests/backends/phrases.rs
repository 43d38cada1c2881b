//! What the CLI says only on stderr when it works with Pulumi Cloud.

use microstack_e2e::programs::thing;
use microstack_e2e::servers::PulumiCloud;

use crate::workspace_on;

#[test]
fn an_update_whose_deletes_wait_has_failed_if_the_service_does_not_complete_it() {
    let mock = PulumiCloud::start();
    let mut workspace = workspace_on(&mock.backend(), "", mock.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.stack("stuck-dev", &thing("name: one"));
    workspace.stack("reader-dev", &thing("value: '${stack:app/stuck-dev.id}'"));
    workspace.run("deploy --all --yes").ok();
    workspace.stack("stuck-dev", &thing("name: two"));
    let failed = workspace.run("deploy stuck-dev --yes").exits(1);
    failed.says("the mock keeps this update open").never_says("Logging in");
}
