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

#[test]
fn a_deployed_provider_does_not_move_to_the_configs_region() {
    let workspace = Workspace::sandbox();
    let provider = |name: &str| format!("  {name}: {{ type: 'pulumi:providers:test' }}\n");
    let program = things(&[("thing", "provider: old")]) + &provider("old");
    workspace.stack("a-dev", &program);
    workspace.run("deploy a-dev").ok();
    workspace.write("projects/app/config.yaml", "config: { 'test:region': east }");
    workspace.stack("a-dev", &(program + &provider("new")));
    assert_eq!(workspace.run("deploy a-dev --json").ok().steps("a-dev"), "create new");
    let region = |name| workspace.in_state("a-dev", name)["inputs"]["region"].to_string();
    assert_eq!(["old", "new"].map(region), ["null", "\"east\""]);
}

#[test]
fn the_sandbox_stands_in_for_a_parameterized_package_its_component_and_a_method() {
    let workspace = Workspace::sandbox();
    workspace
        .write("sandbox.json", r#"[{ "type": "test:index:Bundle/login", "outputs": { "user": "admin" } }]"#);
    workspace.stack(
        "a-prod",
        "
plugins: { test: { name: base, version: 9.0.0, parameter: e30= } }
resources:
  key: { type: 'test:index:Key' }
  own: { type: 'pulumi:providers:test', inputs: { region: '${key.id}' } }
  bundle: { type: 'test:index:Bundle', remote: true, provider: own, inputs: { size: 2 } }
calls:
  login:
    function: 'test:index:Bundle/login'
    provider: own
    arguments: { __self__: { fn::resource: { id: '${bundle.id}', urn: '${bundle.urn}' } } }
exports: { login: '${call:login.user}:${bundle.size}' }
",
    );
    workspace.generate();
    workspace.run("preview a-prod").ok();
    workspace.run("deploy a-prod --yes").ok();
    assert_eq!(workspace.run("output a-prod login").ok().stdout, "admin:2\n");
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-prod current");
}
