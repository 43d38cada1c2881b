//! The loop: plain `pulumi` on each stack in turn, with the programs, provider, salt and settings that we use.

use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use microstack_e2e::Ran;
use serde_json::Value;

use crate::grid::{Grid, PASSPHRASE};
use crate::timing::{Cost, measure};

pub struct Loop<'a> {
    grid: &'a Grid,
    /// The project's folder.
    folder: PathBuf,
    variables: Vec<(&'static str, OsString)>,
}

impl<'a> Loop<'a> {
    /// On the sandbox of a grid in which `microstack` has deployed, or of its twin.
    pub fn in_sandbox(grid: &'a Grid) -> Self {
        let sandbox = grid.sandbox_dir();
        let mut plain = Self::on_backend(grid, &format!("file://{}/state?metadata=skip", sandbox.display()));
        plain.folder = sandbox.join("projects").join(grid.shape.project());
        plain.variables.push(("PULUMI_CONFIG_PASSPHRASE", PASSPHRASE.into()));
        plain.variables.push((sandbox::DIR_VARIABLE, sandbox.into()));
        plain
    }

    pub fn on_backend(grid: &'a Grid, backend: &str) -> Self {
        grid.workspace.run("install-host").ok();
        Self {
            grid,
            folder: grid.workspace.root().join("projects").join(grid.shape.project()),
            variables: vec![
                ("PULUMI_BACKEND_URL", backend.into()),
                ("GOGC", "400".into()),
                ("PULUMI_DIY_BACKEND_NO_LEGACY_WARNING", "true".into()),
            ],
        }
    }

    /// The language host asks cargo for the project's binary on every `up`. Here it gets a recorded answer.
    pub fn without_cargo(mut self) -> Self {
        let workspace = &self.grid.workspace;
        let mut cargo = workspace.program("cargo");
        cargo.args(["build", "--quiet", "--message-format=json"]);
        let script = workspace.tmp().join("recorded-cargo");
        std::fs::write(script.with_extension("json"), workspace.finish(cargo, "").ok().stdout).unwrap();
        std::fs::write(&script, "#!/bin/sh\nexec cat \"$0.json\"\n").unwrap();
        std::fs::set_permissions(&script, PermissionsExt::from_mode(0o755)).unwrap();
        self.variables.push(("CARGO", script.into()));
        self
    }

    /// `stack init` and `up` for each stack.
    pub fn first_deploy(&self) -> Cost {
        let deploy = |stack: String| {
            let (init, _) = self.pulumi("stack init --no-select --secrets-provider=passphrase", &stack);
            [init, self.up(&stack, "create")]
        };
        self.grid.afresh(|| self.stacks().flat_map(deploy).sum())
    }

    /// `up` for each stack.
    pub fn deploy_no_change(&self) -> Cost {
        self.grid.expecting_no_change(|| self.stacks().map(|stack| self.up(&stack, "same")).sum())
    }

    /// `up` for one stack, which first previews it.
    pub fn up_with_preview(&self, stack: &str) -> Cost {
        let (cost, ran) = self.pulumi("up --yes --parallel=32", stack);
        ran.says("Previewing update");
        cost
    }

    fn stacks(&self) -> impl Iterator<Item = String> {
        self.grid.shape.places().map(|(layer, column)| format!("l{layer}c{column}-dev"))
    }

    /// Checks that the engine took this step for each of the stack's resources.
    fn up(&self, stack: &str, step: &str) -> Cost {
        let (cost, ran) = self.pulumi("up --yes --skip-preview --json --parallel=32", stack);
        let events = ran.stdout.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        let steps =
            events.filter_map(|event| event["summaryEvent"]["resourceChanges"][step].as_u64()).sum::<u64>();
        assert!(steps >= self.grid.shape.resources as u64, "{}", ran.stdout);
        cost
    }

    fn pulumi(&self, line: &str, stack: &str) -> (Cost, Ran) {
        let (cost, ran) = measure(&self.grid.workspace, "pulumi", |command| {
            command.current_dir(&self.folder).envs(self.variables.clone());
            command
                .args(["--non-interactive", "--color=never"])
                .args(line.split(' '))
                .args(["--stack", stack])
        });
        (cost, ran.ok())
    }
}
