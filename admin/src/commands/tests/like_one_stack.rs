//! The oracle's histories, played on the model of the engine.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::Value;

use super::model::exported;
use super::oracle::cloud::{Cloud, Resource};
use super::oracle::edits::Edit;
use super::oracle::graph::Stack;
use super::oracle::history::{History, Operation, Trouble};
use super::oracle::referee::{Player, Referee};
use super::oracle::seeds;
use super::world::{World, id};

struct OnTheModel {
    world: World,
    transcript: String,
}

impl OnTheModel {
    /// The seed chooses whether each update is previewed first, and whether the engine has `--exclude`.
    fn new(seed: u64) -> Self {
        let world = if seed.is_multiple_of(2) { World::cloud() } else { World::sandbox() };
        world.model().is_old = seed.is_multiple_of(3);
        Self { world, transcript: String::new() }
    }
}

impl Player for OnTheModel {
    fn write(&mut self, stack: Stack, program: &str) {
        self.world.stack(stack, program);
    }

    fn deploy(&mut self, trouble: &Trouble) -> bool {
        let mut selection = "--changed".to_owned();
        let mut model = self.world.model();
        match trouble {
            Trouble::Nothing => {}
            Trouble::OnlyTheseStacks(stacks) => selection = stacks.join(" "),
            Trouble::FailedOperation(operation) => {
                model.failing = Some(format!("{operation:?}").to_lowercase())
            }
            Trouble::FailedCheck(stack) => model.failing = Some(format!("check {stack}")),
            // A write is a smaller step than an operation in the cloud.
            Trouble::Killed { after_steps } => model.writes_left = Some(after_steps * 3),
        }
        drop(model);
        let ran = self.world.deploy(&format!("{selection} --allow-destructive"));
        let (runs, done) = (self.world.engine_runs(), self.world.done());
        self.transcript += &format!("== {trouble:?}\n{runs}\n{done}\n{}{}", ran.said, ran.statuses());

        let mut model = self.world.model();
        (model.failing, model.writes_left) = (None, None);
        assert_eq!(model.cloud.faults, [""; 0]);
        ran.outcomes.is_ok_and(|outcomes| outcomes.values().all(|outcome| outcome.is_ok()))
    }

    fn statuses(&mut self) -> BTreeMap<String, String> {
        let statuses = self.world.status().to_lowercase();
        let pairs = statuses.split(", ").filter_map(|line| line.split_once(' '));
        pairs.map(|(stack, status)| (stack.to_owned(), status.to_owned())).collect()
    }

    fn entries(&self, stack: &str) -> Vec<Value> {
        let export = exported(&self.world.model().state(&id(stack)));
        export.resources().iter().map(|entry| serde_json::to_value(entry).unwrap()).collect()
    }

    fn cloud(&self) -> Cloud {
        let mut resources = Vec::new();
        for (id, thing) in &self.world.model().cloud.things {
            let inputs = engine::Value::Map(thing.inputs.clone()).to_masked_json();
            resources.push(Resource { id: id.clone(), serial: thing.serial.to_string(), inputs });
        }
        Cloud(resources)
    }

    fn journal(&self) -> Vec<(Operation, String)> {
        self.world.model().cloud.journal.clone()
    }
}

#[test]
fn many_stacks_lose_no_more_than_one_and_end_with_the_same_cloud() {
    let mut failed = Vec::new();
    // Besides a first few, these are the seeds that have shown a fault.
    for seed in seeds(0..40).chain([178, 190, 421, 815, 914]) {
        let history = History::from_seed(seed);
        let mut referee = Referee::new(OnTheModel::new(seed), OnTheModel::new(seed));
        if catch_unwind(AssertUnwindSafe(|| referee.play(&history))).is_err() {
            eprintln!("seed {seed}: FAILED\n{history}\n{}", referee.many.transcript);
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
}

#[test]
fn the_histories_have_every_kind_of_edit() {
    let commits = (0..200).flat_map(|seed| History::from_seed(seed).commits);
    let made: Vec<_> = commits.flat_map(|commit| commit.edits).collect();
    for edit in Edit::ALL.into_iter().chain([Edit::Revert]) {
        assert!(made.contains(&edit), "no history has {edit:?}");
    }
}
