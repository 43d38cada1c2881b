//! Secrets reach providers, and nothing else.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{reader_of, thing};
use microstack_e2e::watching::began;
use sandbox::{Fault, Operation};

const PLAINTEXT: &str = "hunter2-in-plain-sight";

#[test]
fn a_secret_stays_out_of_every_file_and_message_even_when_a_provider_quotes_it() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing("value: 'pw=${secret:app:password}'"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace
        .run("deploy a-dev --yes")
        .exits(2)
        .says("cargo xtask config set password --secret --stack app/a-dev");
    workspace.run_with_input("config set password --secret --stack app/a-dev", PLAINTEXT).ok();
    let run = |line: &str| workspace.run(line).never_says(PLAINTEXT);

    // To `b-dev` it is no config secret, so the engine itself would not mask it.
    workspace.set_faults(&[Fault::on(Operation::Create, "thing")
        .in_stack("b-dev")
        .fail("bad value {inputs.value}")]);
    run("deploy b-dev --yes --diff").exits(1).says("bad value [secret]");
    workspace.set_faults(&[]);
    run("deploy b-dev --yes --diff").ok().says("value  [secret]");
    for line in [
        "snapshot",
        "status --json",
        "output b-dev --json",
        "show a-dev",
        "preview --all --diff --out plan.json",
    ] {
        run(line).ok();
    }
    assert_eq!(workspace.run("output b-dev value --show-secrets").ok().stdout, format!("pw={PLAINTEXT}\n"));

    // No program runs in a destroy, so the secret is known only from the state.
    workspace.set_faults(&[Fault::on(Operation::Delete, "thing").fail("still has {inputs.value}")]);
    run("destroy b-dev --yes --json").exits(1).says("still has [secret]");
    workspace.assert_no_file_contains(PLAINTEXT);
}

#[test]
fn the_sandbox_stands_in_for_a_secret_that_is_not_set() {
    let workspace = Workspace::sandbox();
    workspace.stack(
        "a-dev",
        &format!("secrets: ['app:smtp.password']\n{}", thing("value: '${secret:app:smtp.password}'")),
    );
    workspace.run("deploy a-dev").ok().says("value  [secret]");
    workspace.run("output a-dev value --show-secrets").ok().says("sandbox-stand-in");
    workspace.run_with_input("config set smtp.password --secret --stack a-dev", PLAINTEXT).ok();
    assert_eq!(workspace.run("deploy --changed --json").ok().steps("a-dev"), "update thing");
    workspace.run("output a-dev value --show-secrets").ok().says(PLAINTEXT);
}

#[test]
fn a_secret_export_under_another_passphrase_is_an_error_before_any_change() {
    let mut workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing("value: { fn::secret: hidden }"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.run("deploy a-dev --yes").ok().says("value  [secret]");
    workspace.set_env("PULUMI_CONFIG_PASSPHRASE", "another one");
    workspace.run("deploy b-dev --yes").exits(1).says("passphrase");
    // Once the stack exists, it is the engine that does the reading.
    workspace.run("init b-dev").ok();
    workspace.run("deploy b-dev --yes").exits(1).says("passphrase");
    assert_eq!(began(&workspace), ["create a-dev/thing"]);
}

#[test]
fn removing_a_stack_keeps_its_secrets() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing("value: '${secret:app:password}'"));
    workspace.run_with_input("config set password --secret --stack a-dev", PLAINTEXT).ok();
    workspace.run("deploy a-dev --yes").ok();
    let file = workspace.read("projects/app/Pulumi.a-dev.yaml");
    workspace.run("destroy a-dev --remove --yes").ok();
    assert!(!workspace.state_file("a-dev").exists());
    workspace.run("deploy a-dev --yes").ok();
    assert_eq!(workspace.read("projects/app/Pulumi.a-dev.yaml"), file);
    workspace.run("output a-dev value --show-secrets").ok().says(PLAINTEXT);
}

#[test]
fn a_stack_whose_key_only_the_backend_has_is_not_removed() {
    let workspace = Workspace::cloud();
    workspace.stack("a-dev", &thing(""));
    workspace.write("projects/app/Pulumi.a-dev.yaml", "config:\n  app:password:\n    secure: AAABAKx0\n");
    insta::assert_snapshot!(workspace.run("destroy a-dev --remove --yes"));
}
