//! A plan: which stacks a command covers, why, and in what order.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use utils::{Problem, StackId};

use crate::Catalog;
use crate::planner::graph::{self, Edges};
use crate::report::text::quoted;

/// Stacks, each with the reason that it was chosen.
pub type Chosen = BTreeMap<StackId, String>;

/// Stacks in an order that they can run in. It never changes once it is made.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Plan {
    stacks: Vec<Planned>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Planned {
    pub stack: StackId,
    pub reason: String,
    /// The stacks of the plan that must end first.
    pub after: BTreeSet<StackId>,
    /// Stacks of one wave can run at once. The first is 0.
    pub wave: usize,
}

impl Plan {
    /// Upstreams first, also through stacks that were not chosen.
    pub fn new(catalog: &Catalog, chosen: &Chosen) -> Result<Self, Problem> {
        let edges = graph::closure(chosen.keys().cloned(), |id| catalog.upstreams(id));
        Self::with_edges(chosen, graph::among(&edges, &chosen.keys().cloned().collect())?)
    }

    /// `edges` has exactly the chosen stacks.
    pub(crate) fn with_edges(chosen: &Chosen, mut edges: Edges) -> Result<Self, Problem> {
        let mut stacks = Vec::new();
        for (wave, ids) in graph::waves(&edges)?.into_iter().enumerate() {
            stacks.extend(ids.into_iter().map(|stack| Planned {
                reason: chosen.get(&stack).cloned().unwrap_or_default(),
                after: edges.remove(&stack).unwrap_or_default(),
                stack,
                wave,
            }));
        }
        Ok(Self { stacks })
    }

    pub fn stacks(&self) -> &[Planned] {
        &self.stacks
    }

    pub fn ids(&self) -> impl Iterator<Item = &StackId> + Clone {
        self.stacks.iter().map(|planned| &planned.stack)
    }

    pub fn chosen(&self) -> Chosen {
        self.stacks.iter().map(|planned| (planned.stack.clone(), planned.reason.clone())).collect()
    }
}

/// The one stack that a word chose.
pub fn only(word: &str, chosen: Chosen) -> Result<StackId, Problem> {
    let ids = Vec::from_iter(chosen.into_keys());
    let ambiguous = |ids| Problem::new(format!("`{word}` matches {}", quoted(ids))).hint("name one stack");
    <[_; 1]>::try_from(ids).map(|[id]| id).map_err(ambiguous)
}
