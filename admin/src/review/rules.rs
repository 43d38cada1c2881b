//! The rules that span stacks. Those about one program run in its project's binary.

use utils::program::Source;
use utils::{Problem, StackId};

use crate::Catalog;
use crate::target::backend_of;

const PROTECTED_READS: &str = "protected-reads-protected";
/// Pulumi cannot follow such a read, so this one has no waiver.
const ONE_BACKEND: &str = "reads-stay-on-one-backend";

/// Every rule that the stack breaks and has no waiver for.
pub fn violations(catalog: &Catalog, id: &StackId) -> Vec<Problem> {
    let workspace = &catalog.workspace;
    let mut problems = catalog.rendered(id).map(|stack| stack.violations.clone()).unwrap_or_default();
    let waived = catalog.snapshot(id).is_ok_and(|snapshot| snapshot.program.waives(PROTECTED_READS, None));
    let backend =
        |id: &StackId| Some(backend_of(&workspace.settings, workspace.environment(id)?).ok()?.address());
    for upstream in catalog.upstreams(id) {
        let source = Source::Stack(upstream.to_string());
        let mut flag = |fault: String, hint: String| {
            let mut problem = Problem::new(fault).in_stack(id).hint(hint);
            problem.location = catalog.origin(id, &source);
            problems.push(problem);
        };
        if workspace.is_protected(id) && !workspace.is_protected(&upstream) && !waived {
            flag(
                format!("it is protected but reads `{upstream}`, which is not (rule `{PROTECTED_READS}`)"),
                format!(
                    "read a protected stack, or give a reason: stack.waive_stack(\"{PROTECTED_READS}\", \"why\")"
                ),
            );
        }
        if backend(id).zip(backend(&upstream)).is_some_and(|(ours, theirs)| ours != theirs) {
            flag(
                format!("it reads `{upstream}`, which is on another backend (rule `{ONE_BACKEND}`)"),
                "put both environments on one backend, or pass the value as config".to_owned(),
            );
        }
    }
    problems
}
