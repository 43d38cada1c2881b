//! A generated workspace: one real Rust project whose stacks stand in layers, each reading two of the layer before.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use microstack_e2e::servers::Moto;
use microstack_e2e::{Ran, Workspace, binary, repository};
use sandbox::{Operation, Phase};

use crate::timing::{Cost, measure};

const SETTINGS: &str = "organization: my_org\nenvironments:\n  dev: {}\n";
/// The passphrase of the sandbox's salt.
pub const PASSPHRASE: &str = "sandbox";

#[derive(Clone, Copy)]
pub struct Shape {
    pub layers: usize,
    pub width: usize,
    /// The stacks of the later columns repeat the programs of these.
    pub different_columns: usize,
    /// In each stack.
    pub resources: usize,
}

impl Shape {
    pub fn stacks(self) -> usize {
        self.layers * self.width
    }

    pub fn all_resources(self) -> usize {
        self.stacks() * self.resources
    }

    /// Each stack's layer and column, upstreams first.
    pub fn places(self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.layers).flat_map(move |layer| (0..self.width).map(move |column| (layer, column)))
    }

    /// It differs for each shape, because all workspaces share one build folder.
    pub fn project(self) -> String {
        format!("grid{}x{}x{}x{}", self.layers, self.width, self.different_columns, self.resources)
    }
}

pub struct Grid {
    pub workspace: Workspace,
    pub shape: Shape,
    revision: Cell<u32>,
}

impl Grid {
    /// Built, with its generated files written, and committed.
    pub fn new(shape: Shape) -> Self {
        let mut workspace = Workspace::bare();
        workspace.set_env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers"));
        workspace.install_provider("bench");
        let (project, Shape { layers, width, different_columns, resources }) = (shape.project(), shape);
        let members = "[workspace]\nresolver = \"3\"\nmembers = [\"projects/*\"]\n";
        workspace.write("Cargo.toml", &format!("{members}\n[profile.dev]\ndebug = false\n"));
        std::fs::copy(repository().join("Cargo.lock"), workspace.root().join("Cargo.lock")).unwrap();
        workspace.write("microstack.yaml", SETTINGS);
        workspace.write(
            &format!("projects/{project}/Cargo.toml"),
            &format!(
                "[package]\nname = {project:?}\nedition = \"2024\"\n\n\
                 [dependencies]\nutils = {{ package = \"microstack-utils\", path = {:?} }}\n",
                repository().join("utils")
            ),
        );
        workspace.write(
            &format!("projects/{project}/src/main.rs"),
            &format!(
                "{}\nconst PROJECT: &str = {project:?};\nconst LAYERS: usize = {layers};\n\
                 const WIDTH: usize = {width};\nconst DIFFERENT_COLUMNS: usize = {different_columns};\n\
                 const RESOURCES: usize = {resources};\n",
                include_str!("project.rs")
            ),
        );
        let grid = Self { workspace, shape, revision: Cell::new(0) };
        grid.revise_every_stack();
        grid.workspace.run("sync").ok();
        grid.workspace.run("snapshot").ok();
        grid.workspace.commit("Start");
        grid
    }

    /// The same on the cloud target, with a bucket and a KMS key of its own. Each stack gets its own data key,
    /// and those of the last layer hold a secret.
    pub fn on_s3(shape: Shape, moto: &Moto, bucket: &str) -> Self {
        let (backend, key) = (moto.create_backend(bucket), moto.create_secrets_provider(bucket));
        Self::on_backend(shape, &format!("backend: {backend}\nsecretsProvider: {key}\n"), moto.env())
    }

    /// The same with these lines in `microstack.yaml`, which name the backend.
    pub fn on_backend(shape: Shape, settings: &str, variables: Vec<(&str, String)>) -> Self {
        let mut grid = Self::new(shape);
        let workspace = &mut grid.workspace;
        workspace.set_envs(variables);
        workspace.set_env(sandbox::DIR_VARIABLE, workspace.tmp().join("cloud"));
        workspace.write("microstack.yaml", &format!("{settings}config: {{ secrets: true }}\n{SETTINGS}"));
        workspace.generate();
        workspace.commit("Set a backend");
        grid
    }

