//! A workspace that lists a Python project.

use std::collections::BTreeMap;
use std::path::PathBuf;

use microstack_e2e::Workspace;

pub const PRELUDE: &str = "import os, sys, time\nimport pulumi\n\n\
    class thing(pulumi.CustomResource):\n    \
        def __init__(self, name, inputs={}, **options):\n        \
            options = pulumi.ResourceOptions(**options)\n        \
            super().__init__('test:index:Thing', name, {'value': None, **inputs}, options)\n\n\
    def read(stack, export):\n    \
        return pulumi.StackReference(f'organization/{stack}').require_output(export)\n\n\
    config, env = pulumi.Config(), pulumi.get_stack().replace('main', 'prod')\n";

/// It lists the folder `web`, with the stacks `dev` and `main`, which is in `prod`. `reads` is their list.
pub fn with_python(reads: &str, program: &str) -> Workspace {
    let workspace = Workspace::cloud();
    workspace.install_python();
    let entry = format!("{{ path: web, environments: {{ main: prod }}, reads: {{ '*': [{reads}] }} }}");
    workspace
        .write("microstack.yaml", &format!("{}foreign:\n  - {entry}\n", workspace.read("microstack.yaml")));
    workspace.write("web/Pulumi.yaml", "name: web\nruntime: python\n");
    workspace.write("web/Pulumi.dev.yaml", "# Left as it is.\nconfig:\n    size:   2\n");
    workspace.write("web/Pulumi.main.yaml", "");
    write_program(&workspace, program);
    workspace
}

/// A repository with no `microstack.yaml`, whose owner has logged in to the backend.
pub fn without_a_workspace() -> Workspace {
    let workspace = Workspace::cloud();
    workspace.remove("microstack.yaml");
    let login = format!("login file://{}/state", workspace.tmp().display());
    workspace.finish(workspace.plain_pulumi(".", &login), "").ok();
    workspace
}

/// The program has the functions `thing` and `read`, and the variables `config` and `env`.
pub fn write_program(workspace: &Workspace, program: &str) {
    workspace.write("web/__main__.py", &format!("{PRELUDE}{program}\n"));
}

/// The names of the resources in the cloud, sorted.
pub fn in_the_cloud(workspace: &Workspace) -> String {
    let mut names: Vec<_> =
        workspace.simulated().resources().unwrap().into_iter().map(|it| it.name).collect();
    names.sort();
    names.join(" ")
}

pub fn files_of(workspace: &Workspace, folder: &str) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let entries = walkdir::WalkDir::new(workspace.root().join(folder)).into_iter().flatten();
    entries.map(|entry| (entry.path().to_owned(), std::fs::read(entry.path()).ok())).collect()
}
