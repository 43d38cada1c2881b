//! Setting or removing one key in a YAML text, keeping its comments, order and quoting.
//!
//! Each edit is parsed again, and refused unless it changed that key and nothing else.

use std::ops::Range;

use anyhow::Result;
use serde_json::{Map, Value};
use utils::Problem;
use utils::config::yaml;

use super::yaml_positions::{Item, Outline, Pair, Shape};
use crate::sync::emit;

/// The text with `value` at `path`. Messages call the text `file`.
pub(super) fn set(text: &str, file: &str, path: &[String], value: &Value) -> Result<String> {
    let document = yaml::parse(text, file)?;
    let mut expected = document.to_value();
    let mut slot = &mut expected;
    let mut line = 1;
    let mut node = Some(&document);
    for (depth, key) in path.iter().enumerate() {
        if slot.is_null() {
            *slot = Map::new().into();
        }
        let Value::Object(map) = slot else {
            let parent = depth.checked_sub(1).and_then(|depth| path.get(depth)).map_or(file, String::as_str);
            let problem = Problem::new(format!("`{parent}` is not a map, so it cannot hold `{key}`"));
            return Err(problem
                .at(format!("{file}:{line}"))
                .hint("unset it first, or set it whole with `--yaml`")
                .into());
        };
        slot = map.entry(key).or_insert(Value::Null);
        let entry = node.and_then(|node| node.get(key));
        (line, node) = (entry.map_or(line, |entry| entry.line), entry.map(|entry| &entry.node));
    }
    *slot = value.clone();
    if expected == document.to_value() {
        return Ok(text.to_owned());
    }
    let edited = keeping_form(text, |text| write(text, path, &expected));
    verified(edited, file, line, |found| *found == expected)
}

/// The text without the key at `path`, nor the maps that this empties below the first `keep` keys.
pub(super) fn remove(text: &str, file: &str, path: &[String], keep: usize) -> Result<String> {
    let document = yaml::parse(text, file)?;
    let Some((key, parents)) = path.split_last() else { return Ok(text.to_owned()) };
    let parent = parents.iter().try_fold(&document, |node, key| Some(&node.get(key)?.node));
    let Some(entry) = parent.and_then(|parent| parent.get(key)) else { return Ok(text.to_owned()) };
    let emptied = parent.is_some_and(|parent| parent.entries().count() == 1);

    // A block map reads as null once its last entry goes, and a bracketed one as empty.
    let expected = |empty: Value| {
        let mut expected = document.to_value();
        match parents.iter().try_fold(&mut expected, |value, key| value.get_mut(key)) {
            Some(parent) if emptied => *parent = empty,
            Some(Value::Object(parent)) => drop(parent.remove(key)),
            _ => {}
        }
        expected
    };
    let edited = keeping_form(text, |text| cut(text, path));
    let edited = verified(edited, file, entry.line, |found| {
        *found == expected(Value::Null) || *found == expected(Map::new().into())
    })?;
    if emptied && parents.len() > keep { remove(&edited, file, parents, keep) } else { Ok(edited) }
}

/// Edits a text without its byte order mark, and with line breaks that `Outline` can count.
fn keeping_form(text: &str, edit: impl FnOnce(&str) -> Option<String>) -> Option<String> {
    let (bom, body) = text.split_at(text.len() - text.trim_start_matches('\u{feff}').len());
    let only_returns = body.contains('\r') && !body.contains('\n');
    let edited =
        if only_returns { edit(&body.replace('\r', "\n"))?.replace('\n', "\r") } else { edit(body)? };
    Some(format!("{bom}{edited}"))
}

fn verified(
    edited: Option<String>,
    file: &str,
    line: usize,
    is_right: impl Fn(&Value) -> bool,
) -> Result<String> {
    edited.filter(|text| yaml::parse(text, file).is_ok_and(|node| is_right(&node.to_value()))).ok_or_else(
        || {
            Problem::new("this cannot be edited without changing other values too")
                .at(format!("{file}:{line}"))
                .hint("an anchor, alias or `<<` may share it; edit the file, then run `cargo xtask sync`")
                .into()
        },
    )
}

fn replace(outline: &Outline, range: Range<usize>, with: &str) -> String {
    let with = if outline.text.contains("\r\n") { with.replace('\n', "\r\n") } else { with.to_owned() };
    format!("{}{with}{}", outline.before(range.start), outline.after(range.end))
}

