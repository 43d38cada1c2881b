//! Changing one value in one layer.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde_json::Value;
use utils::config::{
    LARGEST_LAYER_MB, Layer, ProjectSettings, Settings, WORKSPACE_FILE, full_key, resolve, yaml,
};
use utils::{Problem, Problems, StackId};

use super::{KeyPath, short_key, yaml_edit};
use crate::sync::{self, Change, Wanted};
use crate::workspace;

/// A layer, and the project whose file has it unless it is in `microstack.yaml`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub project: Option<String>,
    pub layer: Layer,
}

impl Place {
    pub fn of_stack(stack: &StackId) -> Self {
        Self { project: Some(stack.project().to_owned()), layer: Layer::Stack(stack.name().to_string()) }
    }

    /// The file's path within the workspace.
    pub fn file(&self) -> String {
        self.project.as_deref().map_or_else(|| WORKSPACE_FILE.to_owned(), ProjectSettings::file)
    }

    /// Whether the layer is one of this stack's.
    pub fn reaches(&self, settings: &Settings, stack: &StackId) -> bool {
        let mut lineage = settings.environments.get(stack.env()).into_iter().flat_map(|env| &env.lineage);
        let resource = stack.name().resource();
        self.project.as_deref().is_none_or(|project| project == stack.project())
            && match &self.layer {
                Layer::Workspace | Layer::Project => true,
                Layer::Environment(name) | Layer::ProjectEnvironment(name) => lineage.any(|env| env == name),
                Layer::Resource(name) => name == resource,
                Layer::Stack(name) => lineage.any(|env| *name == format!("{resource}-{env}")),
            }
    }

    /// The keys from the top of the file to a value, spelt as the file already spells them.
    fn path(&self, document: &yaml::Node, key: &KeyPath) -> Vec<String> {
        let section = self.layer.section();
        let written = section.iter().try_fold(document, |node, key| Some(&node.get(key)?.node));
        let mut segments = key.segments().to_vec();
        if let Some((top, project)) = segments.first_mut().zip(self.project.as_deref()) {
            let full = full_key(project, top);
            let existing =
                written.and_then(|map| map.entries().find(|(key, _)| full_key(project, key) == full));
            let short = short_key(project, &full);
            *top = existing.map_or(short, |(key, _)| key).to_owned();
        }
        section.into_iter().map(str::to_owned).chain(segments).collect()
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the {} layer of {}", self.layer, self.file())
    }
}

/// Edits to layers, held in memory until all of them have been checked.
pub struct Draft<'a> {
    settings: &'a Settings,
    /// By path within the workspace.
    files: BTreeMap<String, Change>,
    projects: BTreeSet<String>,
}

impl<'a> Draft<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self { settings, files: BTreeMap::new(), projects: BTreeSet::new() }
    }

    fn text(&mut self, place: &Place) -> Result<&mut String> {
        self.projects.extend(place.project.clone());
        let file = &place.file();
        let path = self.settings.root.join(file);
        let change = match self.files.entry(file.to_owned()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let before = yaml::read(&path, file, LARGEST_LAYER_MB)?;
                entry.insert(Change { path, content: before.clone().unwrap_or_default(), before })
            }
        };
        Ok(&mut change.content)
    }

    /// What the layer itself says for a key, placeholders and all.
    pub fn get(&mut self, place: &Place, key: &KeyPath) -> Result<Option<Value>> {
        let file = place.file();
        let document = yaml::parse(self.text(place)?, &file)?;
        Ok(KeyPath::new(&place.path(&document, key)).find(&document.to_value()).cloned())
    }

    pub fn set(&mut self, place: &Place, key: &KeyPath, value: &Value) -> Result<()> {
        let file = place.file();
        let text = self.text(place)?;
        *text = yaml_edit::set(text, &file, &place.path(&yaml::parse(text, &file)?, key), value)?;
        if text.len() > LARGEST_LAYER_MB * yaml::MEGABYTE {
            let message = format!("the value would make the file larger than {LARGEST_LAYER_MB} MB");
            return Err(Problem::new(message).at(&file).hint(yaml::TOO_LARGE_HINT).into());
        }
        Ok(())
    }

    /// Removes a key from a layer. Returns whether the layer had it.
    pub fn unset(&mut self, place: &Place, key: &KeyPath) -> Result<bool> {
        let file = place.file();
        let text = self.text(place)?;
        // An empty section in `microstack.yaml` still declares its environment.
        let keep = if matches!(place.layer, Layer::Environment(_)) { 2 } else { 0 };
        let edited = yaml_edit::remove(text, &file, &place.path(&yaml::parse(text, &file)?, key), keep)?;
        Ok(std::mem::replace(text, edited) != *text)
    }

    /// Writes the edited files, unless that would break the config of one of `stacks`. Returns whether any changed.
    pub fn commit(self, stacks: &[StackId]) -> Result<bool> {
        let unchanged = Draft::new(self.settings).problems(stacks)?;
        let is_old =
            |new: &Problem| unchanged.iter().any(|old| old.message == new.message && old.hint == new.hint);
        Problems::check(self.problems(stacks)?.into_iter().filter(|problem| !is_old(problem)))?;
        let differs = |change: &Change| change.before.as_deref().unwrap_or_default() != change.content;
        let changes: Vec<_> = self.files.into_values().filter(differs).collect();
        sync::apply(&changes)?;
        Ok(!changes.is_empty())
    }

    /// What would stop these stacks' layers from merging, with each other and with the stacks' secrets.
    fn problems(&self, stacks: &[StackId]) -> Result<Vec<Problem>> {
        let root = &self.settings.root;
        let edited =
            self.files.get(WORKSPACE_FILE).map(|file| Settings::parse(root, &file.content)).transpose()?;
        let settings = edited.as_ref().unwrap_or(self.settings);
        let mut by_project = workspace::by_project(stacks);
        for project in &self.projects {
            by_project.entry(project).or_default();
        }

        let mut problems = Vec::new();
        let mut note = |error: anyhow::Error| {
            for problem in Problems::of(&error) {
                if !problems.contains(&problem) {
                    problems.push(problem);
                }
            }
        };
        for (project, stacks) in by_project {
            let layers = match self.files.get(&ProjectSettings::file(project)) {
                Some(file) => Ok(ProjectSettings::parse(settings, project, &file.content)?),
                None => ProjectSettings::load(settings, project),
            };
            let Ok(layers) = layers.map_err(&mut note) else { continue };
            let resolved: Vec<_> = stacks
                .iter()
                .filter_map(|stack| {
                    Some((stack.name(), resolve(settings, &layers, stack).map_err(&mut note).ok()?))
                })
                .collect();
            let wanted =
                Wanted { project, stacks: resolved.iter().map(|(name, values)| (*name, values)).collect() };
            sync::plan(&root.join("projects").join(project), &wanted, true).map_or_else(&mut note, drop);
        }
        Ok(problems)
    }
}
