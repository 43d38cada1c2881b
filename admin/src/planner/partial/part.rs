//! What a partial deploy of one stack covers, and the reasons to refuse it.

use std::collections::{BTreeMap, BTreeSet};

use engine::origins::{Origins, Usage};
use engine::removal::Targets;
use engine::state::StateResource;
use engine::{Op, Revival, State, Status, Step, urn};
use utils::program::Program;
use utils::{Problem, StackId};

use super::behind::left_behind;
use super::choosing::{Entries, Stuck, maybe_renamed, running};
use super::layout::Layout;
use super::naming::is_partial;
use super::reduced::{self, Reversal};
use super::targets::targets;
use crate::planner::facts::{Facts, Stack};
use crate::report::text::{code, quoted, shell_word};

#[derive(Clone)]
pub(crate) struct Part {
    /// It runs in place of the stack's own.
    pub program: Program,
    pub targets: Targets,
    /// The cloud resources of the state that stay as they are.
    pub untouched: Origins,
    /// The resources of the program that keep their own code.
    running: BTreeSet<String>,
    /// The names of all the others, in the program or in the state.
    left_out: BTreeSet<String>,
    /// The old copies and the dropped resources that it deletes.
    doomed: Vec<StateResource>,
    stuck: Vec<Stuck>,
    /// The chosen resources that may be skipped ones under new names, each with the deployed name.
    maybe_renamed: BTreeMap<String, String>,
    /// The resources that the part waits for and that would miss a parameter's new value.
    behind: Vec<String>,
    reversals: Vec<Reversal>,
    stack: StackId,
}

impl Part {
    /// `None` if the stack is deployed whole.
    pub fn of(facts: &Facts, stack: &Stack, state: Option<&State>) -> Option<Self> {
        if stack.is_foreign() || !is_partial(facts, stack, state) {
            return None;
        }
        let nothing = State::default();
        let layout = Layout::new(stack, state.unwrap_or(&nothing));
        let maybe_renamed = maybe_renamed(facts, &layout);
        let (running, stuck) = running(facts, &layout, &maybe_renamed);
        let mut program = reduced::program(&layout, &running);
        let reversals = reduced::keep_dependencies(&layout, &running, &mut program);
        let entries = Entries::sort(facts, &layout, &running);
        let targets = targets(facts, &layout, &running, &entries);
        let behind = left_behind(facts, &layout, &running);

        let declared = layout.program.resources.iter().filter(|(_, resource)| !resource.component);
        let mut left_out: BTreeSet<_> = declared.map(|(name, _)| name.clone()).collect();
        left_out.extend(entries.untouched.iter().filter(|it| !it.delete).map(|it| it.name().to_owned()));
        left_out.retain(|name| !running.contains(name.as_str()));
        // After a bail, nothing shows which of a component's children its provider has dropped, so all of them stay.
        let built = entries.built.iter().filter(|_| targets.bails);
        Some(Self {
            program,
            untouched: entries.untouched.iter().chain(built).map(|entry| entry.origin()).collect(),
            targets,
            running: running.into_iter().map(str::to_owned).collect(),
            left_out,
            doomed: entries.doomed.into_iter().cloned().collect(),
            stuck,
            maybe_renamed,
            behind,
            reversals,
            stack: stack.id.clone(),
        })
    }

    pub fn leaves_out(&self, name: &str) -> bool {
        self.left_out.contains(name)
    }

    /// The reasons not to deploy this part at all.
    pub fn refusals(&self, facts: &Facts, state: Option<&State>) -> Vec<Problem> {
        let mut problems = Vec::new();
        for Stuck { name, missing, .. } in self.stuck.iter().filter(|stuck| stuck.is_refused) {
            let fault =
                format!("{} needs {}, which is left out and does not exist yet", code(name), code(missing));
            problems.push(Problem::new(fault).hint(how_to_include(facts, &[missing.as_str()])));
        }
        if !self.behind.is_empty() {
            let names: Vec<&str> = self.behind.iter().map(String::as_str).collect();
            let fault = format!(
                "a parameter has changed since the last whole deploy, and this part waits for {} to take it first",
                quoted(&names)
            );
            let (include, words) = (how_to_include(facts, &names), flag_for_each("--skip", &names));
            problems.push(
                Problem::new(fault).hint(format!("{include}, or {words} to leave that out on purpose")),
            );
        }
        for Reversal { left_out, dependency } in &self.reversals {
            let (name, dependency) = (code(left_out), code(dependency));
            let fault = format!("{name} is left out and still depends on {dependency}, which now needs it");
            problems.push(Problem::new(fault).hint(how_to_include(facts, &[left_out.as_str()])));
        }
        for urn in facts.replacements(&self.stack, state) {
            let name = urn::name(&urn);
            if self.leaves_out(name) {
                let fault = format!("--replace names {}, which is left out", code(name));
                problems.push(Problem::new(fault).hint(how_to_include(facts, &[name])));
            }
        }
        if state.is_some_and(|state| state.status() == Status::Moved) {
            problems.push(Self::refusal_to_move());
        }
        problems.into_iter().map(|problem| problem.in_stack(&self.stack)).collect()
    }

