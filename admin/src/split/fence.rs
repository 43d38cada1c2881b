//! Lifting the monolith's fence, once its program no longer declares what moved.

use std::path::Path;

use anyhow::{Result, bail};
use engine::record::MARKER_TYPE;
use engine::urn;
use utils::{Problem, Problems, StackId};

use super::survey::Survey;
use super::{Report, Splitter, Status};
use crate::moves::records::{self, FENCE_TYPE};
use crate::report::text::quoted;

impl Splitter<'_> {
    /// `program` is the old program's folder. A stack of ours needs none.
    pub(super) fn lift_fence(&mut self, survey: &Survey, program: Option<&Path>) -> Result<Report> {
        let name = self.monolith.name.clone();
        if !survey.fence.moving.is_empty() || !survey.held.is_empty() {
            bail!(records::unfinished(&name));
        }
        if survey.fence.is_empty() {
            self.ui.note(format!("{name} has no fence."));
            return Ok(self.report(Status::Unchanged, survey));
        }
        let declared = match (program, name.parse::<StackId>()) {
            (Some(folder), _) => self.created_by(folder)?,
            (None, Ok(id)) if survey.state.of_type(MARKER_TYPE).is_some() => self.declared_in_code(&id)?,
            (None, _) => bail!(
                Problem::new("lifting the fence takes a preview of the old program")
                    .hint("add --program with the folder of its Pulumi.yaml")
            ),
        };
        // By type and name, because a resource whose parent was dropped has another URN.
        let kept = survey
            .fence
            .moved
            .iter()
            .filter(|step| declared.contains(&(step.token.clone(), urn::name(&step.from).to_owned())));
        let kept: Vec<_> = kept.map(|step| urn::name(&step.from)).collect();
        if !kept.is_empty() {
            let problem = Problem::new(format!(
                "its program still declares {}, and would create that again",
                quoted(kept)
            ));
            bail!(
                problem.in_stack(&name).hint(
                    "drop what moved from the program; a stack reference reads the new stacks' exports"
                )
            );
        }
        self.ui.note(format!("The program of {name} no longer declares anything that moved."));
        if self.request.dry_run {
            return Ok(self.report(Status::Planned, survey));
        }
        self.consent("Lift its fence?")?;
        self.mover.write(&self.monolith.pulumi, &survey.state)?;
        Ok(self.report(Status::FenceLifted, survey))
    }

    /// The type and name of each resource that the program in `folder` would add to the monolith.
    fn created_by(&self, folder: &Path) -> Result<Vec<(String, String)>> {
        if !["Pulumi.yaml", "Pulumi.yml", "Pulumi.json"].iter().any(|file| folder.join(file).is_file()) {
            bail!(
                Problem::new(format!("`{}` has no Pulumi.yaml", folder.display()))
                    .hint("give --program the old program's folder")
            );
        }
        self.ui.note(format!("Previewing the program in {}", folder.display()));
        self.target.shadow_installed_providers()?;
        let failed = |cause: String| {
            let problem = Problem::new(format!("the preview of its program failed: {cause}"))
                .in_stack(&self.monolith.name);
            problem.hint("make `pulumi preview` fail only because of the fence")
        };
        let previewed = self.monolith.pulumi.in_folder(folder).preview_foreign(&self.shared.redactor);
        self.check_interrupt()?;
        let preview = previewed.map_err(|error| failed(format!("{error:#}")))?;
        // The engine comes to the fence only after the whole program has run, so its refusal is the proof of that.
        if !preview.errors.iter().any(|error| error.contains(FENCE_TYPE)) {
            bail!(failed(preview.errors.join("\n")));
        }
        Ok(preview.additions.into_iter().map(|(token, urn)| (token, urn::name(&urn).to_owned())).collect())
    }

    /// Nothing, if the code no longer has the stack.
    fn declared_in_code(&mut self, id: &StackId) -> Result<Vec<(String, String)>> {
        self.catalog.build([id.project()], self.ui)?;
        Problems::check(self.catalog.project_problems(id.project()).to_vec())?;
        if !self.catalog.contains(id) {
            return Ok(Vec::new());
        }
        let resources = self.catalog.snapshot(id)?.program.resources.iter();
        Ok(resources.map(|(name, resource)| (resource.token.clone(), name.clone())).collect())
    }
}
