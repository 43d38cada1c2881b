//! Installed from git or from the packages, `microstack` works away from the checkout. Slow, so CI runs it by name.
//! The tutorial's test covers a build from a path.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

#[path = "adoption/compiling.rs"]
mod compiling;

use compiling::cargo;
use microstack_e2e::Workspace;

const VERSION: &str = env!("CARGO_PKG_VERSION");

fn install(team: &Workspace, from: &str) {
    cargo(team, &format!("install --debug --locked --offline --root ../installed {from}")).ok();
}

/// Starts a workspace with the installed binary and deploys it. Gives the workspace's manifest.
fn start_and_deploy(team: &Workspace) -> String {
    let microstack = |line| team.run_program(team.tmp().join("installed/bin/microstack"), line).ok();
    microstack("new workspace .");
    assert_eq!(microstack("deploy hello-dev --json").statuses(), "hello-dev succeeded");
    assert_eq!(microstack("output hello-dev id").stdout, "app-hello-dev\n");
    microstack("check");
    team.read("Cargo.toml")
}

#[test]
fn installed_from_git_it_starts_workspaces_on_that_url_and_commit() {
    let _turn = compiling::take_turn();
    let (source, team) = (compiling::copy_of_this_repository(), compiling::empty());
    let url = format!("file://{}", source.root().display());
    let commit = source.git(&["rev-parse", "HEAD"]);
    // Offline, cargo will not clone even a local URL. Asked for no real package, it clones and does no more.
    let mut clone = team.program("cargo");
    clone.args(["install", "--git", &url, "nothing"]).env_remove("CARGO_NET_OFFLINE");
    team.finish(clone, "").exits(101).says("could not find `nothing`");
    install(&team, &format!("--git {url} microstack-xtask"));
    drop(source);

    let manifest = start_and_deploy(&team);
    assert!(
        manifest.contains(&format!("microstack-xtask = {{ git = \"{url}\", rev = \"{commit}\" }}")),
        "{manifest}"
    );
}

#[test]
fn installed_from_the_packages_it_needs_nothing_else() {
    let _turn = compiling::take_turn();
    let (mut source, team) = (compiling::copy_of_this_repository(), compiling::empty());
    // Nothing is built here, and the packages must be of this run alone.
    source.unset_env("CARGO_TARGET_DIR");
    cargo(&source, "package --workspace --no-verify --locked --offline").ok();
    let folder = team.tmp().join("packages");
    std::fs::create_dir_all(folder.join(".cargo")).unwrap();
    let mut patches = "[patch.crates-io]\n".to_owned();
    for name in ["admin", "components", "engine", "providers", "sandbox", "utils", "xtask"] {
        let package = format!("microstack-{name}-{VERSION}");
        source
            .run_program("tar", &format!("-xzf target/package/{package}.crate -C {}", folder.display()))
            .ok();
        for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
            assert_eq!(
                std::fs::read_to_string(folder.join(&package).join(licence)).unwrap(),
                source.read(licence)
            );
        }
        patches += &format!("microstack-{name}.path = \"{package}\"\n");
    }
    // A package has no profile, and with another one every dependency would compile again.
    let manifest = source.read("Cargo.toml");
    let profile = &manifest[manifest.find("[profile.dev]").unwrap()..];
    drop(source);
    std::fs::write(folder.join(".cargo/config.toml"), patches + profile).unwrap();
    install(&team, &format!("--path ../packages/microstack-xtask-{VERSION}"));

    let manifest = start_and_deploy(&team);
    assert!(manifest.contains(&format!("microstack-xtask = {{ version = \"={VERSION}\" }}")), "{manifest}");
}
