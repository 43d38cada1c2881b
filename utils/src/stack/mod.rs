//! The stack that a project's functions fill in.

mod config;
mod exports;
mod files;
mod providers;
mod resources;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

pub use exports::{Exports, Outputs, export_name};
pub(crate) use resources::two_pins;

use crate::config::Values;
use crate::options::Inherited;
use crate::program::{Program, Source, Step, Waiver};
use crate::{Package, Problem, ResourceRef, StackId};

/// One stack while it is being described.
///
/// Nothing here talks to Pulumi or a cloud. Mistakes are collected, each with its Rust line, and reported
/// together before anything runs.
#[derive(Debug)]
pub struct Stack {
    pub(crate) context: Context,
    pub(crate) program: Program,
    pub(crate) packages: Vec<Package>,
    pub(crate) mistakes: Vec<Problem>,
    /// The Rust line that declared each resource, call, read and secret.
    pub(crate) origins: BTreeMap<Source, String>,
    pub(crate) keys_read: BTreeSet<String>,
    pub(crate) example_usages: BTreeMap<String, String>,
    /// Whether a missing config value was stood in for, which makes later mistakes doubtful.
    pub(crate) guessing: bool,
    inherited: BTreeMap<String, Inherited>,
    scope: Option<String>,
}

/// What a stack is given.
#[derive(Debug, Clone)]
pub(crate) struct Context {
    pub(crate) id: StackId,
    /// `<project>-<resource>`, or its override.
    pub(crate) prefix: String,
    pub(crate) renamed_from: Option<StackId>,
    pub(crate) protected: bool,
    pub(crate) config: Values,
    pub(crate) project_dir: PathBuf,
}

impl Stack {
    pub(crate) fn new(context: Context) -> Self {
        Self {
            context,
            program: Program::default(),
            packages: Vec::new(),
            mistakes: Vec::new(),
            origins: BTreeMap::new(),
            keys_read: BTreeSet::new(),
            example_usages: BTreeMap::new(),
            guessing: false,
            inherited: BTreeMap::new(),
            scope: None,
        }
    }

    /// `<project>-<resource>-<env>`, the usual stem for the names of its resources. A renamed stack keeps the one
    /// that it had.
    pub fn id(&self) -> String {
        format!("{}-{}", self.context.prefix, self.env())
    }

    /// The project's name.
    pub fn project(&self) -> &str {
        self.context.id.project()
    }

    /// The stack's name less its environment.
    pub fn resource(&self) -> &str {
        self.context.id.name().resource()
    }

    /// The environment's name.
    pub fn env(&self) -> &str {
        self.context.id.env()
    }

    /// Whether the environment is `protected`.
    pub fn is_protected(&self) -> bool {
        self.context.protected
    }

    /// Records a mistake and carries on, so that it is reported with the others. The stack will not deploy.
    #[track_caller]
    pub fn report(&mut self, mut problem: Problem) {
        if !self.guessing {
            problem.location.get_or_insert(crate::problem::caller());
            self.mistakes.push(problem);
        }
    }

    /// Excuses a resource, or a component's children, from a rule. The reason shows in the snapshot.
    #[track_caller]
    pub fn waive(&mut self, rule: &str, resource: impl AsRef<ResourceRef>, reason: &str) {
        self.add_waiver(rule, Some(resource.as_ref().0.clone()), reason);
    }

    /// Excuses the whole stack from a rule. The reason shows in the snapshot.
    #[track_caller]
    pub fn waive_stack(&mut self, rule: &str, reason: &str) {
        self.add_waiver(rule, None, reason);
    }

    #[track_caller]
    fn add_waiver(&mut self, rule: &str, resource: Option<String>, reason: &str) {
        if reason.trim().is_empty() {
            let problem = Problem::new(format!("the waiver of `{rule}` has no reason"));
            self.report(problem.hint("say why the exception is right; reviewers read it in the snapshot"));
        }
        self.program.waivers.push(Waiver { rule: rule.to_owned(), resource, reason: reason.to_owned() });
    }

    /// Takes a whole program in its stored form, as the test fixture does.
    #[doc(hidden)]
    pub fn load(&mut self, program: Program, packages: &[Package]) {
        self.program = program;
        self.packages = packages.to_vec();
    }

    /// Completes the program, once the stack's function has returned.
    pub(crate) fn finish(&mut self) {
        self.note_used_exports();
        if let Some(former) = &self.context.renamed_from {
            self.program.renamed_from = Some(former.clone());
        }
        self.program.format = self.program.oldest_format();
    }

    /// Lists the exports that the program uses, so that only those count as read.
    fn note_used_exports(&mut self) {
        let references = self.program.references().into_iter();
        let used: Vec<_> = references
            .filter_map(|reference| match (&reference.source, reference.path.first()) {
                (Source::Stack(stack), Some(Step::Key(export))) => Some((stack.clone(), export.clone())),
                _ => None,
            })
            .collect();
        for (stack, export) in used {
            self.program.reads.entry(stack).or_default().exports.insert(export);
        }
    }
}
