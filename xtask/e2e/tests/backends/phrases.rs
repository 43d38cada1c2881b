//! What the CLI says only on stderr when it works with Pulumi Cloud.

use engine::phrases::{self, Stderr};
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

#[test]
fn a_refusal_of_access_and_a_conflict_with_another_update() {
    let mock = PulumiCloud::start();
    let mut workspace = workspace_on(&mock.backend(), "", mock.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.set_env("PULUMI_BACKEND_URL", mock.backend());
    workspace.write("plain/Pulumi.yaml", "{ name: plain, runtime: microstack }");
    let pulumi = |line: &str| workspace.finish(workspace.plain_pulumi("plain", line), "");
    let refusal = |line: &str| Stderr::parse(&pulumi(line).fails().stderr).error.unwrap();

    let forbidden = refusal("stack export -s my_org/plain/forbidden");
    assert!(phrases::is_forbidden(&forbidden), "{forbidden}");
    pulumi("stack init my_org/plain/conflicted").ok();
    let conflict = refusal("destroy --yes --skip-preview -s my_org/plain/conflicted");
    assert_eq!(phrases::locks(&conflict).len(), 1, "{conflict}");
}
