//! A workspace in a temporary folder, with a home and a backend of its own.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;

use sandbox::Sandbox;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Ran, Running, binary};

/// The passphrase of [`Workspace::cloud`].
pub const PASSPHRASE: &str = "correct horse";
const SETTINGS: &str = "organization: my_org\nenvironments:\n  dev: {}\n  prod: { protected: true }\n";

/// Its folder holds `repo/`, `home/`, `bin/` (first on `PATH`) and, for the cloud target, `state/` and `cloud/`.
pub struct Workspace {
    folder: TempDir,
    variables: BTreeMap<OsString, OsString>,
}

impl Workspace {
    /// An empty workspace for fixture projects, with the environments `dev` and a protected `prod`, and no backend.
    pub fn sandbox() -> Self {
        let mut workspace = Self::bare();
        workspace.set_env("CARGO", binary("fixture-cargo"));
        workspace.write("microstack.yaml", SETTINGS);
        workspace
    }

    /// The same on the cloud target: a `file://` backend, a passphrase, and a `test` provider installed on `PATH`.
    pub fn cloud() -> Self {
        let mut workspace = Self::sandbox();
        for folder in ["state", "cloud"] {
            std::fs::create_dir(workspace.tmp().join(folder)).unwrap();
        }
        workspace.write(
            "microstack.yaml",
            &format!("backend: file://{}/state\n{SETTINGS}", workspace.tmp().display()),
        );
        workspace.set_env("PULUMI_CONFIG_PASSPHRASE", PASSPHRASE);
        workspace.set_env(sandbox::DIR_VARIABLE, workspace.tmp().join("cloud"));
        workspace.install_provider("test");
        workspace
    }

