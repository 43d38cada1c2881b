//! URNs: `urn:pulumi:<stack>::<project>::<types>::<name>`, where `$` joins the parents' types and the resource's own.

use utils::program::{Alias, Program, Resource};

/// `stack` is `project/stack`.
pub fn new(stack: &str, types: &str, name: &str) -> String {
    format!("{}{types}::{name}", start(stack))
}

/// What every URN of the stack starts with.
pub(crate) fn start(stack: &str) -> String {
    let (project, stack) = stack.split_once('/').unwrap_or_default();
    format!("urn:pulumi:{stack}::{project}::")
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

/// The component of a program whose provider made the resource with this URN. A URN has only its parents' types, so
/// among components of one type it is the one whose name the resource's starts with, as providers name them.
pub fn builder<'a>(program: &'a Program, urn: &str) -> Option<&'a Resource> {
    if program.resources.get(name(urn)).is_some_and(|own| own.token == token(urn)) {
        return None;
    }
    let is_around =
        |it: &Resource| it.remote && types(urn).rsplit('$').skip(1).any(|token| token == it.token);
    let around = program.resources.iter().filter(|(_, it)| is_around(it));
    around.max_by_key(|(own, _)| name(urn).starts_with(*own).then_some(own.len())).map(|(_, it)| it)
}

/// What the types in the URN of an old copy start with, once it is set apart.
const SET_APART: &str = "microstack:old:Copy";

/// A URN for an old copy that it shares with nothing else. `mark` tells it from other copies.
pub(crate) fn set_apart(urn: &str, mark: &str) -> String {
    match urn.splitn(3, "::").collect::<Vec<_>>()[..] {
        [stack, project, rest] => format!("{stack}::{project}::{SET_APART}{mark}${rest}"),
        _ => urn.to_owned(),
    }
}

/// The URN that an old copy had before it was set apart, or `None` for any other URN.
pub(crate) fn rejoined(urn: &str) -> Option<String> {
    let (stack, rest) = urn.split_once("::")?;
    let (project, rest) = rest.split_once("::")?;
    let (_mark, rest) = rest.strip_prefix(SET_APART)?.split_once('$')?;
    Some(format!("{stack}::{project}::{rest}"))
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

#[test]
fn a_child_belongs_to_the_component_whose_name_its_own_starts_with() {
    let resources = serde_json::json!({ "resources": {
        "app": { "type": "k:v2:Group", "remote": true },
        "app-data": { "type": "k:v2:Group", "remote": true, "protect": true },
        "own": { "type": "k:v1:Map", "parent": "app" },
    } });
    let program = serde_json::from_value(resources).unwrap();
    let is_protected =
        |name| builder(&program, &new("shop/db-dev", "k:v2:Group$k:v1:Map", name)).map(|it| it.protect);
    assert_eq!(["app:a", "app-data:a", "own"].map(is_protected), [Some(false), Some(true), None]);
}
