//! What the user agreed to, in this run or in a plan file, and what a protected environment allows.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};
use engine::{Op, State, Step};
use serde::{Deserialize, Serialize};
use utils::{Problem, Problems, StackId};

use super::standing::is_within;
use super::{Session, StackReport};
use crate::select::Word;
use crate::target::Kind;
use crate::{Plan, files};

const PLAN_FORMAT: u32 = 1;

/// The steps that were confirmed for one stack.
#[derive(Clone, Copy)]
pub(super) enum Approved<'a> {
    /// Confirmed a moment ago: no other delete or replacement may happen.
    Damage(&'a [Step]),
    /// Recorded in a plan file: no other change at all may happen.
    Exactly(&'a [Step]),
}

impl Approved<'_> {
    pub(super) fn is_exact(self) -> bool {
        matches!(self, Self::Exactly(_))
    }

    pub(super) fn exceeded_by(self, steps: &[Step]) -> Vec<&Step> {
        let (Self::Damage(approved) | Self::Exactly(approved)) = self;
        let by_urn: BTreeMap<_, _> = approved.iter().map(|step| (&step.urn, step)).collect();
        let covered = |step: &Step| {
            let Some(seen) = by_urn.get(&step.urn) else { return false };
            let shown = |path: &str| {
                seen.properties.iter().any(|it| is_within(path, &it.path) || is_within(&it.path, path))
            };
            match (seen.op, step.op) {
                (Op::Update, Op::Update) => step.properties.iter().all(|change| shown(&change.path)),
                (Op::Replace, Op::Update) => true,
                (seen, now) => seen == now,
            }
        };
        steps.iter().filter(|step| (self.is_exact() || step.op.is_destructive()) && !covered(step)).collect()
    }
}

/// What `preview --out` showed an approver. It has no secrets.
#[derive(Serialize, Deserialize)]
pub(super) struct PlanFile {
    format: u32,
    target: Kind,
    pub(super) params: BTreeMap<String, String>,
    pub(super) replace: Vec<String>,
    pub(super) stacks: BTreeMap<StackId, PlannedStack>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PlannedStack {
    fingerprint: String,
    backend: String,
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
}

impl Session<'_> {
    fn planned_stack(&self, id: &StackId, steps: &[Step]) -> Result<PlannedStack> {
        let backend = self.target.reader(id)?.backend().clone();
        Ok(PlannedStack {
            fingerprint: self.fingerprint(id, &self.params(id, self.deployed(id)?.as_deref())?)?,
            // A folder's path differs from clone to clone.
            backend: if backend.folder().is_some() { "file".to_owned() } else { backend.address() },
            steps: steps.to_vec(),
        })
    }

    pub(super) fn save_plan(&self, path: &Path, reports: &[StackReport]) -> Result<()> {
        let stacks = reports
            .iter()
            .map(|report| Ok((report.stack.clone(), self.planned_stack(&report.stack, &report.steps)?)));
        let plan = PlanFile {
            format: PLAN_FORMAT,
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

    /// Refuses an `--allow-destructive` that names no stack of the plan.
    pub(super) fn check_allowances(&self, plan: &Plan) -> Result<()> {
        for allowance in self.options.allow_destructive.iter().filter(|allowance| *allowance != "*") {
            let word = Word::parse(allowance.split(':').next().unwrap_or_default(), &self.catalog.workspace)?;
            let found: Vec<_> = plan.ids().filter(|id| word.matches(id)).collect();
            Problems::check(word.is_ambiguous(&found))?;
            if found.is_empty() {
                let problem =
                    Problem::new(format!("--allow-destructive={allowance} names no stack of this run"));
                bail!(problem.hint("write --allow-destructive=STACK or --allow-destructive=STACK:RESOURCE"));
            }
        }
        Ok(())
    }

    /// The deletes and replacements that protected stacks may not make.
    pub(super) fn forbidden_damage(&self, reports: &[StackReport]) -> Result<Vec<Problem>> {
        let mut problems = Vec::new();
        for StackReport { stack: id, steps, .. } in reports.iter().filter(|report| report.is_ok()) {
            if !self.is_protected(id)? {
                continue;
            }
            let declared = |name: &str| self.catalog.snapshot(id).ok()?.program.resources.get(name);
            let replaceable =
                |step: &Step| step.op == Op::Replace && declared(&step.name).is_some_and(|it| it.replaceable);
            let allowed =
                |step: &Step| self.options.allow_destructive.iter().any(|it| self.names(it, id, &step.name));
            let damage: Vec<_> = steps
                .iter()
                .filter(|step| step.op.is_destructive() && !replaceable(step) && !allowed(step))
                .collect();
            let (what, allowance) = match damage[..] {
                [] => continue,
                [step] => (format!("{} `{}`", step.op.verb(), step.name), format!("{id}:{}", step.name)),
                _ => (format!("delete or replace {} resources", damage.len()), id.to_string()),
            };
            let problem = Problem::new(format!("this would {what} in a protected environment")).in_stack(id);
            let flag = crate::config::shell_word(&format!("--allow-destructive={allowance}"));
            problems.push(problem.hint(format!("if that is intended, add {flag}")));
        }
        Ok(problems)
    }

    /// Whether `STACK` or `STACK:RESOURCE` covers a resource.
    fn names(&self, text: &str, id: &StackId, resource: &str) -> bool {
        let (stack, named) = text.split_once(':').unwrap_or((text, resource));
        named == resource && Word::parse(stack, &self.catalog.workspace).is_ok_and(|word| word.matches(id))
    }

    pub(super) fn asks_to_replace(&self, request: &str, id: &StackId, resource: &str) -> bool {
        request == resource || (request.contains(':') && self.names(request, id, resource))
    }

    /// The URNs that `--replace` names in a stack.
    pub(super) fn replacements(&self, id: &StackId, state: Option<&State>) -> Result<Vec<String>> {
        let asked =
            |name: &str| self.options.replace.iter().any(|request| self.asks_to_replace(request, id, name));
        Ok(state
            .into_iter()
            .flat_map(State::declared)
            .filter(|it| asked(it.name()))
            .map(|it| it.urn.clone())
            .collect())
    }
}
