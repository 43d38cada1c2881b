//! How the requests to a backend grow with the number of stacks.

use microstack_e2e::programs::thing;
use microstack_e2e::servers::{Minio, PulumiCloud, Relay};
use microstack_e2e::wait_until;

use crate::reading::both_ways;
use crate::workspace_on;

/// Each odd stack reads the one before it, so half of the deletes have a reader to look at.
fn program(index: usize, has_spare: bool) -> String {
    let value =
        if index % 2 == 1 { format!("'${{stack:app/s{}-dev.id}}'", index - 1) } else { "one".to_owned() };
    let spare = if has_spare { ", spare: { type: 'test:index:Thing' }" } else { "" };
    format!(
        "resources: {{ thing: {{ type: 'test:index:Thing', inputs: {{ value: {value} }} }}{spare} }}\n\
         exports: {{ id: '${{thing.id}}' }}\n"
    )
}

/// The requests of a first deploy, of a deploy that deletes a resource in every stack, and of a destroy.
fn requests_for(stacks: usize, minio: &Minio) -> [Vec<String>; 3] {
    let relay = Relay::to(minio.port());
    let backend = relay.reroute(&minio.create_backend(&format!("state-{stacks}")));
    let workspace = workspace_on(&backend, "", minio.env());
    let deploy = |has_spare: bool| {
        for index in 0..stacks {
            workspace.stack(&format!("s{index}-dev"), &program(index, has_spare));
        }
        relay.requests_during(|| workspace.run("deploy --all --yes").ok())
    };
    let (first, deleting) = (deploy(true), deploy(false));
    assert_eq!(workspace.simulated().resources().unwrap().len(), stacks);
    let destroying = relay.requests_during(|| workspace.run("destroy --all --yes").ok());
    assert!(workspace.simulated().resources().unwrap().is_empty());
    [first, deleting, destroying]
}

#[test]
fn four_times_the_stacks_make_little_more_than_four_times_the_requests() {
    let minio = Minio::start();
    let [few, many] = [6, 24].map(|stacks| requests_for(stacks, &minio));
    for ((work, few), many) in ["first deploy", "deletes", "destroy"].iter().zip(&few).zip(&many) {
        let (at_6, at_24) = (few.len(), many.len());
        assert!(at_6 >= 6 && at_24 * 10 <= at_6 * 46, "{work}: {at_6} for 6 stacks, and {at_24} for 24");

        // Pulumi's many writes could hide a growth in the reads. How many versions of a state are seen depends on
        // timing, so this is a bound for each stack, which one fetch of every state by each would exceed.
        let is_a_read = |it: &&String| it.starts_with("GET /") && it.contains("/.pulumi/stacks/app/");
        let reads = many.iter().filter(is_a_read).count();
        assert!((24..24 * 20).contains(&reads), "{work}: 24 stacks read a state {reads} times");
    }
}

#[test]
fn a_second_look_costs_one_request_and_sees_what_another_run_did_meanwhile() {
    let minio = Minio::start();
    let relay = Relay::to(minio.port());
    let workspace = workspace_on(&relay.reroute(&minio.create_backend("state")), "", minio.env());
    for stack in ["a-dev", "b-dev", "c-dev"] {
        workspace.stack(stack, &thing(""));
    }
    workspace.run("init a-dev b-dev").ok();
    let [backend, _] = both_ways(&workspace);
    let deployed = || {
        let states = backend.all_states(|_| true, 1).unwrap();
        Vec::from_iter(states.into_values().map(|state| state.unwrap().unwrap().is_deployed()))
    };
    assert_eq!(deployed(), [false, false]);
    assert_eq!(relay.requests_during(deployed).len(), 1);

    workspace.run("deploy b-dev c-dev --yes").ok();
    let requests = relay.requests_during(|| assert_eq!(deployed(), [false, true, true]));
    assert_eq!(requests.len(), 3, "{requests:?}");
}

#[test]
fn the_same_holds_on_pulumi_cloud() {
    let mock = PulumiCloud::start();
    let relay = Relay::to(mock.port());
    let mut workspace = workspace_on(&relay.reroute(&mock.backend()), "", mock.env());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.stack("a-dev", &thing("value: one"));
    workspace.stack("b-dev", &thing("value: one"));
    workspace.run("deploy --all --yes").ok();
    let [backend, _] = both_ways(&workspace);
    let values = || {
        let states = backend.all_states(|_| true, 1).unwrap().into_values().map(|it| it.unwrap().unwrap());
        Vec::from_iter(states.map(|state| state.outputs()["value"].as_str().unwrap().to_owned()))
    };
    wait_until("a look costs one request", || relay.requests_during(values).len() == 1);

    workspace.stack("b-dev", &thing("value: two"));
    workspace.run("deploy b-dev --yes").ok();
    assert_eq!(values(), ["one", "two"]);
}
