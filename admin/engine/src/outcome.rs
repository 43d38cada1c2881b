//! Adding up an operation's events.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Event, Op, Properties, Severity, Step};

const NOT_SEEN: &str = "none were seen";

/// How a program ended, if it ran to its end.
pub(crate) struct Ended {
    pub(crate) exports: Properties,
    pub(crate) waits: bool,
}

/// How an operation ended.
#[derive(Debug, Default)]
pub struct Outcome {
    /// What was done, or in a preview would be: one step a resource, the most damaging first.
    pub steps: Vec<Step>,
    /// The engine's error messages. It succeeded if there are none.
    pub errors: Vec<String>,
    /// The exports, if the program ran to its end.
    pub exports: Option<Properties>,
    /// Whether the deletes were left for a later update.
    pub waits: bool,
    /// Imports that would go on to change the live resource.
    pub mismatched_imports: Vec<Step>,
}

impl Outcome {
    /// Whether it was stopped before a step that its plan did not have.
    pub fn left_its_plan(&self) -> bool {
        self.errors
            .iter()
            .any(|error| error.contains("violates plan") || error.contains("not allowed by the plan"))
    }

    /// Whether the backend stopped taking the state, which then lacks the last step and keeps its lock.
    pub fn lost_its_backend(&self) -> bool {
        self.errors.iter().any(|error| error.contains("failed to save snapshot"))
    }

    /// Whether it failed only because a planned step turned out not to be needed.
    pub fn did_less_than_planned(&self) -> bool {
        !self.errors.is_empty() && self.errors.iter().all(|error| error.contains(NOT_SEEN))
    }
}

#[derive(Default)]
pub(crate) struct Tally {
    /// A preview's steps count when they begin, and an update's when they end.
    preview: bool,
    /// By URN, and for an old copy by its id too.
    steps: BTreeMap<(String, String), Step>,
    /// The URN and id of each resource that this operation has replaced so far.
    replaced: BTreeSet<(String, String)>,
    errors: Vec<String>,
    mismatched_imports: Vec<Step>,
    /// The names of imports that an older engine would refuse. In a preview it only warns of them.
    doomed_imports: Vec<String>,
    pub(crate) ended: bool,
    pub(crate) misread: bool,
}

impl Tally {
    pub(crate) fn new(preview: bool) -> Self {
        Self { preview, ..Self::default() }
    }

    /// Deleting an old copy is part of a replacement only if this operation made that. Otherwise it is a delete.
    pub(crate) fn relate(&mut self, event: &mut Event) {
        let (Event::Began(step) | Event::Ended(step) | Event::Failed(step)) = event else { return };
        if step.old_copy && self.replaced.contains(&(step.urn.clone(), step.id.clone())) {
            step.old_copy = false;
        } else if step.old_copy {
            (step.op, step.properties) = (Op::Delete, Vec::new());
        } else if step.op == Op::Replace {
            self.replaced.extend(
                [&step.urn].into_iter().chain(&step.former_urn).map(|urn| (urn.clone(), step.id.clone())),
            );
        }
    }

    pub(crate) fn count(&mut self, event: &Event) {
        match event {
            Event::Began(step) if self.preview => self.add(step),
            Event::Ended(step) if !self.preview => self.add(step),
            Event::Ended(step) if step.op == Op::Import && self.doomed_imports.contains(&step.name) => {
                self.mismatched_imports.push(step.clone());
            }
            // Only now does the engine know the resource's own id.
            Event::Ended(step) if step.op == Op::Import => {
                self.steps
                    .entry((step.urn.clone(), String::new()))
                    .and_modify(|known| known.id.clone_from(&step.id));
            }
            Event::Said(Severity::Warning, text) => {
                let doomed = text.split_once(": inputs to import do not match");
                self.doomed_imports.extend(doomed.map(|(name, _)| name.to_owned()));
            }
            // The engine's closing line adds nothing to the errors before it.
            Event::Said(Severity::Error, text)
                if ["update failed", "preview failed"].contains(&text.as_str()) => {}
            Event::Said(Severity::Error, text) if !self.errors.contains(text) => {
                self.errors.push(text.clone())
            }
            _ => {}
        }
    }

    /// A replacement is three steps to the engine and one to us.
    fn add(&mut self, step: &Step) {
        let copy = if step.old_copy { step.id.clone() } else { String::new() };
        let known = self.steps.entry((step.urn.clone(), copy)).or_insert_with(|| step.clone());
        if known.op == Op::Import && step.op != Op::Import {
            self.mismatched_imports.push(step.clone());
        }
        if step.op < known.op
            || (step.op == known.op && known.properties.iter().all(|change| change.new.is_none()))
        {
            *known = Step { deletes_first: known.deletes_first || step.deletes_first, ..step.clone() };
        }
    }

    /// `last_words` is the error for a failure that no event explains.
    pub(crate) fn finish(self, ended: Option<Ended>, succeeded: bool, last_words: String) -> Outcome {
        let Self { steps, mut errors, mismatched_imports, .. } = self;
        // The engine deletes the old half of a renamed replacement under its former URN.
        let renamed: BTreeSet<_> = steps.values().filter_map(|step| step.former_urn.clone()).collect();
        let is_old_half = |step: &Step| step.op == Op::Replace && renamed.contains(&step.urn);
        let (old_halves, mut steps): (Vec<_>, Vec<_>) = steps.into_values().partition(is_old_half);
        for step in &mut steps {
            step.deletes_first |=
                old_halves.iter().any(|old| old.deletes_first && step.former_urn.as_ref() == Some(&old.urn));
        }
        // Once a step has failed, the rest of a plan is bound to be missing.
        if errors.iter().any(|error| !error.contains(NOT_SEEN)) {
            errors.retain(|error| !error.contains(NOT_SEEN));
        }
        // The engine counts an update that ends before its deletes as failed, and gives no reason.
        let waits = ended.as_ref().is_some_and(|ended| ended.waits);
        let succeeded = succeeded || (waits && errors.is_empty());
        steps.sort_by(|a, b| (a.op, &a.name).cmp(&(b.op, &b.name)));
        if self.misread && self.preview {
            // It could have been a delete, which would then be missing from what the user confirms.
            errors.push("the engine sent an event that this microstack cannot read; upgrade it".to_owned());
        } else if succeeded && self.ended {
            errors.clear();
        } else if errors.is_empty() {
            // With no events, an empty list of steps would pass for "no changes".
            errors.push(last_words);
        }
        Outcome { steps, errors, exports: ended.map(|ended| ended.exports), waits, mismatched_imports }
    }
}
