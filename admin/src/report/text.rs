//! Names and users' text inside our messages.

/// The text on one line, with nothing that could steer a terminal or reorder what a reviewer sees.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Enough backticks that the text cannot close them.
pub(crate) fn ticks_around(text: &str, at_least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or_default();
    "`".repeat(at_least.max(longest + 1))
}

/// A name in backticks. It is also a whole Markdown code span, so a message is safe in a comment as it is.
pub fn code(text: impl ToString) -> String {
    let text = printable(&text.to_string());
    let ticks = ticks_around(&text, 1);
    let pad = if ticks.len() > 1 || text.is_empty() { " " } else { "" };
    format!("{ticks}{pad}{text}{pad}{ticks}")
}

/// The first few items, and how many more there are.
pub fn few(items: impl IntoIterator<Item = String>, most: usize) -> String {
    let mut items = items.into_iter();
    let shown = items.by_ref().take(most).collect::<Vec<_>>().join(", ");
    match items.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// The first few names, in backticks.
pub fn names<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    few(items.into_iter().map(code), 5)
}

/// Every name, in backticks.
pub fn quoted<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    few(items.into_iter().map(code), usize::MAX)
}

/// A word that a POSIX shell passes on unchanged.
pub fn shell_word(text: impl ToString) -> String {
    let text = text.to_string();
    // No argument can hold a NUL, so no command could be given for such a word.
    shlex::try_quote(&text).map_or_else(|_| printable(&text), String::from)
}

/// "1 stack", "2 stacks".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
