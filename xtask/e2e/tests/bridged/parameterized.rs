//! A Terraform provider, served as a parameterized package by the bridge's own plugin.

use microstack_e2e::Workspace;
use microstack_e2e::servers::tool;
use serde_json::Value;

#[test]
fn a_terraform_provider_is_bound_and_deployed_unless_the_engine_is_too_old() {
    let workspace = Workspace::cloud();
    workspace.forbid_downloads();
    workspace.install_real_provider("terraform-provider", "terraform-provider");
    workspace.write("components/providers/Cargo.toml", "[package]\nname = \"shop-providers\"\n");
    let files = walkdir::WalkDir::new(tool("terraform-provider").join("plugins")).into_iter().flatten();
    // The bridge names the package after the file, which has its version in its name.
    let binary = workspace.tmp().join("terraform-provider-time");
    let installed = files.map(walkdir::DirEntry::into_path).find(|path| path.is_file()).unwrap();
    std::os::unix::fs::symlink(installed, &binary).unwrap();
    let program = |parameter: &str, version: &str| {
        format!(
            "
providers: {{ time: {version} }}
plugins: {{ time: {{ name: terraform-provider, version: 1.0.0, parameter: '{parameter}' }} }}
resources:
  own: {{ type: 'pulumi:providers:time' }}
  start: {{ type: 'time:index/static:Static', inputs: {{ rfc3339: '2030-01-01T00:00:00Z' }} }}
  later: {{ type: 'time:index/offset:Offset', provider: own, inputs: {{ baseRfc3339: '${{start.rfc3339}}', offsetDays: 2 }} }}
exports: {{ later: '${{later.rfc3339}}' }}
"
        )
    };

    let bound = workspace.run(&format!(
        "bind time:Static --plugin terraform-provider --version 1.0.0 -- {}",
        binary.display()
    ));
    if workspace.engine_is_before(143) {
        bound.exits(2).says("too old for a parameterized package");
        workspace.stack("a-dev", &program("e30=", "0.14.0"));
        workspace.run("deploy a-dev --yes").exits(1).says("too old for the parameterized package `time`");
        return;
    }
    bound.ok().says("time::Static");
    workspace.run("bind time:Offset").ok().says("time::Offset");
    let schema: Value =
        serde_json::from_str(&workspace.read("components/providers/schemas/time.json")).unwrap();
    let [parameter, version] =
        [&schema["parameterization"]["parameter"], &schema["version"]].map(|it| it.as_str().unwrap());
    workspace.stack("a-dev", &program(parameter, version));
    workspace.run("deploy a-dev --yes").ok();
    assert_eq!(workspace.run("output a-dev later").ok().stdout, "2030-01-03T00:00:00Z\n");
    assert_eq!(workspace.run("status --json").ok().statuses(), "a-dev current");
    workspace.run("destroy a-dev --yes").ok();
}
