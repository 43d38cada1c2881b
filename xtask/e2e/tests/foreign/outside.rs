//! Our stacks and a Python stack that the workspace does not list read each other's outputs.

use std::path::PathBuf;

use microstack_e2e::servers::tool;
use microstack_e2e::{Ran, Workspace};
use serde_json::{Value, json};

use crate::project::with_python;

/// The stack `legacy/main`, beside the workspace and on its backend.
struct Foreign<'a>(&'a Workspace);

impl<'a> Foreign<'a> {
    fn create(workspace: &'a Workspace) -> Self {
        workspace.write("../legacy/Pulumi.yaml", "name: legacy\nruntime: python\n");
        workspace.write("../legacy/__main__.py", include_str!("program.py"));
        let foreign = Self(workspace);
        foreign.pulumi("stack init main");
        foreign
    }

    fn pulumi(&self, line: &str) -> Ran {
        let mut pulumi = self.0.plain_pulumi("../legacy", line);
        let folders = [tool("pulumi-sdk").join("bin"), self.0.tmp().join("bin")];
        pulumi.env("PATH", std::env::join_paths(folders).unwrap());
        pulumi.env("PULUMI_BACKEND_URL", format!("file://{}/state", self.0.tmp().display()));
        self.0.finish(pulumi, "").ok()
    }

    fn up(&self, config: &str) {
        self.pulumi(&format!("up --yes --skip-preview {config}"));
    }
}

const READER: &str = "
reads: { legacy/main: { foreign: true } }
resources:
  record:
    type: test:index:Thing
    inputs:
      value: 'www.${stack:legacy/main.zone}'
      size: ${stack:legacy/main.smtp.port}
      tags: { token: '${stack:legacy/main.token}', smtp: '${stack:legacy/main.smtp.password}' }
exports: { token: '${stack:legacy/main.token}', zone: '${stack:legacy/main.zone}' }
";

#[test]
fn our_stack_reads_a_foreign_one() {
    let workspace = Workspace::cloud();
    workspace.stack("dns-dev", READER);
    workspace.run("deploy dns-dev --yes").exits(2).says("legacy/main");
    let foreign = Foreign::create(&workspace);
    foreign.up("--config=zone=one.example");

    let ran = workspace.run("deploy dns-dev --yes --json --diff").ok().never_says("from python");
    assert_eq!(ran.stacks()["dns-dev"]["outputs"], json!({ "token": "[secret]", "zone": "one.example" }));
    let inputs = || Value::from(workspace.simulated().resource("dns-dev", "record").unwrap().inputs);
    assert_eq!(inputs()["value"], "www.one.example");
    assert_eq!(inputs()["size"].as_f64(), Some(25.0));
    workspace.run("output dns-dev token --show-secrets").ok().says("token from python");
    let outside_the_cloud = |file: &PathBuf| {
        !file.starts_with(workspace.tmp().join("cloud")) && !file.starts_with(workspace.tmp().join("legacy"))
    };
    let leaks: Vec<_> =
        workspace.files_containing("from python").into_iter().filter(outside_the_cloud).collect();
    assert!(leaks.is_empty(), "{leaks:?}");
    assert_eq!(workspace.run("status --json").ok().statuses(), "dns-dev current");

    foreign.up("--config=zone=two.example");
    assert_eq!(workspace.run("deploy --changed --yes --json").ok().steps("dns-dev"), "update record");
    assert_eq!(inputs()["value"], "www.two.example");

    let theirs = std::fs::read(workspace.state_file("legacy/main")).unwrap();
    workspace.run("destroy legacy/main --yes").exits(2);
    assert_eq!(workspace.run("destroy --all --yes --json").ok().statuses(), "dns-dev succeeded");
    assert_eq!(std::fs::read(workspace.state_file("legacy/main")).unwrap(), theirs);
}

#[test]
fn its_secret_is_masked_from_the_first_preview_of_a_listed_stack_that_prints_it() {
    let workspace = with_python("", "read('legacy/main', 'token').apply(lambda it: print('got', it))");
    Foreign::create(&workspace).up("--config=zone=example");
    let ran = workspace.run("preview web/dev --json").ok().never_says("from python");
    let log = workspace.read(ran.stacks()["dev"]["log"].as_str().unwrap());
    assert!(log.contains("got [secret]") && !log.contains("from python"), "{log}");
}

#[test]
fn a_foreign_stack_reads_ours_and_holds_back_its_destroy() {
    let workspace = Workspace::cloud();
    workspace.stack(
        "db-dev",
        "resources: { db: { type: 'test:index:Thing' } }\n\
         exports: { id: '${db.id}', key: { fn::secret: key from rust } }",
    );
    let ours = workspace.run("deploy db-dev --yes --json").ok().stacks()["db-dev"]["outputs"].clone();
    let foreign = Foreign::create(&workspace);
    foreign.up("--config=zone=example --config=upstream=organization/app/db-dev");

    let masked = foreign.pulumi("stack output --json").json();
    assert_eq!((&masked["id"], &masked["key"]), (&ours["id"], &json!("[secret]")));
    assert_eq!(masked["names"], json!(["id", "key"]), "our own records are not outputs");
    assert_eq!(foreign.pulumi("stack output key --show-secrets").stdout, "key from rust\n");

    workspace.run("destroy db-dev --yes").exits(2).says("legacy/main");
    foreign.pulumi("destroy --yes --skip-preview");
    workspace.run("destroy db-dev --yes").ok();
}

#[test]
fn a_refresh_of_a_foreign_stack_does_not_release_the_subnet_that_it_uses() {
    let workspace = Workspace::cloud();
    workspace.stack(
        "network-dev",
        "resources: { subnet: { type: 'test:index:Thing', inputs: { name: narrow } } }\n\
         exports: { subnet: '${subnet.id}' }",
    );
    workspace.run("deploy network-dev --yes").ok();
    let foreign = Foreign::create(&workspace);
    foreign.up("--config=zone=example --config=network=organization/app/network-dev");
    let subnets_after_a_deploy = || {
        workspace.run("deploy network-dev --yes").ok();
        workspace.simulated().resources().unwrap().iter().filter(|it| it.name == "subnet").count()
    };

    workspace.edit("projects/app/stacks/network-dev.yaml", "narrow", "wide");
    assert_eq!(subnets_after_a_deploy(), 2);
    foreign.pulumi("refresh --yes --skip-preview");
    assert_eq!(subnets_after_a_deploy(), 2, "the server is still in the old subnet");
    assert_eq!(workspace.run("status --json").ok().statuses(), "network-dev waiting");
    workspace.run("deploy network-dev --yes").ok().says("only plain Pulumi deploys legacy/main until");

    foreign.up("");
    assert_eq!(subnets_after_a_deploy(), 1);
    let [server, subnet] = [("legacy/main", "server"), ("network-dev", "subnet")]
        .map(|(stack, name)| workspace.simulated().resource(stack, name).unwrap());
    assert_eq!(server.inputs["value"], subnet.id);
}
