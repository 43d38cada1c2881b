use insta::assert_snapshot;
use microstack_e2e::Workspace;

use crate::{edit, seal, team};

fn findings(workspace: &Workspace, selection: &str) -> Vec<String> {
    workspace.run(&format!("check --json {selection}")).column("findings", "message")
}

#[test]
fn a_workspace_in_order_passes() {
    assert_snapshot!(team().run("check"));
}

#[test]
fn stale_files_are_shown_with_a_short_diff_and_nothing_is_written() {
    let workspace = team();
    workspace.edit("projects/app/config.yaml", "size: 1", "size: 2");
    workspace.edit("projects/app/Pulumi.network-prod.yaml", "config:", "config:\n  app:byHand: x");
    workspace.edit("projects/shop/config.yaml", "ann@", "bob@");
    workspace.write("projects/shop/snapshots/web-dev.snap", "program: [");
    workspace.stack("cache-dev", "{}");
    let before = workspace.git(&["status", "--porcelain"]);
    assert_snapshot!(workspace.run("check"));
    assert_eq!(workspace.git(&["status", "--porcelain"]), before);
    workspace.run("sync --force").ok();
    workspace.run("snapshot").ok();
    workspace.run("check").ok();
}

#[test]
fn bindings_that_their_schemas_do_not_generate_are_stale() {
    let workspace = team();
    workspace.write("components/providers/Cargo.toml", "[package]\nname = \"providers\"\n");
    workspace.run("bind").ok();
    workspace.run("check").ok();
    let file = "components/providers/src/lib.rs";
    workspace.write(file, &format!("{}// edited\n", workspace.read(file)));
    assert_snapshot!(workspace.run("check"));
}

#[test]
fn a_removed_stacks_files_are_reported_with_the_secrets_that_they_hold() {
    let workspace = team();
    workspace.remove("projects/app/stacks/db-dev.yaml");
    seal(&workspace, "projects/app/Pulumi.db-dev.yaml", "v1:sealed");
    workspace.write("projects/app/Pulumi.old-dev.yaml", "config: [");
    workspace.remove("projects/shop/Cargo.toml");
    workspace.remove("projects/shop/Pulumi.web-prod.yaml");
    workspace.run("sync").ok();
    assert_snapshot!(workspace.run("check").never_says("v1:sealed"));
}

#[test]
fn every_broken_read_cycle_and_rule_is_reported_together() {
    let workspace = team();
    edit(&workspace, "app/network", "any: [a, b, c]", "value: '${stack:app/db-ENV.address}'");
    workspace.edit("projects/shop/stacks/web-dev.yaml", ".address", ".adress");
    workspace.edit("projects/shop/stacks/web-prod.yaml", "db-prod", "db-dev");
    workspace.stack("shop/job-dev", "exports: { a: '${stack:app/netwrk-dev.zone}' }");
    workspace.generate();
    workspace.stack("shop/cron-dev", "exports: { a: 'config:when' }");
    let mut settings = insta::Settings::clone_current();
    settings.add_filter(r"\.rs:\d+", ".rs:[line]");
    let _masked = settings.bind_to_scope();
    assert_snapshot!(workspace.run("check"));
}

#[test]
fn a_project_that_does_not_build_is_reported_with_the_rest_and_outranks_them() {
    let workspace = team();
    workspace.write("projects/shop/does-not-compile", "");
    workspace.write(
        "projects/shop/config.yaml",
        "owners: ['@my_org/shop', 'ann@example.com']\nconfig: { mine: 1 }",
    );
    workspace.edit("microstack.yaml", "environments:", "config: { other:shared: 1 }\nenvironments:");
    workspace.remove("projects/shop/snapshots/web-dev.snap");
    workspace.stack("job-dev", "exports: { a: '${stack:shop/web-dev.new}' }");
    assert_snapshot!(workspace.run("check").exits(1));
    workspace.remove("projects/shop/snapshots");
    assert_eq!(workspace.run("check --json").exits(1).column("findings", "kind")[0], "build");
    workspace.run("check db-dev").ok();
}

