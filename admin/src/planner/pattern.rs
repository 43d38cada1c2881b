//! A stack's name as a user types it: bare, in full, or as a glob.

use std::collections::BTreeSet;

use utils::internal::{check_glob, fits_glob};
use utils::{Problem, StackId};

use crate::report::text::quoted;

pub(crate) struct StackPattern {
    pub(crate) text: String,
    project: Option<String>,
    name: String,
}

impl StackPattern {
    pub(crate) fn parse(text: &str, organization: &str) -> Result<Self, Problem> {
        let glob = |part: &str| check_glob(part).map(|()| part.to_owned());
        let (project, name) = match without_organization(text, organization)[..] {
            [name] => (None, name),
            [project, name] => (Some(project), name),
            _ => {
                let problem = Problem::new(format!("`{text}` is not a stack of `{organization}`"));
                return Err(problem
                    .hint(format!("write `db-dev`, `PROJECT/db-dev` or `{organization}/PROJECT/db-dev`")));
            }
        };
        Ok(Self { text: text.to_owned(), project: project.map(glob).transpose()?, name: glob(name)? })
    }

    pub(crate) fn is_glob(&self) -> bool {
        self.text.contains(['*', '?', '[', '{'])
    }

    pub(crate) fn allows(&self, project: &str) -> bool {
        self.project.as_ref().is_none_or(|glob| fits_glob(glob, project))
    }

    pub(crate) fn matches(&self, id: &StackId) -> bool {
        self.allows(id.project()) && fits_glob(&self.name, &id.name().to_string())
    }

    /// The same for any `project/stack`, ours or not.
    pub(crate) fn matches_name(&self, stack: &str) -> bool {
        stack
            .split_once('/')
            .is_some_and(|(project, name)| self.allows(project) && fits_glob(&self.name, name))
    }

    pub(crate) fn matches_nothing<'a>(&self, known: impl Iterator<Item = &'a StackId>) -> Problem {
        let (known, full) = (Vec::from_iter(known), self.text.contains('/'));
        let names = known.iter().map(|id| if full { id.to_string() } else { id.name().to_string() });
        let envs =
            known.iter().filter(|id| id.name().resource() == self.text).map(|id| id.name().to_string());
        let otherwise = match envs.collect::<BTreeSet<_>>() {
            envs if envs.is_empty() => "see them all: cargo xtask list".to_owned(),
            envs => format!("add the environment: {}", quoted(envs)),
        };
        Problem::new(format!("no stack matches `{}`", self.text)).suggest(&self.text, names, otherwise)
    }

    pub(crate) fn is_ambiguous(&self, found: &[&StackId]) -> Option<Problem> {
        (!self.is_glob() && found.len() > 1).then(|| {
            Problem::new(format!("more than one project has a stack `{}`", self.text))
                .hint(format!("write one of {}", quoted(found)))
        })
    }
}

/// A stack's name without its organization, which may be ours or the one of every self-managed backend.
pub(crate) fn without_organization<'a>(name: &'a str, organization: &str) -> Vec<&'a str> {
    match name.split('/').collect::<Vec<_>>()[..] {
        [owner, project, stack] if owner == organization || owner == "organization" => vec![project, stack],
        ref parts => parts.to_vec(),
    }
}
