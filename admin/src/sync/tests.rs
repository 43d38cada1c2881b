use std::path::PathBuf;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use utils::config::yaml::bare_value;

use super::*;

pub(crate) fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn any_value() -> impl Strategy<Value = Value> {
    let text = || {
        prop_oneof![
            "[0-9.ex_:+-]{0,6}",
            "[a-z :#'\"{},\\[\\]\n\t\u{85}\u{2028}é-]{0,6}",
            "yes|No|null|~|true",
            ".{0,4}"
        ]
    };
    let scalar = prop_oneof![text().prop_map(Value::from), text().prop_map(|text| bare_value(&text))];
    scalar.prop_recursive(3, 12, 3, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::btree_map(text(), inner, 0..3).prop_map(|map| map.into_iter().collect()),
        ]
    })
}

/// The folder of a project `p` with one stack, `db-dev`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("microstack.yaml", "");
        folder
    }

    fn stack(&self) -> PathBuf {
        self.0.path().join("Pulumi.db-dev.yaml")
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    fn text(&self) -> String {
        std::fs::read_to_string(self.stack()).unwrap()
    }

    fn replace(&self, from: &str, to: &str) {
        assert!(self.text().contains(from), "{}", self.text());
        std::fs::write(self.stack(), self.text().replace(from, to)).unwrap();
    }

    fn plan(&self, values: &Value, force: bool) -> Result<Vec<Change>> {
        let (name, values) = ("db-dev".parse().unwrap(), serde_json::from_value(values.clone()).unwrap());
        plan(self.0.path(), &Wanted { project: "p", stacks: vec![(&name, &values)] }, force)
    }

    fn sync(&self, values: &Value) {
        apply(&self.plan(values, false).unwrap()).unwrap();
        assert_eq!(self.plan(values, false).unwrap(), []);
    }

    fn refusal(&self, values: &Value, force: bool) -> String {
        let error = self.plan(values, force).unwrap_err();
        assert!(Problems::within(&error).is_some());
        error.to_string()
    }
}

const WITH_SECRETS: &str = "\
secretsprovider: awskms://alias/x?region=us-east-1
encryptedkey: 1AQI+/==
encryptionsalt: v1:c2FsdA==:v1:bm9uY2U=:ZGF0YQ==
environment: [shared/aws]
config:
  password: { secure: v1:a:b }
  p:smtp: { auth: { token: { secure: v1:c:d } } }
  p:users: [{ name: ann, pw: { secure: v1:e:f } }, { secure: v1:g:h }]
";

#[test]
fn what_belongs_to_pulumi_is_carried_over() {
    let folder = Folder::new();
    folder.write("Pulumi.db-dev.yaml", WITH_SECRETS);
    folder.write("Pulumi.yaml", "name: p\nruntime: microstack\n");
    let before = StackFile::load(&folder.stack()).unwrap();
    assert_eq!(
        Vec::from_iter(before.secrets().keys()),
        ["p:password", "p:smtp.auth.token", "p:users[0].pw", "p:users[1]"]
    );
    assert_eq!(before.keys().encrypted_key.as_deref(), Some("1AQI+/=="));
    for values in [
        json!({"p:smtp": {"host": "a"}, "p:users": [{"name": "ann"}]}),
        json!({"p:users": [{"name": "ann"}]}),
    ] {
        folder.sync(&values);
        let after = StackFile::load(&folder.stack()).unwrap();
        assert_eq!((after.secrets(), &after.fields), (before.secrets(), &before.fields));
        assert_eq!(folder.text().contains("host: a"), values.get("p:smtp").is_some());
    }
}

#[test]
fn not_even_force_puts_a_plain_value_over_a_secret() {
    let folder = Folder::new();
    folder.write("Pulumi.db-dev.yaml", WITH_SECRETS);
    for (values, expected) in [
        (json!({"p:password": "x"}), "`p:password` is a secret"),
        (json!({"p:password": {"a": 1}}), "`p:password` is a secret"),
        (json!({"p:smtp": {"auth": "none"}}), "`p:smtp.auth` holds a secret"),
        (json!({"p:users": [{"name": "bob"}, {"name": "ann"}]}), "the list `p:users`"),
        (json!({}), "the list `p:users`"),
    ] {
        assert!(folder.refusal(&values, true).contains(expected), "{values}");
    }
}

