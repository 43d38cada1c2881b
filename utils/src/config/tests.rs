use std::collections::BTreeMap;
use std::path::Path;

use proptest::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::{Problems, StackId};

const ENVIRONMENTS: &str = "organization: o\nenvironments: { dev: {}, qa: { extends: dev } }\n";

fn load(workspace: &str, project: &str) -> anyhow::Result<(Settings, ProjectSettings)> {
    let settings = Settings::parse(Path::new("/"), workspace)?;
    let project = ProjectSettings::parse(&settings, "p", project)?;
    Ok((settings, project))
}

fn values(workspace: &str, project: &str, stack: &str) -> anyhow::Result<Value> {
    let (settings, project) = load(workspace, project)?;
    Ok(json!(resolve(&settings, &project, &stack.parse()?)?))
}

fn project_values(project: &str) -> Value {
    values(ENVIRONMENTS, project, "p/db-dev").unwrap()
}

fn refusal(workspace: &str, project: &str) -> String {
    let error = values(workspace, project, "p/db-dev").unwrap_err();
    assert!(Problems::within(&error).is_some(), "{error}");
    error.to_string()
}

#[test]
fn a_bare_scalar_is_typed_only_if_it_prints_back() {
    let texts = "012345678912 000123456701 1.10 1.0 1e3 0x1F 0o7 1_000 +1 -0 .5 .inf NaN 2024-01-02 12:30 yes True \
                 9007199254740993 123456789012345678901 0.00001";
    for text in texts.split(' ') {
        let found = project_values(&format!("config:\n  a: {text}\n  b: [{text}, {{ {text}: {text} }}]"));
        assert_eq!(found, json!({"p:a": text, "p:b": [text, {text: text}]}));
    }
    let typed = project_values("config: { a: [0, -3, 123456789012, 0.5, true, '3', !!str 4, ~] }");
    assert_eq!(typed["p:a"], json!([0, -3, 123_456_789_012_u64, 0.5, true, "3", "4", null]));
}

#[test]
fn files_as_people_save_them_read_like_clean_ones() {
    let clean = "config:\n  a: { x: 1, y: 2 }\n  b: { x: 1, y: 3 }\n  c: |\n    one\n    two\n";
    for text in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        format!("---\n{clean}owners:\nstacks:\nresources: {{ db: }}\n...\n---\n"),
        "config:\n  a: &a { x: 1, y: 2 }\n  b: { y: 3, <<: [*a, { x: 9 }] }\n  c: \"one\\ntwo\\n\""
            .to_owned(),
    ] {
        assert_eq!(project_values(&text), project_values(clean), "{text:?}");
    }
    for empty in ["", "\u{feff}", "# nothing\n", "---\n", "config:\n"] {
        assert_eq!(project_values(empty), json!({}));
    }
}

#[test]
fn a_no_break_space_within_text_or_quotes_is_kept() {
    let found = project_values("config:\n  a: 10\u{a0}GB\n  b: 'Note:\u{a0}x'\n  c: see also:\u{a0}x");
    assert_eq!(found, json!({"p:a": "10\u{a0}GB", "p:b": "Note:\u{a0}x", "p:c": "see also:\u{a0}x"}));
}

