//! How often a run starts the CLI, with state on S3 and keys in KMS.

use microstack_e2e::programs::{reader_of, thing};
use microstack_e2e::servers::Moto;

use crate::workspace_on;

#[test]
fn a_stack_takes_four_starts_at_first_two_to_update_and_none_when_unchanged() {
    let moto = Moto::start();
    let provider = format!("secretsProvider: '{}'", moto.create_secrets_provider("state"));
    let mut workspace = workspace_on(&moto.create_backend("state"), &provider, moto.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.stack("network-dev", &thing("value: one"));
    workspace.stack("db-dev", &reader_of("network-dev"));
    workspace.count_starts();
    let deploy = |statuses: &str| {
        workspace.run("snapshot").ok();
        let run = || assert_eq!(workspace.run("deploy --changed --yes --json").ok().statuses(), statuses);
        workspace.starts_during(run)
    };

    let first = deploy("db-dev succeeded, network-dev succeeded");
    assert!((1..=4).contains(&first.most_for_a_stack()), "{first:#?}");

    workspace.stack("network-dev", &thing("value: one, size: 2"));
    workspace.edit("projects/app/stacks/db-dev.yaml", "inputs: {", "inputs: { size: 2,");
    let update = deploy("db-dev succeeded, network-dev succeeded");
    assert_eq!((update.most_for_a_stack(), update.0.len()), (2, 4), "{update:#?}");

    workspace.remove(".microstack");
    let unchanged = deploy("db-dev unchanged, network-dev unchanged");
    assert!(unchanged.most_for_a_stack() == 0 && unchanged.0.len() <= 2, "{unchanged:#?}");

    // Finding a stack's readers reads every state on the backend.
    let refused =
        workspace.starts_during(|| workspace.run("destroy network-dev --yes").exits(2).says("db-dev"));
    assert_eq!(refused.naming("db-dev"), 0, "{refused:#?}");
}
