//! Choosing and changing the secrets provider.

use microstack_e2e::Workspace;
use microstack_e2e::servers::Moto;

/// These have no emulator here, so a stand-in for `pulumi` records what it is asked.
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
        let calls = workspace.read("../home/calls");
        let call: Vec<_> = calls.lines().last().unwrap().split(' ').collect();
        assert_eq!(call[0], env);
        assert!(call.contains(&format!("--secrets-provider={provider}").as_str()), "{call:?}");
        assert!(call.contains(&format!("--stack=organization/app/db-{env}").as_str()), "{call:?}");
    }
}

#[test]
fn a_stack_keeps_its_provider_until_it_is_changed() {
    let moto = Moto::start();
    let kms = moto.create_secrets_provider("state");
    let mut workspace = Workspace::cloud();
    workspace.set_envs(moto.env());
    workspace.stack("db-dev", "exports: { password: '${secret:app:password}' }");
    workspace.write("projects/app/config.yaml", "config: { account: '012345678912', version: '1.10' }");
    workspace.run_with_input("config set password --secret --stack db-dev", "kept").ok();
    workspace.run("snapshot").ok();
    workspace.run("deploy db-dev --yes").ok();

    workspace.edit("microstack.yaml", "environments:", &format!("secretsProvider: '{kms}'\nenvironments:"));
    workspace.run("doctor").ok().says("stack change-secrets-provider");
    workspace.run(&format!("pulumi db-dev -- stack change-secrets-provider {kms}")).ok();
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");

    workspace.run("doctor").ok().says("can be decrypted").never_says("change-secrets-provider");
    assert_eq!(workspace.run("deploy db-dev --yes --json").ok().statuses(), "db-dev unchanged");
    assert_eq!(workspace.run("output db-dev password --show-secrets").ok().stdout, "kept\n");
}
