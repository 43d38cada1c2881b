//! A copy of this repository's own workspace.

use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

use super::Workspace;
use crate::repository;

impl Workspace {
    /// The settings and projects as shipped. The projects are compiled once, in the repository, because a copy
    /// would compile every dependency again; they read their config and snapshots from the copy.
    pub fn shipped() -> Self {
        let mut workspace = Self::bare();
        for name in ["microstack.yaml", "projects"] {
            workspace.copy_in(repository().join(name), ".");
        }
        workspace.set_env("CARGO", repository().join("xtask/e2e/src/workspace/shipped-cargo"));
        workspace.set_env("BUILT_PROJECTS", built_projects());
        workspace
    }
}

/// Cargo's message for each project's binary.
fn built_projects() -> &'static str {
    static MESSAGES: OnceLock<String> = OnceLock::new();
    MESSAGES.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(repository()).args(["build", "--bins", "--message-format=json-render-diagnostics"]);
        for project in std::fs::read_dir(repository().join("projects")).unwrap() {
            cargo.arg("--package").arg(project.unwrap().file_name());
        }
        let built = cargo.output().unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        let is_binary = |line: &&str| serde_json::from_str::<Value>(line).unwrap()["executable"].is_string();
        String::from_utf8(built.stdout).unwrap().lines().filter(is_binary).collect::<Vec<_>>().join("\n")
    })
}
