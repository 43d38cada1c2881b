//! `split`: moving a monolith's resources into micro-stacks. It rewrites states and never touches a cloud.
//!
//! No progress is kept outside the states, so a rerun on any machine finds where the last one stopped.

mod accepted;
mod backups;
mod destination;
mod fence;
mod mapping;
mod matching;
mod monolith;
mod plan;
mod proof;
mod records;
mod remainder;
mod report;
mod suggestions;
mod survey;
#[cfg(test)]
mod tests;
mod transfer;
mod unfinished;

use std::collections::BTreeMap;
use std::path::PathBuf;

use accepted::Accepted;
use anyhow::{Result, ensure};
use engine::export::Export;
use engine::record::MARKER_TYPE;
use engine::{Interrupt, Supervision};
use mapping::Mapping;
pub use matching::Missing;
pub use monolith::Monolith;
pub(crate) use records::FENCE_TYPE;
pub use records::{Move, refusal};
pub use remainder::Staying;
pub use report::{Report, StackPlan, Status};
use survey::Survey;
use utils::StackId;

use crate::report::ui::Ui;
use crate::target::Target;
use crate::{Catalog, Need, Plan, Selection};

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
    fn covers_everything(&self) -> bool {
        self.into.is_empty()
    }

    /// A stack that is asked for by name must be filled. One that a glob found may be left for later.
    fn names(&self, id: &StackId) -> bool {
        self.into
            .iter()
            .any(|word| *word == id.name().to_string() || format!("/{word}").ends_with(&format!("/{id}")))
    }

    fn destinations(&self, catalog: &mut Catalog, monolith: &str, env: &str, ui: &dyn Ui) -> Result<Plan> {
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
        Ok(Plan::new(catalog, &chosen)?)
    }
}

/// `propose` shows the plan before the user is asked. A refusal that has a plan to show is in the report.
pub fn split(
    mut catalog: Catalog,
    request: &Request,
    ui: &dyn Ui,
    interrupt: &Interrupt,
    propose: &dyn Fn(&Report),
) -> Result<Report> {
    let (name, env) = Monolith::parse(&catalog.workspace, &request.monolith, request.env.as_deref())?;
    let accepted = Accepted::parse(&request.accept_updates)?;
    let mapping =
        request.mapping.as_ref().map(|file| Mapping::read(file, &env)).transpose()?.unwrap_or_default();
    let stacks = match request.action {
        Action::Move => request.destinations(&mut catalog, &name, &env, ui)?,
        _ => Plan::default(),
    };
    let target = Target::open(&catalog, request.sandbox, ui)?;
    let monolith = Monolith::locate(&catalog.workspace, &target, &name, Some(&env))?;
    let shared = Supervision { interrupt: interrupt.clone(), ..Supervision::default() };
    let mut splitter = Splitter { catalog, target, monolith, request, accepted, ui, shared };
    let survey = splitter.survey()?;
    match &request.action {
        Action::Restore(folder) => splitter.restore(&survey, folder),
        Action::LiftFence(program) => splitter.lift_fence(&survey, program.as_deref()),
        Action::Undo => splitter.undo(&survey),
        Action::Move if survey.has_let_go(&name)? => splitter.finish(&survey),
        Action::Move => {
            let (mut report, destinations) = splitter.plan(&survey, &stacks, &mapping)?;
            if report.status == Status::Planned && !request.dry_run {
                propose(&report);
                splitter.consent("Move this state?")?;
                splitter.transfer(&survey, &destinations, &mut report)?;
            }
            Ok(report)
        }
    }
}

/// One run of the command.
struct Splitter<'a> {
    catalog: Catalog,
    target: Target,
    monolith: Monolith,
    request: &'a Request,
    accepted: Accepted,
    ui: &'a dyn Ui,
    shared: Supervision,
}

impl Splitter<'_> {
    /// A destination's state with the secrets decrypted.
    fn export(&self, id: &StackId) -> Result<Export> {
        let state = self.target.reader(id)?.export_revealed()?.unwrap_or_default();
        state.teach(&self.shared.redactor);
        Ok(state)
    }

    fn report(&self, status: Status, survey: &Survey) -> Report {
        Report {
            target: self.target.kind,
            monolith: self.monolith.name.clone(),
            status,
            stacks: Vec::new(),
            stays: Vec::new(),
            backups: None,
            problems: Vec::new(),
            is_ours: survey.state.of_type(MARKER_TYPE).is_some(),
        }
    }

    fn consent(&self, question: &str) -> Result<()> {
        let is_protected = self.catalog.workspace.settings.environment(&self.monolith.env)?.protected;
        self.ui.consent(self.request.yes || (self.target.is_sandbox() && !is_protected), question)
    }

    fn check_interrupt(&self) -> Result<()> {
        ensure!(!self.shared.interrupt.is_raised(), "interrupted");
        Ok(())
    }
}
