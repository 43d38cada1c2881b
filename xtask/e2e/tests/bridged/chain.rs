//! Update plans on the bridge's SDKv2 path, where a preview's inputs can have another shape than the update's.

use microstack_e2e::Workspace;

/// How each link takes values from the one before, which is `@`. Only the update finds that `members` has two
/// items, and that `unset` is absent, so that a default applies. `token` is secret.
const LINKS: [&str; 7] = [
    "subnets: '${@.members}'",
    "rules: [{ target: '${@.id}', port: { fn::default: ['${@.unset}', null] } }]",
    "rules: [{ target: '${@.token}', port: { fn::default: ['${@.unset}', null] } }]",
    "rules: [{ target: known }, { peers: '${@.members}', port: { fn::default: ['${@.unset}', null] } }]",
    "network: { peers: ['${@.members[0]}', known], port: { fn::default: ['${@.unset}', null] } }",
    "network: { peers: ['${@.token}'], port: { fn::default: ['${@.unset}', null] } }",
    "peers: ['${@.id}'], retries: '${@.unset}'",
];

fn link(name: &str, inputs: &str) -> String {
    format!("  {name}: {{ type: 'chain:index:Link', inputs: {{ {inputs} }} }}\n")
}

#[test]
fn a_chain_of_seven_with_unknowns_in_lists_is_added_in_one_update() {
    let workspace = Workspace::cloud();
    workspace.install_real_provider("bridged", "chain");
    let mut program = format!("resources:\n{}", link("first", ""));
    workspace.stack("chain-dev", &program);
    workspace.run("deploy chain-dev --yes").ok();

    program += &link("link0", "");
    for (before, inputs) in LINKS.iter().enumerate() {
        program += &link(&format!("link{}", before + 1), &inputs.replace('@', &format!("link{before}")));
    }
    workspace.stack("chain-dev", &program);
    workspace.wrap_pulumi(r#"echo "$@" >> "$HOME/commands"; exec "$PULUMI" "$@""#);
    let added = workspace.run("deploy chain-dev --yes --json").ok();
    assert_eq!(added.stacks()["chain-dev"]["changes"]["create"], 8);
    let commands = workspace.read("../home/commands");
    let updates: Vec<_> = commands.lines().filter(|line| line.split(' ').any(|word| word == "up")).collect();
    assert!(matches!(updates[..], [only] if only.contains("--plan=")), "{commands}");
}

/// The preview cannot know whether `zones` will change, so it must already ask for the replacement.
#[test]
fn an_unknown_in_a_list_hides_no_replacement() {
    let workspace = Workspace::cloud();
    workspace.install_real_provider("bridged", "chain");
    workspace.stack("chain-prod", &format!("resources:\n{}", link("kept", "zones: [a]")));
    workspace.run("snapshot").ok();
    workspace.run("deploy chain-prod --yes").ok();
    let before = workspace.in_state("chain-prod", "kept")["id"].clone();

    let program = format!("resources:\n{}{}", link("new", ""), link("kept", "zones: ['${new.id}']"));
    workspace.stack("chain-prod", &program);
    workspace.run("snapshot").ok();
    workspace.run("deploy chain-prod --yes").exits(2).says("replace `kept`");
    assert_eq!(workspace.in_state("chain-prod", "kept")["id"], before);
}
