//! Running programs in it.

use std::ffi::OsStr;
use std::process::Command;

use super::Workspace;
use crate::{Ran, Running, binary};

impl Workspace {
    /// Any program, run in `repo/` with only this workspace's environment.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(&self.variables)
            .env(super::processes::MARK, self.tmp())
            .current_dir(self.root());
        command
    }

    fn microstack(&self, line: &str) -> Command {
        let mut command = self.program(binary("microstack-under-test"));
        command.args(line.split_whitespace());
        command
    }

    /// Plain Pulumi in a folder, with the words of a line and none of our set-up.
    pub fn plain_pulumi(&self, folder: &str, line: &str) -> Command {
        let mut command = self.program(crate::pulumi());
        command.args(line.split_whitespace()).arg("--non-interactive").current_dir(self.root().join(folder));
        command
    }

    pub fn finish(&self, command: Command, input: &str) -> Ran {
        Running::start(command, input, self.tmp()).wait()
    }

    /// Runs `microstack` with the words of a line.
    pub fn run(&self, line: &str) -> Ran {
        self.run_with_input(line, "")
    }

    pub fn run_with_input(&self, line: &str, input: &str) -> Ran {
        self.finish(self.microstack(line), input)
    }

    pub fn run_in(&self, folder: &str, line: &str) -> Ran {
        let mut command = self.microstack(line);
        command.current_dir(self.root().join(folder));
        self.finish(command, "")
    }

    /// Runs a command that must exit with 2 and leave every file as it was.
    #[track_caller]
    pub fn run_refused(&self, line: &str, input: &str) -> Ran {
        let before = self.contents();
        let ran = self.run_with_input(line, input).exits(2);
        assert!(self.contents() == before, "`{line}` changed a file");
        ran
    }

    /// Runs another program with the words of a line.
    pub fn run_program(&self, program: impl AsRef<OsStr>, line: &str) -> Ran {
        let mut command = self.program(program);
        command.args(line.split_whitespace());
        self.finish(command, "")
    }

    /// Accepts the snapshots and writes the generated files, as an author does before a commit.
    #[track_caller]
    pub fn generate(&self) {
        self.run("snapshot").ok().never_says("not synced");
    }

    pub fn start(&self, line: &str) -> Running {
        Running::start(self.microstack(line), "", self.tmp())
    }

    /// Whether the engine under test is older than 3.`minor`.
    pub fn engine_is_before(&self, minor: u32) -> bool {
        let version = self.run_program(crate::pulumi(), "version").ok().stdout;
        version.split('.').nth(1).unwrap().parse::<u32>().unwrap() < minor
    }

    #[track_caller]
    pub fn git(&self, arguments: &[&str]) -> String {
        let mut git = self.program("git");
        git.args(["-c", "user.name=Tester", "-c", "user.email=tester@example.com"]).args(arguments);
        self.finish(git, "").ok().stdout.trim().to_owned()
    }

    /// Commits everything on `main`, starting a repository if there is none.
    pub fn commit(&self, message: &str) {
        self.git(&["init", "--quiet", "--initial-branch=main"]);
        self.git(&["add", "--all"]);
        self.git(&["commit", "--quiet", "--allow-empty", "--message", message]);
    }
}
