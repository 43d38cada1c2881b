//! What components know offline about a value besides the value: whose it is, and what its owner has promised.
//!
//! A promise travels as an export beside the value's own. So a reader that needs one is refused offline while the
//! owner's code lacks it, and at deploy time until the owner has deployed it.

use serde::de::DeserializeOwned;

use crate::config::from_value;
use crate::problem::caller;
use crate::program::{Expr, Source, Step};
use crate::{Problem, Result, Stack, StackId, ToExpr};

impl Stack {
    /// Notes a fact about a value, for the rest of this stack's code.
    #[doc(hidden)]
    pub fn note_fact(&self, value: impl ToExpr, fact: &str) {
        self.notes().facts.push((value.to_expr(), fact.to_owned()));
    }

    /// The facts that were noted about a value, the latest first.
    #[doc(hidden)]
    pub fn facts_about(&self, value: impl ToExpr) -> Vec<String> {
        let value = value.to_expr();
        let notes = self.notes();
        notes.facts.iter().rev().filter(|(about, _)| *about == value).map(|(_, fact)| fact.clone()).collect()
    }

    /// Promises something of a value. An export `NAME` of it brings the export `NAME.PROMISE` along.
    #[doc(hidden)]
    pub fn promise(&self, value: impl ToExpr, promise: &str) {
        self.notes().promises.push((value.to_expr(), promise.to_owned()));
    }

    /// Refuses the stack with `problem` unless the stack that the value comes from has promised this of it.
    #[doc(hidden)]
    pub fn require_promise(&self, value: impl ToExpr, promise: &str, problem: Problem) {
        let value = value.to_expr();
        if let Some((upstream, export)) = self.export_behind(&value) {
            let export = format!("{export}.{promise}");
            let mut notes = self.notes();
            notes.reads.entry(upstream.to_string()).or_default().exports.insert(export.clone());
            notes.if_not_exported.entry(upstream.to_string()).or_default().entry(export).or_insert(problem);
        } else if !self.notes().promises.contains(&(value, promise.to_owned())) {
            self.report(problem);
        }
    }

    /// The stack of this workspace, and its export, that a value is.
    #[doc(hidden)]
    pub fn export_behind(&self, value: &Expr) -> Option<(StackId, String)> {
        let Expr::Ref(reference) = value else { return None };
        let (Source::Stack(stack), [Step::Key(export)]) = (&reference.source, reference.path.as_slice())
        else {
            return None;
        };
        if self.notes().reads.get(stack).is_none_or(|read| read.foreign) {
            return None;
        }
        Some((stack.parse().ok()?, export.clone()))
    }

    /// A plain config value of another stack of the workspace, by its whole key. `None` if it is not set, or is not
    /// a `T`. It is an error if that stack's layers cannot be read.
    #[doc(hidden)]
    pub fn config_of<T: DeserializeOwned>(&self, other: &StackId, key: &str) -> Result<Option<T>> {
        Ok(self.context.neighbours.value(other, key)?.and_then(|value| from_value(&value).ok()))
    }

    /// Places a problem at the line of the project that led to a resource, however deep in components that is.
    #[doc(hidden)]
    #[track_caller]
    pub fn at_line_of(&self, resource: &str, problem: Problem) -> Problem {
        let notes = self.notes();
        let line = |name: &str| notes.origins.get(&Source::Resource(name.to_owned())).cloned();
        let lines: Vec<_> = self.program.lineage(resource).filter_map(line).collect();
        let line = lines.iter().find(|line| line.starts_with("projects/")).or(lines.last());
        problem.at(line.cloned().unwrap_or(caller()))
    }

    pub(super) fn export_promises(&mut self) {
        for (value, promise) in &self.notes.get_mut().promises {
            let exports = self.program.exports.iter().filter(|(_, exported)| *exported == value);
            for name in exports.map(|(name, _)| format!("{name}.{promise}")).collect::<Vec<_>>() {
                self.program.exports.entry(name).or_insert(Expr::Bool(true));
            }
        }
    }
}
