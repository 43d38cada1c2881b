//! Plays a history on a single stack and on many, and compares them after each command.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use microstack_e2e::{Ran, Workspace, wait_until};
use sandbox::{Fault, Operation, Phase};
use serde_json::Value;

use crate::cloud::{Cloud, ids_in, key_of};
use crate::history::{History, Trouble};
use crate::model::{Graph, Key, STACKS, Stack};
use crate::programs::{CHECK, write_as_many_stacks, write_as_one_stack};
use crate::recovery::{TRANSCRIPT, follow_advice, noted};
use crate::signals::{Moment, Stop};

const FLAGS: &str = "--yes --allow-destructive";

pub struct Players {
    one: Workspace,
    many: Workspace,
    /// Both clouds as they were when they last were equal.
    one_when_equal: Cloud,
    many_when_equal: Cloud,
    /// The nodes that the single stack has at some moment since then been without.
    interrupted: BTreeSet<Key>,
}

impl Players {
    pub fn new() -> Self {
        let many = Workspace::sandbox();
        many.write(TRANSCRIPT, "");
        Self {
            one: Workspace::sandbox(),
            many,
            one_when_equal: Cloud::default(),
            many_when_equal: Cloud::default(),
            interrupted: BTreeSet::new(),
        }
    }

    pub fn transcript(&self) -> String {
        self.many.read(TRANSCRIPT)
    }

    pub fn play(&mut self, history: &History) {
        self.check_out("the first graph", &history.first);
        self.finish(&history.first);
        for (index, commit) in history.commits.iter().enumerate() {
            self.check_out(&format!("commit {index}"), &commit.graph);
            self.deploy_with(&commit.trouble, &commit.graph);
            if commit.is_finished {
                self.finish(&commit.graph);
            }
        }
    }

    /// Writes the code of both, and deploys the single stack, which has no trouble.
    fn check_out(&mut self, title: &str, graph: &Graph) {
        self.many.write(TRANSCRIPT, &format!("{}\n== {title}\n", self.transcript()));
        write_as_many_stacks(&self.many, graph);
        write_as_one_stack(&self.one, graph);

        let mut copies: BTreeMap<Key, usize> = BTreeMap::new();
        for resource in Cloud::of(&self.one).0 {
            *copies.entry(key_of(&resource.name)).or_default() += 1;
        }
        let earlier_entries = self.one.journal().len();
        self.one.run(&format!("deploy --all {FLAGS}")).ok();
        for entry in self.one.journal().iter().skip(earlier_entries).filter(|it| it.phase == Phase::End) {
            let key = key_of(&entry.name);
            let count = copies.entry(key).or_default();
            match entry.operation {
                Operation::Create => *count += 1,
                Operation::Delete => *count -= 1,
                _ => {}
            }
            if *count == 0 {
                self.interrupted.insert(key);
            }
        }
    }

    fn deploy_with(&self, trouble: &Trouble, graph: &Graph) {
        let fault = match trouble {
            Trouble::Nothing => return,
            Trouble::OnlyTheseStacks(stacks) => {
                self.deploy(&stacks.join(" "), stacks, graph);
                return;
            }
            Trouble::Killed { after_steps } => return self.deploy_and_kill(*after_steps),
            Trouble::FailedOperation(operation) => Fault::on(*operation, "*"),
            Trouble::FailedCheck(stack) => Fault::on(Operation::Check, CHECK).in_stack(stack),
        };
        self.many.set_faults(&[fault.fail("an injected failure").times(1)]);
        self.deploy("--changed", &STACKS, graph);
        self.many.set_faults(&[]);
    }

    fn deploy(&self, selection: &str, selected: &[Stack], graph: &Graph) -> Ran {
        let line = format!("deploy {selection} {FLAGS}");
        let ran = self.judge(&line, self.many.run(&line));
        if ran.code == 0 {
            self.assert_that_only_what_is_used_waits(selected, graph);
        }
        ran
    }

    fn deploy_and_kill(&self, steps: usize) {
        let many = &self.many;
        let moment = Moment { after_steps: many.journal().len() + steps, then: Duration::ZERO };
        many.set_faults(&[Fault::on(Operation::Any, "*").delay_ms(15)]);
        let running = many.start(&format!("deploy --changed {FLAGS}"));
        if moment.wait(many, &running) {
            Stop::KillEverything.send(many, &running);
        }
        self.judge("the deploy that was killed", running.wait());
        wait_until("every engine and plugin has ended", || many.processes().is_empty());
        many.set_faults(&[]);
        follow_advice(many, &noted(many, "status", many.run("status")));
    }

    /// Deploys what has changed until all is current. The clouds must then be equal.
    fn finish(&mut self, graph: &Graph) {
        let is_current = |status: &Value| status["status"] == "current";
        let mut runs = 0;
        while !self.statuses().values().all(is_current) {
            runs += 1;
            assert!(runs <= 3, "the stacks do not become current: {:#?}", self.statuses());
            self.deploy("--changed", &STACKS, graph).ok();
        }
        let (one, many) = (Cloud::of(&self.one), Cloud::of(&self.many));
        assert_eq!(many.describe(), one.describe(), "the many stacks (left) differ from the one (right)");
        self.one_when_equal = one;
        self.many_when_equal = many;
        self.interrupted.clear();
    }

    fn statuses(&self) -> BTreeMap<String, Value> {
        self.many.run("status --json").ok().stacks()
    }

    /// Checks what must hold after any command, however it ended.
    fn judge(&self, line: &str, ran: Ran) -> Ran {
        // The cloud never refuses the single stack a delete or a name.
        let ran = noted(&self.many, line, ran)
            .never_says("panicked")
            .never_says("is in use by")
            .never_says("exists already");
        let (one, many) = (Cloud::of(&self.one), Cloud::of(&self.many));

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
            for (_, id) in ids_in(&resource.inputs.clone().into()) {
                // Only a replacement that deletes first may leave an id dangling, and it needs an explicit name.
                let may_dangle = id.contains("-name") && self.interrupted.contains(&key_of(&id));
                assert!(
                    many.has_id(&id) || may_dangle,
                    "{id} was deleted while {} has its id",
                    resource.name
                );
            }
        }
        ran
    }

    /// Each resource that a deployed stack has yet to delete must be held by something in some state.
    fn assert_that_only_what_is_used_waits(&self, deployed: &[Stack], graph: &Graph) {
        let mut held = BTreeSet::new();
        for (stack, status) in self.statuses() {
            let entries = self.many.state_entries(&stack);
            if status["status"] == "failed" {
                // A run that did not finish may have used any id that it had read, before or during that run.
                let references = entries.iter().filter(|it| it["type"] == "pulumi:pulumi:StackReference");
                let exports = references.filter_map(|it| it["urn"].as_str().unwrap().rsplit_once('#'));
                let read: BTreeSet<_> = exports.map(|(_, export)| key_of(export)).collect();
                let ids = Cloud::of(&self.many).0.into_iter().map(|resource| resource.id);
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
            for entry in self.many.state_entries(stack).iter().filter(|it| it["type"] == "test:index:Node") {
                let id = entry["id"].as_str().unwrap();
                let is_waiting = entry["delete"] == true || !graph.nodes.contains_key(&key_of(id));
                assert!(!is_waiting || held.contains(id), "{id} waits in {stack}, though nothing uses it");
            }
        }
    }
}
