//! The workspace's files at the merge base with a git ref. Nothing is checked out or built.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use utils::config::WORKSPACE_FILE;
use utils::{Problem, StackId};

use crate::git::ask;
use crate::review::text::code;

const USUAL_TRUNKS: [&str; 5] = ["origin/HEAD", "origin/main", "main", "origin/master", "master"];
const UNSHALLOW: &str = "run `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; \
                         in GitHub Actions, check out with `fetch-depth: 0`";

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
    /// With no ref, the branch that a pull request would merge into.
    pub fn open(root: &Path, reference: Option<&str>) -> Result<Self> {
        require_history(root)?;
        let reference = reference.map_or_else(|| trunk(root), |given| Ok(given.to_owned()))?;
        let commit = merge_base(root, &reference)?;
        let listing = ask(root, &["ls-tree", "-r", "-z", &commit, "--", "projects", WORKSPACE_FILE])
            .with_context(|| format!("git cannot list the files of {commit}"))?;
        let file = |line: &str| {
            let (about, path) = line.split_once('\t')?;
            Some((path.to_owned(), about.split_once(" blob ")?.1.to_owned()))
        };
        let files = listing.split('\0').filter_map(file).collect();
        let mut git = Command::new("git")
            .args(["cat-file", "--batch"])
            .current_dir(root)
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

fn require_history(root: &Path) -> Result<()> {
    let mut git = Command::new("git");
    git.args(["rev-parse", "--git-dir"]).env("LC_ALL", "C").current_dir(root).stdin(Stdio::null());
    let output = git.output().context("cannot run `git`, which has the earlier snapshots")?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(
        !said.contains("not a git repository"),
        Problem::new("the workspace is not in a git repository, so there is nothing to compare with")
            .hint("run `git init`, and commit the workspace with its snapshots")
    );
    ensure!(output.status.success(), "git cannot open the repository: {}", said.trim_end());
    ensure!(
        commit_of(root, "HEAD").is_some(),
        Problem::new("this branch has no commits, so there is nothing to compare with")
            .hint("commit the workspace with its snapshots")
    );
    Ok(())
}

fn commit_of(root: &Path, reference: &str) -> Option<String> {
    let commit = format!("{reference}^{{commit}}");
    // `^main` verifies too, but names no commit.
    ask(root, &["rev-parse", "--verify", "--quiet", "--end-of-options", &commit])
        .filter(|id| !id.starts_with('^'))
}

fn is_shallow(root: &Path) -> bool {
    ask(root, &["rev-parse", "--is-shallow-repository"]).is_some_and(|answer| answer == "true")
}

fn trunk(root: &Path) -> Result<String> {
    if let Some(branch) = std::env::var("GITHUB_BASE_REF").ok().filter(|branch| !branch.is_empty()) {
        return Ok(format!("origin/{branch}"));
    }
    match USUAL_TRUNKS.iter().find(|name| commit_of(root, name).is_some()) {
        Some(name) => {
            Ok(ask(root, &["rev-parse", "--abbrev-ref", name]).unwrap_or_else(|| (*name).to_owned()))
        }
        None if is_shallow(root) => {
            bail!(Problem::new("this shallow clone has no main branch to compare with").hint(UNSHALLOW))
        }
        None => bail!(
            Problem::new(
                "cannot tell which branch to compare with: there is no `origin/HEAD`, `main` or `master`"
            )
            .hint("name one: cargo xtask diff REF")
        ),
    }
}

fn merge_base(root: &Path, reference: &str) -> Result<String, Problem> {
    let name = code(reference);
    let Some(commit) = commit_of(root, reference) else {
        let problem = Problem::new(format!("git knows no branch, tag or commit {name}"));
        let remote = format!("origin/{reference}");
        return Err(if commit_of(root, &remote).is_some() {
            problem.hint(format!("did you mean `{remote}`?"))
        } else if reference.contains("..") {
            problem
                .hint("give one ref, not a range: its merge base is compared with the files as they are now")
        } else if is_shallow(root) {
            problem.hint(format!("this clone is shallow: {UNSHALLOW}"))
        } else {
            let known = ask(root, &["for-each-ref", "--format=%(refname:short)"]).unwrap_or_default();
            problem.suggest(reference, known.lines(), "run `git fetch`, or see `git branch --all`")
        });
    };
    ask(root, &["merge-base", &commit, "HEAD"]).ok_or_else(|| {
        if is_shallow(root) {
            Problem::new(format!("this clone is too shallow to find where it branched from {name}"))
                .hint(UNSHALLOW)
        } else {
            Problem::new(format!("{name} shares no history with this branch"))
                .hint("name the branch that this one started from")
        }
    })
}
