use std::collections::BTreeMap;

use serde_json::json;
use utils::testing::TestStack;
use utils::{Folder, Output, Shape, ToExpr, interpolate};

use super::*;

/// An output of `db`, which exists, or of `new`, which a preview plans to create.
fn output<T: Shape>(path: &str) -> T::View {
    serde_json::from_value::<Expr>(format!("${{{path}}}").into()).unwrap().assume::<T>()
}

fn text(path: &str) -> Output<String> {
    output::<String>(path)
}

fn hosts() -> Output<Vec<String>> {
    output::<Vec<String>>("db.hosts")
}

fn computed(expr: &dyn ToExpr, preview: bool) -> Result<Value> {
    computed_with(expr, preview, &Redactor::default())
}

fn computed_with(expr: &dyn ToExpr, preview: bool, redactor: &Redactor) -> Result<Value> {
    let known = json!({
        "id": "db-1", "port": 5432, "hosts": ["x", "y"], "blank": "", "none": null, "login_url": "ann:swordfish", "tags": { "a": "1", "b": "2" },
        "options": [{ "name": "a.test", "record": "_1" }, { "name": "b.test", "record": "_2" }],
    });
    let mut db = Value::from_json(&known).as_map().unwrap().clone();
    db.insert("later".into(), Value::Unknown);
    db.insert("login".into(), Value::from_json(&json!({ "user": "a:b", "keys": ["k"] })).into_secret());
    let new = [("id".to_owned(), Value::Unknown)].into();
    let values = [("db", db), ("new", new)].map(|(name, it)| (Source::Resource(name.into()), Value::Map(it)));
    // By way of its stored form, as the host gets it.
    let stored = serde_json::from_value(expr.to_expr().into())?;
    evaluate_and_learn(
        &stored,
        &Scope { values: &values.into(), preview, project_dir: Path::new("") },
        redactor,
    )
}

fn failure(expr: &dyn ToExpr) -> String {
    format!("{:#}", computed(expr, false).unwrap_err())
}

#[test]
fn each_function_gives_its_value() {
    let (word, port) = (Output::<String>::new(" É-b-c "), output::<i64>("db.port"));
    let tags = output::<BTreeMap<String, String>>("db.tags");
    let options = output::<Vec<Expr>>("db.options");
    let is_b = |option: Expr| option.get("name").assume::<String>().equals("b.test");
    let (yes, no) = (port.equals(5432), port.equals(1));
    let cases: &[(&dyn ToExpr, serde_json::Value)] = &[
        (&interpolate!("{}:{}", hosts().at(1), port), json!("y:5432")),
        (&utils::json!({ "port": port }).to_json(), json!("{\"port\":5432}")),
        (&word.encode_base64().decode_base64(), json!(" É-b-c ")),
        (&word.split("-").at(1), json!("b")),
        (&word.trim().to_lowercase().replace("-", "_"), json!("é_b_c")),
        (&word.to_uppercase().slice(1..4), json!("É-B")),
        (&[word.length(), hosts().length(), tags.length()], json!([7, 2, 2])),
        (&Output::<String>::new("abc").sha256().slice(0..8), json!("ba7816bf")),
        (&Output::<String>::new("{\"a\": [4]}").decode_json::<Expr>().get("a").at(0), json!(4)),
        (
            &[word.contains("b"), word.starts_with("b"), word.ends_with("c "), hosts().contains("z")],
            json!([true, false, true, false]),
        ),
        (&[!yes.clone(), yes.clone() & &no, yes.clone() | &no], json!([false, false, true])),
        (&[yes.if_else("a", hosts().at(9)), no.if_else(hosts().at(9), "b")], json!(["a", "b"])),
        (&hosts().map(|host| interpolate!("https://{}", host)).join(","), json!("https://x,https://y")),
        (&hosts().filter(|host| !host.equals("x")).concat(["z"]), json!(["y", "z"])),
        (
            &hosts().map(|a| hosts().map(|b| interpolate!("{}{}", a, b))).flatten().slice(1..9),
            json!(["xy", "yx", "yy"]),
        ),
        (&options.find(is_b).get("record"), json!("_2")),
        (&tags.merge([("b", "3"), ("c", "4")]).values(), json!(["1", "3", "4"])),
        (&tags.keys().map(|key| interpolate!("{}={}", key, tags.lookup(&key))), json!(["a=1", "b=2"])),
    ];
    for (expr, expected) in cases {
        assert_eq!(computed(*expr, false).unwrap().to_masked_json(), *expected, "{:?}", expr.to_expr());
    }
}

