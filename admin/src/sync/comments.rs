//! Carrying a user's comments over when a generated file is written again.

use std::collections::{BTreeMap, BTreeSet};

use utils::config::yaml::{self, Node};

/// A character for private use, which stands on both sides of a number while a text is searched for comments.
const TAG: char = '\u{f8ff}';
/// The line after a text's last.
const END: usize = usize::MAX;

/// `new`, which is in our own layout, with each of the user's comments in `old` above the key that it is about.
///
/// `own` gives the part of a comment that the user wrote. If a key is gone, its comments go to the key that held it.
pub(super) fn carry(old: &str, new: &str, project: &str, own: impl Fn(&str) -> String) -> String {
    let old = old.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let old_keys = keys_by_line(&old, project);
    let new_lines: BTreeMap<_, _> =
        keys_by_line(new, project).into_iter().map(|(line, path)| (path, line)).collect();
    let mut above = BTreeMap::<usize, Vec<String>>::new();
    for (line, before, comment) in comments(&old) {
        // One on a line of its own is about what follows, and one after a value is about that value.
        let key = if before.trim().is_empty() {
            old_keys.range(line..).next()
        } else {
            old_keys.range(..=line).next_back()
        };
        let path = key.map_or(&[][..], |(_, path)| path);
        let line = (1..=path.len()).rev().find_map(|length| new_lines.get(path.get(..length)?).copied());
        above.entry(line.unwrap_or(END)).or_default().push(own(comment.trim_end()));
    }
    let mut text = String::new();
    for (line, number) in new.split_inclusive('\n').zip(1..).chain([("", END)]) {
        let indent = " ".repeat(line.len() - line.trim_start_matches(' ').len());
        for comment in above.get(&number).into_iter().flatten().filter(|comment| !comment.is_empty()) {
            text += &format!("{indent}{comment}\n");
        }
        text += line;
    }
    text
}

/// Each comment with its line's number and what stands before it there.
///
/// The parser drops comments, and only it can tell one from a `#` inside a value. So each `#` gets a number, and
/// those whose numbers are missing from the parsed values start comments.
fn comments(text: &str) -> Vec<(usize, &str, &str)> {
    let mut parts = text.split('#');
    let first = parts.next().unwrap_or_default().to_owned();
    let numbered =
        parts.enumerate().fold(first, |all, (number, part)| all + &format!("#{TAG}{number}{TAG}{part}"));
    let values = yaml::parse(&numbered, "").map(|root| root.to_value().to_string()).unwrap_or_default();
    let in_values: BTreeSet<usize> = values.split(TAG).filter_map(|number| number.parse().ok()).collect();
    let (mut found, mut numbers) = (Vec::new(), 0..);
    for (line, number) in text.lines().zip(1..) {
        let signs: Vec<_> = line.match_indices('#').zip(&mut numbers).collect();
        if let Some(((at, _), _)) = signs.into_iter().find(|(_, sign)| !in_values.contains(sign)) {
            let (before, comment) = line.split_at(at);
            found.push((number, before, comment));
        }
    }
    found
}

/// The path of the first key on each line, outside lists. A config key is the same with or without its project.
fn keys_by_line(text: &str, project: &str) -> BTreeMap<usize, Vec<String>> {
    fn collect(node: &Node, path: &[String], prefix: &str, keys: &mut BTreeMap<usize, Vec<String>>) {
        for (key, entry) in node.entries() {
            let key = key.strip_prefix(prefix).filter(|_| path == ["config"]).unwrap_or(key);
            let path = [path, &[key.to_owned()]].concat();
            keys.entry(entry.line).or_insert_with(|| path.clone());
            collect(&entry.node, &path, prefix, keys);
        }
    }
    let mut keys = BTreeMap::new();
    if let Ok(root) = yaml::parse(text, "") {
        collect(&root, &[], &format!("{project}:"), &mut keys);
    }
    keys
}