#[test]
fn a_hand_edit_stops_sync_until_a_layer_has_it() {
    let folder = Folder::new();
    folder.sync(&json!({"p:tags": {"a": "one", "b": "two"}}));
    folder.replace("a: one", "a: \"it's ${env}\"");
    let moved_on = json!({"p:tags": {"a": "one", "b": "three"}});
    let refusal = folder.refusal(&moved_on, false);
    assert!(refusal.contains(r#"config set p:tags.a "it's "'$${env}' --stack p/db-dev"#), "{refusal}");
    assert!(refusal.contains("Pulumi.db-dev.yaml:6") && !refusal.contains("p:tags.b"), "{refusal}");
    assert!(folder.plan(&moved_on, true).unwrap().iter().all(|change| change.content.contains("a: one")));
    folder.sync(&json!({"p:tags": {"a": "it's ${env}"}}));
    folder.sync(&json!({}));
}

#[test]
fn a_hand_edit_that_looks_secret_is_not_printed() {
    let folder = Folder::new();
    folder.write("Pulumi.db-dev.yaml", "config:\n  p:password: hunter2\n");
    let refusal = folder.refusal(&json!({}), false);
    assert!(refusal.contains("config set p:password --secret") && !refusal.contains("hunter2"), "{refusal}");
}

#[test]
fn reformatting_is_no_change_but_lost_quotes_come_back() {
    let folder = Folder::new();
    let values = json!({"p:count": 3, "p:account": "012345678912"});
    folder.sync(&values);
    folder.replace("p:count: 3", "count: '3'");
    std::fs::write(folder.stack(), format!("\u{feff}{}", folder.text().replace('\n', "\r\n"))).unwrap();
    assert_eq!(folder.plan(&values, false).unwrap(), []);
    folder.replace("\"012345678912\"", "012345678912");
    folder.sync(&values);
    assert!(folder.text().contains("\"012345678912\""));
}

#[test]
fn setting_keys_neither_blesses_nor_invents_a_hand_edit() {
    let folder = Folder::new();
    folder.sync(&json!({"p:a": "one", "p:b": "two"}));
    folder.replace("one", "edited");
    let keys = Keys { salt: Some("v1:a".into()), ..Keys::default() };
    set_keys(&folder.stack(), &keys).unwrap();
    assert_eq!(StackFile::load(&folder.stack()).unwrap().keys(), keys);
    let refusal = folder.refusal(&json!({}), false);
    assert!(refusal.contains("`p:a`") && !refusal.contains("`p:b`"), "{refusal}");
}

#[test]
fn a_users_comments_stay_with_their_keys_through_every_rewrite() {
    let folder = Folder::new();
    folder.sync(&json!({"p:a": "x # text", "p:gone": 1, "p:list": [1], "p:tags": {"b": "#", "c": 2}}));
    folder.replace("config:\n", "# rotated in May\nconfig:\n  password: { secure: v1:a:b } # ask Ann\n");
    folder.replace("  p:gone", "  # about gone\r\n  # it's two lines\n  gone");
    folder.replace("    - 1\n", "    - 1 # first\n");
    folder.replace("\n    c: 2", " # about b\n    c: 2");
    std::fs::write(folder.stack(), folder.text() + "# the end").unwrap();
    folder.sync(&json!({"p:a": "y", "p:list": [2], "p:tags": {"b": "new"}}));
    set_keys(&folder.stack(), &Keys { salt: Some("v1:a".into()), ..Keys::default() }).unwrap();
    let text = folder.text();
    let lines: Vec<_> = text.lines().skip(3).map(|line| line.split(" # sum:").next().unwrap()).collect();
    let expected = "\
encryptionsalt: v1:a
# rotated in May
# about gone
# it's two lines
config:
  p:a: \"y\"
  # first
  p:list:
    - 2
  # ask Ann
  p:password:
    secure: v1:a:b
  p:tags:
    # about b
    b: new
# the end";
    assert_eq!(lines.join("\n"), expected);
}

#[test]
fn a_secret_set_between_plan_and_apply_is_not_overwritten() {
    let folder = Folder::new();
    let changes = folder.plan(&json!({"p:a": 1}), false).unwrap();
    folder.write("Pulumi.db-dev.yaml", WITH_SECRETS);
    assert!(apply(&changes).is_err());
    assert_eq!(folder.text(), WITH_SECRETS);
}

#[test]
fn files_that_cannot_be_read_or_would_be_ignored_stop_even_a_forced_sync() {
    for (name, text, expected) in [
        ("pulumi.db-dev.yaml", "", "rename it to `Pulumi.db-dev.yaml`"),
        ("Pulumi.db-dev.yml", "", "rename it to `Pulumi.db-dev.yaml`"),
        ("pulumi.yaml", "", "rename it to `Pulumi.yaml`"),
        ("Pulumi.db-dev.yaml", "config:\n<<<<<<< HEAD\n", "merge conflict"),
        ("Pulumi.db-dev.yaml", "config: [a]\n", "must be a map"),
        ("Pulumi.db-dev.yaml", "config:\n  a: 1\n  p:a: 2\n", "set twice"),
    ] {
        let folder = Folder::new();
        folder.write(name, text);
        assert!(folder.refusal(&json!({}), true).contains(expected), "{name}: {text}");
    }
}

#[test]
fn the_project_file_keeps_added_fields_and_refuses_those_that_bypass_the_layers() {
    let folder = Folder::new();
    folder.write("Pulumi.yaml", "name: old\nruntime: nodejs\ndescription: Ours\nconfig: { a: 1 }\n");
    let refusal = folder.refusal(&json!({}), false);
    assert!(
        ["`name` is `old`", "`runtime` is `nodejs`", "`config` is not"]
            .iter()
            .all(|part| refusal.contains(part))
    );
    let changes = folder.plan(&json!({}), true).unwrap();
    assert!(changes[0].content.ends_with("\nname: p\nruntime: microstack\ndescription: Ours\n"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_values_read_back_and_can_be_replaced_by_any_others(first in any_value(), second in any_value()) {
        let mut text = None;
        for value in [first, second] {
            let values = Values::from([("p:k".to_owned(), json!({"v": value}))]);
            let update = |text: Option<&str>| {
                let existing = reconcile::Existing { text, file: "f", project: "p", stack: "p/db-dev".into() };
                reconcile::update(&existing, &values, false).unwrap()
            };
            text = update(text.as_deref()).or(text);
            let file = StackFile::parse(text.as_deref().unwrap(), "f", "p").unwrap();
            prop_assert_eq!(&file.config["p:k"]["v"], &value);
            prop_assert_eq!(update(text.as_deref()), None);
            prop_assert_eq!(Some(file.render()), text.clone(), "a value was taken for a comment");
        }
    }
}
