//! `microstack.yaml`: the organization, the environments and the shared layers.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Result;
use indexmap::IndexMap;

use super::fields::Fields;
use super::layer::{Layer, Section};
use super::yaml::{self, Node};
use super::{LARGEST_LAYER_MB, WORKSPACE_FILE};
use crate::name::check_name;
use crate::{Problem, Problems, StackName};

const FIELDS: [&str; 7] =
    ["organization", "name", "backend", "secretsProvider", "env", "config", "environments"];
const ENVIRONMENT_FIELDS: [&str; 6] = ["extends", "protected", "backend", "secretsProvider", "env", "config"];
const LONGEST_LINEAGE: usize = 32;

/// The nearest folder at or above `start` that holds `microstack.yaml`.
pub fn find_root(start: &Path) -> Result<PathBuf> {
    let start = std::path::absolute(start)?;
    match start.ancestors().find(|folder| folder.join(WORKSPACE_FILE).is_file()) {
        Some(root) => Ok(root.to_owned()),
        None => Err(no_workspace(&format!("in `{}` or above it", start.display())).into()),
    }
}

fn no_workspace(place: &str) -> Problem {
    Problem::new(format!("there is no `{WORKSPACE_FILE}` {place}"))
        .hint("run this inside a workspace, or make one with `microstack new workspace`")
}

#[derive(Debug, Clone)]
pub struct Settings {
    pub root: PathBuf,
    pub organization: String,
    /// Tells two workspaces on one backend apart.
    pub name: String,
    /// In file order.
    pub environments: IndexMap<String, Environment>,
    pub(super) shared: Section,
    pub(super) by_environment: IndexMap<String, Section>,
}

/// An environment, with what it inherits filled in.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Environment {
    pub name: String,
    /// Itself first, then what it extends.
    pub lineage: Vec<String>,
    pub protected: bool,
    pub backend: Option<String>,
    pub secrets_provider: Option<String>,
    /// Variables for the engine.
    pub env: BTreeMap<String, String>,
}

impl Settings {
    pub fn load(root: &Path) -> Result<Self> {
        let text = yaml::read(&root.join(WORKSPACE_FILE), WORKSPACE_FILE, LARGEST_LAYER_MB)?;
        Self::parse(root, &text.ok_or_else(|| no_workspace(&format!("in `{}`", root.display())))?)
    }

    /// As `load`, with this as the file's text.
    pub fn parse(root: &Path, text: &str) -> Result<Self> {
        let (mut fields, file) = Fields::open(text, WORKSPACE_FILE, &FIELDS)?;
        let organization = read_name(&mut fields, &file, "organization");
        let name = read_name(&mut fields, &file, "name");
        let defaults = Declared::read(&mut fields, &file);
        let shared = Section::read(&mut fields, &file, Layer::Workspace, 1);

        let mut declared = IndexMap::new();
        let mut by_environment = IndexMap::new();
        let mut by_lower_case = HashMap::new();
        for (name, entry) in fields.section(&file, "environments") {
            let namesake = by_lower_case.insert(name.to_lowercase(), name);
            check_environment_name(&mut fields, name, entry.line, namesake);
            fields.expect_fields(&entry.node, &format!("the environment `{name}`"), &ENVIRONMENT_FIELDS);
            // Passed over, an empty one would leave production unprotected, or put it on another's backend.
            for field in ["protected", "backend"] {
                fields.expect_value(&entry.node, field);
            }
            declared.insert(name.as_str(), Declared::read(&mut fields, &entry.node));
            let layer = Layer::Environment(name.clone());
            by_environment.insert(name.clone(), Section::read(&mut fields, &entry.node, layer, entry.line));
        }
        let environments = declared
            .keys()
            .map(|name| ((*name).to_owned(), inherit(&mut fields, &defaults, &declared, name)))
            .collect();

        // A misspelt or malformed field is the likelier cause, and has been noted.
        if fields.problems.is_empty() {
            if organization.is_none() {
                fields.note(1, Problem::new("`organization` is missing").hint("add `organization: my_org`"));
            }
            if declared.is_empty() {
                fields.note(
                    1,
                    Problem::new("there are no environments").hint("add `environments: { dev: {} }`"),
                );
            }
        }
        Problems::check(fields.problems)?;
        let organization = organization.unwrap_or_default();
        let name = name.unwrap_or_else(|| organization.clone());
        Ok(Self { root: root.to_owned(), organization, name, environments, shared, by_environment })
    }

    pub fn environment(&self, name: &str) -> Result<&Environment> {
        self.environments.get(name).ok_or_else(|| unknown_environment(name, self.environments.keys()).into())
    }
}

pub(super) fn unknown_environment<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Problem {
    Problem::new(format!("there is no environment `{}`", name.escape_debug())).suggest(
        name,
        known,
        format!("add it under `environments` in `{WORKSPACE_FILE}`"),
    )
}

fn read_name(fields: &mut Fields, file: &Node, field: &str) -> Option<String> {
    let (name, line) = fields.text(file, field)?;
    let kind = if field == "name" { "workspace" } else { field };
    check_name(kind, &name).map_err(|problem| fields.note(line, problem)).ok().map(|()| name)
}

/// `namesake` is an earlier environment whose name differs only by case.
fn check_environment_name(fields: &mut Fields, name: &str, line: usize, namesake: Option<&String>) {
    // It must be able to end a stack's name.
    if let Err(problem) = StackName::new("a", name) {
        fields.note(line, problem);
    }
    if let Some(other) = namesake {
        let problem = Problem::new(format!("the environments `{other}` and `{name}` differ only by case"));
        fields.note(line, problem.hint("rename one: on macOS their stacks would share a file"));
    }
}

/// What one environment, or the workspace, says for itself.
struct Declared {
    extends: Option<(String, usize)>,
    protected: Option<bool>,
    backend: Option<String>,
    secrets_provider: Option<String>,
    env: Vec<(String, Option<String>)>,
}

impl Declared {
    fn read(fields: &mut Fields, node: &Node) -> Self {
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
        Self {
            extends: fields.text(node, "extends"),
            protected: fields.flag(node, "protected"),
            backend: fields.text(node, "backend").map(|(text, _)| text),
            secrets_provider: fields.text(node, "secretsProvider").map(|(text, _)| text),
            env,
        }
    }

    fn apply(&self, to: &mut Environment) {
        to.protected = self.protected.unwrap_or(to.protected);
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

/// Lays what an environment and its ancestors say over the workspace's defaults.
fn inherit(
    fields: &mut Fields,
    defaults: &Declared,
    declared: &IndexMap<&str, Declared>,
    name: &str,
) -> Environment {
    let lineage = lineage(fields, declared, name);
    let ancestors = lineage.iter().rev().filter_map(|name| declared.get(name.as_str()));
    let mut environment = Environment { name: name.to_owned(), ..Environment::default() };
    std::iter::once(defaults).chain(ancestors).for_each(|own| own.apply(&mut environment));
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
