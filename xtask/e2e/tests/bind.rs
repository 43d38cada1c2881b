//! `bind`, from the command line.

#![allow(clippy::unwrap_used)]

use microstack_e2e::{Workspace, repository};
use serde_json::json;

const SCHEMA: &str = "components/providers/schemas/awkward.json";
const CODE: &str = "components/providers/src/awkward/db.rs";

/// An empty bindings crate, and a provider's full schema in `full.json`.
fn workspace() -> Workspace {
    let workspace = Workspace::sandbox();
    // The real CLI would look for plugins on the internet.
    workspace.wrap_pulumi("exit 1");
    let full = repository().join("components/providers/tests/fixture/awkward.json");
    workspace.write("full.json", &std::fs::read_to_string(full).unwrap());
    workspace.write("components/providers/Cargo.toml", "[package]\nname = \"shop-providers\"\n");
    workspace
}

fn bound() -> Workspace {
    let workspace = workspace();
    workspace.run("bind awkward:db:Server --schema full.json").ok();
    workspace
}

fn session(workspace: &Workspace, lines: &[&str]) -> String {
    lines.iter().map(|line| format!("$ {line}\n{}\n", workspace.run(line))).collect()
}

#[test]
fn tokens_are_added_and_removed() {
    let workspace = workspace();
    insta::assert_snapshot!(session(
        &workspace,
        &[
            "bind awkward:db:Server awkward:getStatus --schema full.json",
            "bind awkward:db/server:Server --schema full.json",
            "bind --remove awkward:db:Server",
            "bind --check --json",
            "bind --remove awkward",
        ]
    ));
    assert!(!workspace.root().join(SCHEMA).exists());
}

#[test]
fn check_reports_an_edit_and_bind_undoes_it_without_pulumi() {
    let workspace = bound();
    let generated = workspace.read(CODE);
    workspace.edit(CODE, "\"postgres\"", "\"mysql\"");
    workspace.run("bind --check").exits(3).says(CODE).says("cargo xtask bind");
    assert_eq!(workspace.run("bind --check --json").exits(3).json()["files"], json!([CODE]));
    workspace.run("bind").ok();
    assert_eq!(workspace.read(CODE), generated);
    workspace.run("bind --check").ok();
}

#[test]
fn pulumi_is_asked_for_the_pinned_version_or_the_new_one() {
    let workspace = bound();
    let [full, asked] = ["full.json", "asked"].map(|file| workspace.root().join(file).display().to_string());
    workspace.wrap_pulumi(&format!("shift 2; echo \"$*\" >> '{asked}'; cat '{full}'"));
    workspace.run("bind awkward:Names").ok().says("+ awkward:index/names:Names  awkward::Names");
    workspace.edit("full.json", "\"version\": \"v1.2.3\"", "\"version\": \"2.0.0\"");
    workspace.run("bind awkward --version 2.0.0").ok().says("- awkward  1.2.3\n+ awkward  2.0.0\n");
    workspace.install_provider("awkward");
    workspace.run("bind awkward").ok();
    let fetched = |version| {
        format!(
            "plugin install resource awkward {version} --server=github://api.github.com/example\n\
             package get-schema awkward@{version}\n"
        )
    };
    let on_path = format!("package get-schema {}/bin/pulumi-resource-awkward\n", workspace.tmp().display());
    assert_eq!(workspace.read("asked"), [fetched("1.2.3"), fetched("2.0.0"), on_path].concat());
}

#[test]
fn a_plugin_that_pulumi_cannot_get_is_a_failure_with_a_way_round() {
    let workspace = bound();
    workspace.wrap_pulumi("echo 'error: no such plugin' >&2; exit 255");
    let before = workspace.read(SCHEMA);
    workspace.run("bind awkward:Names").exits(1).says("no such plugin").says("--schema FILE");
    assert_eq!(workspace.read(SCHEMA), before);
}

#[test]
fn a_schema_saved_on_windows_gives_the_same_bindings() {
    let saved = workspace();
    saved.write("full.json", &format!("\u{feff}{}", saved.read("full.json").replace('\n', "\r\n")));
    saved.run("bind awkward:db:Server --schema full.json").ok();
    assert_eq!(saved.read(CODE), bound().read(CODE));
}

#[test]
fn refusals_say_why_and_write_nothing() {
    let workspace = bound();
    workspace.write("newer.json", r#"{ "name": "awkward", "version": "2.0.0", "provider": {} }"#);
    workspace.write("cut.json", r#"{ "name": "awk"#);
    workspace.commit("Bind");
    insta::assert_snapshot!(session(
        &workspace,
        &[
            "bind awkward:Names awkward:db:Sever awkward:net:Server awkward:db:Mainframe --schema full.json",
            "bind awkward:Chart --schema full.json",
            "bind aws:s3:Bucket --schema full.json",
            "bind --schema full.json --version 9.0.0",
            "bind --schema newer.json",
            "bind --schema cut.json",
            "bind --schema absent.json",
            "bind aws:s3:Bucket",
            "bind akward:db:Server",
            "bind aws:s3:Bucket --version latest",
            "bind ./plugin --version 1.0.0",
            "bind --version 1.0.0",
            "bind --remove awkward:db:Server awkward:db:Sever",
            "bind --remove pulumi:providers:awkward",
        ]
    ));
    assert_eq!(workspace.git(&["status", "--porcelain"]), "");
}

#[test]
fn a_workspace_without_a_bindings_crate_is_told_so() {
    Workspace::sandbox().run("bind").exits(2).says("no bindings crate at `components/providers`");
}
