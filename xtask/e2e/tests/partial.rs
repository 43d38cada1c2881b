//! `--target` and `--skip`, where they rest on what the engine does.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

use microstack_e2e::Workspace;
use microstack_e2e::programs::{reader_of, thing, things};
use microstack_e2e::watching::{began, held_before, in_cloud};
use sandbox::{Fault, Operation};

/// The component `web` with two resources, and a protected `broken` beside it.
fn api(value: &str) -> String {
    let inputs = format!("inputs: {{ value: {value} }}");
    let child = format!("parent: web, {inputs}");
    things(&[("web-one", &child), ("web-two", &child), ("broken", &format!("protect: true, {inputs}"))])
        + "  web: { type: 'my:index:Web', component: true }\n\
           exports: { web: '${web-one.value}', broken: '${broken.value}' }"
}

fn accept(workspace: &Workspace, stack: &str, program: &str) {
    workspace.stack(stack, program);
    workspace.generate();
    workspace.commit("Change");
}

#[test]
fn production_ships_past_a_broken_resource_under_its_guards_and_with_a_record() {
    let workspace = Workspace::cloud();
    accept(&workspace, "api-prod", &api("one"));
    workspace.run("deploy api-prod --yes").ok();
    workspace.set_faults(&[Fault::on(Operation::Any, "broken").fail("it is broken")]);
    workspace.stack("api-prod", &api("two"));
    workspace.run("deploy api-prod --skip broken --yes").exits(2).says("differs from its snapshot");
    accept(&workspace, "api-prod", &api("two"));
    workspace.run("deploy api-prod --yes").exits(1).says("it is broken");
    workspace.run("deploy api-prod --skip borken --yes").exits(2).says("did you mean `broken`?");
    workspace.run("deploy api-prod --skip borken --dry-run").exits(2);
    workspace.run("deploy api-prod --skip broken").exits(2).says("needs confirmation");

    workspace.run("preview api-prod --target web --out ../plan").ok().says("2 update").never_says("protects");
    let ran = workspace.run("deploy --plan ../plan --yes --json").ok();
    assert_eq!(ran.steps("api-prod"), "update web-one, update web-two");
    assert_eq!(
        workspace.run("output api-prod --json").json(),
        serde_json::json!({ "web": "two", "broken": "one" })
    );
    assert_eq!(workspace.in_state("api-prod", "broken")["protect"], true);
    workspace.run("status").ok().says("changed").says("only a part of it was deployed last");
    let last = &workspace.run("history api-prod --json").json()["runs"][0];
    assert_eq!(last["commit"], workspace.git(&["rev-parse", "HEAD"]));
    assert_eq!((&last["result"], &last["targets"][0]), (&"succeeded".into(), &"web".into()));
    workspace.run("history api-prod").ok().says("tester").says("--target web");

    // Reverting the code does not make it current either, because `web` has moved on.
    accept(&workspace, "api-prod", &api("one"));
    workspace.set_faults(&[]);
    let ran = workspace.run("deploy api-prod --changed --yes --json").ok();
    assert_eq!(ran.steps("api-prod"), "update web-one, update web-two");
    assert_eq!(workspace.run("status --json").statuses(), "api-prod current");
}

#[test]
fn a_first_deploy_leaves_out_a_resource_with_all_that_needs_it() {
    let workspace = Workspace::cloud();
    let extra = "  user: { type: 'test:index:Thing', inputs: { value: '${broken.id}' } }\n  web:";
    workspace.stack("api-dev", &api("one").replace("  web:", extra));
    workspace.run("deploy api-dev --target user --yes").exits(2).says("add --target broken");
    workspace.run("deploy api-dev --skip broken --yes").ok().says("`user` is skipped too");
    assert_eq!(in_cloud(&workspace), ["api-dev/web-one", "api-dev/web-two"]);
    workspace.run("status").ok().says("only a part");
    assert_eq!(
        workspace.run("deploy --changed --yes --json").ok().steps("api-dev"),
        "create broken, create user"
    );
}