    pub fn refusal_to_move() -> Problem {
        Problem::new("it takes part in a move, which only a whole deploy can finish")
            .hint("deploy it once without --target and --skip")
    }

    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for (name, deployed) in &self.maybe_renamed {
            let (stack, name, deployed) = (&self.stack, code(name), code(deployed));
            warnings.push(format!(
                "{stack}: {name} is skipped too, because it may be {deployed} under a new name"
            ));
        }
        for Stuck { name, missing, .. } in &self.stuck {
            let (stack, name, missing) = (&self.stack, code(name), code(missing));
            warnings.push(format!(
                "{stack}: {name} is skipped too, because it needs {missing}, which does not exist yet"
            ));
        }
        warnings.push(format!(
            "this is only a part of {}, which will not be current until it is deployed whole",
            self.stack
        ));
        warnings
    }

    /// Refuses steps on what is left out. To replace a resource that it must delete first, the engine also replaces
    /// those that depend on it, whether or not they are targets.
    pub fn check_steps(&self, facts: &Facts, steps: &[Step]) -> Option<Problem> {
        let beyond: Vec<_> =
            steps.iter().map(|step| step.name.as_str()).filter(|it| self.leaves_out(it)).collect();
        if beyond.is_empty() {
            return None;
        }
        let fault = format!("this part cannot be deployed without changing {}", quoted(&beyond));
        Some(Problem::new(fault).in_stack(&self.stack).hint(how_to_include(facts, &beyond)))
    }

    /// Refuses to delete a resource before it is replaced, if one that is left out uses it. Such a delete cannot wait,
    /// and this deploy would not give the user the new resource.
    pub fn check_early_deletes(
        &self,
        facts: &Facts,
        state: &State,
        usage: &Usage,
        steps: &[Step],
    ) -> Option<Problem> {
        let is_deleted_first = |it: &&StateResource| {
            !it.retain_on_delete && steps.iter().any(|step| step.deletes_first && step.deletes(it))
        };
        let (mut deleted, mut users) = (BTreeSet::new(), BTreeSet::new());
        for resource in state.owned().filter(is_deleted_first) {
            for user in state.owned().filter(|it| self.leaves_out(it.name())) {
                if usage.uses.get(&user.origin()).is_some_and(|used| used.contains(&resource.origin())) {
                    deleted.insert(resource.name());
                    users.insert(user.name());
                }
            }
        }
        if users.is_empty() {
            return None;
        }
        let fault = format!(
            "it deletes {} before replacing it, which breaks {} outside this part",
            quoted(&deleted),
            quoted(&users)
        );
        Some(Problem::new(fault).in_stack(&self.stack).hint(how_to_include(facts, &Vec::from_iter(users))))
    }

    /// The deletes that a preview has not shown, because it bailed before the engine came to them.
    pub fn deletes_after_a_bail(&self, revivals: &[Revival]) -> Vec<Step> {
        if !self.targets.bails {
            return Vec::new();
        }
        let comes_back =
            |entry: &StateResource| revivals.iter().any(|revival| revival.copy == entry.origin());
        self.doomed
            .iter()
            .filter(|entry| !comes_back(entry))
            .map(|entry| Step::on(Op::Delete, entry))
            .collect()
    }

    /// Whether the resource keeps its own code, or was made by the provider of a component that does.
    pub fn updates(&self, resource: &StateResource) -> bool {
        self.running.contains(resource.name()) || !self.untouched.contains(&resource.origin())
    }
}

fn how_to_include(facts: &Facts, names: &[&str]) -> String {
    if facts.request.scope.targets.is_empty() {
        return "skip less, or also skip the resource that forces this".to_owned();
    }
    format!("add {}", flag_for_each("--target", names))
}

fn flag_for_each(flag: &str, names: &[&str]) -> String {
    names.iter().map(|name| format!("{flag} {}", shell_word(name))).collect::<Vec<_>>().join(" ")
}
