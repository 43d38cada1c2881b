//! `${project}`, `${resource}` and `${env}` in config values.

use crate::StackId;

/// Fills in the placeholders. `$${env}` gives `${env}`, and any other `${…}` is left as it is.
pub fn expand(text: &str, stack: &StackId) -> String {
    let mut pieces = text.split("${");
    let mut expanded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((meaning(name, stack)?, rest))) {
            Some(_) if expanded.ends_with('$') => expanded.extend(["{", piece]),
            Some((value, rest)) => expanded.extend([value.as_str(), rest]),
            None => expanded.extend(["${", piece]),
        }
    }
    expanded
}

/// Text that `expand` turns back into `text`.
pub fn escape(text: &str) -> String {
    let names = ["project", "Project", "resource", "Resource", "env", "Env", "environment", "Environment"];
    names
        .iter()
        .fold(text.to_owned(), |text, name| text.replace(&format!("${{{name}}}"), &format!("$${{{name}}}")))
}

fn meaning(name: &str, stack: &StackId) -> Option<String> {
    let mut value = match name {
        "project" | "Project" => stack.project(),
        "resource" | "Resource" => stack.name().resource(),
        "env" | "Env" | "environment" | "Environment" => stack.env(),
        _ => return None,
    }
    .to_owned();
    if name.starts_with(char::is_uppercase) {
        value.get_mut(..1)?.make_ascii_uppercase();
    }
    Some(value)
}
