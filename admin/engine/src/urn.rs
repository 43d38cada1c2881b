//! URNs: `urn:pulumi:<stack>::<project>::<types>::<name>`, where `$` joins the parents' types and the resource's own.

use utils::program::{Alias, Program};

/// `stack` is `project/stack`.
pub fn new(stack: &str, types: &str, name: &str) -> String {
    let (project, stack) = stack.split_once('/').unwrap_or_default();
    format!("urn:pulumi:{stack}::{project}::{types}::{name}")
}

/// The URN that a program's resource has, or had under an alias.
pub fn declared(stack: &str, program: &Program, name: &str, alias: &Alias) -> String {
    let mut tokens: Vec<&str> =
        program.lineage(name).filter_map(|name| Some(program.resources.get(name)?.token.as_str())).collect();
    tokens.reverse();
    let own = tokens.pop();
    if let Some(parents) = &alias.parent_types {
        tokens = parents.iter().map(String::as_str).collect();
    }
    tokens.extend(alias.token.as_deref().or(own));
    new(stack, &tokens.join("$"), alias.name.as_deref().unwrap_or(name))
}

/// The logical name, which may itself hold `::`.
pub fn name(urn: &str) -> &str {
    urn.splitn(4, "::").last().unwrap_or(urn)
}

pub fn types(urn: &str) -> &str {
    urn.split("::").nth(2).unwrap_or_default()
}

/// The resource's own type.
pub fn token(urn: &str) -> &str {
    types(urn).rsplit('$').next().unwrap_or_default()
}

#[test]
fn a_name_with_separators_in_it_comes_back_whole() {
    let urn = new("shop/db-dev", "my:index:Db$aws:s3/bucket:Bucket", "a::b$c");
    assert_eq!(urn, "urn:pulumi:db-dev::shop::my:index:Db$aws:s3/bucket:Bucket::a::b$c");
    assert_eq!((name(&urn), token(&urn)), ("a::b$c", "aws:s3/bucket:Bucket"));
}