#[test]
fn deletes_wait_for_what_was_left_out_in_this_stack_and_in_another() {
    let workspace = Workspace::cloud();
    let node = |name: &str, inputs: &str| {
        format!("  {name}: {{ type: 'test:index:Node', inputs: {{ {inputs} }} }}\n")
    };
    let service = |zone: &str, value: &str| {
        let resources = [
            node("task", &format!("zone: {zone}")),
            node("service", &format!("uses: ['${{task.id}}'], value: {value}")),
        ];
        format!("resources:\n{}", resources.concat())
    };
    workspace.stack("a-dev", &thing(""));
    workspace.stack("b-dev", &service("east", "'${stack:app/a-dev.id}'"));
    workspace.run("deploy --all --yes").ok();
    workspace.stack("a-dev", "{}");
    workspace.stack("b-dev", &service("west", "alone"));
    if workspace.engine_is_before(143) {
        // It cannot leave out the user of a read that is dropped, so there the read stays a little longer.
        workspace.run("deploy b-dev --skip service --yes").exits(1).says("upgrade Pulumi");
        workspace.stack("a-dev", &thing(""));
        workspace.stack("b-dev", &service("west", "'${stack:app/a-dev.id}'"));
    }

    workspace.run("deploy b-dev --skip service --yes").ok().says("task is used by service in app/b-dev");
    workspace
        .run("deploy b-dev --target task --yes")
        .ok()
        .says("Not finished")
        .never_says("--despite-readers");
    workspace.stack("a-dev", "{}");
    workspace.stack("b-dev", &service("west", "alone"));
    workspace.run("destroy a-dev --yes").exits(2).says("read by the deployed `app/b-dev`");
    workspace.run("deploy a-dev --yes").ok().says("thing is used by service in app/b-dev");
    assert_eq!(in_cloud(&workspace), ["a-dev/thing", "b-dev/service", "b-dev/task", "b-dev/task"]);

    workspace.run("deploy --changed --yes").ok();
    assert_eq!(in_cloud(&workspace), ["b-dev/service", "b-dev/task"]);
    assert_eq!(workspace.run("status --json").statuses(), "a-dev current, b-dev current");
}

#[test]
fn only_the_dropped_resources_that_are_chosen_are_deleted() {
    let workspace = Workspace::sandbox();
    let user = "inputs: { value: '${api.id}' }";
    let before = [("api", "inputs: { value: one }"), ("stays", user), ("goes", user), ("alone", "")];
    accept(&workspace, "a-prod", &things(&before));
    workspace.run("deploy a-prod --yes").ok();
    accept(&workspace, "a-prod", &things(&[("api", "inputs: { value: two }")]));

    let ran = workspace.run("deploy a-prod --target alone --allow-destructive --yes --json").ok();
    assert_eq!(ran.steps("a-prod"), "delete alone");
    workspace.run("status").ok().says("only a part");
    workspace.run("deploy a-prod --skip stays --yes").exits(2).says("this would delete `goes`");
    let ran = workspace.run("deploy a-prod --skip stays --allow-destructive --yes --json").ok();
    assert_eq!(ran.steps("a-prod"), "update api, delete goes");
    assert!(ran.stacks()["a-prod"]["waiting"].is_null());
    assert_eq!(in_cloud(&workspace), ["a-prod/api", "a-prod/stays"]);
    workspace.run("deploy a-prod --yes").exits(2).says("this would delete `stays`");
}

#[test]
fn a_replacement_that_would_take_a_skipped_resource_along_is_refused() {
    let workspace = Workspace::sandbox();
    let program = |name: &str| {
        let first = format!("deleteBeforeReplace: true, inputs: {{ name: {name} }}");
        things(&[("first", &first), ("second", "inputs: { name: '${first.id}' }")])
    };
    workspace.stack("a-dev", &program("one"));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &program("two"));
    let before = began(&workspace);
    workspace
        .run("deploy a-dev --target first")
        .exits(1)
        .says("without changing `second`")
        .says("--target second");
    assert_eq!(began(&workspace), before);
}

