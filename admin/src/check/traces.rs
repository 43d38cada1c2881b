//! Which layer gives each stack each of its values.

use std::collections::{BTreeMap, BTreeSet};

use utils::StackId;
use utils::config::{Assignment, ProjectSettings, trace};

use crate::Catalog;
use crate::workspace::by_project;

pub(super) struct Traces<'a> {
    /// For each stack that its code described, if its layers can be merged.
    pub(super) by_stack: BTreeMap<&'a StackId, Vec<Assignment>>,
    /// The projects whose reads are not known.
    pub(super) unknown: BTreeSet<&'a str>,
}

impl<'a> Traces<'a> {
    pub(super) fn of(catalog: &'a Catalog) -> Self {
        let (settings, projects) = (&catalog.workspace.settings, &catalog.workspace.projects);
        let mut unknown: BTreeSet<_> =
            projects.iter().map(String::as_str).filter(|project| !catalog.is_built(project)).collect();
        let mut by_stack = BTreeMap::new();
        for (project, ids) in by_project(catalog.ids().filter(|id| catalog.rendered(id).is_some())) {
            let layers = ProjectSettings::load(settings, project).ok();
            for id in ids {
                match layers.as_ref().and_then(|layers| trace(settings, layers, id).ok()) {
                    Some(assignments) => drop(by_stack.insert(id, assignments)),
                    None => drop(unknown.insert(project)),
                }
            }
        }
        Self { by_stack, unknown }
    }
}
