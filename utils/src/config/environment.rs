//! One environment: what it says for itself, and what it inherits.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;

use super::WORKSPACE_FILE;
use super::fields::Fields;
use super::yaml::Node;
use crate::glob::fits_glob;
use crate::{Problem, StackName};

const LONGEST_LINEAGE: usize = 32;

/// An environment, with what it inherits filled in.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Environment {
    pub name: String,
    /// Itself first, as it is written, then what it extends.
    pub lineage: Vec<String>,
    pub protected: bool,
    /// The resources that it has, as names or globs; `None` for all.
    pub only: Option<Vec<String>>,
    /// The environments that a run deploys before it, and those before them.
    pub after: BTreeSet<String>,
    pub backend: Option<String>,
    pub secrets_provider: Option<String>,
    /// Variables for the engine.
    pub env: BTreeMap<String, String>,
}

impl Environment {
    /// The pattern that it stands for, if it exists on demand.
    pub fn pattern(&self) -> Option<&str> {
        self.lineage.first().map(String::as_str).filter(|name| name.contains('*'))
    }

    /// What code and placeholders get for `name`, which is this environment's or fits its pattern. The sample's
    /// capital would be refused in many a name, though no real environment has it.
    pub(crate) fn name_in_code(&self, name: &str) -> String {
        match self.pattern() {
            Some(pattern) if name == self.name => pattern.replace('*', "n"),
            _ => name.to_owned(),
        }
    }

    pub(super) fn fits(&self, name: &str) -> bool {
        let is_name = || StackName::new("a", name).is_ok();
        self.pattern().is_some_and(|it| fits_glob(&it.replace('*', "?*"), name) && is_name())
    }

    pub fn has(&self, project: &str, resource: &str) -> bool {
        self.only
            .as_ref()
            .is_none_or(|only| only.iter().any(|entry| names_resource(entry, project, resource)))
    }
}

/// Whether an entry of `only` covers a resource.
pub fn names_resource(entry: &str, project: &str, resource: &str) -> bool {
    let (of_project, of_resource) = entry.split_once('/').unwrap_or(("*", entry));
    fits_glob(of_project, project) && fits_glob(of_resource, resource)
}

/// What stands for all the environments of a pattern in review.
pub(super) fn sample_name(written: &str) -> String {
    written.replace('*', "N")
}

pub(super) fn unknown_environment<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Problem {
    Problem::new(format!("there is no environment `{}`", name.escape_debug())).suggest(
        name,
        known,
        format!("add it under `environments` in `{WORKSPACE_FILE}`"),
    )
}

/// What one environment, or the workspace, says for itself.
pub(super) struct Declared {
    line: usize,
    extends: Option<(String, usize)>,
    protected: Option<bool>,
    only: Option<Vec<String>>,
    after: Option<Vec<String>>,
    backend: Option<String>,
    secrets_provider: Option<String>,
    env: Vec<(String, Option<String>)>,
}

impl Declared {
    pub(super) fn read(fields: &mut Fields, node: &Node) -> Self {
        let mut env = Vec::new();
        for (name, entry) in fields.section(node, "env") {
            let value = entry.node.text();
            if name.is_empty() || name.contains(['=', '\0']) || name.contains(char::is_whitespace) {
                let problem = Problem::new(format!("`{}` is not a valid variable name", name.escape_debug()));
                fields.note(entry.line, problem.hint("write `NAME: value`"));
            } else if !entry.node.is_null() && value.is_none_or(|text| text.contains('\0')) {
                let problem = Problem::new(format!("the variable `{name}` must be text"));
                fields.note(entry.line, problem.hint("put its value in quotes"));
            }
            env.push((name.clone(), value.map(str::to_owned)));
        }
        let mut list =
            |field| node.get(field).filter(|it| !it.node.is_null()).map(|_| fields.texts(node, field));
        Self {
            line: node.line,
            only: list("only"),
            after: list("after"),
            extends: fields.text(node, "extends"),
            protected: fields.flag(node, "protected"),
            backend: fields.text(node, "backend").map(|(text, _)| text),
            secrets_provider: fields.text(node, "secretsProvider").map(|(text, _)| text),
            env,
        }
    }

    fn apply(&self, to: &mut Environment) {
        to.protected = self.protected.unwrap_or(to.protected);
        to.only = self.only.clone().or(to.only.take());
        if let Some(after) = &self.after {
            to.after = after.iter().cloned().collect();
        }
        to.backend = self.backend.clone().or(to.backend.take());
        to.secrets_provider = self.secrets_provider.clone().or(to.secrets_provider.take());
        for (name, value) in &self.env {
            match value {
                Some(value) => to.env.insert(name.clone(), value.clone()),
                None => to.env.remove(name),
            };
        }
    }
}

