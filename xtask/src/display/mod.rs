//! Everything that is printed: data on stdout, all else on stderr. Meaning never depends on colour.

pub mod diff;
mod live;
pub mod report;
pub mod split;
mod terminal;

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
pub use terminal::Console;
use utils::{Problem, Problems};

use crate::exit::Exit;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GREEN: Style = AnsiColor::Green.on_default();
pub const RED: Style = AnsiColor::Red.on_default();
pub const YELLOW: Style = AnsiColor::Yellow.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A line on stdout. A closed pipe or terminal must not end a run, so a failed write is ignored.
pub fn data(line: impl Display) {
    let _ = anstream::stdout().write_all(format!("{line}\n").as_bytes());
}

/// A line on stdout exactly as it is, for a value that a script may take.
pub fn raw(line: impl Display) {
    let _ = std::io::stdout().write_all(format!("{line}\n").as_bytes());
}

/// A line on stderr.
pub fn say(line: impl Display) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn json(value: &impl serde::Serialize) -> anyhow::Result<()> {
    raw(serde_json::to_string_pretty(value)?);
    Ok(())
}

pub fn problem(problem: &Problem) {
    say(format_args!("{} {problem}", paint(RED.bold(), "error:")));
}

/// Prints why a command ended, and gives the exit code for that kind of error.
pub fn error(error: &anyhow::Error) -> Exit {
    Problems::of(error).iter().for_each(problem);
    if Problems::within(error).is_some() { Exit::Refused } else { Exit::Failed }
}

/// Rows as lines with aligned columns. A cell may be painted. On a narrow terminal, a last cell that would
/// wrap gets a line of its own.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = |text: &String| console::measure_text_width(text);
    let widest = |at| rows.iter().filter_map(|row| row.get(at)).map(width).max().unwrap_or_default();
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or_default()).map(widest).collect();
    let screen = console::Term::stdout().size_checked().map_or(usize::MAX, |(_, columns)| columns.into());
    let join = |cells: &[String]| {
        let padded = cells
            .iter()
            .zip(&widths)
            .map(|(cell, most)| format!("{cell}{}", " ".repeat(most - width(cell) + 2)));
        padded.collect::<String>().trim_end().to_owned()
    };
    let line = |row: &Vec<String>| match (join(row), row.split_last()) {
        (whole, Some((last, before))) if width(&whole) > screen && !last.is_empty() => {
            format!("{}\n  {last}", join(before))
        }
        (whole, _) => whole,
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
