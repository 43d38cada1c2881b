//! The rows that run the engine.

use std::cell::LazyCell;

use sandbox::{Fault, Operation};

use super::Bench;
use crate::grid::Grid;
use crate::plain::Loop;
use crate::table::{Target, compare};
use crate::timing::interleave;

const LOOP: &str = "the loop";
const LOOP_WITHOUT_CARGO: &str = "the loop, without cargo";
const SAME: &str = "The same";

pub fn one_stack(bench: &Bench) {
    let grid = Grid::new(bench.shape(1, 1, 10));
    grid.first_deploy();
    let twin = grid.twin();
    let (plain, prebuilt) = (Loop::in_sandbox(&twin), Loop::in_sandbox(&twin).without_cargo());
    plain.deploy_no_change();
    let [ours, plain, prebuilt] = interleave(
        bench.rounds(7),
        [
            ("microstack", &|| grid.expecting_no_change(|| grid.deploy("l0c0-dev", 1))),
            ("pulumi up", &|| plain.deploy_no_change()),
            ("pulumi up, without cargo", &|| prebuilt.deploy_no_change()),
        ],
    );
    compare("One stack, no changes, `deploy`", &ours, "`pulumi up`", &plain, Target::AtMost(1.4));
    compare(SAME, &ours, "`pulumi up`, without cargo", &prebuilt, Target::AtMost(1.4));
}

pub fn first(bench: &Bench) {
    let (grid, terragrunt) = (bench.layers(), bench.terragrunt());
    // The loop takes its stack files from our side, which runs first.
    let twin = LazyCell::new(|| grid.twin());
    let [ours, plain, prebuilt, theirs] = interleave(
        bench.rounds(3),
        [
            ("microstack", &|| grid.first_deploy()),
            (LOOP, &|| Loop::in_sandbox(&twin).first_deploy()),
            (LOOP_WITHOUT_CARGO, &|| Loop::in_sandbox(&twin).without_cargo().first_deploy()),
            ("terragrunt", &|| terragrunt.first_apply()),
        ],
    );
    let work = format!("{} stacks, first deploy", grid.shape.stacks());
    compare(&work, &ours, LOOP, &plain, Target::AtMost(0.6));
    compare(SAME, &ours, LOOP_WITHOUT_CARGO, &prebuilt, Target::AtMost(0.6));
    compare(SAME, &ours, "Terragrunt", &theirs, Target::None);
}

pub fn slow_creates(bench: &Bench) {
    let grid = bench.layers();
    grid.workspace.set_faults(&[Fault::on(Operation::Create, "*").delay_ms(2000)]);
    let twin = LazyCell::new(|| grid.twin());
    let [ours, plain] = interleave(
        bench.rounds(3),
        [("microstack", &|| grid.first_deploy()), (LOOP, &|| Loop::in_sandbox(&twin).first_deploy())],
    );
    grid.workspace.set_faults(&[]);
    assert!(ours.typical().seconds > 2.0 * grid.shape.layers as f64, "the creates did not wait");
    assert!(plain.typical().seconds > 2.0 * grid.shape.stacks() as f64, "the loop's creates did not wait");
    let work = format!("{} stacks, first deploy, 2 s a create", grid.shape.stacks());
    compare(&work, &ours, LOOP, &plain, Target::Faster(3.5));
}

pub fn unchanged(bench: &Bench) {
    let (grid, terragrunt) = (bench.deployed_layers(), bench.terragrunt());
    let twin = grid.twin();
    terragrunt.first_apply();
    let deploy = || grid.expecting_no_change(|| grid.deploy("--all --changed", 0));
    let [ours, plain, theirs] = interleave(
        bench.rounds(3),
        [
            ("microstack", &deploy),
            (LOOP, &|| Loop::in_sandbox(&twin).deploy_no_change()),
            ("terragrunt", &|| terragrunt.apply(0)),
        ],
    );
    let work = format!("{} stacks, no changes, `--changed`", grid.shape.stacks());
    compare(&work, &ours, LOOP, &plain, Target::Faster(15.0));
    compare(SAME, &ours, "Terragrunt", &theirs, Target::Faster(4.0));
}

pub fn monolith(bench: &Bench) {
    let shape = bench.shape(4, 5, 50);
    let (micro, monolith) = (Grid::new(shape), Grid::new(bench.shape(1, 1, shape.all_resources())));
    let [split, whole] = interleave(
        bench.rounds(3),
        [("micro-stacks", &|| micro.first_deploy()), ("monolith", &|| monolith.first_deploy())],
    );
    let work = format!("{} resources in {} stacks", shape.all_resources(), shape.stacks());
    compare(&format!("{work}, first deploy"), &split, "one stack", &whole, Target::None);

    let change_one = |grid: &Grid| {
        grid.revise_one_stack();
        grid.expecting(1, Operation::Update, || grid.deploy("--all --changed", 1))
    };
    let [split, whole] = interleave(
        bench.rounds(3),
        [("micro-stacks", &|| change_one(&micro)), ("monolith", &|| change_one(&monolith))],
    );
    compare(&format!("{work}, one changed"), &split, "one stack", &whole, Target::None);
}
