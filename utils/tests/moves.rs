//! Moved resources and renamed stacks, as programs declare them.

#![allow(clippy::unwrap_used)]

use microstack_utils::internal::{RenderedProject, Snapshot, render_project};
use microstack_utils::testing::TestStack;
use microstack_utils::{Factory, Options, Package, Untyped, factory};

fn thing() -> Untyped {
    Untyped::new(Package::new("test", "1.0.0"), "test:index:Thing")
}

mod store {
    pub fn dev(stack: &mut microstack_utils::Stack) -> microstack_utils::Result<()> {
        stack.add(&stack.id(), super::thing());
        Ok(())
    }
}
use store as db;
use store as vault;

fn render(factory: &Factory) -> RenderedProject {
    let root = tempfile::tempdir().unwrap();
    let settings = "organization: o\nenvironments: { dev: {}, qa: { extends: dev } }";
    std::fs::write(root.path().join("microstack.yaml"), settings).unwrap();
    render_project("shop", factory, root.path())
}

#[test]
fn a_moved_component_brings_its_children() {
    let program = TestStack::new("shop/api-prod").render(|stack| {
        stack.component("shop:test:Group", "group", Options::new().moved_from("worker"), |stack, _| {
            stack.add("child", thing());
            stack.add_with("guest", thing(), Options::new().moved_from("other_project/worker"));
        });
        stack.add("own", thing());
        Ok(())
    });
    let snapshot = Snapshot { program: program.unwrap(), ..Snapshot::default() };
    let source = |name| snapshot.program.moved_from(name).map_or(String::new(), ToString::to_string);
    assert_eq!(
        ["group", "child", "guest", "own"].map(source),
        ["shop/worker-prod", "shop/worker-prod", "other_project/worker-prod", ""]
    );
    let file = snapshot.to_file("shop").unwrap();
    assert!(file.contains("format: 2") && file.contains("movedFrom: shop/worker-prod"), "{file}");
    assert_eq!(Snapshot::from_file(&file).unwrap(), snapshot);
}

#[test]
fn a_move_names_another_stack() {
    for (source, message) in
        [("api", "the stack that it is in"), ("a/b/c", "not a valid"), ("", "not a valid")]
    {
        let outcome = TestStack::new("shop/api-prod").render(|stack| {
            stack.add_with("own", thing(), Options::new().moved_from(source));
            Ok(())
        });
        let text = outcome.unwrap_err().to_string();
        assert!(text.contains(message) && text.contains(file!()), "{text}");
    }
}

#[test]
fn a_renamed_stack_keeps_the_names_of_its_resources_unless_told_otherwise() {
    for (factory, expected) in [
        (factory! { store: [dev] }, "1 - shop-store-qa"),
        (factory! { store from "db": [dev] }, "2 shop/db-qa shop-db-qa"),
        (factory! { store from "old_shop/main_db": [dev] }, "2 old_shop/main-db-qa old_shop-main-db-qa"),
        (factory! { store from "db" as "legacy": [dev] }, "2 shop/db-qa legacy-qa"),
    ] {
        let project = render(&factory);
        let program = &project.stacks[&"store-qa".parse().unwrap()].snapshot.program;
        let former = program.renamed_from.as_ref().map_or("-".to_owned(), ToString::to_string);
        assert_eq!(
            format!("{} {former} {}", program.format, program.resources.keys().next().unwrap()),
            expected
        );
    }
}

#[test]
fn a_stack_has_one_heir_and_none_while_the_code_has_it() {
    for (factory, message) in [
        (factory! { db: [dev], store from "db": [dev] }, "which the project still has"),
        (factory! { store from "store": [dev] }, "which the project still has"),
        (
            factory! { store from "db": [dev], vault from "shop/db": [dev] },
            "two stack families are renamed from",
        ),
    ] {
        let problems = render(&factory).problems;
        assert!(problems[0].message.contains(message), "{problems:?}");
    }
}
