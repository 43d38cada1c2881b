//! A graph of resources, and the stack that each is in when the graph is cut into several.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

pub const STACKS: [&str; 4] = ["a-dev", "b-dev", "c-dev", "d-dev"];

pub type Stack = &'static str;
/// A node's identity, which outlasts its renames and moves. Each of its names begins with `n<key>`.
pub type Key = usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tie {
    /// The cloud refuses to delete the target.
    Uses,
    /// The cloud deletes this node along with the target.
    AttachedTo,
    /// The node has the target's id in an input, and the cloud does not care.
    Mentions,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Link {
    pub tie: Tie,
    pub target: Key,
    /// A third stack that passes the id on.
    pub through: Option<Stack>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Node {
    pub stack: Stack,
    pub moved_from: Option<Stack>,
    /// The suffix of its logical name, and those that it has had at other times.
    pub label: u32,
    pub other_labels: BTreeSet<u32>,
    /// The suffix of its explicit name in the cloud. Without one, the provider names it.
    pub name: Option<u32>,
    /// A change replaces the node, and deletes it first if it keeps an explicit name.
    pub zone: u32,
    /// A change updates the node.
    pub value: u32,
    pub links: Vec<Link>,
}

impl Node {
    pub fn targets(&self, tie: Tie) -> Vec<Key> {
        self.links.iter().filter(|link| link.tie == tie).map(|link| link.target).collect()
    }

    pub fn is_attachment(&self) -> bool {
        !self.targets(Tie::AttachedTo).is_empty()
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Graph {
    pub nodes: BTreeMap<Key, Node>,
}

impl Graph {
    /// The stacks that a link's id goes through, from the target's stack to the holder's.
    pub fn route(&self, holder: &Node, link: &Link) -> Vec<Stack> {
        let (first, last) = (self.nodes[&link.target].stack, holder.stack);
        match link.through {
            _ if first == last => vec![first],
            Some(middle) if middle != first && middle != last => vec![first, middle, last],
            _ => vec![first, last],
        }
    }

    /// Whether neither the resources nor the stacks depend on each other in a circle.
    pub fn has_an_order(&self) -> bool {
        let (mut between_nodes, mut between_stacks) = (Vec::new(), Vec::new());
        for (key, node) in &self.nodes {
            for link in &node.links {
                between_nodes.push((link.target, *key));
                between_stacks.extend(self.route(node, link).windows(2).map(|pair| (pair[0], pair[1])));
            }
        }
        is_acyclic(between_nodes) && is_acyclic(between_stacks)
    }

    pub fn is_used(&self, key: Key) -> bool {
        self.nodes.values().any(|node| node.targets(Tie::Uses).contains(&key))
    }
}

/// Drops the edges that nothing leads to, until none is left or all that are left lie behind a circle.
fn is_acyclic<T: Copy + PartialEq>(mut edges: Vec<(T, T)>) -> bool {
    loop {
        let ends: Vec<T> = edges.iter().map(|(_, end)| *end).collect();
        edges.retain(|(start, _)| ends.contains(start));
        if edges.len() == ends.len() {
            return edges.is_empty();
        }
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (key, node) in &self.nodes {
            let Node { stack, label, name, zone, value, .. } = node;
            write!(f, "  n{key}-{label} in {stack}: name {name:?}, zone {zone}, value {value}")?;
            if let Some(source) = node.moved_from {
                write!(f, ", moved from {source}")?;
            }
            for link in &node.links {
                write!(f, ", {:?} n{} ({})", link.tie, link.target, self.route(node, link).join(" > "))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
