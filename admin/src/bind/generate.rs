//! The Rust files of a bindings crate, as a function of its schemas.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use utils::Problem;

use super::emit::{Item, Module};
use super::layout::{Kind, Layout, ModulePath};
use super::names;
use super::schema::{Parameterization, Schema};
use super::usage::Usage;

/// The first line of each generated Rust file, and how we know that one is ours to replace or delete.
pub const MARK: &str = "// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.";

/// Contents by path from the crate's folder.
pub type Files = BTreeMap<PathBuf, String>;

pub fn rust_files<'a>(schemas: impl Iterator<Item = &'a Schema>) -> Result<Files, Problem> {
    let mut files = Files::new();
    let mut root = format!(
        "{MARK}\n\n\
         //! Typed bindings for Pulumi providers. Each provider is a module, behind a feature of its name.\n\n\
         // Providers choose the names and write the descriptions.\n\
         #![allow(clippy::style, clippy::type_complexity, rustdoc::bare_urls)]\n"
    );
    for schema in schemas {
        let (feature, module) = (&schema.name, names::module(&schema.name));
        root += &format!("\n#[cfg(feature = {feature:?})]\n#[rustfmt::skip]\npub mod {module};\n");
        files.extend(package_files(schema)?);
    }
    files.insert("src/lib.rs".into(), root);
    Ok(files)
}

fn package_files(schema: &Schema) -> Result<Files, Problem> {
    let layout = Layout::of(schema)?;
    let usage = Usage::of(schema);
    let mut modules = BTreeMap::<ModulePath, Module>::new();
    let mut children = BTreeMap::<ModulePath, BTreeSet<&str>>::new();
    for ((kind, token), place) in &layout.places {
        let mut parent = Vec::new();
        for child in &place.module {
            modules.entry(parent.clone()).or_default();
            children.entry(parent.clone()).or_default().insert(child);
            parent.push(child.clone());
        }
        let module = modules.entry(parent).or_default();
        module.code.push('\n');
        let mut item = Item { schema, layout: &layout, token, place, module };
        match kind {
            Kind::Resource => item.resource(schema.resources.get(token).unwrap_or(&schema.provider)),
            Kind::Function => schema.functions.get(token).into_iter().for_each(|spec| item.function(spec)),
            Kind::Type => schema.types.get(token).into_iter().for_each(|spec| item.named_type(spec, &usage)),
        }
    }
    let files = modules.iter().map(|(path, module)| {
        let children = children.remove(path).unwrap_or_default();
        let folder =
            PathBuf::from_iter(["src", &layout.package].into_iter().chain(path.iter().map(String::as_str)));
        let is_leaf = children.is_empty() && !path.is_empty();
        let file = if is_leaf { folder.with_extension("rs") } else { folder.join("mod.rs") };
        (file, module_file(schema, path, module, &children))
    });
    Ok(files.collect())
}

fn module_file(schema: &Schema, path: &ModulePath, module: &Module, children: &BTreeSet<&str>) -> String {
    let Schema { name, version, .. } = schema;
    let title = if path.is_empty() { "The".to_owned() } else { format!("`{}` of the", path.join("::")) };
    let mut sections = vec![MARK.to_owned(), format!("//! {title} `{name}` provider.")];
    if !children.is_empty() {
        sections
            .push(children.iter().map(|child| format!("pub mod {child};")).collect::<Vec<_>>().join("\n"));
    }
    if !module.code.is_empty() {
        sections.push("use ::utils::binding as rt;".to_owned());
    }
    if path.is_empty() {
        let mut origin = String::new();
        if !schema.plugin_download_url.is_empty() {
            origin += &format!("\n        .from_server({:?})", schema.plugin_download_url);
        }
        let Parameterization { base_provider: base, parameter, .. } = &schema.parameterization;
        if !base.name.is_empty() {
            let version = base.version.trim_start_matches('v');
            origin += &format!("\n        .parameterized({:?}, {version:?}, {parameter:?})", base.name);
        }
        sections.push(format!(
            "/// The provider at its pinned version, as `Untyped::new` takes it.\n\
             pub const PACKAGE: rt::Package =\n    \
             rt::Package::new({name:?}, {version:?}).with_schema(include_str!(\"../../schemas/{name}.json\")){origin};"
        ));
    }
    if !module.required.is_empty() {
        let inputs: Vec<_> = module.required.iter().map(String::as_str).collect();
        sections.push(format!("rt::missing! {{ {} }}", inputs.join(" ")));
    }
    sections.join("\n\n") + "\n" + &module.code
}
