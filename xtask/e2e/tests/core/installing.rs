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

/// A workspace with a stand-in for curl, and one for conda that notes its calls.
fn with_conda_and_curl(curl: &str) -> Workspace {
    let install = r#"echo "$@" >> "$HOME/calls"; mkdir -p "$8/bin"; ln -s "$PULUMI" "$8/bin/pulumi""#;
    let workspace = with_only("mamba", install);
    workspace.install_script("curl", curl);
    workspace
}

#[test]
fn where_the_release_cannot_be_downloaded_the_engine_is_installed_once_with_conda() {
    let workspace = with_conda_and_curl("echo 'no route to host' >&2; exit 7");
    workspace.run("init a-dev").ok().says("installing it once").says("older version from conda-forge");
    workspace.run("init a-dev").ok().never_says("installing");
    let calls = workspace.read("../home/calls");
    assert!(
        calls.lines().count() == 1
            && calls.contains("--channel conda-forge")
            && calls.contains("pulumi-core>=3.125.0")
    );
}

#[test]
fn a_download_that_fails_its_check_installs_nothing_from_anywhere() {
    let curl = r#"while [ "$1" != --output ]; do shift; done; echo "not the release" > "$2""#;
    let workspace = with_conda_and_curl(curl);
    workspace.run("init a-dev").exits(1).says("cannot install the Pulumi CLI").never_says("conda");
    assert!(!workspace.tmp().join("home/.cache/microstack/pulumi").exists());
    assert!(!workspace.tmp().join("home/calls").exists());
}

#[test]
fn a_failed_install_leaves_nothing_and_an_old_engine_is_refused() {
    let workspace = with_only("curl", "echo 'no route to host' >&2; exit 7");
    insta::assert_snapshot!("failed_install", workspace.run("init a-dev"));
    assert!(!workspace.tmp().join("home/.cache/microstack/pulumi").exists());
    insta::assert_snapshot!("old_engine", with_only("pulumi", "echo v3.100.0").run("init a-dev"));
}
