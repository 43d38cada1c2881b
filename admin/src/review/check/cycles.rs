//! Every knot of stacks that read each other.

use std::collections::BTreeSet;

use utils::{Problem, StackId};

use crate::planner::graph::{self, Edges};

/// One cycle from each strongly connected group, by Kosaraju's two searches.
pub(super) fn find(edges: &Edges) -> Vec<Problem> {
    let (mut seen, mut finished) = (BTreeSet::new(), Vec::new());
    let mut pending: Vec<_> = edges.keys().map(|id| (id, false)).collect();
    while let Some((id, done)) = pending.pop() {
        if done {
            finished.push(id);
        } else if seen.insert(id) {
            pending.push((id, true));
            pending.extend(edges.get(id).into_iter().flatten().map(|next| (next, false)));
        }
    }

    let readers = graph::reversed(edges);
    let mut problems = Vec::new();
    for start in finished.into_iter().rev() {
        let (mut group, mut pending) = (Edges::new(), Vec::<&StackId>::from([start]));
        while let Some(id) = pending.pop() {
            if seen.remove(id) {
                group.insert(id.clone(), edges.get(id).cloned().unwrap_or_default());
                pending.extend(readers.get(id).into_iter().flatten());
            }
        }
        problems.extend(graph::waves(&group).err());
    }
    problems.sort_by(|a, b| a.message.cmp(&b.message));
    problems
}
