//! Stacks that read each other across backends.

use microstack_e2e::Workspace;
use microstack_e2e::programs::thing;
use microstack_e2e::watching::{began, in_cloud};

const TOKEN: &str = "a token for the zone";

fn zone(name: &str) -> String {
    format!(
        "resources: {{ zone: {{ type: 'test:index:Thing', replaceable: true, inputs: {{ name: {name} }} }} }}\n\
         exports: {{ id: '${{zone.id}}', token: '${{secret:app:token}}' }}"
    )
}

#[test]
fn a_reader_moves_to_a_backend_of_its_own_and_deletes_still_wait_for_it() {
    let workspace = Workspace::cloud();
    workspace.stack("zone-prod", &zone("one"));
    workspace.stack(
        "api-dev",
        &thing("value: '${stack:app/zone-prod.id}', password: '${stack:app/zone-prod.token}'"),
    );
    workspace.run_with_input("config set token --secret --stack zone-prod", TOKEN).ok();
    workspace.generate();
    workspace.run("deploy --all --yes").ok();

    // These are the steps of the guide to several accounts.
    let tmp = workspace.tmp().display();
    workspace.run(&format!("pulumi api-dev -- stack export --file {tmp}/api-dev.json")).ok();
    std::fs::create_dir(workspace.tmp().join("own")).unwrap();
    workspace.edit("microstack.yaml", "dev: {}", &format!("dev: {{ backend: 'file://{tmp}/own' }}"));
    workspace.run(&format!("pulumi api-dev -- stack import --file {tmp}/api-dev.json")).ok();
    workspace.run("deploy --env dev --yes").ok();
    let mut remove =
        workspace.plain_pulumi("", "stack rm organization/app/api-dev --force --preserve-config --yes");
    remove.env("PULUMI_BACKEND_URL", format!("file://{tmp}/state"));
    workspace.finish(remove, "").ok();
    assert_eq!(began(&workspace), ["create zone-prod/zone", "create api-dev/thing"]);
    assert_eq!(workspace.run("status --json").ok().statuses(), "api-dev current, zone-prod current");

    workspace.stack("zone-prod", &zone("two"));
    workspace.generate();
    workspace.run("deploy zone-prod --yes --allow-destructive").ok().says("deletes wait for app/api-dev");
    assert_eq!(workspace.run("status --json").ok().statuses(), "api-dev changed, zone-prod waiting");
    workspace.run("deploy --all --changed --yes").ok().never_says(TOKEN);
    assert_eq!(
        began(&workspace)[2..],
        ["create zone-prod/zone", "update api-dev/thing", "delete zone-prod/zone"]
    );
    workspace.assert_no_file_contains(TOKEN);

    workspace.run("doctor").ok().says("a delete needs `app/api-dev`, which can be read");
    workspace.run("destroy zone-prod --yes --allow-destructive").exits(2).says("api-dev");
    workspace.run("destroy zone-prod api-dev --yes --allow-destructive").ok();
    assert_eq!(in_cloud(&workspace), [""; 0]);
}

#[test]
fn only_a_secret_export_takes_another_environments_key_and_on_demand_stacks_are_readers_too() {
    let workspace = Workspace::cloud();
    let tmp = workspace.tmp().display();
    std::fs::create_dir(workspace.tmp().join("own")).unwrap();
    workspace.write(
        "microstack.yaml",
        &format!(
            "organization: my_org\nenvironments:\n  \
             shared: {{ backend: 'file://{tmp}/own', env: {{ PULUMI_CONFIG_PASSPHRASE_FILE: {tmp}/key }} }}\n  \
             dev: {{ backend: 'file://{tmp}/state' }}\n  \
             'pr_*': {{ extends: dev }}\n"
        ),
    );
    workspace.write("../key", "the passphrase of shared");
    workspace.stack("zone-shared", &zone("one"));
    workspace.stack("api-dev", &thing("value: '${stack:app/zone-shared.id}'"));
    workspace.run_with_input("config set token --secret --stack zone-shared", TOKEN).ok();
    workspace.generate();
    workspace.run("deploy zone-shared --yes").ok();

    workspace.remove("../key");
    workspace.run("deploy --env pr_1 --yes").ok();
    workspace.stack("api-dev", &thing("value: '${stack:app/zone-shared.token}'"));
    workspace.generate();
    workspace.run("doctor --env dev").exits(1).says("a secret export of `app/zone-shared`, which cannot be");
    workspace.run("deploy api-dev --yes").fails().says("app/zone-shared");
    assert_eq!(in_cloud(&workspace), ["api-pr_1/thing", "zone-shared/zone"]);

    workspace.write("../key", "the passphrase of shared");
    workspace.run("destroy zone-shared --yes").exits(2).says("api-pr_1");
    workspace.run("deploy api-dev --yes").ok().never_says(TOKEN);
    assert_eq!(workspace.run("output api-dev value --show-secrets").ok().stdout.trim(), TOKEN);
}

#[test]
fn a_new_reader_stops_if_its_upstream_has_deleted_what_it_read_a_moment_before() {
    let workspace = Workspace::cloud();
    let tmp = workspace.tmp().display();
    std::fs::create_dir(workspace.tmp().join("own")).unwrap();
    workspace.edit("microstack.yaml", "dev: {}", &format!("dev: {{ backend: 'file://{tmp}/own' }}"));
    workspace.stack("zone-prod", &zone("one"));
    workspace.stack("api-dev", &thing("value: '${stack:app/zone-prod.id}'"));
    workspace.run_with_input("config set token --secret --stack zone-prod", TOKEN).ok();
    workspace.generate();
    workspace.run("deploy api-dev --yes").exits(2).says("cargo xtask deploy app/zone-prod app/api-dev");
    workspace.run("deploy zone-prod --yes").ok();

    let reader = microstack_e2e::watching::held_before(&workspace, "up", "deploy api-dev --yes");
    workspace.stack("zone-prod", &zone("two"));
    workspace.generate();
    workspace.run("deploy zone-prod --yes").ok().never_says("waiting");
    workspace.write("../home/go", "");
    reader.wait().fails().says("another run changed an export that it reads");
    assert_eq!(in_cloud(&workspace), ["zone-prod/zone"]);
    workspace.run("deploy api-dev --yes").ok();
}
