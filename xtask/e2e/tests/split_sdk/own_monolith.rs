//! The longer journeys with a monolith of our own.

use microstack_e2e::Workspace;
use microstack_e2e::servers::Moto;

use crate::split_support::ours::{LEGACY, MONOLITH, SPLIT, deployed};
use crate::split_support::{PASSWORD, final_owners, owners};

#[test]
fn stacks_fill_one_at_a_time_and_an_accepted_update_waits_for_the_deploy() {
    let workspace = deployed(Workspace::cloud());
    let operations = || workspace.journal().len();
    let before = operations();
    workspace.edit("projects/app/stacks/network-dev.yaml", "size: 16", "size: 17");
    let first = workspace
        .run(&format!("{SPLIT} network-dev --allow-dependents --accept-update vpc:size --json"))
        .ok()
        .json();
    workspace.run(&format!("{SPLIT} db-dev")).ok();
    assert_eq!((owners(&workspace, MONOLITH), operations()), (final_owners(MONOLITH), before));

    workspace.stack(MONOLITH, LEGACY);
    workspace.run("split app/all-dev --lift-fence --yes").ok();
    let restore = format!("split app/all-dev --yes --restore {}", first["backups"].as_str().unwrap());
    workspace.run(&restore).exits(2).says("a later split moved resources of `app/all-dev` to `app/db-dev`");
    workspace.run("deploy --env dev --yes").ok();
    let journal = workspace.journal();
    let touched: Vec<_> =
        journal[before..].iter().map(|entry| (entry.operation, entry.name.as_str())).collect();
    assert_eq!(touched, [(sandbox::Operation::Update, "vpc"); 2]);
}

#[test]
fn a_proof_that_fails_after_the_copy_leaves_the_monolith_an_owner() {
    let workspace = deployed(Workspace::cloud());
    // The previews on the real backend fail, and the rehearsals do not.
    workspace.wrap_pulumi(
        r#"case "$* $PULUMI_BACKEND_URL" in *' preview '*/state) echo 'no credentials' >&2; exit 1 ;; esac; exec "$PULUMI" "$@""#,
    );
    workspace.run(SPLIT).exits(1).says("its preview failed: no credentials").says("--undo");
    assert_eq!(owners(&workspace, MONOLITH)["database"], "app/all-dev* app/db-dev*");
    workspace.wrap_pulumi(r#"exec "$PULUMI" "$@""#);
    workspace.run(SPLIT).ok();
    assert_eq!(owners(&workspace, MONOLITH), final_owners(MONOLITH));
}

#[test]
fn a_monolith_that_changes_during_the_split_is_not_overwritten() {
    let workspace = deployed(Workspace::cloud());
    let unprotect = "state unprotect --yes --stack=organization/app/all-dev urn:pulumi:all-dev::app::test:index:Thing::vpc";
    workspace.wrap_pulumi(&format!(
        r#"case "$* $PULUMI_BACKEND_URL" in *' preview '*/state) "$PULUMI" {unprotect} > /dev/null ;; esac; exec "$PULUMI" "$@""#
    ));
    workspace.run(SPLIT).exits(1).says("another run changed its state meanwhile");
    assert_eq!(owners(&workspace, MONOLITH)["vpc"], "app/all-dev* app/network-dev*");
}

#[test]
fn on_an_object_store_each_stack_encrypts_with_its_own_key_from_the_key_service() {
    let (moto, mut workspace) = (Moto::start(), Workspace::cloud());
    workspace.set_envs(moto.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    let (backend, key) = (moto.create_backend("state"), moto.create_secrets_provider("state"));
    let settings = format!(
        "organization: my_org\nbackend: {backend}\nsecretsProvider: {key}\nenvironments: {{dev: {{}}}}\n"
    );
    workspace.write("microstack.yaml", &settings);
    let workspace = deployed(workspace);
    let journal = workspace.journal();
    workspace.run(SPLIT).ok().never_says(PASSWORD);

    for stack in ["network-dev", "db-dev"] {
        let state =
            workspace.run(&format!("pulumi {stack} -- stack export")).ok().never_says(PASSWORD).json();
        let key = state["deployment"]["secrets_providers"]["state"]["encryptedkey"].as_str().unwrap();
        assert!(workspace.read(&format!("projects/app/Pulumi.{stack}.yaml")).contains(key));
    }
    workspace.run("deploy network-dev db-dev --yes").ok();
    assert_eq!(workspace.journal(), journal);
}
