//! Random edits of a graph.

use fastrand::Rng;

use super::graph::{Graph, Key, Link, Node, STACKS, Stack, Tie};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    Add,
    Remove,
    Update,
    ReplaceCreatingFirst,
    ReplaceDeletingFirst,
    Repoint,
    RenameInTheCloud,
    RenameInTheCode,
    Move,
    TurnAReadAround,
    /// It undoes the commit before, and so is a commit of its own.
    Revert,
}

impl Edit {
    pub const ALL: [Self; 10] = [
        Self::Add,
        Self::Remove,
        Self::Update,
        Self::ReplaceCreatingFirst,
        Self::ReplaceDeletingFirst,
        Self::Repoint,
        Self::RenameInTheCloud,
        Self::RenameInTheCode,
        Self::Move,
        Self::TurnAReadAround,
    ];
}

pub struct Editor {
    pub random: Rng,
    /// The stack that most removals and replacements go to, so that one update has several deletes to tell apart.
    pub focus: Stack,
    /// The last number that was given out. No key, name or zone comes back except by a revert.
    counter: u32,
}

impl Editor {
    pub fn new(seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), focus: STACKS[0], counter: 0 }
    }

    fn fresh(&mut self) -> u32 {
        self.counter += 1;
        self.counter
    }

    fn choose(&mut self, graph: &Graph, fits: impl Fn(&Node) -> bool) -> Option<Key> {
        let keys: Vec<_> = graph.nodes.iter().filter(|(_, node)| fits(node)).map(|(key, _)| *key).collect();
        self.random.choice(keys)
    }

    fn node<'g>(&mut self, graph: &'g mut Graph, fits: impl Fn(&Node) -> bool) -> Option<&'g mut Node> {
        let key = self.choose(graph, fits)?;
        graph.nodes.get_mut(&key)
    }

    /// Nothing links to an attachment, so a delete that takes one along is never refused.
    fn link(&mut self, graph: &Graph, tie: Tie) -> Option<Link> {
        // Most users keep off the nodes with explicit names, which could otherwise seldom be deleted first.
        let wants_a_name = (tie != Tie::Uses) == (self.random.u8(..4) > 0);
        let target =
            self.choose(graph, |node| !node.is_attachment() && node.name.is_some() == wants_a_name)?;
        let through = if self.random.u8(..3) == 0 { self.random.choice(STACKS) } else { None };
        Some(Link { tie, target, through })
    }

    /// `None` if the graph has nothing that this edit fits. The result may have a circle.
    pub fn apply(&mut self, edit: Edit, before: &Graph) -> Option<Graph> {
        let (mut graph, fresh) = (before.clone(), self.fresh());
        let focus = self.random.choice([Some(self.focus), Some(self.focus), None])?;
        let in_focus = |node: &Node| focus.is_none_or(|stack| stack == node.stack);
        match edit {
            Edit::Add => {
                let node = self.new_node(&graph)?;
                graph.nodes.insert(fresh as Key, node);
            }
            Edit::Remove => {
                let key = self.choose(&graph, in_focus)?;
                graph.nodes.remove(&key);
                cut_links(&mut graph, |_, link| link.target == key);
            }
            Edit::Update => self.node(&mut graph, |_| true)?.value = fresh,
            Edit::ReplaceCreatingFirst => {
                self.node(&mut graph, |node| in_focus(node) && node.name.is_none())?.zone = fresh
            }
            Edit::ReplaceDeletingFirst => {
                // It matters most to a node that another links to.
                let holder = &before.nodes[&self.choose(before, |node| !node.links.is_empty())?];
                let target = self.random.choice(&holder.links)?.target;
                graph.nodes.get_mut(&target).filter(|node| node.name.is_some())?.zone = fresh;
            }
            Edit::Repoint => {
                let node = self.node(&mut graph, |node| !node.links.is_empty())?;
                let link = self.random.choice(&mut node.links)?;
                *link = self.link(before, link.tie)?;
            }
            Edit::RenameInTheCloud => {
                self.node(&mut graph, |node| in_focus(node) && node.name.is_some())?.name = Some(fresh)
            }
            Edit::RenameInTheCode => {
                let node = self.node(&mut graph, |_| true)?;
                node.other_labels.insert(node.label);
                node.label = fresh;
            }
            Edit::Move => {
                let node = self.node(&mut graph, |node| node.moved_from.is_none())?;
                node.moved_from = Some(node.stack);
                node.stack = self.random.choice(STACKS).filter(|stack| *stack != node.stack)?;
            }
            Edit::TurnAReadAround => self.turn_a_read_around(&mut graph)?,
            Edit::Revert => return None,
        }
        (graph != *before).then_some(graph)
    }

    fn new_node(&mut self, graph: &Graph) -> Option<Node> {
        let shapes: [&[Tie]; 7] = [
            &[],
            &[Tie::Uses],
            &[Tie::Uses, Tie::Uses],
            &[Tie::Uses, Tie::Mentions],
            &[Tie::Mentions],
            &[Tie::AttachedTo],
            &[Tie::AttachedTo],
        ];
        let mut node = Node { stack: self.random.choice(STACKS)?, ..Node::default() };
        for tie in self.random.choice(shapes)? {
            node.links.push(self.link(graph, *tie)?);
        }
        if !node.is_attachment() && self.random.bool() {
            node.name = Some(0);
        }
        Some(node)
    }

    /// One stack stops reading another, and a node of that other starts to use a node of the first.
    fn turn_a_read_around(&mut self, graph: &mut Graph) -> Option<()> {
        let before = graph.clone();
        let holder = &before.nodes[&self.choose(graph, |node| !node.links.is_empty())?];
        let (reader, upstream) =
            (holder.stack, before.nodes[&self.random.choice(&holder.links)?.target].stack);
        if reader == upstream {
            return None;
        }
        cut_links(graph, |node, link| node.stack == reader && before.route(node, link).contains(&upstream));
        let target = self.choose(graph, |node| node.stack == reader && !node.is_attachment())?;
        let user = self.node(graph, |node| node.stack == upstream && !node.is_attachment())?;
        user.links.push(Link { tie: Tie::Uses, target, through: None });
        Some(())
    }
}

/// An attachment that loses its link is removed.
fn cut_links(graph: &mut Graph, is_cut: impl Fn(&Node, &Link) -> bool) {
    graph.nodes.retain(|_, node| {
        let before = node.clone();
        node.links.retain(|link| !is_cut(&before, link));
        node.is_attachment() == before.is_attachment()
    });
}

/// The code of `earlier`, with the `moved_from` lines and aliases that lead there from `current`.
pub fn revert(current: &Graph, earlier: &Graph) -> Graph {
    let mut graph = earlier.clone();
    for (key, node) in &mut graph.nodes {
        let Some(now) = current.nodes.get(key) else { continue };
        if now.stack != node.stack {
            node.moved_from = Some(now.stack);
        }
        node.other_labels.extend(now.other_labels.iter().chain([&now.label]));
        node.other_labels.remove(&node.label);
    }
    graph
}
