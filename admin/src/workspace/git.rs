//! What git knows about the checkout.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::planner::deployed::Ancestry;
use crate::planner::facts::Checkout;

/// Git with no input, and its messages in English.
pub(crate) fn command(root: &Path, arguments: &[&str]) -> Command {
    let mut git = Command::new("git");
    git.arg("--no-optional-locks").args(arguments).env("LC_ALL", "C").current_dir(root).stdin(Stdio::null());
    git
}

/// The output of a git command that succeeds.
pub(crate) fn ask(root: &Path, arguments: &[&str]) -> Option<String> {
    let output = command(root, arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim_end().to_owned())
}

/// A plan file that lies in the work tree is no change to the code.
pub(crate) fn checkout(root: &Path, plan_file: Option<&Path>) -> Checkout {
    let inside =
        plan_file.and_then(|file| Some(file.canonicalize().ok()?.strip_prefix(root).ok()?.to_owned()));
    let ignored = inside.map(|file| format!(":(exclude,literal){}", file.display()));
    let arguments = ["status", "--porcelain=v2", "--branch", "--untracked-files=normal", "--", "."];
    let status = ask(root, &arguments.into_iter().chain(ignored.as_deref()).collect::<Vec<_>>());
    let unreadable = status.is_none() && root.ancestors().any(|folder| folder.join(".git").exists());
    let status = status.unwrap_or_default();
    let commit =
        status.lines().find_map(|line| line.strip_prefix("# branch.oid ")).filter(|oid| *oid != "(initial)");
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let author =
        variable("GITHUB_ACTOR").or_else(|| ask(root, &["config", "user.name"])).or_else(|| variable("USER"));
    Checkout {
        unreadable,
        dirty: commit.is_some() && status.lines().any(|line| !line.starts_with('#')),
        commit: commit.map(str::to_owned),
        author: author.unwrap_or_else(|| "unknown".to_owned()),
    }
}

/// How a commit stands to `HEAD`.
pub(crate) fn ancestry(root: &Path, commit: &str) -> Ancestry {
    let precedes = |earlier, later| {
        ask(root, &["merge-base", "--is-ancestor", "--end-of-options", earlier, later]).is_some()
    };
    if precedes(commit, "HEAD") {
        Ancestry::Included
    } else if precedes("HEAD", commit) {
        Ancestry::Later
    } else {
        Ancestry::Elsewhere
    }
}