#[test]
fn mistakes_in_a_project_file_name_the_cause_and_the_line() {
    for (text, cause, line) in [
        ("config:\n  a: 1\n  a: 2", "`a` is set twice, first on line 2", 3),
        ("config:\n  p:a: 1\n  a: 2", "`p:a` on line 2 is the same key", 3),
        ("\nconfg: {}", "did you mean `config`?", 2),
        ("stacks:\n  db-dev:\n    size: 3", "values go under `config`", 3),
        ("environments:\n  deb: {}", "did you mean `dev`?", 2),
        ("config:\n  a:\n    - b: { secure: AAAB }", "holds ciphertext", 3),
        ("config:\n  a: v1:UmruilcBs6GxXG5d:w+fJbRZHXk0sSVYtU6lSG0vK", "holds ciphertext", 2),
        ("config:\n  a:b:c: 1", "not a valid config key", 2),
        ("config:\n  a:1", "must be a map", 2),
        ("config:\n  a: !Ref b", "`!Ref`", 2),
        ("config:\n  a: {{ b }}", "a key is a map", 2),
        ("config:\n  a: \"\\nb\"", "Pulumi garbles", 2),
        ("config:\n  a: { '<<': 1 }", "cannot read back", 2),
        ("config:\n  a: &a [*a]", "inside the value that it names", 2),
        ("config:\r\n<<<<<<< HEAD\r\n  a: 1\r\n=======\r\n  a: 2\r\n>>>>>>> topic\r\n", "merge conflict", 2),
        ("config: { a: [x\n=======\n  y] }", "merge conflict", 2),
        ("config:\n  a: 1\0\n  b: 2", "NUL", 2),
        ("config: {}\n---\nconfig: {}", "second YAML document", 3),
        ("config:\n\ta: b", "line 2 is indented with a tab", 2),
        ("config:\n  a: 1\n  b:\u{a0}2\n  c: 3", "line 3 has a no-break space", 4),
        ("config:\n  a:\u{a0}1", "a no-break space stands", 2),
        ("config:\n  a: \u{a0}1", "a no-break space stands", 2),
        ("config:\n  tags:\n    Team:\u{a0}data", "a no-break space stands", 3),
        ("config:\n  zones:\n    -\u{a0}a\n    -\u{a0}b", "a no-break space stands", 3),
        ("config:\n  a:\n    tags:\n    \u{a0}\u{a0}Team: data", "a no-break space stands", 4),
        ("```yaml\nconfig: {}", "Markdown fence", 1),
        ("config: { a: ${env} }", "`${` in it", 1),
        ("config:\n  a: b: c", "not valid YAML", 2),
        ("config:\n  a:\n    dev: 1\n    ${env}: 2", "once placeholders are filled in", 4),
        (
            "config: { a: { secure: x, b: 1 } }\nresources: { db: { config: { a: { b: ~ } } } }",
            "only `secure`",
            2,
        ),
    ] {
        let refusal = refusal(ENVIRONMENTS, text);
        assert!(refusal.contains(cause), "{text}: {refusal}");
        assert!(refusal.contains(&format!("projects/p/config.yaml:{line}\n")), "{text}: {refusal}");
    }
}

#[test]
fn mistakes_in_the_workspace_file_are_reported_together() {
    let text = "organization: o\nsecretsprovider: x\nenvironments:\n  a: { extends: b }\n  b: { extends: a }\n  \
                us-west: {}\n  A: { protected: maybe }\n  c: { extends: nothing, env: { X: [1] } }\n  \
                d: { protected: , backend: null }\n";
    let refusal = refusal(text, "");
    for part in [
        "did you mean `secretsProvider`?",
        "a -> b -> a",
        "has a hyphen",
        "differ only by case",
        "`true` or `false`",
        "no environment `nothing`",
        "`X` must be text",
        "`protected` is blank",
        "`backend` is blank",
    ] {
        assert_eq!(refusal.matches(part).count(), 1, "{part}: {refusal}");
    }
}

#[test]
fn a_map_against_a_scalar_names_both_layers() {
    let refusal =
        refusal(&format!("{ENVIRONMENTS}config: {{ a: {{ b: {{ c: 1 }} }} }}"), "config: { a: { b: 2 } }");
    let expected = "`p:a.b` is a single value in the project layer, but a map in the workspace layer (microstack.yaml:3)";
    assert!(refusal.starts_with(expected), "{refusal}");
}

