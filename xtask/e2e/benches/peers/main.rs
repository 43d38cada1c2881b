//! Microstack beside its peers: `cargo bench -p microstack-e2e [-- [--smoke] ROW…]`. See docs/performance.md.
//!
//! The table goes to stdout and each single run to stderr. A side that fails, or skips its work, ends the run.

#![allow(clippy::expect_used, clippy::panic, clippy::print_stderr, clippy::print_stdout, clippy::unwrap_used)]

mod copies;
mod grid;
mod plain;
mod rows;
mod table;
mod terragrunt;
mod timing;

use std::process::{Command, ExitCode};
use std::time::Instant;

use rows::{Bench, ROWS};

const SMOKE: &str = "--smoke";

fn main() -> ExitCode {
    // Cargo adds `--bench`.
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let (smoke, wanted): (Vec<_>, Vec<_>) = words.iter().map(String::as_str).partition(|word| *word == SMOKE);
    let names = ROWS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(word)) {
        eprintln!("error: there is no row `{unknown}`\nhint: the rows are {}", names.join(", "));
        return ExitCode::from(2);
    }

    let (bench, start) = (Bench::new(!smoke.is_empty()), Instant::now());
    println!("{}\n", setting());
    if bench.smoke {
        println!("Small workspaces, run once: this checks the benchmark and measures nothing.\n");
    }
    table::print_header();
    for (name, run) in ROWS.iter().filter(|(name, _)| wanted.is_empty() || wanted.contains(name)) {
        eprintln!("{name}: starting at {:.0} s", start.elapsed().as_secs_f64());
        run(&bench);
    }
    println!("\nThe run took {:.0} s.", start.elapsed().as_secs_f64());
    ExitCode::SUCCESS
}

/// The machine and the tools' versions.
fn setting() -> String {
    let version = |command: &mut Command| {
        let output = command.env("PULUMI_SKIP_UPDATE_CHECK", "true").output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    };
    let read = |file| std::fs::read_to_string(file).expect("the benchmark runs on Linux");
    let (processors, load) = (read("/proc/cpuinfo"), read("/proc/loadavg"));
    let model = processors.lines().find_map(|line| line.strip_prefix("model name")?.split(": ").nth(1));
    format!(
        "{} cores of {}, load {} at the start; Pulumi {}; {}",
        std::thread::available_parallelism().unwrap(),
        model.unwrap_or(std::env::consts::ARCH),
        load.split(' ').next().unwrap(),
        version(Command::new(microstack_e2e::pulumi()).arg("version")),
        version(Command::new("cargo").arg("--version")),
    )
}
