//! A Python monolith that the workspace lists, and a Python project for it to be split into.

use microstack_e2e::{Ran, Workspace};

use crate::add_schema;

const PRELUDE: &str = "import pulumi\n\n\
    def thing(name, /, **inputs):\n    \
        return pulumi.CustomResource('test:index:Thing', name, {'address': None, **inputs})\n\n\
    def read(export):\n    \
        name = f'{pulumi.get_organization()}/files/{pulumi.get_stack()}'\n    \
        return pulumi.StackReference(name).require_output(export)\n\n";

pub const WHOLE: &str = "thing('app', name=thing('bucket').address)";
pub const TRIMMED: &str = "thing('app', name=read('address'))";
pub const FILES: &str = "pulumi.export('address', thing('bucket').address)";

/// `shop` is deployed in these environments, and `files` is not.
pub fn deployed(mut workspace: Workspace, envs: &[&str]) -> Workspace {
    add_schema(&mut workspace);
    workspace.install_python();
    let list = "foreign:\n  - { path: shop, reads: { '*': [] } }\n  - { path: files }\n";
    workspace.write("microstack.yaml", &(workspace.read("microstack.yaml") + list));
    for project in ["shop", "files"] {
        workspace.write(&format!("{project}/Pulumi.yaml"), &format!("name: {project}\nruntime: python\n"));
        envs.iter().for_each(|env| workspace.write(&format!("{project}/Pulumi.{env}.yaml"), ""));
    }
    write_program(&workspace, "shop", WHOLE);
    write_program(&workspace, "files", FILES);
    workspace.run("deploy --project shop --yes").ok();
    workspace.edit("microstack.yaml", "'*': []", "'*': [files]");
    workspace
}

pub fn write_program(workspace: &Workspace, project: &str, program: &str) {
    workspace.write(&format!("{project}/__main__.py"), &format!("{PRELUDE}{program}\n"));
}

/// An update by plain Pulumi that nothing but the state can stop.
pub fn up_without_a_preview(workspace: &Workspace, stack: &str) -> Ran {
    workspace.run(&format!("pulumi {stack} -- up --yes --skip-preview --non-interactive"))
}
