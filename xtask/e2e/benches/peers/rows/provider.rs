//! An update through a real AWS provider, against moto.

use std::cell::RefCell;

use microstack_e2e::servers::Moto;
use microstack_e2e::{Workspace, binary};
use serde_json::{Value, json};

use super::Bench;
use crate::table::{Target, compare};
use crate::timing::{Cost, interleave, measure};

pub fn small_update(bench: &Bench) {
    let moto = Moto::start();
    let workspace = Workspace::aws(&moto);
    let retentions = RefCell::new([7, 14, 30].into_iter().cycle());
    // Gives the log group another retention, and checks that `deploy` takes it to moto.
    let change = |deploy: &dyn Fn() -> Cost| {
        let days = retentions.borrow_mut().next().unwrap();
        let inputs = json!({ "name": "logs", "retentionInDays": days });
        let logs = json!({ "type": "aws:cloudwatch/logGroup:LogGroup", "inputs": inputs });
        workspace.stack("logs-dev", &json!({ "resources": { "logs": logs } }).to_string());
        workspace.generate();
        let cost = deploy();
        let found = moto.call("logs", "Logs_20140328.DescribeLogGroups", &json!({}));
        assert_eq!(found["logGroups"][0]["retentionInDays"], days);
        cost
    };
    let ours = || {
        let line = ["deploy", "logs-dev", "--yes"];
        let (cost, ran) = measure(&workspace, binary("microstack-under-test"), |command| command.args(line));
        ran.ok();
        cost
    };
    let settings: Value = serde_yaml::from_str(&workspace.read("microstack.yaml")).unwrap();
    let plain = || {
        let (cost, ran) = measure(&workspace, "pulumi", |command| {
            command.current_dir(workspace.root().join("projects/app"));
            command.env("PULUMI_BACKEND_URL", settings["backend"].as_str().unwrap()).env("GOGC", "400");
            command.args(["up", "--yes", "--non-interactive", "--stack=logs-dev"])
        });
        ran.ok().says("Previewing update");
        cost
    };
    change(&ours);
    workspace.run("install-host").ok();
    let [ours, plain] =
        interleave(bench.rounds(5), [("microstack", &|| change(&ours)), ("pulumi up", &|| change(&plain))]);
    let work = "On S3: one update through the AWS provider";
    compare(work, &ours, "`pulumi up` with its preview", &plain, Target::AtMost(1.15));
}
