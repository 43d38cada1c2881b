//! `split`, with a monolith that is one of our own stacks. `split_sdk` has one that Pulumi's SDK deployed.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod split_support;

use microstack_e2e::Workspace;
use serde_json::json;
use split_support::ours::{MONOLITH, SPLIT, deployed};
use split_support::{PASSWORD, STACKS, final_owners, kill_at_import, owners};

fn assert_only_the_monolith_owns(workspace: &Workspace) {
    let owners = owners(workspace, MONOLITH);
    assert!(owners.len() == 6 && owners.values().all(|stacks| stacks == MONOLITH), "{owners:?}");
    assert!(STACKS.iter().all(|stack| workspace.state_entries(stack).is_empty()));
}

#[test]
fn a_split_moves_state_alone_fences_the_monolith_and_can_be_restored() {
    let workspace = deployed(Workspace::cloud());
    let journal = workspace.journal();
    let moved =
        workspace.run(&format!("{SPLIT} --json")).ok().never_says(PASSWORD).says("> move primary").json();
    assert_eq!((&moved["status"], &moved["stacks"][1]["steps"]), (&json!("moved"), &json!([])));
    assert_eq!(owners(&workspace, MONOLITH), final_owners(MONOLITH));
    workspace.assert_no_file_contains(PASSWORD);
    assert_eq!(workspace.run(&format!("{SPLIT} --json")).ok().json()["status"], "unchanged");

    workspace.run("destroy network-dev --yes").exits(2).says("it is read by the deployed `app/db-dev`");
    workspace.run("deploy all-dev --yes").exits(2).says("it is fenced");
    workspace.run("destroy all-dev --yes").exits(2).says("it is fenced").never_says("do-not-unprotect");
    workspace.run("status db-dev").ok().says("it was not deployed since a split filled it");
    workspace
        .run("split app/all-dev --lift-fence --yes")
        .exits(2)
        .says("still declares `vpc`, `key`, `database`");
    workspace.run("split app/all-dev --undo --yes").exits(2).says("no unfinished split");

    let restore = format!("split app/all-dev --yes --restore {}", moved["backups"].as_str().unwrap());
    workspace.run(&restore).ok().says("put back the program of app/all-dev");
    assert_only_the_monolith_owns(&workspace);
    assert_eq!(workspace.run("deploy all-dev --yes --json").ok().steps("all-dev"), "");
    assert_eq!(workspace.journal(), journal);
}

#[test]
fn what_does_not_fit_is_refused_before_anything_is_written() {
    let workspace = deployed(Workspace::cloud());
    let before = std::fs::read(workspace.state_file(MONOLITH)).unwrap();
    workspace.run("split dev").exits(2).says("write PROJECT/STACK");
    workspace.run("split app/main").exits(2).says("add --env with one of `dev`, `prod`");
    workspace.run("split app/al-dev").exits(2).says("did you mean `app/all-dev`?");
    workspace.run("split app/all-dev --map nowhere.yaml").exits(2).says("there is no mapping file");
    insta::assert_snapshot!("near_miss", workspace.run("split app/all-dev --yes"));
    let split = |rest: &str| workspace.run(&format!("split app/all-dev --map renames.yaml {rest}")).exits(2);
    split("network-dev --yes").says("`database` on `key`, `vpc`").says("--allow-dependents");
    split("db-dev --yes").says("it reads `app/network-dev`, which is not deployed");
    split("network-dev --allow-dependents").says("--yes");

    workspace.edit("projects/app/stacks/network-dev.yaml", "size: 16", "size: 17");
    workspace.edit("projects/app/stacks/db-dev.yaml", "region: west", "region: east");
    insta::with_settings!({filters => vec![("address-[0-9a-f]+", "[address]")]}, {
        insta::assert_snapshot!("misfit", split("--yes"));
    });
    assert_eq!(std::fs::read(workspace.state_file(MONOLITH)).unwrap(), before);
    assert!(STACKS.iter().all(|stack| workspace.state_entries(stack).is_empty()));
}

#[test]
fn an_unfinished_split_holds_its_stacks_until_it_is_undone_or_rerun() {
    let workspace = deployed(Workspace::cloud());
    // After the two holds and the fence, the first copy.
    assert_eq!(kill_at_import(&workspace, SPLIT, 4, true).ok().unwrap(), "app/network-dev");
    assert_eq!(owners(&workspace, MONOLITH)["vpc"], "app/all-dev* app/network-dev*");
    workspace.run(SPLIT).exits(2).says("cargo xtask recover app/network-dev");
    workspace.run("recover app/network-dev --yes").ok();
    for command in
        ["deploy db-dev", "deploy network-dev", "destroy network-dev", "split app/all-dev --lift-fence"]
    {
        workspace.run(&format!("{command} --yes")).exits(2).says("the split of `app/all-dev` is unfinished");
    }
    workspace
        .run(&format!("{SPLIT} network-dev --allow-dependents"))
        .exits(2)
        .says("also covers `app/db-dev`");
    workspace.run("split app/all-dev --undo --yes").ok();
    assert_only_the_monolith_owns(&workspace);

    // The monolith has dropped them, and no hold is released yet.
    assert_eq!(kill_at_import(&workspace, SPLIT, 6, false).ok().unwrap(), MONOLITH);
    workspace.run("split app/all-dev --undo --yes").exits(2);
    workspace.run(SPLIT).ok();
    assert_eq!(owners(&workspace, MONOLITH), final_owners(MONOLITH));
}
