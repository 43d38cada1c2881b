//! Providers' settings, plugins and renamed types.

use microstack_e2e::Workspace;
use microstack_e2e::programs::things;

#[test]
fn an_explicit_provider_gets_the_stacks_config_and_secrets_unless_it_has_credentials_of_its_own() {
    let workspace = Workspace::cloud();
    workspace.write("projects/app/config.yaml", "config: { 'test:region': east }");
    workspace.stack(
        "a-dev",
        "
resources:
  west: { type: 'pulumi:providers:test', inputs: { region: west } }
  guest: { type: 'pulumi:providers:test', inputs: { token: theirs } }
  thing: { type: 'test:index:Thing', provider: west }
",
    );
    workspace.run_with_input("config set test:token --secret --stack app/a-dev", "the-stacks-token").ok();
    workspace.run("deploy a-dev --yes").ok();
    let [west, guest] = ["west", "guest"].map(|name| workspace.in_state("a-dev", name)["inputs"].clone());
    assert_eq!([&west["region"], &guest["region"], &guest["token"]], ["west", "east", "theirs"]);
    assert!(west["token"]["ciphertext"].is_string());
    workspace.assert_no_file_contains("the-stacks-token");
}

#[test]
fn a_provider_that_renames_a_type_and_names_its_server_replaces_nothing() {
    let workspace = Workspace::sandbox();
    workspace.stack(
        "a-dev",
        "resources: { old: { type: 'test:index:Former' }, kept: { type: 'test:index:Former' } }",
    );
    workspace.run("deploy a-dev").ok();
    let upgraded = things(&[("new", "aliases: [{ name: old }]"), ("kept", "")])
        + "formerTypes: { 'test:index:Thing': ['test:index:Former'] }\n\
           plugins: { test: { server: 'https://plugins.invalid' } }";
    workspace.stack("a-dev", &upgraded);
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "");
    assert_eq!(workspace.journal().len(), 4);
    let provider = workspace.in_state("a-dev", "kept")["provider"].to_string();
    assert!(provider.contains("plugins.invalid"), "{provider}");
}
