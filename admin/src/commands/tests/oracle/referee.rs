//! Plays a history on a single stack and on many, and compares them after each command.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::cloud::{Cloud, ids_in, key_of};
use super::graph::{Graph, Key, STACKS, Stack};
use super::history::{History, Operation, Trouble};
use super::programs::{as_many_stacks, as_one_stack};

const WHOLE: Stack = "whole-dev";

/// A workspace with a cloud of its own.
pub trait Player {
    fn write(&mut self, stack: Stack, program: &str);

    /// Deploys the stacks that `trouble` names, or else all that have changed, and says whether that succeeded.
    /// It asserts that the cloud refused no delete and no name, as it never does for the single stack.
    fn deploy(&mut self, trouble: &Trouble) -> bool;

    /// By stack, in the words of `status`.
    fn statuses(&mut self) -> BTreeMap<String, String>;

    /// The entries of a stack's state, as Pulumi exports them.
    fn entries(&self, stack: &str) -> Vec<Value>;

    fn cloud(&self) -> Cloud;

    /// Each create and delete in the cloud so far, with the resource's logical name or id.
    fn journal(&self) -> Vec<(Operation, String)>;
}

pub struct Referee<P> {
    one: P,
    pub many: P,
    /// Both clouds as they were when they last were equal.
    one_when_equal: Cloud,
    many_when_equal: Cloud,
    /// The nodes that the single stack has at some moment since then been without.
    interrupted: BTreeSet<Key>,
}

impl<P: Player> Referee<P> {
    pub fn new(one: P, many: P) -> Self {
        Self {
            one,
            many,
            one_when_equal: Cloud::default(),
            many_when_equal: Cloud::default(),
            interrupted: BTreeSet::new(),
        }
    }

    pub fn play(&mut self, history: &History) {
        self.check_out(&history.first);
        self.finish(&history.first);
        for commit in &history.commits {
            self.check_out(&commit.graph);
            self.deploy(&commit.trouble, &commit.graph);
            if commit.is_finished {
                self.finish(&commit.graph);
            }
        }
    }

    /// Writes the code of both, and deploys the single stack, which has no trouble.
    fn check_out(&mut self, graph: &Graph) {
        for (stack, program) in as_many_stacks(graph) {
            self.many.write(stack, &program);
        }
        self.one.write(WHOLE, &as_one_stack(graph));

        let mut copies: BTreeMap<Key, usize> = BTreeMap::new();
        for resource in self.one.cloud().0 {
            *copies.entry(key_of(&resource.id)).or_default() += 1;
        }
        let earlier_entries = self.one.journal().len();
        assert!(self.one.deploy(&Trouble::Nothing), "the single stack failed");
        for (operation, name) in self.one.journal().into_iter().skip(earlier_entries) {
            let count = copies.entry(key_of(&name)).or_default();
            match operation {
                Operation::Create => *count += 1,
                Operation::Delete => *count -= 1,
                Operation::Update => {}
            }
            if *count == 0 {
                self.interrupted.insert(key_of(&name));
            }
        }
    }

    fn deploy(&mut self, trouble: &Trouble, graph: &Graph) -> bool {
        // A single stack too loses an attachment along with its host, unless it happens to replace that first.
        for resource in self.many.cloud().0 {
            let host = resource.inputs["attachedTo"].as_str().map(key_of);
            if host.is_some_and(|host| self.interrupted.contains(&host)) {
                self.interrupted.insert(key_of(&resource.id));
            }
        }
        let has_succeeded = self.many.deploy(trouble);
        self.assert_that_no_more_is_lost();
        if has_succeeded {
            let selected = match trouble {
                Trouble::OnlyTheseStacks(stacks) => stacks.as_slice(),
                _ => &STACKS,
            };
            self.assert_that_only_what_is_used_waits(selected, graph);
        }
        has_succeeded
    }

    /// Deploys what has changed until all is current. The clouds must then be equal.
    fn finish(&mut self, graph: &Graph) {
        let mut runs = 0;
        while self.many.statuses().values().any(|status| status != "current") {
            runs += 1;
            assert!(runs <= 2, "the stacks do not become current: {:?}", self.many.statuses());
            assert!(self.deploy(&Trouble::Nothing, graph), "a deploy with no trouble failed");
        }
        let (one, many) = (self.one.cloud(), self.many.cloud());
        assert_eq!(many.describe(), one.describe(), "the many stacks (left) differ from the one (right)");
        self.one_when_equal = one;
        self.many_when_equal = many;
        self.interrupted.clear();
    }

    /// Checks what must hold after any command, however it ended.
    fn assert_that_no_more_is_lost(&self) {
        let (one, many) = (self.one.cloud(), self.many.cloud());
        let lost_by_one = self.one_when_equal.lost_in(&one);
        for key in self.many_when_equal.lost_in(&many) {
            assert!(lost_by_one.contains(&key), "n{key} lost its data, which the single stack has kept");
        }
        for key in self.many_when_equal.keys().difference(&many.keys()) {
            assert!(
                self.interrupted.contains(key),
                "n{key} is missing, which it never was in the single stack"
            );
        }
        for resource in &many.0 {
            for (_, id) in ids_in(&resource.inputs) {
                // Only a replacement that deletes first may leave an id dangling, and it needs an explicit name.
                let may_dangle = id.contains("-name") && self.interrupted.contains(&key_of(&id));
                assert!(many.has_id(&id) || may_dangle, "{id} was deleted while {} has its id", resource.id);
            }
        }
    }

    /// Each resource that a deployed stack has yet to delete must be held by something in some state.
    fn assert_that_only_what_is_used_waits(&mut self, deployed: &[Stack], graph: &Graph) {
        let mut held = BTreeSet::new();
        for (stack, status) in self.many.statuses() {
            let entries = self.many.entries(&stack);
            if status == "failed" {
                // A run that did not finish may have used any id that it had read, before or during that run.
                let references = entries.iter().filter(|it| it["type"] == "pulumi:pulumi:StackReference");
                let exports = references.filter_map(|it| it["urn"].as_str().unwrap().rsplit_once('#'));
                let read: BTreeSet<_> = exports.map(|(_, export)| key_of(export)).collect();
                let ids = self.many.cloud().0.into_iter().map(|resource| resource.id);
                held.extend(ids.filter(|id| read.contains(&key_of(id))));
            }
            for entry in &entries {
                if entry["type"] == "test:index:Node" {
                    held.extend(ids_in(&entry["inputs"]).into_iter().map(|(_, id)| id));
                }
                // A stack that is behind still passes on the old id, to whichever reader is deployed next.
                if entry["type"] == "pulumi:pulumi:Stack" && !deployed.contains(&stack.as_str()) {
                    let exports = entry["outputs"].as_object().into_iter().flatten();
                    held.extend(exports.filter_map(|(_, id)| id.as_str()).map(str::to_owned));
                }
            }
        }
        for stack in deployed {
            for entry in self.many.entries(stack).iter().filter(|it| it["type"] == "test:index:Node") {
                let id = entry["id"].as_str().unwrap();
                let is_waiting = entry["delete"] == true || !graph.nodes.contains_key(&key_of(id));
                assert!(!is_waiting || held.contains(id), "{id} waits in {stack}, though nothing uses it");
            }
        }
    }
}
