//! What a newcomer meets first: help, completions, subfolders, and the refusals of `new`.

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

/// The commands that a `--help` lists.
fn commands(help: &str) -> Vec<&str> {
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect()
}

#[test]
fn every_commands_help_has_an_example_of_that_command() {
    let nowhere = Workspace::bare();
    let (mut waiting, mut lacking, mut seen) = (vec![String::new()], Vec::new(), 0);
    while let Some(command) = waiting.pop() {
        let help = nowhere.run(&format!("{command} --help")).ok().stdout;
        waiting.extend(commands(&help).iter().map(|name| format!("{command} {name}")));
        if !help
            .split_once("\nExample")
            .is_some_and(|(_, examples)| examples.contains(&format!("microstack{command}")))
        {
            lacking.push(command);
        }
        seen += 1;
    }
    assert!(seen > 25 && lacking.is_empty(), "of {seen} commands, these have no example: {lacking:?}");
}

#[test]
fn each_shells_completions_have_every_command() {
    let nowhere = Workspace::bare();
    let help = nowhere.run("--help").ok().stdout;
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = nowhere.run(&format!("completions {shell}")).ok().stdout;
        for word in commands(&help).into_iter().chain(["with-dependents"]) {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
    let mut bash = nowhere.program("bash");
    let press_tab = "COMP_WORDS=(microstack new wor) COMP_CWORD=2; _microstack microstack wor new; echo \"${COMPREPLY[@]}\"";
    bash.arg("-s");
    let script = nowhere.run("completions bash").stdout + press_tab;
    assert_eq!(nowhere.finish(bash, &script).ok().stdout, "workspace\n");
}

#[test]
fn commands_work_from_any_subfolder() {
    let workspace = workspace();
    workspace.write("notes/deep/down.txt", "");
    workspace.run("sync").ok();
    workspace.commit("Start");
    let run_in = |folder: &str, line: &str| workspace.run_in(folder, line).ok();
    run_in("notes/deep", "preview db-dev --out plan.json");
    assert_eq!(run_in("notes/deep", "deploy --plan plan.json --yes --json").statuses(), "db-dev succeeded");
    workspace.edit("projects/app/stacks/db-dev.yaml", "size: 1", "size: 2");
    run_in("notes/deep", "snapshot").says("accepted app/db-dev");
    for line in ["list", "show db-dev", "sync --check", "check", "diff main", "status"] {
        let at_the_root = run_in("", line).stdout;
        for folder in ["projects/app/src", "notes/deep"] {
            assert_eq!(run_in(folder, line).stdout, at_the_root, "{line} in {folder}");
        }
    }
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
