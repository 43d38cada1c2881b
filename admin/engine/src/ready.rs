//! Work that waits for other work, handed out as it becomes ready.

use std::collections::BTreeSet;

use petgraph::Direction::Incoming;
use petgraph::graphmap::{DiGraphMap, NodeTrait};
use petgraph::visit::{Dfs, Walker};

pub struct ReadyQueue<N: NodeTrait> {
    /// The work that has not ended, with an edge to each piece that waits for it.
    open: DiGraphMap<N, ()>,
    ready: BTreeSet<N>,
}

impl<N: NodeTrait> ReadyQueue<N> {
    /// Takes each piece of work with those that must finish first.
    pub fn new(work: impl IntoIterator<Item = (N, impl IntoIterator<Item = N>)>) -> Self {
        let mut open = DiGraphMap::new();
        for (node, earlier) in work {
            open.add_node(node);
            open.extend(earlier.into_iter().map(|before| (before, node)));
        }
        let mut queue = Self { open, ready: BTreeSet::new() };
        queue.release(queue.open.nodes().collect());
        queue
    }

    /// The least piece that waits for nothing. Each is given once.
    pub fn pop(&mut self) -> Option<N> {
        self.ready.pop_first()
    }

    pub fn finish(&mut self, node: N) {
        let followers = self.open.neighbors(node).collect();
        self.open.remove_node(node);
        self.release(followers);
    }

    /// Ends a piece that failed, and returns those that can now never start.
    pub fn abandon(&mut self, node: N) -> Vec<N> {
        let reached: Vec<_> = Dfs::new(&self.open, node).iter(&self.open).collect();
        reached.iter().for_each(|node| _ = self.open.remove_node(*node));
        reached.into_iter().filter(|other| *other != node).collect()
    }

    /// What has not ended.
    pub fn open(&self) -> impl Iterator<Item = N> {
        self.open.nodes()
    }

    fn release(&mut self, nodes: Vec<N>) {
        let is_free = |node: &N| self.open.neighbors_directed(*node, Incoming).next().is_none();
        self.ready.extend(nodes.into_iter().filter(is_free));
    }
}
