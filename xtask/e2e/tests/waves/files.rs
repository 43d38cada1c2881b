use microstack_e2e::repository;
use serde_json::Value;

use crate::runner::shipped;

/// Each workflow and action, by its path within `.github`.
fn files() -> Vec<(String, Value)> {
    let folder = repository().join(".github");
    let paths = walkdir::WalkDir::new(&folder).into_iter().map(|entry| entry.unwrap().into_path());
    let names = paths.map(|path| path.strip_prefix(&folder).unwrap().display().to_string());
    names.filter(|name| name.ends_with(".yml")).map(|name| (name.clone(), shipped(&name))).collect()
}

fn steps(file: &Value) -> impl Iterator<Item = &Value> {
    let jobs = file["jobs"].as_object().into_iter().flat_map(|jobs| jobs.values()).chain([&file["runs"]]);
    jobs.filter_map(|job| job["steps"].as_array()).flatten()
}

#[test]
fn a_new_workspace_gets_every_workflow_that_this_repository_runs() {
    let scaffold = std::fs::read_to_string(repository().join("admin/src/scaffold/workspace.rs")).unwrap();
    for (name, _) in files() {
        assert!(scaffold.contains(&format!("\"{name}\"")), "add {name} to GITHUB_FILES");
    }
}

#[test]
fn no_script_has_an_expression_in_it_and_no_workflow_has_default_permissions() {
    for (name, file) in files() {
        assert!(name.starts_with("actions/") || file["permissions"].is_object(), "{name}");
        for script in steps(&file).filter_map(|step| step["run"].as_str()) {
            assert!(!script.contains("${{"), "{name}: {script}");
        }
    }
}

#[test]
fn every_action_of_others_is_pinned_to_a_commit() {
    for (name, file) in files() {
        for action in steps(&file).filter_map(|step| step["uses"].as_str()).filter(|it| !it.starts_with("./"))
        {
            let (_, version) = action.split_once('@').unwrap();
            assert!(
                version.len() == 40 && version.chars().all(|c| c.is_ascii_hexdigit()),
                "{name}: {action}"
            );
        }
    }
}
