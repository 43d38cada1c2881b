//! A diff as text.

use admin::report::text::{few, printable};
use admin::review::diff::{self, Diff, Entry, fold};

use super::{BOLD, DIM, GREEN, RED, YELLOW, paint, table};

const MOST_NAMED_READS: usize = 3;

/// A line that starts with `+`, `-` or `~`, in that sign's colour.
pub fn signed(line: &str) -> String {
    match line.chars().next() {
        Some('+') => paint(GREEN, line),
        Some('-') => paint(RED, line),
        Some('~') => paint(YELLOW, line),
        _ => line.to_owned(),
    }
}

pub fn text(diff: &Diff) -> String {
    let mut lines = Vec::new();
    let mut block = |title: String, body: Vec<String>| {
        lines.push(title);
        lines.extend(body.iter().map(|line| format!("  {line}")));
        lines.push(String::new());
    };
    if !diff.hazards.is_empty() {
        block(paint(RED.bold(), "Hazards"), diff.hazards.iter().flat_map(hazard).collect());
    }
    if !diff.settings.is_empty() {
        let body = diff.settings.iter().flat_map(Entry::lines).map(|line| signed(&line)).collect();
        block(paint(BOLD, "microstack.yaml changed"), body);
    }
    let sections = fold::sections(diff);
    for section in &sections {
        let stacks = few(section.stacks.iter().map(ToString::to_string), usize::MAX);
        let title = paint(BOLD, format_args!("{stacks} {}", section.change.word()));
        block(title, section.lines.iter().map(|line| signed(line)).collect());
    }
    if !diff.downstream.is_empty() {
        let row = |reader: &diff::Reader| {
            let reads = few(reader.reads.iter().map(ToString::to_string), MOST_NAMED_READS);
            vec![reader.stack.to_string(), format!("reads {reads}"), printable(&reader.owners.join(" "))]
        };
        let table = table(&diff.downstream.iter().map(row).collect::<Vec<_>>());
        block(paint(BOLD, "Downstream"), table.lines().map(str::to_owned).collect());
    }
    lines.push(diff.summary());
    let owners = few(diff.owners().into_iter().map(|owner| printable(owner)), usize::MAX);
    if !owners.is_empty() {
        lines.push(format!("Owners: {owners}"));
    }
    if sections.iter().flat_map(|section| &section.lines).any(|line| fold::is_folded(line)) {
        lines.push(paint(DIM, fold::LEGEND));
    }
    if !diff.stacks.is_empty() {
        lines.push(paint(DIM, diff::CAVEAT));
    }
    lines.join("\n")
}

fn hazard(hazard: &diff::Hazard) -> Vec<String> {
    let protected = if hazard.protected { " (protected)" } else { "" };
    let place = hazard.stack.as_ref().map(|stack| format!("{stack}{protected}: ")).unwrap_or_default();
    let line = format!("{} {place}{}", paint(RED.bold(), "!"), hazard.message);
    std::iter::once(line).chain(hazard.hint.iter().map(|hint| format!("  hint: {hint}"))).collect()
}
