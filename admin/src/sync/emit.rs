//! Writing YAML that every parser, Pulumi's included, reads back as the same value.

use serde_json::{Map, Value};

/// Words that YAML 1.1 reads as a boolean or null.
const RESERVED: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// Text on one line, quoted unless it is plainly a word.
pub fn text(text: &str) -> String {
    let is_word = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./:@+=".contains(c))
        && !text.ends_with(':')
        && !RESERVED.iter().any(|word| text.eq_ignore_ascii_case(word));
    if is_word { text.to_owned() } else { string_literal(text) }
}

/// JSON's quoting, plus the characters that YAML forbids or takes for line breaks. TOML reads it too.
pub(crate) fn string_literal(text: &str) -> String {
    let mut out = String::new();
    for c in Value::from(text).to_string().chars() {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
                out.push_str(&format!("\\u{:04x}", u32::from(c)));
            }
            _ => out.push(c),
        }
    }
    out
}

/// A value on one line, valid inside or outside brackets.
pub fn flow(value: &Value) -> String {
    let joined = |parts: Vec<String>| parts.join(", ");
    match value {
        Value::String(string) => text(string),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(flow).collect())),
        Value::Object(map) if map.is_empty() => "{}".to_owned(),
        Value::Object(map) => {
            format!(
                "{{ {} }}",
                joined(map.iter().map(|(key, value)| format!("{}: {}", text(key), flow(value))).collect())
            )
        }
        other => other.to_string(),
    }
}

/// Gives the comment, if any, for the value at a path of map keys.
pub type Comment<'a> = &'a dyn Fn(&[String]) -> Option<String>;

/// A map's entries as indented lines.
pub fn block(map: &Map<String, Value>, indent: usize, comment: Comment) -> String {
    let mut out = String::new();
    entries(&mut out, map, indent, &mut Vec::new(), comment);
    out
}

fn entries(
    out: &mut String,
    map: &Map<String, Value>,
    indent: usize,
    path: &mut Vec<String>,
    comment: Comment,
) {
    for (key, value) in map {
        path.push(key.clone());
        let note = comment(path).map(|note| format!(" # {note}")).unwrap_or_default();
        out.push_str(&format!("{:indent$}{}:", "", text(key)));
        match value {
            Value::Object(inner) if !inner.is_empty() => {
                out.push_str(&format!("{note}\n"));
                entries(out, inner, indent + 2, path, comment);
            }
            Value::Array(list) if !list.is_empty() => {
                out.push_str(&format!("{note}\n{}", items(list, indent + 2)))
            }
            _ => out.push_str(&format!(" {}{note}\n", flow(value))),
        }
        path.pop();
    }
}

fn items(list: &[Value], indent: usize) -> String {
    let item = |value: &Value| {
        let lines = match value {
            Value::Object(map) if !map.is_empty() => block(map, indent + 2, &|_| None),
            Value::Array(list) if !list.is_empty() => items(list, indent + 2),
            _ => format!("{}\n", flow(value)),
        };
        format!("{:indent$}- {}", "", lines.trim_start_matches(' '))
    };
    list.iter().map(item).collect()
}
