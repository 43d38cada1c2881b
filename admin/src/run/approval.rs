//! What the user agreed to, and what a protected environment allows.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use engine::{Op, State, Step};
use utils::internal::PropertyPath;
use utils::{Problem, Problems, StackId};

use super::{Session, StackReport};
use crate::Plan;
use crate::report::text::shell_word;
use crate::select::Word;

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
            let shown = |path: &PropertyPath| seen.properties.iter().any(|it| it.path.overlaps(path));
            match (seen.op, step.op) {
                (Op::Update, Op::Update) => step.properties.iter().all(|change| shown(&change.path)),
                (Op::Replace, Op::Update) => true,
                (seen, now) => seen == now,
            }
        };
        steps.iter().filter(|step| (self.is_exact() || step.op.is_destructive()) && !covered(step)).collect()
    }
}

impl Session<'_> {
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
            let flag = shell_word(format!("--allow-destructive={allowance}"));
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
