//! The workspace's files at the merge base with a git ref. Nothing is checked out or built.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, Result};
use utils::StackId;
use utils::config::WORKSPACE_FILE;

use super::merge_base;
use crate::workspace::git::{ask, command};

pub struct Base {
    /// The ref as it was given, or the default.
    pub(super) reference: String,
    pub(super) commit: String,
    /// Object ids, by path from the workspace's root.
    files: BTreeMap<String, String>,
    git: Child,
    replies: BufReader<ChildStdout>,
}

impl Base {
    pub fn open(root: &Path, reference: Option<&str>) -> Result<Self> {
        let (reference, commit) = merge_base::find(root, reference)?;
        let listing = ask(root, &["ls-tree", "-r", "-z", &commit, "--", "projects", WORKSPACE_FILE])
            .with_context(|| format!("git cannot list the files of {commit}"))?;
        let file = |line: &str| {
            let (about, path) = line.split_once('\t')?;
            Some((path.to_owned(), about.split_once(" blob ")?.1.to_owned()))
        };
        let files = listing.split('\0').filter_map(file).collect();
        let mut git = command(root, &["cat-file", "--batch"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let replies = BufReader::new(git.stdout.take().context("git has no output")?);
        Ok(Self { reference, commit, files, git, replies })
    }

    /// The stacks that had a snapshot.
    pub(super) fn stacks(&self) -> BTreeSet<StackId> {
        let stack = |path: &String| {
            let (project, file) = path.strip_prefix("projects/")?.split_once("/snapshots/")?;
            self.files.get(&format!("projects/{project}/Cargo.toml"))?;
            StackId::new(project, file.strip_suffix(".snap")?.parse().ok()?).ok()
        };
        self.files.keys().filter_map(stack).collect()
    }

    /// A file's text, if it existed.
    pub(super) fn read(&mut self, path: &str) -> Result<Option<String>> {
        let Some(object) = self.files.get(path) else { return Ok(None) };
        self.git.stdin.as_mut().context("git has no input")?.write_all(format!("{object}\n").as_bytes())?;
        let mut header = String::new();
        self.replies.read_line(&mut header)?;
        let size = header.split_whitespace().nth(2).and_then(|size| size.parse::<usize>().ok());
        let size = size.with_context(|| format!("git cannot read `{path}` at {}", self.commit))?;
        // A newline follows the content.
        let mut content = vec![0; size + 1];
        self.replies.read_exact(&mut content)?;
        content.pop();
        Ok(Some(String::from_utf8_lossy(&content).into_owned()))
    }
}

impl Drop for Base {
    fn drop(&mut self) {
        let _ = self.git.kill().and_then(|()| self.git.wait());
    }
}
