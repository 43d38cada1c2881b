//! A workspace in a temporary folder, with a home and a backend of its own.

mod aws;
mod commands;
mod deployed;
mod files;
mod processes;
mod shipped;

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::binary;
pub use processes::Starts;

/// The passphrase of [`Workspace::cloud`].
pub const PASSPHRASE: &str = "correct horse";
/// Names the folder in which the engine and the AWS provider of `.ci/tools` keep what is slow to work out at each start.
pub const CACHE_VARIABLE: &str = "MICROSTACK_TEST_CACHE";
const SETTINGS: &str = "organization: my_org\nenvironments:\n  dev: {}\n  prod: { protected: true }\n";

/// Its folder holds `repo/`, `home/`, `cache/`, `bin/` (first on `PATH`) and, for the cloud target, `state/` and `cloud/`.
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
        for name in ["repo", "home", "bin", "cache"] {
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
        workspace.set_env(CACHE_VARIABLE, tmp.join("cache"));
        workspace.set_env("USER", "tester");
        workspace.set_env("PULUMI_SKIP_UPDATE_CHECK", "true");
        workspace.set_env("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true");
        workspace.set_env("AWS_EC2_METADATA_DISABLED", "true");
        workspace.set_env("GIT_CONFIG_NOSYSTEM", "1");
        workspace.set_env("CARGO_NET_OFFLINE", "true");
        for (name, default) in [("CARGO_HOME", ".cargo"), ("RUSTUP_HOME", ".rustup")] {
            workspace.set_env(name, std::env::var_os(name).unwrap_or_else(|| home.join(default).into()));
        }
        let is_for_rustc = |name: &OsString| name == "RUSTUP_TOOLCHAIN" || name == "MALLOC_CONF";
        workspace.variables.extend(std::env::vars_os().filter(|(name, _)| is_for_rustc(name)));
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

    /// Puts a provider that `.ci/tools` built on `PATH`.
    pub fn install_real_provider(&self, tool: &str, package: &str) {
        let program = format!("bin/pulumi-resource-{package}");
        symlink(crate::servers::tool(tool).join(&program), self.tmp().join(program)).unwrap();
    }

    /// Puts Python with Pulumi's SDK and language plugin on `PATH`.
    pub fn install_python(&self) {
        for program in std::fs::read_dir(crate::servers::tool("pulumi-sdk").join("bin")).unwrap().flatten() {
            symlink(program.path(), self.tmp().join("bin").join(program.file_name())).unwrap();
        }
    }

    /// Fails a `pulumi` that is asked for a package by version, which newer engines would download.
    pub fn forbid_downloads(&self) {
        self.wrap_pulumi("case $* in *get-schema*@*) exit 1 ;; esac; exec \"$PULUMI\" \"$@\"");
    }

    /// Makes `pulumi` a shell script, in which `$PULUMI` is the real one.
    pub fn wrap_pulumi(&self, script: &str) {
        self.remove("../bin/pulumi");
        self.install_script("pulumi", &format!("PULUMI='{}'\n{script}", crate::pulumi().display()));
    }

    /// Puts a shell script on `PATH`.
    pub fn install_script(&self, name: &str, script: &str) {
        let file = self.tmp().join("bin").join(name);
        // Written by another process, since a file that any thread here has open for writing cannot be run.
        let mut shell = self.program("/bin/sh");
        shell.args(["-c", "printf %s \"$1\" > \"$0\""]).arg(&file);
        shell.arg(format!("#!/bin/sh\n{script}\n"));
        self.finish(shell, "").ok();
        std::fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn set_env(&mut self, name: &str, value: impl AsRef<OsStr>) {
        self.variables.insert(name.into(), value.as_ref().to_owned());
    }

    pub fn set_envs(&mut self, variables: Vec<(&str, String)>) {
        variables.into_iter().for_each(|(name, value)| self.set_env(name, value));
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
}