#[test]
fn text_in_yaml_stays_text() {
    let document = utils::json!({ "a": [{ "on": "no", "b": [1, "x\n\u{85}y: z"] }, []], "c": { "d": null } });
    let expected = "\"a\":\n  - \"b\":\n      - 1\n      - \"x\\n\\u0085y: z\"\n    \"on\": \"no\"\n  - []\n\"c\":\n  \"d\": null\n";
    assert_eq!(computed(&document.to_yaml(), false).unwrap().as_str(), Some(expected));
}

/// Each way to make a value from one text.
fn made_from(source: &Output<String>) -> Vec<Expr> {
    let tags = output::<BTreeMap<String, String>>("db.tags");
    let made: [&dyn ToExpr; 11] = [
        &source.split(":").at(0),
        &source.sha256(),
        &source.length(),
        &source.or("other"),
        &source.to_expr().to_yaml(),
        &source.equals("a").if_else::<String>("yes", "no"),
        &source.split(":").map(|_| Output::<String>::new("constant")),
        &hosts().map(|host| interpolate!("{}{}", host, source)).at(0),
        &hosts().filter(|host| host.equals(source)),
        &hosts().find(|host| !host.equals(source)),
        &tags.lookup(source.slice(0..1)),
    ];
    made.map(ToExpr::to_expr).into()
}

#[test]
fn secrets_stay_secret_and_unknowns_unknown() {
    for expr in made_from(&text("db.login.user")) {
        assert!(matches!(computed(&expr, false).unwrap(), Value::Secret(_)), "{expr:?}");
    }
    for expr in made_from(&text("db.later")) {
        assert_eq!(computed(&expr, true).unwrap(), Value::Unknown, "{expr:?}");
    }
    let both = interpolate!("{}{}", text("db.login.user"), text("db.later"));
    assert_eq!(computed(&both, true).unwrap(), Value::Unknown.into_secret());
}

#[test]
fn a_missing_output_is_unknown_in_a_preview_and_never_empty_text() {
    let (misspelt, absent) =
        (interpolate!("at {}", text("db.adress")), hosts().find(|host| host.equals("z")));
    for expr in [&misspelt, &absent, &hosts().at(2)] {
        assert_eq!(computed(expr, true).unwrap(), Value::Unknown);
    }
    assert_eq!(failure(&misspelt), "`db.adress` is not set; give it a fallback with `.or(…)`");
    assert_eq!(failure(&absent), "cannot compute a value from `db.hosts`: no item fits the condition");
    assert_eq!(failure(&hosts().at(2)), "`db.hosts[2]`: there is no item 2");
}

#[test]
fn each_value_that_is_made_from_a_secret_is_masked_even_if_the_result_only_contains_it() {
    let password = text("db.login_url").secret().split(":").at(1);
    let url = interpolate!("https://host/{}/{}", password, password.to_uppercase().slice(0..5));
    let redactor = Redactor::default();
    computed_with(&url, false, &redactor).unwrap();
    assert_eq!(redactor.redact("no /swordfish/SWORD on host"), "no /[secret]/[secret] on host");
}

#[test]
fn an_unset_output_is_left_out_as_a_whole_input_and_fails_inside_anything_else() {
    let (yes, tags) = (text("db.id").equals("db-1"), output::<BTreeMap<String, String>>("db.tags"));
    for absent in [text("db.absent"), text("db.none"), tags.lookup(text("db.id"))] {
        let passed_on = [absent.secret(), absent.plain(), yes.if_else(&absent, "x"), absent.or(&absent)];
        for unset in passed_on.iter().chain([&absent]) {
            assert_eq!(*computed(unset, false).unwrap().unmarked(), Value::Null);
            let made: [&dyn ToExpr; 6] = [
                &utils::json!({ "Resource": unset }).to_json(),
                &utils::json!({ "variables": { "URL": unset } }),
                &utils::json!([unset]).to_yaml(),
                &hosts().map::<String, _>(|_| unset.clone()),
                &tags.merge([("c", unset)]),
                &unset.equals("x"),
            ];
            for expr in made {
                assert!(failure(expr).contains("is not set"), "{:?}", expr.to_expr());
            }
        }
    }
    let records = output::<Vec<Expr>>("db.options").map::<Expr, _>(|option| option.get("absent"));
    assert!(failure(&records).contains("`db.options`"));
    assert!(computed(&utils::json!([text("db.none")]), true).unwrap().has_unknown());
}

