//! Runs the steps of the shipped workflows as GitHub would: each job in a clone of its own.

use std::collections::BTreeMap;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;

use microstack_e2e::{Ran, Workspace, binary, repository};
use serde_json::Value;

pub fn shipped(path: &str) -> Value {
    serde_yaml::from_str(&std::fs::read_to_string(repository().join(".github").join(path)).unwrap()).unwrap()
}

pub struct Job {
    pub clone: Workspace,
    steps: Value,
}

impl Job {
    /// `variables` has what GitHub's expressions would put in the environment.
    pub fn start(origin: &Workspace, workflow: &str, name: &str, variables: &[(&str, &str)]) -> Self {
        let steps = shipped(&format!("workflows/{workflow}.yml"))["jobs"][name]["steps"].clone();
        Self::with_steps(origin, steps, variables)
    }

    pub fn with_steps(origin: &Workspace, steps: Value, variables: &[(&str, &str)]) -> Self {
        let mut clone = origin.clone_for_teammate();
        let tmp = clone.tmp().to_owned();
        std::fs::create_dir(tmp.join("temp")).unwrap();
        for name in ["GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"] {
            std::fs::write(tmp.join(name), "").unwrap();
            clone.set_env(name, tmp.join(name));
        }
        clone.write(".git/info/exclude", "batches.jq\n");
        clone.write(".github/batches.jq", include_str!("../../../../.github/batches.jq"));
        symlink(binary("microstack-under-test"), tmp.join("bin/microstack")).unwrap();
        std::fs::write(
            tmp.join("bin/cargo"),
            "#!/bin/sh\n[ \"$1\" = xtask ] && shift && exec microstack \"$@\"\n",
        )
        .unwrap();
        std::fs::set_permissions(tmp.join("bin/cargo"), PermissionsExt::from_mode(0o755)).unwrap();
        clone.set_env("GITHUB_RUN_ID", "1");
        clone.set_env("RUNNER_TEMP", tmp.join("temp"));
        clone.set_env("GITHUB_REF", "refs/heads/main");
        clone.set_env("GITHUB_REPOSITORY", "team/infra");
        variables.iter().for_each(|(name, value)| clone.set_env(name, value));
        Self { clone, steps }
    }

    pub fn step(&self, id: &str) -> Ran {
        self.step_with_github(id, "return 1")
    }

    /// `gh` is the body of a shell function that answers in place of GitHub's command line.
    pub fn step_with_github(&self, id: &str, gh: &str) -> Ran {
        self.clone.finish(self.command(id, &format!("gh() {{\n{gh}\n}}")), "")
    }

    /// A step's shell, which first runs `prelude`.
    pub fn command(&self, id: &str, prelude: &str) -> Command {
        let step = self.steps.as_array().unwrap().iter().find(|step| step["id"] == id).unwrap();
        let mut bash = self.clone.program("bash");
        bash.args(["-eo", "pipefail", "-c", &format!("{prelude}\n{}", step["run"].as_str().unwrap())]);
        bash
    }

    /// What the steps wrote to one of GitHub's files.
    pub fn wrote(&self, name: &str) -> String {
        std::fs::read_to_string(self.clone.tmp().join(name)).unwrap()
    }

    pub fn outputs(&self) -> BTreeMap<String, String> {
        let pair =
            |line: &str| line.split_once('=').map(|(name, value)| (name.into(), value.into())).unwrap();
        self.wrote("GITHUB_OUTPUT").lines().map(pair).collect()
    }

    pub fn temp(&self, name: &str) -> PathBuf {
        self.clone.tmp().join("temp").join(name)
    }
}
