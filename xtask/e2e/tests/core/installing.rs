//! Getting an engine when there is none.

use microstack_e2e::Workspace;
use microstack_e2e::programs::thing;

/// A workspace whose `PATH` has one stand-in program and the few that the stand-in needs.
fn with_only(program: &str, script: &str) -> Workspace {
    let mut workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing(""));
    workspace.wrap_pulumi(script);
    let bin = workspace.tmp().join("bin");
    std::fs::rename(bin.join("pulumi"), bin.join(program)).unwrap();
    for tool in ["sh", "mkdir", "ln"] {
        std::os::unix::fs::symlink(format!("/bin/{tool}"), bin.join(tool)).unwrap();
    }
    workspace.set_env("PATH", bin);
    workspace
}

#[test]
fn the_engine_is_installed_once_with_conda_where_that_exists() {
    let install = r#"echo "$@" >> "$HOME/calls"; mkdir -p "$8/bin"; ln -s "$PULUMI" "$8/bin/pulumi""#;
    let workspace = with_only("mamba", install);
    workspace.run("init a-dev").ok().says("installing it once");
    workspace.run("init a-dev").ok().never_says("installing");
    let calls = workspace.read("../home/calls");
    assert!(
        calls.lines().count() == 1
            && calls.contains("--channel conda-forge")
            && calls.contains("pulumi-core>=3.125.0")
    );
}

#[test]
fn without_conda_pulumis_own_installer_gets_a_pinned_version() {
    let installer =
        r#"echo \"\$@\" > \"\$HOME/calls\"; mkdir -p \"\$5/bin\"; ln -s $PULUMI \"\$5/bin/pulumi\""#;
    let workspace = with_only("curl", &format!(r#"echo "{installer}" > "$4""#));
    workspace.run("init a-dev").ok().says("installing it once");
    assert!(workspace.read("../home/calls").starts_with("--version 3.277.0 --no-edit-path --install-root "));
}

#[test]
fn a_failed_install_leaves_nothing_and_an_old_engine_is_refused() {
    let workspace = with_only("curl", "echo 'no route to host' >&2; exit 7");
    insta::assert_snapshot!("failed_install", workspace.run("init a-dev"));
    assert!(!workspace.tmp().join("home/.cache/microstack/pulumi").exists());
    insta::assert_snapshot!("old_engine", with_only("pulumi", "echo v3.100.0").run("init a-dev"));
}
