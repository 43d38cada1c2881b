//! The pull-request gate: everything that is wrong with a workspace, in one pass.

mod cycles;
mod keys;
mod layers;
mod leftovers;
mod plaintext;
mod providers;
mod stale;
mod traces;

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Serialize;
use utils::{Problem, Problems, StackId};

use crate::planner::graph;
use crate::report::ui::Ui;
use crate::review::rules;
use crate::workspace::reads;
use crate::{Catalog, Selection};

/// In the order that they are reported.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// A project could not say what its stacks are, so they were not checked.
    Build,
    Mistake,
    BrokenRead,
    Cycle,
    Rule,
    PlaintextSecret,
    UnreadKey,
    /// A generated file that `sync` would refuse to write.
    Conflict,
    Leftover,
    StaleSnapshot,
    StalePulumiFile,
    StaleBindings,
    StaleCodeowners,
}

#[derive(Debug, Clone, Serialize)]
pub struct Finding {
    pub kind: Kind,
    #[serde(flatten)]
    pub problem: Problem,
    /// For a stale file, the first lines of how it would change.
    pub diff: Vec<String>,
}

impl Kind {
    fn of(self, problem: Problem) -> Finding {
        Finding { kind: self, problem, diff: Vec::new() }
    }

    fn all(self, problems: impl IntoIterator<Item = Problem>) -> impl Iterator<Item = Finding> {
        problems.into_iter().map(move |problem| self.of(problem))
    }

    /// The problems in an error as findings. An error of another kind stays one.
    fn within(self, error: anyhow::Error) -> Result<Vec<Finding>> {
        Ok(self.all(Problems::within(&error).ok_or(error)?).collect())
    }
}

/// Checks the chosen stacks, whose projects the catalog has tried to build.
pub fn check(
    catalog: &mut Catalog,
    selection: &Selection,
    chosen: &BTreeSet<StackId>,
    ui: &dyn Ui,
) -> Result<Vec<Finding>> {
    reads::build_doubtful(catalog, chosen, ui)?;
    let catalog = &*catalog;

    let unnamed = selection.words.is_empty();
    let whole = |project: &&str| {
        unnamed && (selection.projects.is_empty() || selection.projects.iter().any(|it| it == project))
    };
    let mut projects: BTreeSet<_> = chosen.iter().map(StackId::project).collect();
    projects.extend(catalog.workspace.projects.iter().map(String::as_str).filter(whole));

    let mut findings = Vec::new();
    for project in &projects {
        findings.extend(Kind::Build.all(catalog.project_problems(project).to_vec()));
    }
    for id in chosen {
        findings.extend(Kind::Mistake.all(catalog.mistakes(id).to_vec()));
        findings.extend(Kind::Rule.all(rules::violations(catalog, id)));
    }
    // A project that does not build may well have the stack or export that its snapshots lack.
    let is_known = |upstream: &StackId| catalog.project_problems(upstream.project()).is_empty();
    findings.extend(Kind::BrokenRead.all(chosen.iter().flat_map(|id| reads::broken(catalog, id, is_known))));
    findings.extend(
        Kind::Cycle.all(cycles::find(&graph::closure(chosen.iter().cloned(), |id| catalog.upstreams(id)))),
    );

    let described: Vec<_> = chosen.iter().filter(|id| catalog.described(id).is_some()).collect();
    let layers = layers::load(&catalog.workspace, &projects);
    findings.extend(Kind::PlaintextSecret.all(plaintext::find(catalog, &layers, &described)));
    let traces = traces::Traces::of(catalog);
    findings.extend(Kind::UnreadKey.all(keys::unread(catalog, &layers, &traces, chosen)));
    findings.extend(Kind::UnreadKey.all(providers::misspelt(catalog, &traces, &described)?));
    findings.extend(stale::snapshots(catalog, &described)?);
    findings.extend(stale::pulumi_files(catalog, &described)?);
    findings.extend(stale::codeowners(&catalog.workspace)?);
    if unnamed {
        findings.extend(Kind::Leftover.all(leftovers::find(catalog, selection)?));
    }
    if unnamed && [&selection.projects, &selection.envs, &selection.resources].iter().all(|it| it.is_empty())
    {
        findings.extend(stale::bindings(&catalog.workspace)?);
    }

    findings.sort_by_key(|finding| finding.kind);
    let mut seen = BTreeSet::new();
    findings.retain(|finding| seen.insert(finding.problem.to_string()));
    Ok(findings)
}
