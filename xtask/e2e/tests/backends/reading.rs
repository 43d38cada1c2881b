//! Reading states without the CLI gives what the CLI gives.

use engine::{Backend, Engine, Pulumi, Sealed, State};
use microstack_e2e::Workspace;
use microstack_e2e::servers::Scripted;
use serde_json::json;

use crate::{PASSWORD, add_stacks, slow_reads, starts_when_unchanged, workspace_on};

/// With this workspace's variables and no others.
pub fn pulumi(workspace: &Workspace, binary: &std::path::Path) -> Pulumi {
    let settings: serde_yaml::Value = serde_yaml::from_str(&workspace.read("microstack.yaml")).unwrap();
    let backend = Backend::new(settings["backend"].as_str().unwrap(), "my_org", workspace.tmp());
    let mut pulumi = Pulumi::new(&Engine { binary: binary.into() }, backend, workspace.tmp()).without(&[""]);
    for (name, value) in workspace.program("any").get_envs() {
        pulumi = pulumi.with(name.to_str().unwrap(), value.unwrap());
    }
    let own = settings["env"].as_mapping().into_iter().flatten();
    own.fold(pulumi, |pulumi, (name, value)| pulumi.with(name.as_str().unwrap(), value.as_str().unwrap()))
}

/// One that fails if it needs the CLI, and one that uses nothing else.
pub fn both_ways(workspace: &Workspace) -> [Pulumi; 2] {
    [pulumi(workspace, "/no/pulumi".as_ref()), pulumi(workspace, microstack_e2e::pulumi()).through_cli()]
}

#[track_caller]
pub fn assert_same(ours: &State, theirs: &State) {
    assert!(ours.stored_hash.is_some() && ours.stored_hash == theirs.stored_hash);
    assert_eq!(ours.resources.len(), theirs.resources.len());
    for (ours, theirs) in ours.resources.iter().zip(&theirs.resources) {
        assert_eq!((&ours.urn, &ours.inputs, &ours.outputs), (&theirs.urn, &theirs.inputs, &theirs.outputs));
    }
}

/// For the deployed stacks of `add_stacks`.
pub fn assert_read_as_the_cli_reads(workspace: &Workspace) {
    let [direct, cli] = both_ways(workspace).map(|pulumi| pulumi.for_stack("app/db-dev"));
    let revealed = direct.revealed_state().unwrap().unwrap();
    assert_eq!(revealed.outputs()["token"].as_str(), Some(PASSWORD));
    assert_same(&revealed, &cli.revealed_state().unwrap().unwrap());
    assert_eq!(direct.state().unwrap().unwrap().stored_hash, revealed.stored_hash);
    assert_eq!(direct.list_stacks().unwrap(), ["app/db-dev", "app/network-dev"]);
    assert!(direct.for_stack("app/db").state().unwrap().is_none());
    assert_eq!(direct.visible_locks(), Some(Vec::new()));
}

#[test]
fn compressed_states_are_read_without_the_cli() {
    let mut workspace = workspace_on("file://../state", "", Vec::new());
    add_stacks(&workspace);
    workspace.set_env("PULUMI_DIY_BACKEND_GZIP", "true");
    workspace.run("deploy network-dev --yes").ok();
    workspace.unset_env("PULUMI_DIY_BACKEND_GZIP");
    workspace.set_env("PULUMI_DIY_BACKEND_ZSTD", "true");
    workspace.run("deploy db-dev --yes").ok();

    // The oldest engine has only gzip.
    let db = if workspace.engine_is_before(143) { "db-dev.json" } else { "db-dev.json.zst" };
    for file in ["network-dev.json.gz", db] {
        assert!(workspace.tmp().join("state/.pulumi/stacks/app").join(file).is_file(), "{file}");
    }
    assert_eq!(starts_when_unchanged(&workspace), 0, "{}", slow_reads(&workspace));
}

#[test]
fn a_url_that_only_pulumi_understands_is_left_to_it_and_the_log_says_why() {
    let workspace = workspace_on("file://../state?prefix=team/", "", Vec::new());
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();
    assert!(starts_when_unchanged(&workspace) > 0);
    let log = slow_reads(&workspace);
    assert!(log.contains("by starting Pulumi for each: the URL has the option `prefix`"), "{log}");
}

/// Vault stands for every key service that only Pulumi has a client for. This one's "encryption" adds a prefix.
#[test]
fn one_start_decrypts_every_stack_whose_key_is_in_another_service() {
    let vault = Scripted::start(|asked| {
        let request: serde_json::Value = serde_json::from_str(&asked.body).unwrap();
        let data = match (request["plaintext"].as_str(), request["ciphertext"].as_str()) {
            (Some(plaintext), _) => json!({ "ciphertext": format!("vault:v1:{plaintext}") }),
            (_, ciphertext) => json!({ "plaintext": ciphertext.unwrap().strip_prefix("vault:v1:") }),
        };
        (200, json!({ "data": data }).to_string())
    });
    let variables =
        vec![("VAULT_SERVER_URL", vault.endpoint()), ("VAULT_SERVER_TOKEN", "a token".to_owned())];
    let mut workspace = workspace_on("file://../state", "secretsProvider: hashivault://state", variables);
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.edit("microstack.yaml", "../state", workspace.tmp().join("state").to_str().unwrap());
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();

    assert_eq!(starts_when_unchanged(&workspace), 1, "{}", slow_reads(&workspace));
    assert!(slow_reads(&workspace).contains("only Pulumi has a client for their key service"));

    let backend = pulumi(&workspace, microstack_e2e::pulumi());
    let stacks = ["app/db-dev", "app/network-dev"];
    let states = stacks.map(|stack| backend.for_stack(stack).state().unwrap().unwrap());
    let sealed = [0, 1].map(|index| Sealed { stack: stacks[index], state: &states[index] });
    for (stack, revealed) in stacks.iter().zip(backend.reveal_all(&sealed, 1)) {
        let exported = backend.for_stack(stack).through_cli().revealed_state().unwrap().unwrap();
        assert_same(&revealed.unwrap(), &exported);
    }
}
