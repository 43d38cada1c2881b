//! The commands that need no engine.

use super::Bench;
use crate::grid::Grid;
use crate::table::{Target, compare, memory_limit};
use crate::timing::{Cost, interleave};

type Work = fn(&Grid) -> Cost;

/// `check` comes before the commands that leave the snapshots behind the code.
const COMMANDS: [(&str, Work); 4] = [
    ("`list`", list_stacks),
    ("`check`", check),
    ("`diff`, every stack changed", diff),
    ("`sync`, every file rewritten", sync),
];

pub fn scale(bench: &Bench) {
    let [small, large] = [25, 250].map(|width| Grid::new(bench.shape(4, width, 10)));
    let (few, many) =
        (format!("{} stacks", small.shape.stacks()), format!("{} stacks", large.shape.stacks()));
    let mut peak = 0.0_f64;
    for (command, work) in COMMANDS {
        let [at_few, at_many] =
            interleave(bench.rounds(3), [(&few, &|| work(&small)), (&many, &|| work(&large))]);
        compare(&format!("{command}, {many}"), &at_many, &few, &at_few, Target::AtMost(12.0));
        peak = peak.max(at_many.typical().megabytes);
    }
    memory_limit("The largest process of those four commands", peak, 200.0);
}

pub fn list(bench: &Bench) {
    let (grid, terragrunt) = (bench.layers(), bench.terragrunt());
    let [ours, theirs] = interleave(
        bench.rounds(7),
        [("microstack", &|| list_stacks(grid)), ("terragrunt", &|| terragrunt.list())],
    );
    compare(
        &format!("`list`, {} stacks", grid.shape.stacks()),
        &ours,
        "Terragrunt",
        &theirs,
        Target::AtMost(1.0),
    );
}

fn list_stacks(grid: &Grid) -> Cost {
    let (cost, ran) = grid.time("list");
    assert_eq!(ran.never_says("does not build").ok().stdout.lines().count(), grid.shape.stacks());
    cost
}

fn check(grid: &Grid) -> Cost {
    let (cost, ran) = grid.time("check");
    ran.ok().says(&format!("{} stacks", grid.shape.stacks()));
    cost
}

fn diff(grid: &Grid) -> Cost {
    grid.revise_every_stack();
    let (cost, ran) = grid.time("diff main --json");
    assert_eq!(ran.ok().stacks().len(), grid.shape.stacks());
    cost
}

fn sync(grid: &Grid) -> Cost {
    grid.revise_every_stack();
    let (cost, ran) = grid.time("sync");
    assert_eq!(ran.ok().stdout.matches("wrote").count(), grid.shape.stacks());
    cost
}
