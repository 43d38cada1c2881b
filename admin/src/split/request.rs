//! What the user asked `split` to do.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use utils::StackId;

use crate::report::ui::Ui;
use crate::{Catalog, Need, Order, Selection};

#[derive(Debug, Clone, Default)]
pub enum Action {
    #[default]
    Move,
    /// Gives up an unfinished split.
    Undo,
    /// Puts back the backups in this folder.
    Restore(PathBuf),
    /// With the old program's folder.
    LiftFence(Option<PathBuf>),
}

#[derive(Debug, Clone, Default)]
pub struct Request {
    pub monolith: String,
    pub action: Action,
    /// Names or globs of the destinations. With none, the stacks of the monolith's project.
    pub into: Vec<String>,
    pub env: Option<String>,
    pub mapping: Option<PathBuf>,
    /// Each is `RESOURCE:PROPERTY`.
    pub accept_updates: Vec<String>,
    pub allow_dependents: bool,
    pub params: BTreeMap<String, String>,
    pub sandbox: bool,
    pub dry_run: bool,
    pub yes: bool,
}

impl Request {
    pub(super) fn covers_everything(&self) -> bool {
        self.into.is_empty()
    }

    /// A stack that is asked for by name must be filled. One that a glob found may be left for later.
    pub(super) fn names(&self, id: &StackId) -> bool {
        self.into
            .iter()
            .any(|word| *word == id.name().to_string() || format!("/{word}").ends_with(&format!("/{id}")))
    }

    pub(super) fn destinations(
        &self,
        catalog: &mut Catalog,
        monolith: &str,
        env: &str,
        ui: &dyn Ui,
    ) -> Result<Order> {
        let is_home =
            |project: &&String| self.covers_everything() && monolith.starts_with(&format!("{project}/"));
        let projects = catalog.workspace.projects.iter().filter(is_home).cloned().collect();
        let selection = Selection {
            words: self.into.clone(),
            projects,
            envs: vec![env.to_owned()],
            ..Selection::default()
        };
        let mut chosen = selection.resolve(catalog, Need::Code, ui)?;
        chosen.retain(|id, _| id.to_string() != monolith);
        Ok(catalog.order(&chosen)?)
    }
}
