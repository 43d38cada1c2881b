//! Whether the code was reviewed, and the command's flags fit it.

use anyhow::Result;
use utils::{Problem, StackId};

use crate::Plan;
use crate::run::Session;

impl Session<'_> {
    /// A `--set` or `--replace` that no stack of the plan takes.
    pub(super) fn unknown_requests(&self, plan: &Plan) -> Result<Vec<Problem>> {
        let (mut params, mut resources) = (Vec::new(), Vec::new());
        for id in plan.ids() {
            params.extend(&self.catalog.snapshot(id)?.program.params);
            if let Some(state) = self.deployed(id)?.filter(|_| !self.options.replace.is_empty()) {
                resources.extend(state.declared().map(|resource| (id, resource.name().to_owned())));
            }
        }
        let mut problems = Vec::new();
        for name in self.options.params.keys().filter(|name| !params.contains(name)) {
            let problem = Problem::new(format!("no selected stack has a parameter `{name}`"));
            problems.push(problem.suggest(name, &params, "a stack declares one with `stack.param(…)`"));
        }
        for request in &self.options.replace {
            let found: Vec<_> =
                resources.iter().filter(|(id, name)| self.asks_to_replace(request, id, name)).collect();
            match found[..] {
                [] => {
                    let problem =
                        Problem::new(format!("no selected stack has a deployed resource `{request}`"));
                    let names = resources.iter().map(|(_, name)| name);
                    problems.push(problem.suggest(
                        request,
                        names,
                        "use its name as `cargo xtask show STACK` gives it",
                    ));
                }
                [(first, name), (second, _), ..] if first != second && name == request => {
                    let problem =
                        Problem::new(format!("both `{first}` and `{second}` have a resource `{name}`"));
                    problems.push(problem.hint(format!("name the stack too: --replace {first}:{name}")));
                }
                _ => {}
            }
        }
        Ok(problems)
    }

    pub(super) fn unreviewed(&self, id: &StackId) -> Result<Option<Problem>> {
        Ok((self.is_protected(id)? && !self.catalog.equals_its_snapshot(id)).then(|| {
            Problem::new(
                "it differs from its snapshot, and a protected environment deploys only what was reviewed",
            )
            .in_stack(id)
            .hint("accept the change with `cargo xtask snapshot`, and have it reviewed")
        }))
    }
}
