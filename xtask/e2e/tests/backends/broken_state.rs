//! A state whose write failed half way.

use microstack_e2e::Workspace;
use microstack_e2e::programs::thing;

#[test]
fn recover_restores_the_last_good_state_and_keeps_the_broken_one() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("password: '${secret:app:password}'"));
    workspace.run("deploy a-dev").ok();
    let (state, id) = (workspace.state_file("a-dev"), workspace.in_state("a-dev", "thing")["id"].clone());
    let (previous, broken) = (state.with_extension("json.bak"), r#"{"version": 3, "check"#);
    std::fs::write(&state, broken).unwrap();

    workspace.run("deploy a-dev").fails().says("cargo xtask recover app/a-dev");
    workspace.run("recover a-dev").exits(2).says("with 1 resource, is .pulumi/stacks/app/a-dev.json.bak");
    assert_eq!(std::fs::read_to_string(&state).unwrap(), broken);

    // Pulumi's next attempt copies the broken state over the `.bak`.
    std::fs::write(previous, broken).unwrap();
    let restored =
        workspace.run("recover a-dev --yes --json").ok().says("from the end of an earlier run").json();
    assert!(
        restored["restoredFrom"].as_str().unwrap().starts_with(".pulumi/backups/app/a-dev/"),
        "{restored}"
    );
    assert!(workspace.files_containing(broken).iter().any(|file| file.ends_with("broken.json")));
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev failed");
    assert_eq!(workspace.run("deploy --changed --json").ok().steps("a-dev"), "");
    assert_eq!(workspace.in_state("a-dev", "thing")["id"], id);
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev current");
}

#[test]
fn with_no_good_copy_recover_says_so_and_changes_nothing() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    workspace.run("init a-dev").ok();
    let state = workspace.state_file("a-dev");
    for file in [&state, &state.with_extension("json.bak")] {
        std::fs::write(file, "{").unwrap();
    }
    workspace.run("recover a-dev --yes").fails().says("no readable copy");
    assert_eq!(std::fs::read_to_string(&state).unwrap(), "{");
}