    /// Nothing in `repo/`, and the real cargo.
    pub fn bare() -> Self {
        let folder = tempfile::tempdir_in(std::env::temp_dir().canonicalize().unwrap()).unwrap();
        let tmp = folder.path().to_owned();
        for name in ["repo", "home", "bin"] {
            std::fs::create_dir(tmp.join(name)).unwrap();
        }
        symlink(crate::pulumi(), tmp.join("bin/pulumi")).unwrap();
        let mut workspace = Self { folder, variables: BTreeMap::new() };
        let (path, home) = (std::env::var_os("PATH").unwrap(), std::env::home_dir().unwrap());
        workspace.set_env(
            "PATH",
            std::env::join_paths([tmp.join("bin")].into_iter().chain(std::env::split_paths(&path))).unwrap(),
        );
        workspace.set_env("HOME", tmp.join("home"));
        // Pulumi asks the system for the home folder, not `HOME`.
        workspace.set_env("PULUMI_HOME", tmp.join("home/.pulumi"));
        workspace.set_env("USER", "tester");
        workspace.set_env("PULUMI_SKIP_UPDATE_CHECK", "true");
        workspace.set_env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true");
        workspace.set_env("AWS_EC2_METADATA_DISABLED", "true");
        workspace.set_env("GIT_CONFIG_NOSYSTEM", "1");
        workspace.set_env("CARGO_NET_OFFLINE", "true");
        for (name, default) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            workspace.set_env(name, std::env::var_os(name).unwrap_or_else(|| home.join(default).into()));
        }
        workspace.variables.extend(std::env::vars_os().filter(|(name, _)| name == "RUSTUP_TOOLCHAIN"));
        workspace
    }

    /// A teammate's clone of what is committed. It shares the backend and the cloud, and nothing else.
    pub fn clone_for_teammate(&self) -> Self {
        let mut other = Self::bare();
        let own = ["PATH", "HOME", "PULUMI_HOME"].map(OsString::from);
        other.variables.extend(self.variables.clone().into_iter().filter(|(name, _)| !own.contains(name)));
        other.install_provider("test");
        other.git(&["clone", "--quiet", self.root().to_str().unwrap(), "."]);
        other
    }

    /// Puts the simulated provider on `PATH` under a real provider's name.
    pub fn install_provider(&self, package: &str) {
        symlink(binary("microstack-under-test"), self.tmp().join(format!("bin/pulumi-resource-{package}")))
            .unwrap();
    }

    /// Makes `pulumi` a shell script, in which `$PULUMI` is the real one.
    pub fn wrap_pulumi(&self, script: &str) {
        let file = self.tmp().join("bin/pulumi");
        std::fs::remove_file(&file).unwrap();
        // Written by another process, since a file that any thread here has open for writing cannot be run.
        let text = format!("#!/bin/sh\nPULUMI='{}'\n{script}\n", crate::pulumi().display());
        assert!(
            Command::new("sh")
                .args(["-c", "printf %s \"$1\" > \"$0\""])
                .arg(&file)
                .arg(text)
                .status()
                .unwrap()
                .success()
        );
        std::fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn set_env(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.variables.insert(name.into(), value.as_ref().to_owned());
    }

    pub fn unset_env(&mut self, name: &str) {
        self.variables.remove(OsStr::new(name));
    }

    pub fn tmp(&self) -> &Path {
        self.folder.path()
    }

    pub fn root(&self) -> PathBuf {
        self.tmp().join("repo")
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.root().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.root().join(path)).unwrap()
    }

    /// Replaces text that must be there.
    #[track_caller]
    pub fn edit(&self, path: &str, from: &str, to: &str) {
        let text = self.read(path);
        assert!(text.contains(from), "no {from:?} in {path}");
        self.write(path, &text.replace(from, to));
    }

    pub fn remove(&self, path: &str) {
        let path = self.root().join(path);
        std::fs::remove_file(&path).or_else(|_| std::fs::remove_dir_all(&path)).unwrap();
    }

    /// Writes a fixture stack's program. A name with no project is in `app`. See `fixture-project.rs` for the form.
    pub fn stack(&self, name: &str, program: &str) {
        let (project, name) = name.split_once('/').unwrap_or(("app", name));
        self.write(&format!("projects/{project}/Cargo.toml"), "");
        self.write(&format!("projects/{project}/stacks/{name}.yaml"), program);
    }

    /// Any program, run in `repo/` with only this workspace's environment.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(&self.variables).current_dir(self.root());
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(binary("microstack-under-test"));
        command.args(arguments);
        command
    }

    pub fn finish(&self, command: Command, input: &str) -> Ran {
        Running::start(command, input, self.tmp()).wait()
    }

    /// Runs `microstack` with the words of a line.
    pub fn run(&self, line: &str) -> Ran {
        self.run_with_input(line, "")
    }

    pub fn run_with_input(&self, line: &str, input: &str) -> Ran {
        self.finish(self.command(&line.split_whitespace().collect::<Vec<_>>()), input)
    }

    pub fn start(&self, line: &str) -> Running {
        Running::start(self.command(&line.split_whitespace().collect::<Vec<_>>()), "", self.tmp())
    }

    #[track_caller]
    pub fn git(&self, arguments: &[&str]) -> String {
        let mut git = self.program("git");
        git.args(["-c", "user.name=Tester", "-c", "user.email=tester@example.com"]).args(arguments);
        self.finish(git, "").ok().stdout.trim().to_owned()
    }

    /// Commits everything on `main`, starting a repository if there is none.
    pub fn commit(&self, message: &str) {
        self.git(&["init", "--quiet", "--initial-branch=main"]);
        self.git(&["add", "--all"]);
        self.git(&["commit", "--quiet", "--allow-empty", "--message", message]);
    }

    /// The simulated cloud that this workspace deploys to: its resources, journal and faults.
    pub fn simulated(&self) -> Sandbox {
        let folder = self.variables.get(OsStr::new(sandbox::DIR_VARIABLE)).map(PathBuf::from);
        let folder = folder.unwrap_or_else(|| self.root().join(".microstack/sandbox"));
        std::fs::create_dir_all(&folder).unwrap();
        Sandbox::at(folder)
    }

    /// The `.pulumi` folder of its file backend.
    pub fn backend(&self) -> PathBuf {
        let shared = self
            .variables
            .get(OsStr::new(sandbox::DIR_VARIABLE))
            .map(|cloud| Path::new(cloud).with_file_name("state"));
        shared.unwrap_or_else(|| self.root().join(".microstack/sandbox/state")).join(".pulumi")
    }

    pub fn state_file(&self, stack: &str) -> PathBuf {
        let (project, name) = stack.split_once('/').unwrap_or(("app", stack));
        self.backend().join(format!("stacks/{project}/{name}.json"))
    }

    /// A resource as the stored state has it, or null.
    #[track_caller]
    pub fn in_state(&self, stack: &str, name: &str) -> Value {
        let stored: Value = serde_json::from_slice(&std::fs::read(self.state_file(stack)).unwrap()).unwrap();
        let named = |resource: &&Value| resource["urn"].as_str().unwrap().ends_with(&format!("::{name}"));
        let checkpoint = &stored["checkpoint"];
        checkpoint.get("latest").unwrap_or(&checkpoint["Latest"])["resources"]
            .as_array()
            .into_iter()
            .flatten()
            .find(named)
            .cloned()
            .unwrap_or_default()
    }

    /// Every file under the temporary folder that has this text.
    pub fn files_containing(&self, text: &str) -> Vec<PathBuf> {
        let files = walkdir::WalkDir::new(self.tmp())
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let has = |path: &PathBuf| String::from_utf8_lossy(&std::fs::read(path).unwrap()).contains(text);
        files.map(walkdir::DirEntry::into_path).filter(has).collect()
    }
}
