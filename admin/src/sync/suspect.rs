//! Guessing whether a plain value should have been a secret.

use heck::ToSnakeCase;
use serde_json::Value;

/// How the name of a secret ends, in snake case. `passwordLength` and `secretArn` end otherwise.
const SECRET_NAMES: [&str; 16] = [
    "password",
    "passwd",
    "passphrase",
    "pwd",
    "secret",
    "token",
    "apikey",
    "api_key",
    "private_key",
    "secret_key",
    "access_key",
    "account_key",
    "signing_key",
    "encryption_key",
    "license_key",
    "credentials",
];
/// How well-known services' tokens start.
const TOKEN_PREFIXES: [&str; 10] =
    ["ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "xoxb-", "xoxp-", "sk_live_", "pul-", "AKIA"];
const SHORTEST_TOKEN: usize = 20;

/// Whether a value, or anything within it, looks like a secret by its name or its shape.
///
/// `key` may be a dotted path, with or without a namespace.
pub fn looks_secret(key: &str, value: &Value) -> bool {
    match value {
        Value::String(text) => has_secret_shape(text) || (has_secret_name(key) && !is_harmless(text)),
        // A PIN is as secret as a word, but `token: 3` is a count.
        Value::Number(number) => has_secret_name(key) && number.to_string().len() > 3,
        Value::Array(items) => items.iter().any(|item| looks_secret(key, item)),
        Value::Object(map) => map.iter().any(|(key, value)| looks_secret(key, value)),
        Value::Null | Value::Bool(_) => false,
    }
}

fn has_secret_name(key: &str) -> bool {
    let name = format!("_{}", key.to_snake_case());
    SECRET_NAMES.iter().any(|ending| name.ends_with(&format!("_{ending}")))
}

/// A switch, or a pointer to where the secret is kept.
fn is_harmless(text: &str) -> bool {
    ["", "true", "false"].contains(&text)
        || ["arn:", "alias/", "/subscriptions/", "./", "~/"].iter().any(|start| text.starts_with(start))
}

fn has_secret_shape(text: &str) -> bool {
    let is_token = text.len() >= SHORTEST_TOKEN
        && TOKEN_PREFIXES
            .iter()
            .filter_map(|prefix| text.strip_prefix(prefix))
            .any(|rest| rest.contains(|c: char| c.is_ascii_digit()) && !rest.contains(char::is_whitespace));
    let url_has_password = text.split_once("://").is_some_and(|(_, rest)| {
        let user = rest.split('/').next().and_then(|authority| authority.rsplit_once('@'));
        user.and_then(|(user, _)| user.split_once(':')).is_some_and(|(_, password)| !password.is_empty())
    });
    is_token || url_has_password || text.contains("PRIVATE KEY-----") || text.contains("AccountKey=")
}