#[test]
fn what_is_left_out_keeps_its_provider_its_secret_and_its_old_name() {
    let workspace = Workspace::cloud();
    let program = |value: &str, kept: &str, alias: &str| {
        let rest = format!(
            "provider: own, {alias} inputs: {{ value: {value}, password: {{ fn::secret: hunter2 }} }}"
        );
        things(&[
            (kept, &rest),
            ("api", &format!("inputs: {{ value: {value}, password: '${{{kept}.password}}' }}")),
        ]) + "  own: { type: 'pulumi:providers:test', inputs: { region: east } }\n"
            + &format!(
                "  bundle: {{ type: 'test:index:Bundle', remote: true, inputs: {{ value: {value} }} }}\n"
            )
    };
    workspace.stack("a-dev", &program("one", "db", ""));
    workspace.run("deploy a-dev --yes").ok();
    workspace.stack("a-dev", &program("two", "store", "aliases: [{ name: db }],"));
    workspace.set_faults(&[Fault::on(Operation::Any, "bundle").fail("it is broken")]);
    workspace.run("deploy a-dev --skip own --yes").exits(2).says("is a provider");
    let ran = workspace.run("deploy a-dev --target api --yes --json").ok().never_says("hunter2");
    assert_eq!(ran.steps("a-dev"), "update api");
    workspace.run("status").ok().says("only a part");
    workspace.set_faults(&[]);
    let ran = workspace.run("deploy a-dev --target bundle --yes --json");
    if workspace.engine_is_before(143) {
        // It cannot leave out both a renamed resource and a user of that one, and stops in its preview.
        ran.exits(1).says("upgrade Pulumi, or deploy that resource too");
    } else {
        assert_eq!(ran.ok().steps("a-dev"), "");
    }
    assert_eq!(workspace.run("deploy a-dev --yes --json").ok().steps("a-dev"), "update store");
}

#[test]
fn a_comma_parts_a_list_unless_it_is_in_a_name() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("one", ""), ("two", ""), ("'one,more'", ""), ("rest", "")]));
    workspace.run("deploy a-dev --target one,more").ok();
    assert_eq!(in_cloud(&workspace), ["a-dev/one,more"]);
    workspace.run("refresh a-dev --target one,more").ok();
    workspace.run("deploy a-dev --target one,two").ok();
    assert_eq!(in_cloud(&workspace), ["a-dev/one", "a-dev/one,more", "a-dev/two"]);
    workspace.run("refresh a-dev --skip one,two").ok();
    workspace.run("deploy a-dev --skip one,").exits(2);
}

#[test]
fn a_refresh_reads_only_what_is_chosen() {
    let workspace = Workspace::sandbox();
    workspace.stack("api-dev", &api("one"));
    workspace.stack("other-dev", &thing(""));
    workspace.run("deploy --all").ok();
    for name in ["web-one", "web-two"] {
        workspace.simulated().drift("api-dev", name, "value", "by hand").unwrap();
    }
    workspace.set_faults(&[Fault::on(Operation::Read, "broken").fail("it is broken")]);
    workspace.run("refresh api-dev --target wbe").exits(2).says("did you mean `web`?");
    let ran = workspace.run("refresh --all --target web --skip web-two --json").ok();
    assert_eq!(ran.steps("api-dev"), "update web-one");
    assert_eq!(ran.stacks()["other-dev"]["reason"], "all of its resources are left out");
    assert_eq!(workspace.run("refresh api-dev --skip broken --json").ok().steps("api-dev"), "update web-two");
}

#[test]
fn a_partial_deploy_stops_if_another_run_has_come_between() {
    let workspace = Workspace::cloud();
    workspace.stack("api-dev", &api("one"));
    workspace.run("deploy api-dev --yes").ok();
    accept(&workspace, "api-dev", &api("two"));
    let teammate = workspace.clone_for_teammate();
    teammate.stack("api-dev", &api("three"));
    let first = held_before(&workspace, "preview", "deploy api-dev --skip broken --yes");
    teammate.run("deploy api-dev --target web-one --yes").ok();
    workspace.write("../home/go", "");
    first.wait().exits(1).says("deployed something else");
    assert_eq!(workspace.in_state("api-dev", "web-one")["inputs"]["value"], "three");
}

