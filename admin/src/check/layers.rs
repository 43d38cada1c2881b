//! The config files as they are written, with their lines.

use std::collections::BTreeSet;

use utils::config::yaml::{self, Node};
use utils::config::{LARGEST_LAYER_MB, ProjectSettings, WORKSPACE_FILE};

use crate::Workspace;

pub(super) struct LayerFile<'a> {
    /// `None` for the workspace's.
    pub(super) project: Option<&'a str>,
    pub(super) name: String,
    pub(super) text: String,
    pub(super) root: Node,
}

/// The workspace's file and these projects'. One that cannot be parsed has already stopped its project.
pub(super) fn load<'a>(workspace: &Workspace, projects: &BTreeSet<&'a str>) -> Vec<LayerFile<'a>> {
    let file = |project: Option<&'a str>| {
        let name = project.map_or_else(|| WORKSPACE_FILE.to_owned(), ProjectSettings::file);
        let text = yaml::read(&workspace.root().join(&name), &name, LARGEST_LAYER_MB).ok()??;
        Some(LayerFile { project, root: yaml::parse(&text, &name).ok()?, name, text })
    };
    std::iter::once(None).chain(projects.iter().copied().map(Some)).filter_map(file).collect()
}