#[test]
fn a_key_that_nothing_reads_has_its_line_and_the_nearest_name() {
    let workspace = team();
    let shared = "config:\n  test:region: north\n  tset:region: south\n  aws:region: west\n  pulumi:tags: {a: b}\n  \
                  app:sise: 1\n  colour:\n    deep: red\nenvironments:";
    workspace.edit("microstack.yaml", "environments:", shared);
    workspace.edit(
        "projects/app/config.yaml",
        "resources:",
        "config:\n  sizes: 3\nresources:\n  db:\n    config:\n      size: 2",
    );
    workspace.write("projects/shop/config.yaml", "config:\n  app:size: 1\n");
    workspace.generate();
    assert_snapshot!(workspace.run("check"));
    assert_eq!(findings(&workspace, "network-dev"), ["nothing reads the config key `sizes`"]);
}

#[test]
fn one_reader_among_the_stacks_that_get_a_key_is_enough() {
    let workspace = team();
    workspace.edit("microstack.yaml", "environments:", "config: { app:size: 6 }\nenvironments:");
    workspace.edit("microstack.yaml", "dev: {}", "dev: { config: { size: 5 } }");
    workspace.write(
        "projects/app/config.yaml",
        "config: { size: 3 }\nresources:\n  db: { config: &both { size: 4 } }\n  network: { config: *both }\n",
    );
    workspace.generate();
    for selection in ["", "db-dev", "--project shop", "--env prod"] {
        assert_eq!(findings(&workspace, selection), [""; 0], "{selection}");
    }
}

#[test]
fn plaintext_that_looks_secret_is_found_but_never_printed() {
    let workspace = team();
    workspace.edit(
        "microstack.yaml",
        "environments:",
        "env:\n  AWS_SECRET_ACCESS_KEY: hunter1\nenvironments:",
    );
    workspace.edit("projects/app/config.yaml", "size: 1", "size: 1\n      smtp:\n        password: hunter2");
    edit(&workspace, "app/network", "[a, b, c]", "'config:smtp'");
    workspace.edit(
        "projects/shop/stacks/web-dev.yaml",
        "inputs: {",
        "inputs: { password: { 'fn::secret': hunter3 },",
    );
    workspace.edit(
        "projects/shop/stacks/web-prod.yaml",
        "inputs: {",
        "inputs: { password: '${secret:shop:password}',",
    );
    workspace.edit("projects/app/Pulumi.network-prod.yaml", "config:", "config:\n  app:apiToken: hunter4");
    for line in ["check", "check --json", "diff", "diff --json", "diff --markdown"] {
        workspace.run(line).says("looks like a secret").never_says("hunter");
    }
    workspace.run("sync --force").ok();
    workspace.generate();
    assert_snapshot!(workspace.run("check"));

    workspace.edit("microstack.yaml", "hunter1", "hunter1 # not a secret");
    workspace.edit("projects/app/config.yaml", "hunter2", "hunter2 # not a secret");
    let waiver = "waivers: [{ rule: no-plaintext-secrets, resource: site, reason: a demo }]\nresources:";
    workspace.edit("projects/shop/stacks/web-dev.yaml", "resources:", waiver);
    workspace.generate();
    workspace.run("check").ok();
}

#[test]
fn a_misspelt_provider_setting_is_found_and_an_unknown_one_is_not() {
    let workspace = team();
    workspace.edit(
        "projects/shop/config.yaml",
        "owners:",
        "config:\n  test:regoin: west\n  test:pluginDownloadURL: x\nowners:",
    );
    workspace.generate();
    let ran = workspace.run("check --json").exits(3).says("did you mean `test:region`?");
    assert_eq!(ran.column("findings", "location"), ["projects/shop/config.yaml:2"]);
}
