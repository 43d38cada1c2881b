//! Plan files: what an approver saw, for a later deploy to keep to.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};
use engine::{State, Step};
use serde::{Deserialize, Serialize};
use utils::{Problem, Problems, StackId};

use super::{Session, StackReport};
use crate::Plan;
use crate::target::Kind;
use crate::workspace::files;

const PLAN_FORMAT: u32 = 1;
pub(super) const OVERTAKEN: &str = "it was deployed again after the plan file was made";

/// What `preview --out` showed an approver. It has no secrets.
#[derive(Serialize, Deserialize)]
pub(super) struct PlanFile {
    format: u32,
    /// The run that previewed it.
    pub(super) id: String,
    target: Kind,
    pub(super) params: BTreeMap<String, String>,
    pub(super) replace: Vec<String>,
    pub(super) stacks: BTreeMap<StackId, PlannedStack>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PlannedStack {
    fingerprint: String,
    backend: String,
    /// The deploy that it was previewed against.
    follows: Option<String>,
    pub(super) steps: Vec<Step>,
}

impl PlanFile {
    pub(super) fn load(path: &Path) -> Result<Self> {
        let unusable = |why: String| {
            Problem::new(format!("cannot use the plan file: {why}"))
                .at(path.display())
                .hint("make one with `cargo xtask preview --out FILE`")
        };
        let bytes = std::fs::read(path).map_err(|error| unusable(error.to_string()))?;
        let plan: Self = serde_json::from_slice(&bytes).map_err(|error| unusable(error.to_string()))?;
        if plan.format > PLAN_FORMAT {
            bail!(unusable("a newer microstack wrote it".to_owned()));
        }
        Ok(plan)
    }

    /// Whether the stack's last deploy kept to this plan, so that a rerun may finish it.
    pub(super) fn made(&self, state: Option<&State>) -> bool {
        state.and_then(State::deploy).is_some_and(|last| last.plan.as_ref() == Some(&self.id))
    }

    /// Whether another deploy came after the preview. The plan could undo it.
    pub(super) fn is_overtaken(&self, id: &StackId, state: Option<&State>) -> bool {
        let last = state.and_then(State::deploy).map(|deploy| deploy.run);
        !self.made(state) && self.stacks.get(id).is_none_or(|then| then.follows != last)
    }
}

impl Session<'_> {
    fn planned_stack(&self, id: &StackId, steps: &[Step]) -> Result<PlannedStack> {
        let backend = self.target.reader(id)?.backend().clone();
        Ok(PlannedStack {
            fingerprint: self.fingerprint(id, &self.params(id, self.deployed(id)?.as_deref())?)?,
            // A folder's path differs from clone to clone.
            backend: if backend.folder().is_some() { "file".to_owned() } else { backend.address() },
            follows: self.deployed(id)?.and_then(|state| state.deploy()).map(|deploy| deploy.run),
            steps: steps.to_vec(),
        })
    }

    pub(super) fn save_plan(&self, path: &Path, reports: &[StackReport]) -> Result<()> {
        let stacks = reports
            .iter()
            .map(|report| Ok((report.stack.clone(), self.planned_stack(&report.stack, &report.steps)?)));
        let plan = PlanFile {
            format: PLAN_FORMAT,
            id: self.run.clone(),
            target: self.target.kind,
            params: self.options.params.clone(),
            replace: self.options.replace.clone(),
            stacks: stacks.collect::<Result<_>>()?,
        };
        files::write(&std::path::absolute(path)?, serde_json::to_string_pretty(&plan)? + "\n").map(drop)
    }

    /// The file's steps as the reports of a preview, if the file is about this very code and backend.
    pub(super) fn recorded_preview(&self, file: &PlanFile, plan: &Plan) -> Result<Vec<StackReport>> {
        let (mut reports, mut problems) = (Vec::new(), Vec::new());
        for id in plan.ids() {
            let now = self.planned_stack(id, &[])?;
            let fault = match file.stacks.get(id) {
                None => "it is not in the plan file",
                Some(then) if file.target != self.target.kind || then.backend != now.backend => {
                    "the plan file was made for another backend"
                }
                Some(then) if then.fingerprint != now.fingerprint => {
                    "its program, config, secrets or parameters changed since the plan file was made"
                }
                Some(_) if file.is_overtaken(id, self.deployed(id)?.as_deref()) => OVERTAKEN,
                Some(then) => {
                    let mut report = StackReport { steps: then.steps.clone(), ..StackReport::new(id) };
                    report.settle();
                    reports.push(report);
                    continue;
                }
            };
            problems.push(
                Problem::new(fault).in_stack(id).hint("preview again with --out, and have that approved"),
            );
        }
        Problems::check(problems)?;
        Ok(reports)
    }
}
