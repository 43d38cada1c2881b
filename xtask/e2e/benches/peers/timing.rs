//! Timing commands, and taking medians.

use std::ffi::OsStr;
use std::iter::Sum;
use std::process::Command;
use std::time::Instant;

use microstack_e2e::{CACHE_VARIABLE, Ran, Workspace};

const PEAK_FILE: &str = "peak";

/// What a command cost.
#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub seconds: f64,
    /// The whole machine's, because Pulumi does not wait for its plugins and so their time is not added to its own.
    pub cpu_seconds: f64,
    /// The peak resident memory of its largest process.
    pub megabytes: f64,
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::default(), |sum, cost| Self {
            seconds: sum.seconds + cost.seconds,
            cpu_seconds: sum.cpu_seconds + cost.cpu_seconds,
            megabytes: sum.megabytes.max(cost.megabytes),
        })
    }
}

/// Runs a program under GNU time, once `set_up` has given it its arguments.
pub fn measure(
    workspace: &Workspace,
    program: impl AsRef<OsStr>,
    set_up: impl FnOnce(&mut Command) -> &mut Command,
) -> (Cost, Ran) {
    let file = workspace.tmp().join(PEAK_FILE);
    let mut command = workspace.program("time");
    // Users' engines and providers have no such cache.
    command.env_remove(CACHE_VARIABLE);
    set_up(command.args(["--quiet", "--format=%M", "--output"]).arg(&file).arg(program));
    let (busy, start) = (busy_seconds(), Instant::now());
    let ran = workspace.finish(command, "");
    let seconds = start.elapsed().as_secs_f64();
    let cpu_seconds = busy_seconds() - busy;
    let kibibytes: f64 = std::fs::read_to_string(file).unwrap().trim().parse().unwrap();
    (Cost { seconds, cpu_seconds, megabytes: kibibytes * 1024.0 / 1e6 }, ran)
}

/// Since the machine started.
fn busy_seconds() -> f64 {
    const TICKS_A_SECOND: f64 = 100.0;
    let counters = std::fs::read_to_string("/proc/stat").unwrap();
    // User, nice and system.
    let ticks = counters.split_whitespace().skip(1).take(3).map(|ticks| ticks.parse::<f64>().unwrap());
    ticks.sum::<f64>() / TICKS_A_SECOND
}

/// The runs of one side.
#[derive(Default)]
pub struct Series(Vec<Cost>);

impl Series {
    pub fn runs(&self) -> usize {
        self.0.len()
    }

    /// Median times, and the highest peak.
    pub fn typical(&self) -> Cost {
        let median = |part: fn(&Cost) -> f64| {
            let mut values: Vec<_> = self.0.iter().map(part).collect();
            values.sort_by(f64::total_cmp);
            values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
        };
        Cost {
            seconds: median(|cost| cost.seconds),
            cpu_seconds: median(|cost| cost.cpu_seconds),
            ..self.0.iter().copied().sum()
        }
    }
}

/// Runs the sides in turn, `rounds` times over, so that a change in the machine's load meets them all.
pub fn interleave<const N: usize>(rounds: usize, sides: [(&str, &dyn Fn() -> Cost); N]) -> [Series; N] {
    let mut all = [(); N].map(|()| Series::default());
    for _ in 0..rounds {
        for ((name, side), series) in sides.iter().zip(&mut all) {
            let cost = side();
            eprintln!("  {name}: {:.3} s, {:.2} s of CPU", cost.seconds, cost.cpu_seconds);
            series.0.push(cost);
        }
    }
    all
}
