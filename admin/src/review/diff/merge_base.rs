//! Finding the commit to compare with, or saying why there is none.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use utils::Problem;

use crate::report::text::code;
use crate::workspace::git::{ask, command};

const USUAL_TRUNKS: [&str; 5] = ["origin/HEAD", "origin/main", "main", "origin/master", "master"];
const UNSHALLOW: &str = "run `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; \
                         in GitHub Actions, check out with `fetch-depth: 0`";

/// The ref, which by default is the branch that a pull request would merge into, and its merge base with `HEAD`.
pub(super) fn find(root: &Path, reference: Option<&str>) -> Result<(String, String)> {
    require_history(root)?;
    let reference = reference.map_or_else(|| trunk(root), |given| Ok(given.to_owned()))?;
    let commit = merge_base(root, &reference)?;
    Ok((reference, commit))
}

fn require_history(root: &Path) -> Result<()> {
    let output = command(root, &["rev-parse", "--git-dir"])
        .output()
        .context("cannot run `git`, which has the earlier snapshots")?;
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