/// `key: value` at a column, or within brackets. It has no line break at its end.
fn entry(key: &str, value: &Value, column: Option<usize>) -> String {
    match column {
        Some(column) => {
            let lines = emit::block(&Map::from_iter([(key.to_owned(), value.clone())]), column, &|_| None);
            lines.trim_end_matches('\n').to_owned()
        }
        None => format!("{}: {}", emit::text(key), emit::flow(value)),
    }
}

/// Follows `path` as far as the text spells it out, and there writes what `expected` has.
fn write(text: &str, path: &[String], mut expected: &Value) -> Option<String> {
    let outline = Outline::new(text);
    let Some(mut map) = outline.root.as_ref().filter(|root| !matches!(root.shape, Shape::Empty)) else {
        let (key, gap) = (path.first()?, if text.is_empty() || text.ends_with('\n') { "" } else { "\n" });
        let lines = format!("{gap}{}\n", entry(key, expected.get(key)?, Some(0)));
        return Some(replace(&outline, text.len()..text.len(), &lines));
    };
    let whole = expected;
    for (depth, key) in path.iter().enumerate() {
        expected = expected.get(key)?;
        let Some(pair) = map.pairs().into_iter().find(|pair| pair.key.is_text(key)) else {
            return insert(&outline, map, key, expected);
        };
        let deeper = depth + 1 < path.len();
        if deeper && matches!(pair.value.shape, Shape::Alias) {
            // Merging the alias keeps its other values shared.
            let range = outline.start(pair.value)..outline.end(pair.value);
            let merged = format!("{{ <<: {} }}", text.get(range.clone())?);
            return write(&replace(&outline, range, &merged), path, whole);
        }
        if !deeper || pair.value.pairs().is_empty() {
            return overwrite(&outline, map, pair, expected);
        }
        map = pair.value;
    }
    None
}

fn insert(outline: &Outline, map: &Item, key: &str, value: &Value) -> Option<String> {
    let pairs = map.pairs();
    let (at, text) = match (outline.is_flow(map), pairs.first().zip(pairs.last())) {
        (true, Some((_, last))) => (outline.pair_end(*last), format!(", {}", entry(key, value, None))),
        (true, None) => (outline.start(map) + 1, format!(" {} ", entry(key, value, None))),
        (false, ends) => {
            let (first, last) = ends?;
            (
                outline.line_end(outline.pair_end(*last)),
                format!("\n{}", entry(key, value, Some(first.key.column()))),
            )
        }
    };
    Some(replace(outline, at..at, &text))
}

fn overwrite(outline: &Outline, map: &Item, pair: Pair, value: &Value) -> Option<String> {
    let written = entry("k", value, (!outline.is_flow(map)).then(|| pair.key.column()));
    let written = written.trim_start().strip_prefix("k:")?;
    let (start, end) = (outline.colon_end(pair), outline.pair_end(pair));
    if !written.starts_with('\n') {
        return Some(replace(outline, start..end, written));
    }
    // A comment at the end of the line stays beside the key.
    let line_end = outline.line_end(end);
    Some(replace(outline, start..line_end, &format!("{}{written}", outline.text.get(end..line_end)?)))
}

fn cut(text: &str, path: &[String]) -> Option<String> {
    let outline = Outline::new(text);
    let (key, parents) = path.split_last()?;
    let map = parents.iter().try_fold(outline.root.as_ref()?, |map, key| {
        Some(map.pairs().into_iter().find(|pair| pair.key.is_text(key))?.value)
    })?;
    let pairs = map.pairs();
    let index = pairs.iter().position(|pair| pair.key.is_text(key))?;
    let pair = *pairs.get(index)?;
    let (start, end) = (outline.start(pair.key), outline.pair_end(pair));

    let range = if !outline.is_flow(map) {
        let next_line = outline.after(end).find('\n').map_or(text.len(), |newline| end + newline + 1);
        outline.line_start(start)..next_line
    } else if let Some(rest) = outline.after(end).trim_start().strip_prefix(',') {
        start..text.len() - rest.trim_start_matches(' ').len()
    } else {
        let before = outline.before(start).trim_end().strip_suffix(',').filter(|_| index > 0);
        before.map_or(start, str::len)..end
    };
    Some(replace(&outline, range, ""))
}