#[test]
fn runaway_input_is_refused() {
    let laughs: String = (1..40).map(|n| format!("  k{n}: &k{n} [*k{0}, *k{0}, *k{0}]\n", n - 1)).collect();
    assert!(refusal(ENVIRONMENTS, &format!("config:\n  k0: &k0 ha\n{laughs}")).contains("aliases expand"));
    let chain: String = (1..99).map(|n| format!("  k{n}: &k{n} [*k{}]\n", n - 1)).collect();
    assert!(refusal(ENVIRONMENTS, &format!("config:\n  k0: &k0 ha\n{chain}")).contains("levels deep"));
    assert!(refusal(ENVIRONMENTS, &"- ".repeat(100_000)).contains("levels deep"));
    assert!(refusal(ENVIRONMENTS, &"[".repeat(100_000)).contains("config.yaml:1"));

    let root = tempfile::tempdir().unwrap();
    for (bytes, cause) in
        [(vec![b'#'; (4 << 20) + 1], "larger than 4 MB"), (vec![0xff, 0xfe, b'a', 0], "not UTF-8")]
    {
        std::fs::write(root.path().join(WORKSPACE_FILE), bytes).unwrap();
        assert!(Settings::load(root.path()).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn an_environment_inherits_everything() {
    let text = "organization: o\nbackend: s3://all\nenv: { A: 1, B: 007 }\nenvironments:\n  \
                west: { extends: prod, env: { A: ~, C: 3 } }\n  prod: { protected: true, secretsProvider: kms, only: api, after: stg }\n  \
                stg: { after: [dev] }\n  dev: {}";
    let (settings, _) = load(text, "").unwrap();
    let expected = Environment {
        name: "west".into(),
        lineage: vec!["west".into(), "prod".into()],
        protected: true,
        only: Some(vec!["api".into()]),
        after: ["dev".into(), "stg".into()].into(),
        backend: Some("s3://all".into()),
        secrets_provider: Some("kms".into()),
        env: [("B".into(), "007".into()), ("C".into(), "3".into())].into(),
    };
    assert_eq!(settings.environments.first().unwrap().1, &expected);
    assert_eq!(settings.name, "o");
}

#[test]
fn a_name_takes_the_longest_pattern_that_it_fits_unless_it_is_declared() {
    let text = "organization: o\nenvironments:\n  dev: { config: { a: 1, b: 1 } }\n  pr_0: {}\n  \
                pr_*: { extends: dev, config: { b: '${env}' } }\n  pr_big_*: { extends: dev }";
    let (settings, _) = load(text, "").unwrap();
    let found = ["pr_1", "pr_big_1", "pr_0", "pr_", "pr_*", "pr_a-b"]
        .map(|name| settings.find(name).map(|it| &*it.name));
    assert_eq!(found, [Some("pr_N"), Some("pr_big_N"), Some("pr_0"), None, None, None]);
    let config = values(text, "stacks: { db-pr_*: { config: { c: 3 } } }", "p/db-pr_7").unwrap();
    assert_eq!(config, json!({ "p:a": 1, "p:b": "pr_7", "p:c": 3 }));
}

#[test]
fn a_pattern_or_an_order_that_cannot_be_safe_is_refused() {
    for (environments, cause) in [
        ("'*': { extends: dev }", "misspelt name"),
        ("pr_*: {}", "extends nothing"),
        ("pr_*: { extends: dev, protected: true }", "is protected"),
        ("prod: { protected: true }, pr_*: { extends: prod, protected: false }", "is protected"),
        ("pr_*: { extends: dev }, qa: { extends: pr_* }", "built on the pattern"),
        ("pr_*: { extends: dev }, pr_N: {}", "differ only by case"),
        ("a: { after: b }, b: { after: a }", "goes in a circle"),
        ("a: { after: dve }", "did you mean `dev`"),
        ("a: { only: ~ }", "`only` is blank"),
    ] {
        let said = refusal(&format!("organization: o\nenvironments: {{ dev: {{}}, {environments} }}"), "");
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn sections_that_name_nothing_are_found() {
    let (_, project) =
        load(ENVIRONMENTS, "resources: { db: {}, bd: {} }\nstacks: { db-dev: {}, db-qq: {} }").unwrap();
    let problems = project.check_targets(&["db-qa".parse().unwrap()]);
    let hints: Vec<_> = problems.iter().map(|problem| problem.hint.as_deref().unwrap()).collect();
    assert_eq!(hints, ["did you mean `db`?", "did you mean `db-qa`?"]);
}

#[test]
fn only_our_placeholders_are_filled_in() {
    let text = "config:\n  a:\n    k/${env}: ${Project}:${Resource} ${environment} $${env} ${aws:username} $${HOME} ${";
    assert_eq!(project_values(text)["p:a"], json!({"k/dev": "P:Db dev ${env} ${aws:username} $${HOME} ${"}));
}

#[test]
fn typed_reading_is_lenient_at_any_depth() {
    #[derive(Debug, PartialEq, Deserialize)]
    enum Size {
        Small,
        Custom(u8),
    }
    #[derive(Debug, PartialEq, Deserialize)]
    struct Pool {
        accounts: Vec<String>,
        count: Option<u8>,
        sizes: BTreeMap<u16, Size>,
        spot: bool,
        ratio: f64,
    }
    let value = json!({
        "accounts": [123_456_789_012_u64, true], "count": "3", "spot": "True", "ratio": "1.50",
        "sizes": {"1": "Small", "2": {"Custom": "4"}},
    });
    let expected = Pool {
        accounts: vec!["123456789012".into(), "true".into()],
        count: Some(3),
        sizes: [(1, Size::Small), (2, Size::Custom(4))].into(),
        spot: true,
        ratio: 1.5,
    };
    assert_eq!(from_value(&value), Ok(expected));
    let error = from_value::<BTreeMap<String, Vec<u8>>>(&json!({"a": [1, "many"]})).unwrap_err();
    assert_eq!(error, "at `a[1]`: invalid type: string \"many\", expected u8");
    assert!(from_value::<u32>(&json!("0644")).is_err());
    assert!(from_value::<u8>(&json!("300")).is_err());
}

/// A layer whose `m` keys hold maps and whose other keys do not, so that layers never clash.
fn any_layer() -> impl Strategy<Value = Value> {
    let leaf = || {
        prop_oneof![
            Just(Value::Null),
            (0..9).prop_map(Value::from),
            prop::collection::vec(0..9, 0..3).prop_map(Value::from)
        ]
    };
    let flat = move || prop::collection::btree_map("[ab]", leaf(), 0..3).prop_map(|map| json!(map));
    let around = move |inner: BoxedStrategy<Value>| {
        (flat(), prop::option::of(prop_oneof![4 => inner, 1 => Just(Value::Null)])).prop_map(
            |(mut map, inner)| {
                map.as_object_mut().unwrap().extend(inner.map(|inner| ("m".to_owned(), inner)));
                map
            },
        )
    };
    around(around(flat().boxed()).boxed())
}

/// JSON Merge Patch, which is the rule that layers follow.
fn patch(target: &mut Value, layer: &Value) {
    let Value::Object(layer) = layer else { return *target = layer.clone() };
    for (key, value) in layer {
        let map = target.as_object_mut().unwrap();
        if value.is_null() {
            map.remove(key);
        } else {
            patch(map.entry(key).or_insert(json!({})), value);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn layers_merge_in_order_and_the_trace_agrees(layers in prop::array::uniform9(any_layer())) {
        let [all, dev, qa, project, project_dev, project_qa, db, db_dev, db_qa] = &layers;
        let other = json!({"config": {"a": "wrong"}});
        let workspace = json!({"organization": "o", "config": all, "environments": {
            "a_qa": {"extends": "dev", "config": qa}, "dev": {"config": dev}, "prod": other,
        }});
        let project = json!({
            "config": project,
            "environments": {"a_qa": {"config": project_qa}, "dev": {"config": project_dev}, "prod": other},
            "resources": {"db": {"config": db}, "web": other},
            "stacks": {"db-a_qa": {"config": db_qa}, "db-dev": {"config": db_dev}, "web-dev": other},
        });
        let (settings, project) = load(&workspace.to_string(), &project.to_string()).unwrap();
        let stack: StackId = "p/db-a_qa".parse().unwrap();

        let mut expected = json!({});
        layers.iter().for_each(|layer| patch(&mut expected, layer));
        let expected: Values = expected.as_object().unwrap().iter().map(|(k, v)| (format!("p:{k}"), v.clone())).collect();
        prop_assert_eq!(&resolve(&settings, &project, &stack).unwrap(), &expected);
        for assignment in trace(&settings, &project, &stack).unwrap().iter().filter(|a| a.in_effect) {
            let pointer = format!("/{}", assignment.path.join("/"));
            prop_assert_eq!(json!(expected).pointer(&pointer).cloned(), Some(assignment.value.clone()));
        }
    }

    #[test]
    fn escaped_text_is_kept(text in r"(\$|\{|\}|env|Project|\$\{env\}|x){0,8}") {
        prop_assert_eq!(placeholder::expand(&escape(&text), &"p/db-dev".parse().unwrap()), text);
    }

    #[test]
    fn no_text_panics_the_reader(text in "(config|a|: |\n|  |- |&a |\\*a|<<|[\\[\\]{},\"'|#?!é\t]){0,16}") {
        if let Err(error) = values(ENVIRONMENTS, &text, "p/db-dev") {
            prop_assert!(Problems::within(&error).is_some());
        }
    }
}
