//! What a seed stands for: a first graph, and commits that are each deployed with some trouble or none.

use std::fmt;

use super::edits::{Edit, Editor, revert};
use super::graph::{Graph, STACKS, Stack};

const FIRST_NODES: usize = 12;
const COMMITS: usize = 4;

/// What goes wrong in the first deploy of a commit as many stacks.
#[derive(Debug, Clone)]
pub enum Trouble {
    Nothing,
    OnlyTheseStacks(Vec<Stack>),
    FailedOperation(Operation),
    FailedCheck(Stack),
    Killed { after_steps: usize },
}

#[derive(Debug, Clone, Copy)]
pub enum Operation {
    Create,
    Update,
    Delete,
}

pub struct Commit {
    pub edits: Vec<Edit>,
    pub graph: Graph,
    pub trouble: Trouble,
    /// Whether the user deploys until all is current. If not, the next commit lands on what the trouble left.
    pub is_finished: bool,
}

pub struct History {
    pub first: Graph,
    pub commits: Vec<Commit>,
}

impl History {
    pub fn from_seed(seed: u64) -> Self {
        let mut editor = Editor::new(seed);
        let mut first = Graph::default();
        while first.nodes.len() < FIRST_NODES {
            first = editor.apply(Edit::Add, &first).filter(Graph::has_an_order).unwrap_or(first);
        }

        let mut commits: Vec<Commit> = Vec::new();
        // The last graph that was deployed in full, and each one since. Any of them may still be in the cloud.
        let mut live = vec![first.clone()];
        let mut before_the_last_commit = None;
        while commits.len() < COMMITS {
            let current = live.last().unwrap().clone();
            // Further back, an old copy could have the name that comes back but other inputs.
            let revertible =
                before_the_last_commit.take().filter(|_| live.len() <= 2 && editor.random.bool());
            let reverted = revertible.map(|earlier| revert(&current, &earlier));
            let (edits, graph) = match reverted.filter(|graph| can_follow(&live, graph)) {
                Some(graph) => (vec![Edit::Revert], graph),
                None => {
                    before_the_last_commit = Some(current);
                    random_edits(&mut editor, &live)
                }
            };
            let trouble = random_trouble(&mut editor);
            let is_finished = matches!(trouble, Trouble::Nothing)
                || commits.len() + 1 == COMMITS
                || editor.random.u8(..3) == 0;
            live.push(graph.clone());
            if is_finished {
                live = vec![without_moves(graph.clone())];
                before_the_last_commit = before_the_last_commit.map(without_moves);
            }
            commits.push(Commit { edits, graph, trouble, is_finished });
        }
        Self { first, commits }
    }
}

fn without_moves(mut graph: Graph) -> Graph {
    graph.nodes.values_mut().for_each(|node| node.moved_from = None);
    graph
}

fn random_edits(editor: &mut Editor, live: &[Graph]) -> (Vec<Edit>, Graph) {
    let (mut edits, mut graph) = (Vec::new(), live.last().unwrap().clone());
    editor.focus = editor.random.choice(graph.nodes.values()).map_or(STACKS[0], |node| node.stack);
    let count = editor.random.usize(3..=6);
    while edits.len() < count {
        let edit = editor.random.choice(Edit::ALL).unwrap();
        // Several tries keep the edits that seldom fit from being rare.
        let mut tries = (0..8).filter_map(|_| editor.apply(edit, &graph));
        if let Some(edited) = tries.find(|edited| can_follow(live, edited)) {
            graph = edited;
            edits.push(edit);
        }
    }
    (edits, graph)
}

/// Whether a single stack could be taken to `next` from each of the graphs that may be in the cloud.
fn can_follow(live: &[Graph], next: &Graph) -> bool {
    for (key, node) in &next.nodes {
        // Only what is known to be deployed can be said to move.
        if node.moved_from.is_some() && !live[0].nodes.contains_key(key) {
            return false;
        }
        let mut earlier = live.iter().filter_map(|graph| graph.nodes.get(key));
        let deletes_first =
            node.name.is_some() && earlier.any(|it| it.name == node.name && it.zone != node.zone);
        if deletes_first && live.iter().chain([next]).any(|graph| graph.is_used(*key)) {
            return false;
        }
    }
    next.has_an_order()
}

fn random_trouble(editor: &mut Editor) -> Trouble {
    let random = &mut editor.random;
    match random.u8(..10) {
        0 => Trouble::Nothing,
        1..=3 => Trouble::OnlyTheseStacks(vec![editor.focus]),
        4 => {
            let mut stacks = STACKS.to_vec();
            random.shuffle(&mut stacks);
            stacks.truncate(random.usize(1..STACKS.len()));
            Trouble::OnlyTheseStacks(stacks)
        }
        5 | 6 => {
            let operations = [Operation::Create, Operation::Update, Operation::Delete];
            Trouble::FailedOperation(random.choice(operations).unwrap())
        }
        7 => Trouble::FailedCheck(random.choice(STACKS).unwrap()),
        _ => Trouble::Killed { after_steps: random.usize(1..10) },
    }
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at first:\n{}", self.first)?;
        for (index, Commit { edits, graph, trouble, is_finished }) in self.commits.iter().enumerate() {
            let end = if *is_finished { "then finished" } else { "left as it is" };
            write!(f, "commit {index}: {edits:?}, with {trouble:?}, {end}\n{graph}")?;
        }
        Ok(())
    }
}
