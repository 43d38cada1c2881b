//! The secrets providers that have no emulator here. A stand-in for `pulumi` records what it is asked.

use microstack_e2e::Workspace;

#[test]
fn other_secrets_providers_reach_pulumi_as_written_and_need_no_passphrase() {
    let providers = [
        ("azure", "azurekeyvault://vault.invalid/keys/state?algorithm=RSA-OAEP-256"),
        ("google", "gcpkms://projects/p/locations/l/keyRings/r/cryptoKeys/k"),
        ("vault", "hashivault://state"),
    ];
    let mut workspace = Workspace::cloud();
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.wrap_pulumi(
        "[ \"$1\" = version ] && exec echo v3.200.0\n\
         echo \"$KEY_SERVICE $*\" >> \"$HOME/calls\"; echo 'error: the key service said no' >&2; exit 1",
    );
    for (env, provider) in providers {
        let settings =
            format!("  {env}: {{ secretsProvider: '{provider}', env: {{ KEY_SERVICE: {env} }} }}\n  dev:");
        workspace.edit("microstack.yaml", "  dev:", &settings);
        workspace.stack(&format!("db-{env}"), "exports: { ready: true }");
    }

    for (env, provider) in providers {
        workspace.run(&format!("init db-{env}")).exits(1).says("the key service said no");
        let calls = std::fs::read_to_string(workspace.tmp().join("home/calls")).unwrap();
        let call: Vec<_> = calls.lines().last().unwrap().split(' ').collect();
        assert_eq!(call[0], env);
        assert!(call.contains(&format!("--secrets-provider={provider}").as_str()), "{call:?}");
        assert!(call.contains(&format!("--stack=organization/app/db-{env}").as_str()), "{call:?}");
    }
}