#[test]
fn readers_are_given_nothing_that_was_not_deployed() {
    let workspace = Workspace::cloud();
    let db = |port: u32, extra: &str| {
        things(&[
            ("db", &format!("inputs: {{ size: {port}, password: {{ fn::secret: hunter{port} }} }}")),
            ("alarm", &format!("inputs: {{ value: v{port} }}")),
        ]) + &format!(
            "exports: {{ port: {port}, password: '${{db.password}}', value: '${{alarm.value}}', {extra} }}"
        )
    };
    let api = |more: &str| {
        thing(&format!(
            "size: '${{stack:app/db-dev.port}}', password: '${{stack:app/db-dev.password}}', value: '${{stack:app/db-dev.value}}', {more}"
        ))
    };
    workspace.stack("db-dev", &db(1111, ""));
    workspace.stack("api-dev", &api(""));
    workspace.run("deploy --all --yes").ok();

    workspace.stack("db-dev", &db(2222, "address: '${db.address}'"));
    let ran = workspace.run("deploy --all --target alarm --yes --json").ok().never_says("hunter");
    assert_eq!(ran.json()["stale"], serde_json::json!(["app/api-dev"]));
    workspace.run("deploy api-dev --yes").ok().says("which was deployed only in part");
    let inputs = workspace.simulated().resource("api-dev", "thing").unwrap().inputs;
    assert_eq!(inputs["value"], "v2222");
    assert_eq!(inputs["size"], 1111);
    workspace.run("output db-dev password --show-secrets").ok().says("hunter1111");
    assert!(!std::fs::read_to_string(workspace.state_file("db-dev")).unwrap().contains("hunter"));

    workspace.stack("api-dev", &api("any: '${stack:app/db-dev.address}'"));
    workspace.run("deploy api-dev --yes").exits(2).says("which is deployed without that");
    workspace.run("deploy --changed --yes").ok();
    assert_eq!(workspace.run("status --json").statuses(), "api-dev current, db-dev current");
}

#[test]
fn an_export_that_outlives_a_targeted_delete_gets_no_new_reader() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &(things(&[("old", "")]) + "exports: { value: '${old.id}' }"));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &(things(&[("new", "")]) + "exports: { value: '${new.id}' }"));
    workspace.run("deploy a-dev --target old").ok();
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.run("deploy b-dev").fails().says("a resource that is deleted");
    workspace.run("deploy --all").ok();
}

#[test]
fn a_release_of_a_part_is_checked_and_can_be_rolled_back() {
    let workspace = Workspace::cloud();
    let checks =
        "\nchecks: { healthy: { command: [test, '${web-one.value}', '!=', bad], timeoutSeconds: 1 } }";
    workspace.stack("api-dev", &(api("'${param:image}'") + checks));
    let image = |name: &str| workspace.in_state("api-dev", name)["inputs"]["value"].clone();
    workspace.run("deploy api-dev --set image=one --yes").ok();
    workspace.set_faults(&[Fault::on(Operation::Any, "broken").fail("it is broken")]);
    workspace.run("deploy api-dev --set image=bad --skip broken --yes").exits(1).says("healthy");
    workspace.run("deploy api-dev --set image=two --skip broken --yes").ok();
    assert_eq!([image("web-one"), image("broken")], ["two", "one"]);
    workspace.run("deploy api-dev --rollback --skip broken --yes").ok();
    assert_eq!(image("web-one"), "one");
    workspace.set_faults(&[]);
    assert_eq!(workspace.run("deploy --changed --yes --json").ok().steps("api-dev"), "");
    assert_eq!(workspace.run("status --json").statuses(), "api-dev current");
}

