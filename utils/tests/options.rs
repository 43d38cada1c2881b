//! Each option either works where it is given or is refused.

#![allow(clippy::unwrap_used)]

use std::time::Duration;

use microstack_utils::testing::TestStack;
use microstack_utils::{Options, Package, Problems, ResourceRef, Stack, Untyped, reference};

const SCHEMA: &str = r##"{
  "provider": { "inputProperties": { "size": {} } },
  "resources": { "test:index:Thing": {
    "inputProperties": {
      "size": {},
      "desiredCount": {},
      "tags": { "additionalProperties": {} },
      "rules": { "items": { "$ref": "#/types/test:index:Rule" } }
    },
    "properties": { "size": {}, "secretKey": {} }
  } },
  "functions": { "test:index:lookUp": { "outputs": { "properties": { "size": {} } } } },
  "types": { "test:index:Rule": { "properties": { "fromPort": {} } } }
}"##;
const TEST: Package = Package::new("test", "1.0.0").with_schema(SCHEMA);
const KINDS: [&str; 5] = ["plain", "provider", "component", "built", "call"];
const MINUTE: Duration = Duration::from_secs(60);

/// Other resources for an option to name.
struct Others {
    provider: ResourceRef,
    thing: ResourceRef,
}

type Give = fn(Options, &Others) -> Options;

fn thing() -> Untyped {
    Untyped::new(TEST, "test:index:Thing")
}

fn provider() -> Untyped {
    Untyped::new(TEST, "pulumi:providers:test")
}

/// Each mistake and its hint, on one line.
fn mistakes(describe: impl FnOnce(&mut Stack, &Others)) -> String {
    let rendered = TestStack::new("shop/db-dev").render(|stack| {
        let others = Others { provider: stack.add("west", provider()), thing: stack.add("other", thing()) };
        describe(stack, &others);
        Ok(())
    });
    let problems = rendered.err().iter().flat_map(Problems::of).collect::<Vec<_>>();
    problems.into_iter().map(|it| format!("{}: {}\n", it.message, it.hint.unwrap())).collect()
}

fn mistakes_on(kind: &str, give: Give) -> String {
    mistakes(|stack, others| {
        let options = give(Options::new(), others);
        match kind {
            "plain" => drop(stack.add_with("it", thing(), options)),
            "provider" => drop(stack.add_with("it", provider(), options)),
            "component" => stack.component("shop:test:Group", "it", options, |_, _| ()),
            "built" => drop(stack.add_with("it", Untyped::component(TEST, "test:index:Bundle"), options)),
            _ => drop(stack.call_with(Untyped::new(TEST, "test:index:lookUp"), options)),
        }
    })
}

#[test]
fn each_option_is_refused_on_each_kind_that_would_ignore_it() {
    let refused_on: [(&str, Give, &str); 20] = [
        ("parent", |it, others| it.parent(&others.thing), ""),
        ("depends_on", |it, others| it.depends_on(&others.thing), ""),
        ("provider", |it, others| it.provider(&others.provider), "provider"),
        ("protect", |it, _| it.protect(true), "call"),
        ("alias", |it, _| it.alias("old"), "call"),
        ("moved_from", |it, _| it.moved_from("worker"), "call"),
        ("retain_on_delete", |it, _| it.retain_on_delete(true), "provider call"),
        ("deleted_with", |it, others| it.deleted_with(&others.thing), "provider call"),
        ("override_input", |it, _| it.override_input("size", 1), "component call"),
        ("replaceable", |it, _| it.replaceable(true), "component call"),
        ("secret_output", |it, _| it.secret_output("size"), "component built"),
        ("replace_with", |it, others| it.replace_with(&others.thing), "component built call"),
        ("replacement_trigger", |it, _| it.replacement_trigger(1), "component built call"),
        ("delete_before_replace", |it, _| it.delete_before_replace(true), "component built call"),
        ("ignore_changes", |it, _| it.ignore_changes("size"), "component built call"),
        ("replace_on_changes", |it, _| it.replace_on_changes("size"), "component built call"),
        ("import", |it, _| it.import("by-hand"), "provider component built call"),
        ("create_timeout", |it, _| it.create_timeout(MINUTE), "provider component built call"),
        ("update_timeout", |it, _| it.update_timeout(MINUTE), "provider component built call"),
        ("delete_timeout", |it, _| it.delete_timeout(MINUTE), "provider component built call"),
    ];
    for (option, give, kinds) in refused_on {
        for kind in KINDS {
            let said = mistakes_on(kind, give);
            if kinds.contains(kind) {
                assert!(
                    said.starts_with(&format!("`{option}` would do nothing on")),
                    "{option}, {kind}: {said}"
                );
            } else {
                assert_eq!(said, "", "{option}, {kind}");
            }
        }
    }
    // A new option needs a row above.
    let methods = include_str!("../src/options.rs").matches("pub fn ").count();
    assert_eq!(methods, refused_on.len() + ["new"].len());
}

#[test]
fn a_value_that_the_engine_would_pass_over_is_refused() {
    let cases: [(&str, Give, &str); 11] = [
        ("plain", |it, _| it.import(""), "is empty"),
        ("plain", |it, _| it.delete_timeout(Duration::ZERO), "is zero"),
        ("plain", |it, _| it.ignore_changes("desired_count"), "did you mean `desiredCount`?"),
        ("plain", |it, _| it.replace_on_changes("rules[*].from_port"), "did you mean `fromPort`?"),
        ("plain", |it, _| it.ignore_changes("rules[0"), "is not a property path"),
        ("plain", |it, _| it.secret_output("secret_key"), "did you mean `secretKey`?"),
        ("plain", |it, _| it.secret_output("size.inner"), "only a whole output"),
        ("plain", |it, _| it.secret_output("id"), "cannot keep the `id`"),
        ("call", |it, _| it.secret_output("keys"), "there is no property `keys`"),
        ("plain", |it, others| it.deleted_with(&others.provider), "deleted with the provider `west`"),
        ("component", |it, others| it.provider(&others.thing), "`other` is not a provider"),
    ];
    for (kind, give, expected) in cases {
        let said = mistakes_on(kind, give);
        assert!(said.contains(expected), "{expected}: {said}");
    }
}

#[test]
fn any_path_that_may_exist_is_accepted() {
    let said = mistakes(|stack, _| {
        let paths =
            ["*", "tags[\"a.b\"]", "rules[*].fromPort", "rules[0]", "size.inner", "secretKey", "newer"];
        let options = paths.into_iter().fold(Options::new(), Options::ignore_changes);
        stack.add_with("known", thing(), options.override_input("newer", 1));
        stack.add_with(
            "unbound",
            Untyped::new(TEST, "test:index:Other"),
            Options::new().ignore_changes("any"),
        );
    });
    assert_eq!(said, "");
}

#[test]
fn a_timeout_is_rounded_up_to_a_second() {
    let program = TestStack::new("shop/db-dev").render(|stack| {
        stack.add_with("it", thing(), Options::new().create_timeout(Duration::from_millis(300)));
        Ok(())
    });
    assert_eq!(program.unwrap().resources["it"].timeouts.create, Some(1));
}

#[test]
fn a_method_cannot_be_sent_to_another_provider_than_its_resources() {
    let said = mistakes(|stack, others| {
        let method = Untyped::new(TEST, "test:index:Thing/login").set("__self__", reference(&others.thing));
        stack.call_with(method, Options::new().provider(&others.provider));
    });
    assert!(said.contains("cannot use the provider `west`"), "{said}");
}
