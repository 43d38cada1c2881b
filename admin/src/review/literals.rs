//! Finding plaintext that looks like a secret among a program's values.

use serde_json::Value;
use utils::internal::PropertyPath;
use utils::program::{Expr, Function};

use crate::sync::looks_secret;

/// Each suspect text or number within `expr`, with its path. `key` is the name that `expr` goes by.
pub(crate) fn suspects(path: &PropertyPath, key: &str, expr: &Expr, found: &mut Vec<(PropertyPath, Value)>) {
    let mut note = |value: Value| {
        if looks_secret(key, &value) {
            found.push((path.clone(), value));
        }
    };
    match expr {
        Expr::String(text) => note(text.as_str().into()),
        Expr::Number(number) => note(number.clone().into()),
        Expr::List(items) => {
            for (index, item) in items.iter().enumerate() {
                suspects(&path.index(index), key, item, found);
            }
        }
        Expr::Map(entries) => {
            // A container's variables are `{name, value}` pairs.
            let variable = entries.get("name").and_then(Expr::as_str);
            for (inner, value) in entries {
                let key = variable.filter(|_| inner == "value").unwrap_or(inner);
                suspects(&path.key(inner), key, value, found);
            }
        }
        // Marking a literal as secret hides it in the state, but not in the code or the snapshot.
        Expr::Apply(
            Function::Secret | Function::ToBase64 | Function::ToJson | Function::ToYaml | Function::Plain,
            argument,
        ) => {
            suspects(path, key, argument, found);
        }
        // Text that is joined to a secret is not the secret, and `AccountKey=` only introduces one.
        Expr::Apply(_, argument) => {
            let texts = argument.walk().filter_map(Expr::as_str).filter(|text| !text.ends_with("Key="));
            let suspect = texts.map(Value::from).filter(|text| looks_secret("", text));
            found.extend(suspect.map(|text| (path.clone(), text)));
        }
        _ => {}
    }
}
