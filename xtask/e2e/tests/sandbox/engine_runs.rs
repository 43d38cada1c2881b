//! Each call of the provider protocol, made by the Pulumi CLI. A wrong field number would show here.

use microstack_e2e::Workspace;
use sandbox::{Fault, Operation, Phase};

const STACK: &str = "app/db-dev";
const FILE: &str = "projects/app/stacks/db-dev.yaml";

fn deployed(program: &str) -> Workspace {
    let workspace = Workspace::sandbox();
    workspace.stack("db-dev", program);
    workspace.run("deploy db-dev").ok();
    workspace
}

#[test]
fn resources_are_created_updated_replaced_and_deleted_as_their_previews_say() {
    let workspace = deployed(
        "
resources:
  a: {type: 'test:index:Thing', timeouts: {create: 60, update: 70, delete: 80}, inputs: {name: one, size: 1}}
  b: {type: 'test:index:Thing', inputs: {value: '${a.address}'}}
",
    );
    let change = |from, to, steps| {
        workspace.edit(FILE, from, to);
        assert_eq!(workspace.run("preview db-dev --json").ok().steps("db-dev"), steps);
        assert_eq!(workspace.run("deploy db-dev --json").ok().steps("db-dev"), steps);
    };
    change("size: 1", "size: 2", "update a");
    change("name: one", "name: two", "replace a, update b");
    workspace.run("destroy db-dev").ok();

    let journal = workspace.journal().into_iter();
    let ended = journal.filter(|entry| entry.phase == Phase::End && entry.name == "a");
    let ended: Vec<_> = ended.map(|entry| (entry.operation, entry.timeout.unwrap())).collect();
    let (create, delete) = ((Operation::Create, 60.0), (Operation::Delete, 80.0));
    assert_eq!(ended, [create, (Operation::Update, 70.0), create, delete, delete]);
    assert_eq!(workspace.simulated().resources().unwrap(), []);
}

#[test]
fn wrong_inputs_and_settings_are_refused_without_quoting_a_secret() {
    let workspace = Workspace::sandbox();
    let refused = |resource: &str| {
        workspace.stack("db-dev", &format!("resources:\n  a: {resource}\n"));
        workspace.run("deploy db-dev").exits(1).never_says("hunter2")
    };
    refused("{type: 'test:index:Thing', inputs: {sise: 1, tags: {'fn::secret': hunter2}}}")
        .says("`sise` is not an input; did you mean `size`?")
        .says("`tags` is a secret that does not match its type, a map");
    refused("{type: 'pulumi:providers:test', inputs: {regoin: {'fn::secret': hunter2}}}")
        .says("did you mean `region`?");
    assert_eq!(workspace.journal(), []);
}

#[test]
fn a_refresh_finds_drift_and_what_vanished_but_no_change_in_a_secret() {
    let workspace = deployed(
        "
resources:
  key: {type: 'test:index:Key'}
  secretive: {type: 'test:index:Thing', inputs: {password: '${key.material}'}}
  drifting: {type: 'test:index:Thing', inputs: {size: 1}}
  vanishing: {type: 'test:index:Thing'}
exports:
  material: ${key.material}
",
    );
    let material = || workspace.run("output db-dev material --show-secrets").ok().stdout.trim().to_owned();
    let first = material();
    workspace.assert_no_file_contains(&first);
    workspace.simulated().drift(STACK, "drifting", "size", 9).unwrap();
    workspace.simulated().vanish(STACK, "vanishing").unwrap();
    assert_eq!(
        workspace.run("refresh db-dev --json").ok().steps("db-dev"),
        "update drifting, delete vanishing"
    );
    assert_eq!(
        workspace.run("deploy db-dev --json").ok().steps("db-dev"),
        "update drifting, create vanishing"
    );
    assert_eq!(material(), first);
}

#[test]
fn another_stack_imports_a_resource_only_with_its_secret() {
    let thing = |options: &str, password: &str| {
        format!(
            "resources:\n  a: {{type: 'test:index:Thing', {options} inputs: {{password: {{'fn::secret': {password}}}}}}}\n"
        )
    };
    let workspace = deployed(&thing("", "hunter2"));
    let import = format!("import: {},", workspace.simulated().resource(STACK, "a").unwrap().id);
    let urn = workspace.in_state(STACK, "a")["urn"].as_str().unwrap().to_owned();
    workspace.run(&format!("pulumi {STACK} -- state delete {urn} --yes")).ok();
    workspace.stack("other-dev", &thing(&import, "hunter3"));
    workspace.run("deploy other-dev").exits(1).says("do not match");
    workspace.stack("other-dev", &thing(&import, "hunter2"));
    assert_eq!(workspace.run("deploy other-dev --json").ok().steps("other-dev"), "import a");
}

#[test]
fn a_function_answers_alike_in_each_run_and_a_providers_region_replaces_its_resources() {
    let workspace = deployed(
        "
calls:
  found: {function: 'test:index:lookUp', arguments: {query: q}}
resources:
  there: {type: 'pulumi:providers:test', inputs: {region: west, token: one}}
  a: {type: 'test:index:Thing', provider: there, inputs: {value: '${call:found.answer}'}}
",
    );
    workspace.edit(FILE, "token: one", "token: two");
    assert_eq!(workspace.run("deploy db-dev --json").ok().steps("db-dev"), "update there");
    workspace.edit(FILE, "region: west", "region: east");
    assert_eq!(workspace.run("deploy db-dev --json").ok().steps("db-dev"), "replace a, replace there");
}

#[test]
fn a_create_that_waits_does_not_hold_up_the_others() {
    let workspace = Workspace::sandbox();
    workspace.stack(
        "db-dev",
        "resources:\n  slow: {type: 'test:index:Thing'}\n  quick: {type: 'test:index:Thing'}\n",
    );
    let simulated = workspace.simulated();
    simulated.set_faults(&[Fault::on(Operation::Create, "slow").until("go").fail("out of quota")]).unwrap();
    let running = workspace.start("deploy db-dev");
    microstack_e2e::wait_until("`quick` exists while `slow` waits", || {
        simulated.journal().unwrap().len() == 3
    });
    simulated.release("go").unwrap();
    running.wait().exits(1).says("out of quota");
    assert_eq!(
        simulated.resources().unwrap().iter().map(|resource| &resource.name).collect::<Vec<_>>(),
        ["quick"]
    );
}
