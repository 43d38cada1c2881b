use std::borrow::Cow;

use proptest::prelude::*;
use serde_json::{Value, json};
use utils::internal::Snapshot;

use super::sides::{BothSides, Sides};
use super::values::differences;
use super::{Change, Diff, Entry, Hazard, HazardKind, StackDiff, fold, markdown, moves, program};

fn lines(key: &str, before: Value, after: Value) -> Vec<String> {
    differences(key, Some(&before), Some(&after)).iter().map(|detail| detail.line("")).collect()
}

fn compare(old: &str, new: &str) -> (Vec<Entry>, Vec<Hazard>) {
    let [old, new] =
        [old, new].map(|text| Snapshot::from_file(&format!("program: {{resources: {text}}}")).unwrap());
    program::compare(&old, &new)
}

fn messages(old: &str, new: &str) -> Vec<String> {
    compare(old, new).1.into_iter().map(|hazard| hazard.message).collect()
}

fn aliases(old: &str, new: &str) -> Vec<String> {
    compare(old, new).1.into_iter().map(|hazard| hazard.alias.unwrap_or(hazard.message)).collect()
}

#[test]
fn an_edited_item_beside_a_new_one_shows_only_its_field() {
    let before = json!({"rules": [{"name": "web", "port": 80}, {"name": "ssh", "port": 22}]});
    let after = json!({"rules": [{"name": "dns", "port": 53}, {"name": "web", "port": 443}, {"name": "ssh", "port": 22}]});
    assert_eq!(
        lines("", before, after),
        [r#"+ rules[0]: {"name":"dns","port":53}"#, "~ rules[1].port: 80 -> 443"]
    );
}

#[test]
fn values_are_shown_where_they_differ() {
    let script = |line| json!({ "script": format!("one\n{line}\nthree") });
    assert_eq!(lines("", script("two"), script("2")), [r#"~ script (line 2): "two" -> "2""#]);
    assert_eq!(lines("", json!({"a.b": 1}), json!({"a.b": "1"})), [r#"~ ["a.b"]: 1 -> "1""#]);
    let long = |end| json!({ "text": format!("{}{end}", "é".repeat(500)) });
    let line = lines("", long("old"), long("new")).concat();
    assert!(line.contains("old\" -> …") && line.ends_with("new\"") && line.chars().count() < 80, "{line}");
}

#[test]
fn plaintext_that_looks_secret_is_masked_and_a_reference_is_not() {
    let pem = |body| format!("-----BEGIN PRIVATE KEY-----\n{body}\n-----END PRIVATE KEY-----");
    let shapes: [&dyn Fn(&'static str) -> Value; 7] = [
        &|word| json!({ "password": word }),
        &|word| json!({ "password": { "fn::secret": word } }),
        &|word| json!({ "password": format!("{word}${{") }),
        &|word| json!({ "env": [{ "name": "API_TOKEN", "value": word }] }),
        &|word| json!({ "url": format!("postgres://me:{word}@${{db.address}}/app") }),
        &|word| json!({ "key": pem(word) }),
        &|word| json!({ "tokens": { "token": [word] } }),
    ];
    for shape in shapes {
        for before in [shape("hunter2"), json!({})] {
            let shown = lines("", before, shape("hunter3")).concat();
            assert!(shown.contains("[looks like a secret]") && !shown.contains("hunter"), "{shown}");
        }
    }
    let shown = lines("", json!({"password": "${a.result}"}), json!({"password": "${b.result}"}));
    assert_eq!(shown, [r#"~ password: "${a.result}" -> "${b.result}""#]);
}

#[test]
fn each_kind_of_move_gets_its_exact_alias() {
    let old = "{box: {type: 'c:m:Box', component: true}, a: {type: 't:m:A'}}";
    let moved = |a| aliases(old, &format!("{{box: {{type: 'c:m:Box', component: true}}, {a}}}"));
    assert_eq!(moved("b: {type: 't:m:A'}"), [r#"Options::new().alias("a")"#]);
    assert_eq!(moved("a: {type: 't:m:B'}"), [r#"Options::new().alias(Alias::default().of_type("t:m:A"))"#]);
    assert_eq!(
        moved("a: {type: 't:m:A', parent: box}"),
        ["Options::new().alias(Alias::default().under(&[]))"]
    );
    assert_eq!(
        moved("b: {type: 't:m:A', parent: box}"),
        [r#"Options::new().alias(Alias::named("a").under(&[]))"#]
    );
    assert_eq!(moved("b: {type: 't:m:A', parent: box, aliases: [{name: a, parentTypes: []}]}"), [""; 0]);
    // This alias names something under the box, which never existed.
    assert_eq!(moved("b: {type: 't:m:A', parent: box, aliases: [{name: a}]}").len(), 1);
}

#[test]
fn a_renamed_component_is_one_hazard_and_one_alias_keeps_its_children() {
    let program = |name: &str, options: &str| {
        format!(
            "{{{name}: {{type: 'c:m:Db', component: true, {options}}},
              {name}-key: {{type: 't:m:A', parent: {name}}},
              {name}-data: {{type: 't:m:A', parent: {name}, inputs: {{key: '${{{name}-key.id}}'}}}}}}"
        )
    };
    assert_eq!(aliases(&program("db", ""), &program("store", "")), [r#"Options::new().alias("db")"#]);
    let (entries, hazards) = compare(&program("db", ""), &program("store", "aliases: [{name: db}]"));
    assert_eq!(hazards, []);
    assert!(entries.iter().all(|entry| entry.was.is_some() && entry.properties.is_empty()), "{entries:?}");
}

#[test]
fn an_alias_does_not_hide_a_new_name_in_the_cloud() {
    let program = |name: &str, input: &str| {
        let input = input.replace("NAME", name);
        format!("{{{name}: {{type: 't:m:A', aliases: [{{name: db}}], inputs: {{{input}}}}}}}")
    };
    let renaming = |input| messages(&program("db", input), &program("store", input));
    for (input, path) in [("identifier: NAME-1", "identifier"), ("metadata: {name: NAME}", "metadata.name")] {
        let expected = format!(
            "`store` also changes `{path}`, which no alias keeps: a deploy will most likely replace it"
        );
        assert_eq!(renaming(input), [expected]);
    }
    assert_eq!(renaming("name: fixed, description: NAME, displayName: NAME, tags: {Name: NAME}"), [""; 0]);
}

#[test]
fn a_move_that_pulumi_does_not_see_is_no_hazard() {
    let under = |name| {
        format!("{{{name}: {{type: 'c:m:Box', component: true}}, a: {{type: 't:m:A', parent: {name}}}}}")
    };
    assert_eq!(messages(&under("box"), &under("crate")), [""; 0]);
    let (entries, _) =
        compare("{a: {type: 't:m:A'}, b: {type: 't:m:A'}}", "{b: {type: 't:m:A'}, a: {type: 't:m:A'}}");
    assert_eq!(entries, []);
}

#[test]
fn renames_pair_by_their_inputs_and_strangers_do_not_pair() {
    let thing = |name, size| format!("{name}: {{type: 't:m:A', inputs: {{size: {size}}}}}");
    let old = format!("{{{}, {}, {}}}", thing("a", 1), thing("b", 2), thing("c", 3));
    let new = format!("{{{}, {}, {}, {}}}", thing("x", 2), thing("y", 1), thing("z", 8), thing("w", 9));
    assert_eq!(
        messages(&old, &new),
        [
            "`c` (`t:m:A`) is removed: a deploy deletes it",
            "`b` seems to be renamed to `x`: a deploy deletes it",
            "`a` seems to be renamed to `y`: a deploy deletes it",
        ]
    );
}

#[test]
fn a_hazard_says_what_a_deploy_will_do() {
    let a = |options| format!("{{a: {{type: 't:m:A', {options}}}}}");
    assert!(messages(&a("protect: true"), "{}").concat().ends_with("fails on `protect`"));
    assert!(messages(&a("retainOnDelete: true"), "{}").concat().ends_with("no longer managed"));
    for guard in ["protect: true", "retainOnDelete: true", "inputs: {deletionProtection: true}"] {
        assert!(messages(&a(guard), &a("")).concat().starts_with("`a` loses"), "{guard}");
        assert_eq!(messages(&a(""), &a(guard)), [""; 0]);
    }
    assert!(messages(&a(""), &a("replaceable: true")).concat().contains("becomes `replaceable`"));
}

fn diff_of(stacks: impl IntoIterator<Item = (String, String, String)>) -> Diff {
    let mut diff = Diff { reference: "main".to_owned(), commit: "0".repeat(40), ..Diff::default() };
    for (id, old, new) in stacks {
        let (stack, (entries, hazards)) = (id.parse::<utils::StackId>().unwrap(), compare(&old, &new));
        diff.hazards.extend(hazards.into_iter().map(|it| Hazard { stack: Some(stack.clone()), ..it }));
        let (owners, reads) = (vec!["@team".to_owned()], Vec::new());
        diff.stacks.push(StackDiff {
            stack,
            change: Change::Changed,
            protected: false,
            owners,
            reads,
            entries,
        });
    }
    diff
}

#[test]
fn the_same_change_folds_and_a_different_value_does_not() {
    let stack = |id: &str, size| {
        let stem = id.replace('/', "-");
        let thing = |size| format!("{{{stem}-disk: {{type: 't:m:A', inputs: {{size: {size}, device: 1}}}}}}");
        (id.to_owned(), thing(1), thing(size))
    };
    let diff = diff_of([stack("app/db-dev", 2), stack("app/web-stg", 2), stack("app/db-prod", 3)]);
    let sections: Vec<_> =
        fold::sections(&diff).into_iter().map(|it| (it.stacks.len(), it.lines.join("|"))).collect();
    assert_eq!(
        sections,
        [
            (2, "~ resource <stack>-disk (t:m:A)|~     size: 1 -> 2".to_owned()),
            (1, "~ resource app-db-prod-disk (t:m:A)|~     size: 1 -> 3".to_owned())
        ]
    );
}

fn distinct_changes(stacks: usize, with_hazard: impl Fn(usize) -> bool) -> Diff {
    diff_of((0..stacks).map(|n| {
        let a = |value: String| format!("a: {{type: 't:m:A', inputs: {{value: '{value}'}}}}");
        let gone = if with_hazard(n) { format!("gone{n}: {{type: 't:m:B'}}") } else { String::new() };
        let new = format!("{{{}}}", a(format!("{n}{}", "é".repeat(100))));
        (format!("app/s{n}-dev"), format!("{{{}, {gone}}}", a(String::new())), new)
    }))
}

#[test]
fn a_comment_that_is_too_long_gives_up_changes_before_hazards() {
    let comment = markdown(&distinct_changes(1000, |n| n >= 700));
    assert!((60_000..=65_536).contains(&comment.len()), "{}", comment.len());
    assert!((700..1000).all(|n| comment.contains(&format!("`gone{n}` (`t:m:B`) is removed"))));
    assert!(comment.contains("more changes did not fit") && comment.contains("```mermaid"));
    assert!(comment.lines().filter(|line| line.starts_with("```")).count().is_multiple_of(2));

    let comment = markdown(&distinct_changes(1500, |_| true));
    let shown = comment.matches("is removed").count();
    assert!(comment.len() <= 65_536 && !comment.contains("```diff"));
    assert!(comment.contains(&format!("{} more hazards did not fit", 1500 - shown)));
}

/// What a Markdown renderer would not treat as code.
fn prose(comment: &str) -> String {
    let ticks = |text: &str| text.len() - text.trim_start_matches('`').len();
    let (mut prose, mut fence) = (String::new(), None);
    for mut line in comment.lines().skip(1) {
        match fence {
            Some(length) => fence = fence.filter(|_| ticks(line.trim_start()) < length),
            None if ticks(line) >= 3 => fence = Some(ticks(line)),
            None => {
                let mut span = None;
                while let Some(c) = line.chars().next() {
                    match (ticks(line), span) {
                        (0, None) => prose.push(c),
                        (0, Some(_)) => {}
                        (run, None) => span = Some(run),
                        (run, Some(open)) => span = span.filter(|_| run != open),
                    }
                    line = &line[ticks(line).max(c.len_utf8())..];
                }
                assert_eq!(span, None, "{comment}");
            }
        }
    }
    assert_eq!(fence, None, "{comment}");
    prose
}

proptest! {
    #![proptest_config(crate::sync::tests::seeded())]

    #[test]
    fn one_insertion_anywhere_is_one_line(items in prop::collection::vec(0..4u8, 0..12), at in 0..12usize) {
        let mut longer = items.clone();
        longer.insert(at.min(items.len()), 9);
        prop_assert_eq!(lines("", json!(items), json!(longer)), [format!("+ [{}]: 9", at.min(items.len()))]);
    }

    #[test]
    fn different_values_always_show_a_difference(a in crate::sync::tests::any_value(), b in crate::sync::tests::any_value()) {
        prop_assert_eq!(differences("", Some(&a), Some(&b)).is_empty(), a == b);
    }

    #[test]
    fn users_text_stays_inside_code(text in "(`|```|@all|<b>|-->|\n|\r|\u{1b}| |\\\\|é){1,6}") {
        let program = |name: String| json!({ name: { "type": text, "inputs": { &text: text } } }).to_string();
        let mut diff = diff_of([
            ("app/a-dev".to_owned(), program(text.clone()), program(format!("{text}2"))),
            ("app/b-dev".to_owned(), "{}".to_owned(), program(text.clone())),
        ]);
        (diff.reference, diff.stacks[0].owners) = (text.clone(), vec![text.clone()]);
        prop_assert_eq!(diff.hazards[0].kind, HazardKind::ResourceMoved);
        let comment = markdown(&diff);
        prop_assert!(!comment.contains(['\r', '\u{1b}']), "{}", comment);
        prop_assert!(!prose(&comment).contains(['@', '<', 'é', '\\']), "{}", comment);
    }
}

/// The entries and hazards that span stacks, from each stack's program before and after.
fn across(stacks: &[(&str, Option<&str>, Option<&str>)]) -> Vec<String> {
    let parse = |text: &str| Snapshot::from_file(&format!("program: {{{text}}}")).unwrap();
    let sides = |&(id, old, new): &(&str, Option<&str>, Option<&str>)| {
        let sides = match (old.map(parse).map(Box::new), new.map(parse).map(Cow::Owned)) {
            (Some(old), Some(new)) => Sides::Changed(old, new),
            (None, Some(new)) => Sides::Added(new),
            (old, None) => Sides::Removed(old),
        };
        (id.parse().unwrap(), BothSides { sides, stale: false })
    };
    let mut all = stacks.iter().map(sides).collect();
    let mut lines = Vec::new();
    for found in moves::take_out(&mut all).into_values() {
        lines.extend(found.entries.iter().flat_map(Entry::lines));
        lines.extend(found.hazards.into_iter().map(|it| format!("{}; {}", it.message, it.hint.unwrap())));
    }
    for both in all.values() {
        if let Sides::Changed(old, new) = &both.sides {
            lines.extend(program::compare(old, new).1.into_iter().map(|hazard| hazard.message));
        }
    }
    lines
}

#[test]
fn a_declared_move_or_rename_is_no_removal() {
    let old = "resources: {logs: {type: 't:i:A'}}";
    let moved = "resources: {audit: {type: 't:i:A', movedFrom: app/a-dev, aliases: [{name: logs}]}}";
    assert_eq!(
        across(&[("app/a-dev", Some(old), Some("")), ("app/b-dev", Some(""), Some(moved))]),
        [
            "~ resource logs (t:i:A), moved to app/b-dev",
            "~ resource audit (t:i:A), moved from app/a-dev, was logs"
        ]
    );
    let renamed = format!("renamedFrom: app/a-dev, {old}");
    assert_eq!(
        across(&[("app/a-dev", Some(old), None), ("app/b-dev", None, Some(&renamed))]),
        ["~ stack app/b-dev, was app/a-dev"]
    );
    let kept = "renamedFrom: app/a-dev, resources: {app-a-dev: {type: 't:i:A'}}";
    let dropped = across(&[("app/b-dev", Some(kept), Some("resources: {app-b-dev: {type: 't:i:A'}}"))]);
    assert!(dropped[0].contains("`as \"app-a\"`"), "{dropped:?}");
}

#[test]
fn an_undeclared_move_gets_the_line_to_add_and_says_how_sure_it_is() {
    let first = |old: &str, new: &str| {
        let [old, new] = [old, new].map(|it| format!("resources: {{{it}}}"));
        across(&[("app/a-dev", Some(&old), Some("")), ("shop/b-dev", Some(""), Some(&new))]).remove(0)
    };
    let bucket = |name: &str| format!("{name}: {{type: 'aws:s3/bucket:Bucket', inputs: {{bucket: logs}}}}");
    let certain = first(&bucket("x"), &bucket("y"));
    assert!(
        certain.contains("a deploy refuses") && certain.contains(r#".moved_from("app/a").alias("x")"#),
        "{certain}"
    );
    let guessed = first("app-a-dev-x: {type: 't:i:A'}", "shop-b-dev-x: {type: 't:i:A'}");
    assert!(
        guessed.contains("only its logical name") && guessed.contains(r#".alias("app-a-dev-x")"#),
        "{guessed}"
    );
    assert!(first("x: {type: 't:i:A'}", "y: {type: 't:i:A'}").contains("is removed"));
}

#[test]
fn a_grant_that_a_deploy_will_recognise_is_no_hazard_and_one_that_goes_is() {
    let grant = |name: &str, target: &str, options: &str| {
        format!("'{name}': {{type: 't:index:Grant', {options} inputs: {{target: '{target}'}}}}")
    };
    let known = |name, target| grant(name, target, "knownBy: [target],");
    let by_position = format!("{{{}, {}}}", grant("send", "a", ""), grant("send.2", "b", ""));
    let reordered = format!("{{{}, {}}}", known("send@b", "b"), known("send@a", "a"));
    assert_eq!(messages(&by_position, &reordered), [""; 0]);
    let edited = format!("{{{}, {}}}", known("send@c", "c"), known("send@b", "b"));
    assert_eq!(messages(&by_position, &edited), ["`send` (`t:index:Grant`) is removed: a deploy deletes it"]);
    let reading = |name, target| format!("{{{}}}", known(name, target));
    let before = reading("send@jobs", "${stack:shop/jobs-dev.arn}");
    assert_eq!(messages(&before, &reading("send@work", "${stack:shop/work-dev.arn}")), [""; 0]);
}
