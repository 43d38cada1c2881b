//! The Markdown table of results, printed a line at a time.

use crate::timing::Series;

/// What is asked of one side's time against the other's.
#[derive(Clone, Copy)]
pub enum Target {
    /// At most this many times the other's.
    AtMost(f64),
    /// At least this many times faster than the other.
    Faster(f64),
    None,
}

pub fn print_header() {
    println!("| Work | Time (CPU) | Against | Time (CPU) | Runs | Result | Target | Holds |");
    println!("|---|--:|---|--:|--:|--:|---|---|");
}

pub fn compare(work: &str, ours: &Series, against: &str, theirs: &Series, target: Target) {
    let ratio = ours.typical().seconds / theirs.typical().seconds;
    let (share, speed) = (format!("{ratio:.2} ×"), format!("{:.1} × faster", ratio.recip()));
    let (result, verdict) = match target {
        Target::AtMost(most) => (share, verdict(&format!("at most {most} ×"), ratio <= most)),
        Target::Faster(least) => {
            (speed, verdict(&format!("at least {least} × faster"), ratio.recip() >= least))
        }
        Target::None => (if ratio < 0.5 { speed } else { share }, "|".to_owned()),
    };
    let runs = match (ours.runs(), theirs.runs()) {
        (ours, theirs) if ours == theirs => ours.to_string(),
        (ours, theirs) => format!("{ours}, {theirs}"),
    };
    println!("| {work} | {} | {against} | {} | {runs} | {result} | {verdict} |", time(ours), time(theirs));
}

pub fn time_limit(work: &str, ours: &Series, seconds: f64) {
    let verdict = verdict(&format!("at most {seconds} s"), ours.typical().seconds <= seconds);
    println!("| {work} | {} | | | {} | | {verdict} |", time(ours), ours.runs());
}

pub fn memory_limit(work: &str, peak: f64, megabytes: f64) {
    println!(
        "| {work} | | | | | {peak:.0} MB | {} |",
        verdict(&format!("under {megabytes} MB"), peak < megabytes)
    );
}

pub fn count_limit(work: &str, count: usize, most: usize) {
    println!("| {work} | | | | | {count} | {} |", verdict(&format!("at most {most}"), count <= most));
}

pub fn growth_limit(work: &str, count: usize, against: &str, theirs: usize, most: f64) {
    let ratio = count as f64 / theirs as f64;
    let verdict = verdict(&format!("at most {most} ×"), ratio <= most);
    println!("| {work} | {count} | {against} | {theirs} | | {ratio:.2} × | {verdict} |");
}

/// The last two cells.
fn verdict(target: &str, holds: bool) -> String {
    format!("{target} | {}", if holds { "yes" } else { "**no**" })
}

fn time(series: &Series) -> String {
    let cost = series.typical();
    let digits = if cost.seconds < 10.0 { 2 } else { 1 };
    format!("{:.digits$} s ({:.digits$})", cost.seconds, cost.cpu_seconds)
}
