//! Reading states without the CLI gives what the CLI gives.

use engine::{Backend, Engine, Pulumi, State};
use microstack_e2e::Workspace;
use microstack_e2e::servers::Moto;

use crate::{PASSWORD, workspace_on};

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
fn a_profile_costs_one_export_of_credentials_and_a_compressed_state_goes_to_the_cli() {
    let moto = Moto::start();
    let backend = moto.create_backend("state").replace("s3://state", "s3://state/team/a") + "&profile=ops";
    let mut workspace = workspace_on(&backend, "", moto.env());
    workspace.write("../home/keys", "[ops]\naws_access_key_id = id\naws_secret_access_key = secret\n");
    workspace.set_env("AWS_SHARED_CREDENTIALS_FILE", workspace.tmp().join("home/keys"));
    // A stand-in for the AWS CLI.
    workspace.install_script(
        "aws",
        r#"echo "$AWS_EC2_METADATA_DISABLED $*" >> "$HOME/calls"
           echo '{"Version": 1, "AccessKeyId": "id", "SecretAccessKey": "secret"}'"#,
    );
    workspace.set_env("AWS_EC2_METADATA_DISABLED", "TRUE");
    for stack in ["plain-dev", "packed-dev"] {
        workspace.stack(stack, "exports: { password: '${secret:app:password}' }");
    }
    workspace.run_with_input("config set password --secret --stack *-dev", PASSWORD).ok();
    workspace.run("deploy plain-dev --yes").ok();
    workspace.set_env("PULUMI_DIY_BACKEND_GZIP", "true");
    workspace.run("deploy packed-dev --yes").ok();

    workspace.remove("../home/calls");
    workspace.count_starts();
    let starts = workspace.starts_during(|| {
        assert_eq!(workspace.run("status --json").ok().statuses(), "packed-dev current, plain-dev current");
    });
    assert!(starts.naming("packed-dev") > 0, "{starts:?}");
    assert_eq!(starts.naming("plain-dev") + starts.naming("--show-secrets"), 0, "{starts:?}");
    assert_eq!(
        workspace.read("../home/calls"),
        "true configure export-credentials --format=process --profile=ops\n"
    );

    let [direct, _] = both_ways(&workspace).map(|pulumi| pulumi.for_stack("app/plain-dev"));
    assert!(direct.revealed_state().is_ok());
    assert!(direct.with_passphrase("wrong").revealed_state().is_err());
}
