//! The refusals of `new`.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

use microstack_e2e::{Workspace, repository};

const MAIN: &str = "mod db;\n\nfn stacks() -> Factory {\n    factory! { db: [dev] }\n}\n";

fn workspace() -> Workspace {
    let workspace = Workspace::sandbox();
    workspace.stack("db-dev", "resources:\n  db: { type: test:index:Thing, inputs: { size: 1 } }");
    workspace.write("projects/app/src/main.rs", MAIN);
    workspace.run("snapshot").ok();
    workspace
}

/// What these commands print, each of which must be refused and leave everything as it was.
fn refusals(workspace: &Workspace, lines: &[&str]) -> String {
    let refuse = |line: &&str| {
        let ran = workspace.run_refused(&line.replace("CHECKOUT", repository().to_str().unwrap()), "");
        format!("$ {line}\n{ran}\n").replace(env!("CARGO_PKG_VERSION"), "[version]")
    };
    lines.iter().map(refuse).collect()
}

#[test]
fn new_project_refuses() {
    let workspace = workspace();
    workspace.stack("web_shop/db-dev", "{}");
    workspace.write("projects/notes/todo.txt", "mine");
    workspace.write("Cargo.lock", "[[package]]\nname = \"serde\"\nsource = \"registry\"\n");
    let names = [
        "MyShop",
        "../shop",
        "2shop",
        &"s".repeat(41),
        "match",
        "utils",
        "serde",
        "web-shop",
        "notes",
        "shop --resource main",
    ];
    let lines = names.map(|name| format!("new project {name}"));
    let outside = refusals(&Workspace::bare(), &["new project shop"]);
    insta::assert_snapshot!(refusals(&workspace, &lines.each_ref().map(String::as_str)) + &outside);
}

#[test]
fn new_resource_refuses() {
    let workspace = workspace();
    workspace.write("projects/app/src/notes.rs", "// Mine.");
    let lines = [
        "new resource apq dns",
        "new resource app a--b",
        "new resource app type",
        "new resource app db",
        "new resource app notes",
    ];
    let mut printed = refusals(&workspace, &lines);
    for main in ["fn main() {}", "fn main() {", &format!("{MAIN}{MAIN}")] {
        workspace.write("projects/app/src/main.rs", main);
        printed += &refusals(&workspace, &["new resource app job-queue"]);
    }
    workspace.write("projects/app/src/main.rs", MAIN);
    printed += &refusals(&workspace, &["new resource app never-run"]);
    workspace.write("projects/app/does-not-compile", "");
    printed += &refusals(&workspace, &["new resource app dns"]);
    workspace.write("microstack.yaml", "organization: my_org\nenvironments:\n  1st: {}\n");
    printed += &refusals(&workspace, &["new resource app dns"]);
    insta::assert_snapshot!(printed);
}

#[test]
fn new_workspace_refuses() {
    let mut workspace = workspace();
    workspace.write(&format!("some/microstack-utils-{}/Cargo.toml", env!("CARGO_PKG_VERSION")), "");
    let mut printed = refusals(
        &workspace,
        &[
            "new workspace . --path CHECKOUT",
            "new workspace microstack.yaml --path CHECKOUT",
            "new workspace missing/.. --path CHECKOUT",
            "new workspace projects/infra --path CHECKOUT",
            "new workspace infra --organization my/org --path CHECKOUT",
            "new workspace infra --path missing",
            "new workspace infra --path some",
            "new workspace infra --git git@example.com:microstack",
            "new workspace infra --git https://token@example.com/microstack",
            "new workspace infra --rev v1",
        ],
    );
    workspace.set_env("CARGO", "false");
    printed += &refusals(&workspace, &["new workspace teams/infra --path CHECKOUT"]);
    insta::assert_snapshot!(printed);
}

#[test]
fn a_new_workspace_passes_on_every_feature_of_the_components() {
    let features = |manifest: &str| {
        let text = std::fs::read_to_string(repository().join(manifest)).unwrap();
        let section = text.split("[features]").nth(1).unwrap().split("\n[").next().unwrap();
        section.lines().filter_map(|line| Some(line.split_once(" = [")?.0.to_owned())).collect::<Vec<_>>()
    };
    assert_eq!(
        features("admin/src/scaffold/templates/workspace/components.toml.in"),
        features("components/Cargo.toml")
    );
}