    /// A second workspace that has deployed what this one has.
    pub fn twin(&self) -> Self {
        let twin = Self::new(self.shape);
        twin.workspace.copy_in(self.workspace.root().join(".microstack"), ".");
        twin
    }

    pub fn sandbox_dir(&self) -> PathBuf {
        self.workspace.root().join(".microstack/sandbox")
    }

    /// Empties the sandbox's backend and cloud.
    pub fn forget_deploys(&self) {
        for folder in ["state", "cloud"].map(|name| self.sandbox_dir().join(name)) {
            if folder.exists() {
                std::fs::remove_dir_all(&folder).unwrap();
                std::fs::create_dir(folder).unwrap();
            }
        }
    }

    /// Removes all that earlier runs left in the checkout, as on a fresh runner.
    pub fn forget_runs(&self) {
        self.workspace.remove(".microstack");
    }

    /// Changes one input of one resource in every stack.
    pub fn revise_every_stack(&self) {
        self.write_config(|revision| format!("config:\n  revision: {revision}\n"));
    }

    /// Changes one input of one resource.
    pub fn revise_one_stack(&self) {
        self.write_config(|revision| {
            format!("config:\n  revision: 1\nstacks:\n  l0c0-dev:\n    config:\n      revision: {revision}\n")
        });
    }

    /// Replaces the project's config, and commits what follows from it.
    pub fn configure(&self, config: &str) {
        self.write_config(|_| config.to_owned());
        self.workspace.generate();
        self.workspace.commit("Configure");
    }

    fn write_config(&self, text: impl Fn(u32) -> String) {
        self.revision.update(|revision| revision + 1);
        let file = format!("projects/{}/config.yaml", self.shape.project());
        self.workspace.write(&file, &text(self.revision.get()));
    }

    /// Times `microstack` with the words of a line.
    pub fn time(&self, line: &str) -> (Cost, Ran) {
        measure(&self.workspace, binary("microstack-under-test"), |command| command.args(line.split(' ')))
    }

    /// Times a deploy, and checks in how many stacks it ran the engine.
    pub fn deploy(&self, selection: &str, engines: usize) -> Cost {
        let (cost, ran) = self.time(&format!("deploy {selection} --json"));
        let stacks = ran.ok().stacks();
        assert_eq!(stacks.len(), self.shape.stacks());
        assert_eq!(stacks.values().filter(|stack| stack["log"].is_string()).count(), engines);
        cost
    }

    /// Checks that `work` makes the provider do exactly this many operations, all of one kind.
    pub fn expecting(&self, count: usize, operation: Operation, work: impl FnOnce() -> Cost) -> Cost {
        self.expecting_each(&vec![operation; count], work)
    }

    /// Checks that `work` makes the provider do exactly these operations, in this order.
    pub fn expecting_each(&self, operations: &[Operation], work: impl FnOnce() -> Cost) -> Cost {
        let before = self.workspace.journal().len();
        let cost = work();
        let done =
            self.workspace.journal().into_iter().skip(before).filter(|entry| entry.phase == Phase::End);
        let done: Vec<_> = done.map(|entry| (entry.operation, entry.failed)).collect();
        assert_eq!(done, Vec::from_iter(operations.iter().map(|operation| (*operation, false))));
        cost
    }

    pub fn expecting_no_change(&self, work: impl FnOnce() -> Cost) -> Cost {
        self.expecting(0, Operation::Any, work)
    }

    pub fn unchanged_on_a_fresh_runner(&self) -> Cost {
        self.forget_runs();
        self.expecting_no_change(|| self.deploy("--all --changed --yes", 0))
    }

    /// Times `work` on an empty sandbox, and checks that it creates everything.
    pub fn afresh(&self, work: impl FnOnce() -> Cost) -> Cost {
        self.forget_deploys();
        self.expecting(self.shape.all_resources(), Operation::Create, work)
    }

    pub fn first_deploy(&self) -> Cost {
        self.afresh(|| self.deploy("--all", self.shape.stacks()))
    }
}
