use microstack_e2e::repository;
use serde_json::Value;

use crate::runner::shipped;

/// The files that a new workspace gets, by their paths within `.github`.
fn templates() -> Vec<(String, String)> {
    let folder = repository().join("admin/src/scaffold/templates/github");
    let files =
        walkdir::WalkDir::new(&folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let read = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(&folder).unwrap().display().to_string();
        (name, std::fs::read_to_string(entry.path()).unwrap())
    };
    files.map(read).collect()
}

#[test]
fn a_new_workspace_gets_the_workflows_that_this_repository_runs() {
    assert_eq!(templates().len(), 9);
    for (name, template) in templates() {
        let ours = std::fs::read_to_string(repository().join(".github").join(&name)).unwrap();
        assert!(ours == template, "copy .github/{name} to admin/src/scaffold/templates/github/{name}");
    }
}

#[test]
fn no_script_has_an_expression_in_it_and_no_workflow_has_default_permissions() {
    for (name, _) in templates() {
        let file = shipped(&name);
        assert!(name.starts_with("actions/") || file["permissions"].is_object(), "{name}");
        let jobs = file["jobs"].as_object().into_iter().flat_map(|jobs| jobs.values()).chain([&file["runs"]]);
        let steps = jobs.filter_map(|job| job["steps"].as_array()).flatten();
        for script in steps.filter_map(|step| step["run"].as_str()) {
            assert!(!script.contains("${{"), "{name}: {script}");
        }
    }
}

#[test]
fn there_is_a_job_for_each_wave_that_is_allowed_and_it_follows_the_one_before() {
    let (deploy, waves) = (shipped("workflows/deploy.yml"), shipped("workflows/waves.yml"));
    let mut steps = deploy["jobs"]["plan"]["steps"].as_array().unwrap().iter();
    let most = steps.find_map(|step| step["env"]["MOST_WAVES"].as_u64()).unwrap();
    for at in 0..most {
        let (job, own) = (&waves["jobs"][format!("wave-{at}")], format!("fromJSON(inputs.waves)[{at}] }}}}"));
        assert_eq!(job["strategy"]["matrix"], format!("${{{{ {own}"));
        if let Some(before) = at.checked_sub(1).map(|before| format!("wave-{before}")) {
            assert_eq!(job["needs"], Value::from(before.clone()));
            assert!(
                job["if"]
                    .as_str()
                    .unwrap()
                    .ends_with(&format!("needs.{before}.result == 'success' && {own}"))
            );
        }
    }
}
