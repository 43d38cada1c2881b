//! The order of stacks, inferred from what they read.

use std::collections::{BTreeMap, BTreeSet};

use engine::ReadyQueue;
use petgraph::algo::{astar, kosaraju_scc};
use petgraph::graphmap::DiGraphMap;
use utils::{Problem, StackId};

/// For each stack, the stacks that come before it.
pub type Edges = BTreeMap<StackId, BTreeSet<StackId>>;

/// These stacks and all that `next` leads to from them.
pub fn closure(start: impl IntoIterator<Item = StackId>, next: impl Fn(&StackId) -> Vec<StackId>) -> Edges {
    let (mut edges, mut pending) = (Edges::new(), Vec::from_iter(start));
    while let Some(id) = pending.pop() {
        if let std::collections::btree_map::Entry::Vacant(entry) = edges.entry(id) {
            let reached = next(entry.key());
            pending.extend(entry.insert(reached.into_iter().collect()).iter().cloned());
        }
    }
    edges
}

/// The stacks in waves, each wave after all that it needs and sorted by name. The error is a whole cycle.
pub fn waves(edges: &Edges) -> Result<Vec<Vec<StackId>>, Problem> {
    let known = |id: &&StackId| edges.contains_key(*id);
    let mut queue = ReadyQueue::new(edges.iter().map(|(id, earlier)| (id, earlier.iter().filter(known))));
    let mut waves = Vec::new();
    loop {
        let wave: Vec<_> = std::iter::from_fn(|| queue.pop()).collect();
        if wave.is_empty() {
            let cycle = queue.open().next().and_then(|_| cycles(edges).into_iter().next());
            return cycle.map_or(Ok(waves), Err);
        }
        wave.iter().for_each(|id| queue.finish(id));
        waves.push(wave.into_iter().cloned().collect());
    }
}

/// One cycle from each knot of stacks that read each other.
pub fn cycles(edges: &Edges) -> Vec<Problem> {
    let reads = edges.iter().flat_map(|(id, earlier)| earlier.iter().map(move |other| (id, other)));
    let graph = DiGraphMap::<_, ()>::from_edges(reads);
    let cycle = |knot: Vec<&StackId>| {
        let start = *knot.iter().min()?;
        let next = graph.neighbors(start).filter(|other| knot.contains(other)).min()?;
        let (_, back) = astar(&graph, next, |id| id == start, |_| 1, |_| 0)?;
        let path: Vec<_> = [start].into_iter().chain(back).map(ToString::to_string).collect();
        let problem = Problem::new(format!("stacks read each other in a cycle: {}", path.join(" -> ")));
        Some(problem.hint("move what they share into a stack of its own, which both read"))
    };
    let mut problems: Vec<_> = kosaraju_scc(&graph).into_iter().filter_map(cycle).collect();
    problems.sort_by(|a, b| a.message.cmp(&b.message));
    problems
}

/// For each chosen stack, the nearest chosen ones before it, looking through those that were not chosen.
pub fn among(edges: &Edges, chosen: &BTreeSet<StackId>) -> Result<Edges, Problem> {
    let mut nearest = Edges::new();
    for id in waves(edges)?.into_iter().flatten() {
        let mut found = BTreeSet::new();
        for earlier in edges.get(&id).into_iter().flatten() {
            if chosen.contains(earlier) {
                found.insert(earlier.clone());
            } else {
                found.extend(nearest.get(earlier).into_iter().flatten().cloned());
            }
        }
        nearest.insert(id, found);
    }
    nearest.retain(|id, _| chosen.contains(id));
    Ok(nearest)
}

pub fn reversed(edges: &Edges) -> Edges {
    let mut reversed: Edges = edges.keys().map(|id| (id.clone(), BTreeSet::new())).collect();
    for (id, earlier) in edges {
        for other in earlier {
            reversed.entry(other.clone()).or_default().insert(id.clone());
        }
    }
    reversed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id(layer: usize, index: usize) -> StackId {
        format!("p/l{layer}s{index}-dev").parse().unwrap()
    }

    #[test]
    fn order_holds_through_fully_connected_layers_that_were_not_chosen() {
        let layer = |layer| (0..30).map(move |index| id(layer, index));
        let edges: Edges = (0..10usize)
            .flat_map(|depth| {
                layer(depth).map(move |id| (id, depth.checked_sub(1).into_iter().flat_map(layer).collect()))
            })
            .collect();
        let chosen = layer(0).chain(layer(9)).collect();
        let order = among(&edges, &chosen).unwrap();
        assert_eq!(order.len(), 60);
        assert!(layer(9).all(|last| order[&last] == layer(0).collect()));
        assert_eq!(waves(&order).unwrap().iter().map(Vec::len).collect::<Vec<_>>(), [30, 30]);
    }

    #[test]
    fn a_cycle_is_shown_whole_without_the_stacks_that_only_lead_to_it() {
        let edges = [(0, 1), (1, 2), (2, 3), (3, 1)].map(|(a, b)| (id(0, a), [id(0, b)].into())).into();
        let expected =
            "stacks read each other in a cycle: p/l0s1-dev -> p/l0s2-dev -> p/l0s3-dev -> p/l0s1-dev";
        assert_eq!(waves(&edges).unwrap_err().message, expected);
    }
}