pub(super) fn inherit_all(
    fields: &mut Fields,
    defaults: &Declared,
    declared: &IndexMap<&str, Declared>,
) -> IndexMap<String, Environment> {
    let direct: IndexMap<_, _> =
        declared.keys().map(|name| (*name, inherit(fields, defaults, declared, name))).collect();
    let mut all = IndexMap::new();
    for ((name, own), environment) in declared.iter().zip(direct.values()) {
        let after = all_before(&direct, environment);
        let parent = environment.lineage.get(1).and_then(|parent| direct.get(parent.as_str()));
        let named = own.after.iter().flatten().chain(own.extends.iter().map(|(parent, _)| parent));
        let mut refuse = |fault: String, hint: &str| fields.note(own.line, Problem::new(fault).hint(hint));
        if let Some(pattern) = named.into_iter().find(|it| it.contains('*')) {
            refuse(
                format!("`{name}` is built on the pattern `{pattern}`"),
                "name an environment that always exists",
            );
        } else if after.contains(*name) && own.after.is_some() {
            refuse(
                format!("`after` goes in a circle through `{name}`"),
                "remove one, or undo an inherited one with `after: []`",
            );
        } else if name.contains('*') && own.extends.is_none() {
            refuse(
                format!("the pattern `{name}` extends nothing"),
                "add `extends: dev`, whose code and secrets it then uses",
            );
        } else if name.contains('*') && (environment.protected || parent.is_some_and(|it| it.protected)) {
            refuse(
                format!("the pattern `{name}` is protected, or extends an environment that is"),
                "anyone can make and destroy such an environment, so extend one that is not protected",
            );
        }
        for unknown in own.after.iter().flatten().filter(|it| !declared.contains_key(it.as_str())) {
            fields.note(own.line, unknown_environment(unknown, declared.keys()));
        }
        all.insert(environment.name.clone(), Environment { after, ..environment.clone() });
    }
    all
}

fn all_before(direct: &IndexMap<&str, Environment>, environment: &Environment) -> BTreeSet<String> {
    let (mut found, mut pending) = (BTreeSet::new(), Vec::from_iter(&environment.after));
    while let Some(name) = pending.pop() {
        if found.insert(name.clone()) {
            pending.extend(direct.get(name.as_str()).into_iter().flat_map(|it| &it.after));
        }
    }
    found
}

/// Lays what an environment and its ancestors say over the workspace's defaults.
fn inherit(
    fields: &mut Fields,
    defaults: &Declared,
    declared: &IndexMap<&str, Declared>,
    name: &str,
) -> Environment {
    let lineage = lineage(fields, declared, name);
    let ancestors = lineage.iter().rev().filter_map(|name| declared.get(name.as_str()));
    let mut environment = Environment { name: sample_name(name), ..Environment::default() };
    std::iter::once(defaults).chain(ancestors).for_each(|own| own.apply(&mut environment));
    // One that extends the environment that follows it does not thereby follow itself.
    if declared.get(name).is_some_and(|own| own.after.is_none()) {
        environment.after.remove(name);
    }
    Environment { lineage, ..environment }
}

/// Follows `extends` from one environment. Each mistake is noted only by the environment that makes it.
fn lineage(fields: &mut Fields, declared: &IndexMap<&str, Declared>, name: &str) -> Vec<String> {
    let extends = |name: &str| declared.get(name).and_then(|own| own.extends.as_ref());
    let mut lineage = vec![name.to_owned()];
    while let Some((parent, line)) = lineage.last().and_then(|last| extends(last)) {
        if !declared.contains_key(parent.as_str()) {
            if lineage.len() == 1 {
                fields.note(*line, unknown_environment(parent, declared.keys()));
            }
            break;
        }
        if lineage.contains(parent) {
            if parent == name && lineage.iter().min() == Some(parent) {
                let problem =
                    Problem::new(format!("`extends` goes in a circle: {} -> {name}", lineage.join(" -> ")));
                fields.note(*line, problem.hint("remove one `extends`"));
            }
            break;
        }
        if lineage.len() == LONGEST_LINEAGE {
            let problem = Problem::new(format!("`extends` chains more than {LONGEST_LINEAGE} environments"));
            fields.note(*line, problem.hint("extend a common environment directly"));
            break;
        }
        lineage.push(parent.clone());
    }
    lineage
}
