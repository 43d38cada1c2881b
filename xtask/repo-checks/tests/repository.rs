//! The repository's own rules.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

fn files(folder: &str, ending: &str) -> Vec<PathBuf> {
    let entries =
        walkdir::WalkDir::new(root().join(folder)).into_iter().map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = entries.filter(|file| file.extension().is_some_and(|it| it == ending)).collect();
    assert!(!files.is_empty(), "no .{ending} file in {folder}");
    files
}

fn pages() -> Vec<PathBuf> {
    [files("docs", "md"), files("README.md", "md")].concat()
}

#[test]
fn every_project_has_snapshots_and_the_test_that_checks_them() {
    for project in fs::read_dir(root().join("projects")).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(fs::read_dir(project.join("snapshots")).unwrap().next().is_some(), "{}", project.display());
        assert!(fs::read_to_string(project.join("src/main.rs")).unwrap().contains("snapshot_test!"));
    }
}

#[test]
fn every_page_with_rust_is_compiled_and_the_readme_lists_every_page() {
    let (compiled, readme) = (include_str!("../src/lib.rs"), include_str!("../../../README.md"));
    for page in pages() {
        let name = page.strip_prefix(root()).unwrap().to_str().unwrap();
        assert!(
            !fs::read_to_string(&page).unwrap().contains("```rust") || compiled.contains(name),
            "{name} is not compiled"
        );
        assert!(
            name == "README.md" || readme.contains(&format!("]({name})")),
            "the README does not list {name}"
        );
    }
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.is_empty() && !target.contains("://")) {
            assert!(page.with_file_name(target).exists(), "{} links to {target}", page.display());
        }
    }
}
