//! A project's `config.yaml`: its owners and its layers.

use std::collections::BTreeSet;

use anyhow::Result;
use indexmap::IndexMap;

use super::fields::Fields;
use super::layer::{Layer, Section};
use super::yaml::{self, Node};
use super::{LARGEST_LAYER_MB, Settings};
use crate::name::check_name;
use crate::{Problem, Problems, StackName};

const FIELDS: [&str; 5] = ["owners", "config", "environments", "resources", "stacks"];
/// Each suggestion compares with every name, so only the first few mistakes get one.
const MOST_SUGGESTIONS: usize = 20;

#[derive(Debug, Clone)]
pub struct ProjectSettings {
    pub owners: Vec<String>,
    pub(super) shared: Section,
    pub(super) by_environment: IndexMap<String, Section>,
    pub(super) by_resource: IndexMap<String, Section>,
    pub(super) by_stack: IndexMap<String, Section>,
    lineages: IndexMap<String, Vec<String>>,
}

impl ProjectSettings {
    /// The file's path within the workspace.
    pub fn file(project: &str) -> String {
        format!("projects/{project}/config.yaml")
    }

    /// Reads the project's file. An absent one is empty.
    pub fn load(settings: &Settings, project: &str) -> Result<Self> {
        check_name("project", project)?;
        let file = Self::file(project);
        let path = settings.root.join(&file);
        let text = yaml::read(&path, &file, LARGEST_LAYER_MB)?;
        let near_miss = |name: &&str| path.with_file_name(name).exists();
        if text.is_none()
            && let Some(name) = ["config.yml", "Config.yaml", "Config.yml"].into_iter().find(near_miss)
        {
            let problem = Problem::new("this file would be ignored").at(format!("projects/{project}/{name}"));
            return Err(problem.hint("rename it to `config.yaml`").into());
        }
        Self::parse(settings, project, &text.unwrap_or_default())
    }

    /// As `load`, with this as the file's text.
    pub fn parse(settings: &Settings, project: &str, text: &str) -> Result<Self> {
        let (mut fields, file) = Fields::open(text, &Self::file(project), &FIELDS)?;
        let this = Self {
            owners: fields.texts(&file, "owners"),
            shared: Section::read(&mut fields, &file, Layer::Project, 1),
            by_environment: sections(&mut fields, &file, "environments", Layer::ProjectEnvironment),
            by_resource: sections(&mut fields, &file, "resources", Layer::Resource),
            by_stack: sections(&mut fields, &file, "stacks", Layer::Stack),
            lineages: settings
                .environments
                .iter()
                .map(|(name, env)| (name.clone(), env.lineage.clone()))
                .collect(),
        };
        for (name, section) in &this.by_environment {
            if let Err(problem) = settings.check_declared(name) {
                fields.note(section.origin.line, problem);
            }
        }
        let named = [&settings.by_environment, &this.by_environment, &this.by_resource, &this.by_stack];
        let all =
            [&settings.shared, &this.shared].into_iter().chain(named.into_iter().flat_map(IndexMap::values));
        fields.problems.extend(all.flat_map(|section| section.duplicates(project)));
        Problems::check(fields.problems)?;
        Ok(this)
    }

    /// The `resources:` and `stacks:` sections that apply to none of these stacks.
    pub fn check_targets(&self, stacks: &[StackName]) -> Vec<Problem> {
        let resources: BTreeSet<_> = stacks.iter().map(|stack| stack.resource().to_owned()).collect();
        let inherited = stacks.iter().flat_map(|stack| {
            let lineage = self.lineages.get(stack.env()).into_iter().flatten();
            lineage.map(|env| format!("{}-{env}", stack.resource()))
        });
        let names: BTreeSet<_> = inherited.collect();

        let mut problems = Vec::new();
        for (kind, sections, known) in
            [("stack family", &self.by_resource, resources), ("stack", &self.by_stack, names)]
        {
            for (name, section) in sections.iter().filter(|(name, _)| !known.contains(*name)) {
                let candidates = known.iter().filter(|_| problems.len() < MOST_SUGGESTIONS);
                let problem = Problem::new(format!("the project has no {kind} `{}`", name.escape_debug()))
                    .at(&section.origin)
                    .suggest(name, candidates, "remove the section, or add it to the project's `factory!`");
                problems.push(problem);
            }
        }
        problems
    }
}

fn sections(
    fields: &mut Fields,
    file: &Node,
    field: &str,
    layer: fn(String) -> Layer,
) -> IndexMap<String, Section> {
    let mut sections = IndexMap::new();
    for (name, entry) in fields.section(file, field) {
        fields.expect_fields(&entry.node, &format!("`{field}.{}`", name.escape_debug()), &["config"]);
        sections.insert(name.clone(), Section::read(fields, &entry.node, layer(name.clone()), entry.line));
    }
    sections
}
