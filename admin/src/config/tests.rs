use proptest::prelude::*;
use serde_json::{Value, json};
use utils::config::yaml;

use super::{KeyPath, looks_secret, yaml_edit};
use crate::sync::tests::{any_value, seeded};

fn path(key: &str) -> Vec<String> {
    key.split('.').map(str::to_owned).collect()
}

fn set(text: &str, key: &str, value: Value) -> String {
    yaml_edit::set(text, "f", &path(key), &value).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

fn remove(text: &str, key: &str) -> String {
    yaml_edit::remove(text, "f", &path(key), 0).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[test]
fn setting_touches_only_the_value() {
    for (before, after) in [
        ("", "a:\n  b: 2\n"),
        ("# note", "# note\na:\n  b: 2\n"),
        ("---\n", "---\na:\n  b: 2\n"),
        ("{}", "{ a: { b: 2 } }"),
        ("a: # why\nc: 1\n", "a: # why\n  b: 2\nc: 1\n"),
        ("a: {}  # why\n", "a:  # why\n  b: 2\n"),
        ("a:\n    b: 'it''s'  # why\n", "a:\n    b: 2  # why\n"),
        (
            "a:\n    é: \"é\\\"\" # why\n\n# next\nc: 1",
            "a:\n    é: \"é\\\"\" # why\n    b: 2\n\n# next\nc: 1",
        ),
        ("a:\n  b: |\n    one\n    # two\n\n# next\nc: 1\n", "a:\n  b: 2\n\n# next\nc: 1\n"),
        ("a:\n  l:\n  - x\n  - k:\n# next\n", "a:\n  l:\n  - x\n  - k:\n  b: 2\n# next\n"),
        ("a: { c: [1] } # why\n", "a: { c: [1], b: 2 } # why\n"),
        ("{\"a\": {\"b\":1}}", "{\"a\": {\"b\": 2}}"),
        ("\u{feff}a:\r\n  c: 1\r\n", "\u{feff}a:\r\n  c: 1\r\n  b: 2\r\n"),
        ("x: &x { c: 1 }\na: *x\n", "x: &x { c: 1 }\na: { <<: *x, b: 2 }\n"),
        ("x: &x { b: 1 }\na:\n  <<: *x\n", "x: &x { b: 1 }\na:\n  <<: *x\n  b: 2\n"),
        ("a:\r  c: 1\r", "a:\r  c: 1\r  b: 2\r"),
        ("a: &unused\n  c: 1\n", "a: &unused\n  c: 1\n  b: 2\n"),
    ] {
        assert_eq!(set(before, "a.b", json!(2)), after);
    }
}

#[test]
fn removing_takes_the_emptied_maps_and_leaves_the_comments() {
    for (before, after) in [
        ("# top\na:\n  # inner\n  b: 1\nc: 2\n", "# top\n  # inner\nc: 2\n"),
        ("a:\n  b:\n    - 1\n  c: 2 # why\n", "a:\n  c: 2 # why\n"),
        ("a: { b: 1, c: 2 }", "a: { c: 2 }"),
        ("a: { c: 2, b: \"1\" }", "a: { c: 2 }"),
        ("a: { b: 1 }\r\nc: 2\r\n", "c: 2\r\n"),
        ("a: { c: 2 }", "a: { c: 2 }"),
    ] {
        assert_eq!(remove(before, "a.b"), after);
    }
    assert_eq!(yaml_edit::remove("a:\n  b: 1\n", "f", &path("a.b"), 1).unwrap(), "a:\n");
}

#[test]
fn an_edit_that_would_reach_through_an_anchor_is_refused() {
    let text = "dev: &shared\n  size: 1\n  zone: a\nprod: *shared\n";
    for result in [
        yaml_edit::set(text, "f", &path("dev.size"), &json!(2)),
        yaml_edit::remove(text, "f", &path("dev.size"), 0),
        yaml_edit::remove(text, "f", &path("prod.size"), 0),
    ] {
        assert!(result.unwrap_err().to_string().contains("without changing other values"));
    }
}

#[test]
fn key_paths_take_dots_and_quoted_brackets() {
    let parsed = |text: &str| text.parse::<KeyPath>().map(|key| key.segments().to_vec());
    assert_eq!(parsed("aws:defaultTags.tags.team:name").unwrap(), ["aws:defaultTags", "tags", "team:name"]);
    assert_eq!(parsed(r#"labels["app.io/name"].x"#).unwrap(), ["labels", "app.io/name", "x"]);
    for bad in ["", ".a", "a.", "a..b", "a[0]", "a[\"b\"", "a[\"b\"]c", "a:b:c", ":a", "a b"] {
        assert!(parsed(bad).is_err(), "{bad}");
    }
}

#[test]
fn secrets_are_told_from_values_that_only_mention_one() {
    for (key, value) in [
        ("p:dbPassword", json!("hunter2")),
        ("aws:secretKey", json!("abc")),
        ("p:smtp", json!({"hosts": [{"API_KEY": 123_456}]})),
        ("p:url", json!("postgres://app:hunter2@db/app")),
        ("p:pem", json!("-----BEGIN OPENSSH PRIVATE KEY-----")),
        ("p:ci", json!(format!("ghp_{}", "a1".repeat(18)))),
    ] {
        assert!(looks_secret(key, &value), "{key}");
    }
    for (key, value) in [
        ("p:passwordLength", json!(32)),
        ("p:rotatePassword", json!(true)),
        ("p:secretName", json!("db")),
        ("p:dbSecret", json!("arn:aws:secretsmanager:us-east-1:012345678912:secret:db")),
        ("p:sshPublicKey", json!("ssh-ed25519 AAAAC3NzaC1lZDI1NTE5 me@example.com")),
        ("p:url", json!("https://example.com:8443/a@b")),
    ] {
        assert!(!looks_secret(key, &value), "{key}");
    }
}

const STYLES: &str = "\
# top
a: # beside a
    a: 'one' # beside a.a
    # above a.b
    b: { a: 1, b: [x, \"y\"] }
    c:
    - 1
    - k: v

# above b
b:
  a: |
    text
  b:
c: {}
# end
";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_run_of_edits_succeeds_and_keeps_the_outer_comments(
        crlf: bool,
        edits in prop::collection::vec(("[a-d](\\.[a-d]){0,2}", prop::option::of(any_value())), 1..8),
    ) {
        let mut text = if crlf { STYLES.replace('\n', "\r\n") } else { STYLES.to_owned() };
        for (key, value) in edits {
            let result = match &value {
                Some(value) => yaml_edit::set(&text, "f", &path(&key), value),
                None => yaml_edit::remove(&text, "f", &path(&key), 0),
            };
            match result {
                Ok(edited) => text = edited,
                Err(error) => {
                    prop_assert!(error.to_string().contains("is not a map"), "{key} in {text}: {error}");
                    continue;
                }
            }
            let document = yaml::parse(&text, "f").unwrap().to_value();
            prop_assert_eq!(KeyPath::new(&path(&key)).find(&document), value.as_ref());
        }
        prop_assert!(["# top", "# above b", "# end"].iter().all(|comment| text.contains(comment)), "{text}");
        prop_assert_eq!(text.matches("\r\n").count(), if crlf { text.matches('\n').count() } else { 0 });
    }
}