#[test]
fn a_move_is_never_made_in_part() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &things(&[("thing", ""), ("stays", "")]));
    workspace.run("deploy a-dev").ok();
    let before = began(&workspace);
    workspace.stack("a-dev", &things(&[("stays", "")]));
    workspace.stack("b-dev", &things(&[("thing", "movedFrom: app/a-dev")]));
    for line in ["deploy a-dev --target thing", "deploy b-dev --target thing", "deploy --all --skip stays"] {
        workspace.run(line).exits(2).says("only a whole deploy can finish");
    }
    workspace.run("deploy --all").ok();
    assert_eq!(began(&workspace), before);
}

#[test]
fn a_provider_upgrade_and_a_new_read_go_on_without_the_resource_that_broke() {
    let workspace = Workspace::sandbox();
    workspace.stack("base-dev", &thing("value: two"));
    workspace.stack("api-dev", &api("one"));
    workspace.run("deploy --all").ok();
    workspace.stack("api-dev", &(api("'${stack:app/base-dev.value}'") + "\nproviders: { test: 1.1.0 }"));
    workspace.set_faults(&[Fault::on(Operation::Any, "broken").fail("it is broken")]);
    for expected in ["update web-one, update web-two", ""] {
        assert_eq!(workspace.run("deploy api-dev --skip broken --json").ok().steps("api-dev"), expected);
    }
    assert!(workspace.in_state("api-dev", "web-one")["provider"].as_str().unwrap().contains("1_1_0"));
    workspace.set_faults(&[]);
    assert_eq!(workspace.run("deploy --changed --json").ok().steps("api-dev"), "update broken");
    assert_eq!(workspace.run("status --json").statuses(), "api-dev current, base-dev current");
}

#[test]
fn a_resource_whose_update_was_rolled_back_is_skipped_and_mended_later() {
    let workspace = Workspace::cloud();
    workspace.stack("api-dev", &api("one"));
    workspace.run("deploy api-dev --yes").ok();
    workspace.stack("api-dev", &api("two"));
    workspace.set_faults(&[Fault::on(Operation::Rollback, "broken").fail("the tasks did not start")]);
    workspace.run("deploy api-dev --yes").exits(1);
    workspace.set_faults(&[Fault::on(Operation::Any, "broken").fail("it is broken")]);
    workspace.run("deploy api-dev --skip broken --yes").ok();
    assert_eq!(workspace.run("output api-dev --json").json()["broken"], "one");
    workspace.set_faults(&[]);
    workspace.run("deploy --changed --yes").ok();
    assert_eq!(workspace.simulated().resource("api-dev", "broken").unwrap().inputs["value"], "two");
}

#[test]
fn a_dependency_that_is_turned_around_needs_both_of_its_ends() {
    let workspace = Workspace::sandbox();
    let uses = |other: &str| format!("inputs: {{ value: '${{{other}.id}}' }}");
    workspace.stack("a-dev", &things(&[("one", ""), ("two", &uses("one"))]));
    workspace.run("deploy a-dev").ok();
    workspace.stack("a-dev", &things(&[("one", &uses("two")), ("two", "")]));
    workspace.run("deploy a-dev --target one").exits(2).says("add --target two");
    workspace.run("deploy a-dev --target two").ok();
    workspace.run("deploy a-dev --target one").ok();
}

#[test]
fn a_provider_is_not_replaced_under_a_resource_that_is_left_out() {
    let workspace = Workspace::sandbox();
    for provider in ["", "provider: own"] {
        let program = |region: &str| {
            workspace.write("projects/app/config.yaml", &format!("config: {{ 'test:region': {region} }}"));
            let own = format!("  own: {{ type: 'pulumi:providers:test', inputs: {{ region: {region} }} }}");
            workspace.stack("a-dev", &(things(&[("api", provider), ("broken", provider)]) + &own));
        };
        program("east");
        workspace.run("deploy a-dev").ok();
        program("west");
        let before = began(&workspace);
        workspace.run("deploy a-dev --skip broken").exits(1).says("change of providers");
        assert_eq!(began(&workspace), before);
        workspace.run("destroy a-dev").ok();
    }
}
