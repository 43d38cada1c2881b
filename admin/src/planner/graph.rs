//! The order of stacks, inferred from what they read.

use std::collections::{BTreeMap, BTreeSet};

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
    let mut later = BTreeMap::<_, Vec<_>>::new();
    let mut waiting = BTreeMap::new();
    for (id, earlier) in edges {
        let earlier: Vec<_> = earlier.iter().filter(|other| edges.contains_key(*other)).collect();
        waiting.insert(id, earlier.len());
        earlier.into_iter().for_each(|other| later.entry(other).or_default().push(id));
    }
    let mut waves = Vec::new();
    let mut wave: Vec<_> = waiting.iter().filter(|(_, count)| **count == 0).map(|(id, _)| *id).collect();
    while !wave.is_empty() {
        let mut next = Vec::new();
        for id in &wave {
            waiting.remove(id);
            for reader in later.get(id).into_iter().flatten() {
                let count = waiting.entry(reader).and_modify(|count| *count -= 1).or_default();
                next.extend((*count == 0).then_some(*reader));
            }
        }
        next.sort();
        waves.push(std::mem::replace(&mut wave, next).into_iter().cloned().collect());
    }
    if waiting.is_empty() { Ok(waves) } else { Err(cycle(edges, &waiting.into_keys().collect())) }
}

/// Every stuck stack waits for another stuck one, so following them must come round.
fn cycle(edges: &Edges, stuck: &BTreeSet<&StackId>) -> Problem {
    let mut path: Vec<&StackId> = Vec::new();
    let mut next = stuck.first().copied();
    while let Some(id) = next {
        if let Some(start) = path.iter().position(|seen| *seen == id) {
            path.drain(..start);
            path.push(id);
            break;
        }
        path.push(id);
        next = edges.get(id).and_then(|earlier| earlier.iter().find(|other| stuck.contains(other)));
    }
    let path: Vec<_> = path.iter().map(ToString::to_string).collect();
    Problem::new(format!("stacks read each other in a cycle: {}", path.join(" -> ")))
        .hint("move what they share into a stack of its own, which both read")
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