#[test]
fn a_null_that_the_code_wrote_stays() {
    let (null, yes) = (utils::json!(null), text("db.id").equals("db-1"));
    let written = utils::json!([{ "a": null }]).assume::<Vec<Expr>>();
    let document = utils::json!([
        null,
        (yes.if_else::<Expr>(&null, &null)),
        (text("db.absent").or(null.clone().assume::<String>())),
        (written.map::<Expr, _>(|item| item.get("a")).at(0)),
        (utils::json!({ "db-1": null }).assume::<BTreeMap<String, String>>().lookup(text("db.id"))),
    ]);
    assert_eq!(computed(&document.to_json(), false).unwrap(), "[null,null,null,null,null]".into());
}

#[test]
fn an_expression_may_search_one_long_list_for_each_item_of_another_but_not_work_without_end() {
    let names =
        |count: usize| Output::<Vec<String>>::new(Vec::from_iter((0..count).map(|it| it.to_string())));
    let joined = names(300).map(|name| names(300).find(|other| other.equals(&name)));
    assert_eq!(computed(&joined.length(), false).unwrap(), Value::Number(300.0));

    let cubed = names(1000).map(|_| names(1000).map(|_| names(1000).map(|name| name)));
    let long = Output::<String>::new("a".repeat(100_000));
    let squared = long.replace("a", "a".repeat(100_000).as_str());
    for endless in [cubed.to_expr(), squared.or("a fallback does not hide it").to_expr()] {
        assert!(failure(&endless).contains("more than 5 million steps"));
    }
}

#[test]
fn a_default_stands_in_for_what_is_missing_even_in_a_preview_but_hides_no_other_failure() {
    let absent = hosts().find(|host| host.equals("z"));
    for missing in [text("db.unset"), text("db.blank"), hosts().at(2), absent, text("db.unset").trim()] {
        for preview in [true, false] {
            assert_eq!(computed(&missing.or("fallback"), preview).unwrap(), "fallback".into());
        }
    }
    assert_eq!(computed(&text("db.id").or("fallback"), false).unwrap(), "db-1".into());
    assert_eq!(computed(&text("new.name").or("fallback"), true).unwrap(), Value::Unknown);
    assert!(failure(&text("db.id").decode_base64().or("fallback")).ends_with("it is not base64"));
}

#[test]
fn a_plain_value_refuses_a_secret_without_showing_it() {
    assert_eq!(computed(&text("db.id").plain(), false).unwrap(), "db-1".into());
    let in_a_list = output::<Vec<String>>("db.login.keys").map(|key| key.plain());
    for message in [failure(&interpolate!("db://{}", text("db.login.user")).plain()), failure(&in_a_list)] {
        assert!(
            message.contains("`db.login.") && message.contains("it is a secret") && !message.contains("a:b")
        );
    }
}

#[test]
fn an_archive_has_what_links_lead_to_and_nothing_that_is_left_out() {
    let project = tempfile::tempdir().unwrap();
    let root = project.path();
    for file in ["fn/main.js", "fn/.env", "shared/util.js"] {
        fs_err::create_dir_all(root.join(file).parent().unwrap()).unwrap();
        fs_err::write(root.join(file), file).unwrap();
    }
    std::os::unix::fs::symlink("../shared", root.join("fn/lib")).unwrap();
    let archive = |folder: Folder| {
        let program = TestStack::new("shop/fn-dev").in_folder(root).render(|stack| {
            stack.output("code", stack.folder_archive(folder)?);
            Ok(())
        });
        program.unwrap().exports["code"].clone()
    };
    let sent =
        |code: &Expr| evaluate(code, &Scope { values: &BTreeMap::new(), preview: false, project_dir: root });
    let members = |code: &Expr| {
        Vec::from_iter(sent(code).unwrap().as_map().unwrap()["assets"].as_map().unwrap().keys().cloned())
    };
    let (whole, part) = (archive(Folder::new("fn")), archive(Folder::new("fn").without(".env")));
    assert_eq!(members(&whole), [".env", "lib/util.js", "main.js"]);
    assert_eq!(members(&archive(Folder::new("fn/lib/"))), ["util.js"]);
    assert!(sent(&archive(Folder::new("shared"))).unwrap().as_map().unwrap().contains_key("path"));

    fs_err::write(root.join("fn/.env"), "changed").unwrap();
    assert_eq!(members(&part), ["lib/util.js", "main.js"]);
    assert!(sent(&whole).unwrap_err().to_string().contains("changed while this command ran"));
}
