//! Does what docs/tutorial.md says, block by block.
//!
//! - `sh` has commands that must succeed.
//! - `console` has commands after `$ `, each with lines that it must print, in any order. It must fail if one of them
//!   is an error, and succeed otherwise.
//! - `rust` has a whole file, after a comment with its path.
//! - `diff` has a file's path after `--- `, and one edit to it.

use std::path::PathBuf;

use microstack_e2e::{Workspace, binary, repository};
use regex_lite::Regex;

struct Reader<'a> {
    team: &'a Workspace,
    folder: PathBuf,
    /// Each command that printed something else, with what it printed.
    surprises: Vec<String>,
}

pub fn follow(team: &Workspace) {
    let microstack = team.tmp().join("bin/microstack");
    std::os::unix::fs::symlink(binary("microstack-under-test"), microstack).unwrap();
    team.write("../home/.gitconfig", "[user]\nname = Tester\nemail = tester@example.com\n");
    let page = std::fs::read_to_string(repository().join("docs/tutorial.md")).unwrap();
    let mut reader = Reader { team, folder: team.tmp().to_owned(), surprises: Vec::new() };
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => commands.lines().for_each(|command| reader.run(command, "")),
            ("console", session) => {
                for turn in format!("\n{session}").split("\n$ ").skip(1) {
                    let (command, shown) = turn.split_once('\n').unwrap_or((turn, ""));
                    reader.run(command, shown);
                }
            }
            ("rust", code) => team.write(code.lines().next().unwrap().strip_prefix("// ").unwrap(), code),
            ("diff", edit) => apply(team, edit),
            (language, _) => panic!("a reader would not know what to do with a block of `{language}`"),
        }
    }
    assert!(reader.surprises.is_empty(), "the page differs:\n\n{}", reader.surprises.join("\n"));
}

impl Reader<'_> {
    fn run(&mut self, command: &str, shown: &str) {
        // The harness looks for a workspace in `repo`.
        let command = command.replace(" infra", " repo");
        if let Some(folder) = command.strip_prefix("cd ") {
            return self.folder.push(folder);
        }
        let mut shell = self.team.program("sh");
        shell.args(["-c", &format!("exec 2>&1\n{command}")]).current_dir(&self.folder);
        let ran = self.team.finish(shell, "");
        let printed = steady_lines(&ran.stdout);
        let is_as_shown = steady_lines(shown).iter().all(|line| printed.contains(line));
        if !is_as_shown || (ran.code != 0) != shown.contains("error: ") {
            self.surprises.push(format!("$ {command}\n{}(exit code {})\n", ran.stdout, ran.code));
        }
    }
}

/// Without times, commits and the padding that follows from them.
fn steady_lines(text: &str) -> Vec<String> {
    let varying = Regex::new(r"\b\d+\.\ds\b|\b[0-9a-f]{7,}\b| +").unwrap();
    text.lines().map(|line| varying.replace_all(line, "").into_owned()).filter(|it| !it.is_empty()).collect()
}

fn apply(team: &Workspace, edit: &str) {
    let (header, lines) = edit.split_once('\n').unwrap();
    let without = |sign: char| -> String {
        lines.lines().filter(|line| !line.starts_with(sign)).map(|line| line[1..].to_owned() + "\n").collect()
    };
    team.edit(header.strip_prefix("--- ").unwrap(), &without('+'), &without('-'));
}
