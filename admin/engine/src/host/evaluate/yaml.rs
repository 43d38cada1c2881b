//! YAML in which all text is quoted. Kubernetes and cloud-init read YAML 1.1, where a bare `no` or `1:30` is not
//! text, and `serde_yaml` leaves those bare.

use serde_json::Value;

pub(super) fn document(value: &Value) -> String {
    lines(value).into_iter().map(|line| line + "\n").collect()
}

fn lines(value: &Value) -> Vec<String> {
    let indent = |line: String| format!("  {line}");
    let mut all = Vec::new();
    match value {
        Value::Array(items) if !items.is_empty() => {
            for mut item in items.iter().map(|item| lines(item).into_iter()) {
                all.extend(item.next().map(|first| format!("- {first}")));
                all.extend(item.map(indent));
            }
        }
        Value::Object(entries) if !entries.is_empty() => {
            for (key, value) in entries {
                let key = scalar(&key.as_str().into());
                if is_block(value) {
                    all.push(format!("{key}:"));
                    all.extend(lines(value).into_iter().map(indent));
                } else {
                    all.push(format!("{key}: {}", scalar(value)));
                }
            }
        }
        other => all.push(scalar(other)),
    }
    all
}

fn is_block(value: &Value) -> bool {
    value.as_array().is_some_and(|items| !items.is_empty())
        || value.as_object().is_some_and(|map| !map.is_empty())
}

/// JSON, less the characters that YAML forbids or takes for the end of a line.
fn scalar(value: &Value) -> String {
    let escape = |c: char| match c {
        '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
            format!("\\u{:04x}", u32::from(c))
        }
        _ => c.to_string(),
    };
    value.to_string().chars().map(escape).collect()
}
