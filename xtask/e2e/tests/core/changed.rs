//! `--changed` and `status`.

use microstack_e2e::Workspace;
use microstack_e2e::programs::{reader_of, thing, things};
use microstack_e2e::watching::in_cloud;
use sandbox::{Fault, Operation};

/// The stacks that are not current, by name.
fn changed(workspace: &Workspace) -> String {
    workspace.run("list --changed --json").ok().stacks().into_keys().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_reader_changes_with_the_values_that_it_reads_and_a_change_ripples_through_one_run() {
    let workspace = Workspace::sandbox();
    workspace.stack("a-dev", &thing("value: x"));
    workspace.stack("b-dev", &reader_of("a-dev"));
    workspace.stack("c-dev", &reader_of("b-dev"));
    workspace.run("deploy --all").ok();

    workspace.stack("a-dev", &thing("value: y"));
    insta::assert_snapshot!(workspace.run("deploy --changed --dry-run"));
    let rippled = workspace.run("deploy --all --changed --json").ok();
    assert_eq!(rippled.statuses(), "a-dev succeeded, b-dev succeeded, c-dev succeeded");
    assert_eq!(workspace.in_state("c-dev", "thing")["inputs"]["value"], "y");

    workspace.stack("a-dev", &thing("value: { fn::secret: y }"));
    assert_eq!(
        workspace.run("deploy --all --changed --json").ok().stacks()["c-dev"]["outputs"]["value"],
        "[secret]"
    );
}

#[test]
fn each_kind_of_edit_picks_exactly_its_stacks_for_every_teammate() {
    let workspace = Workspace::cloud();
    workspace.write("projects/app/page.html", "one");
    workspace.write("projects/app/config.yaml", "config: { size: 1 }");
    workspace.stack("file-dev", &thing("file: { fn::fileAsset: page.html }"));
    workspace.stack("secret-dev", &thing("password: '${secret:app:password}'"));
    workspace.stack("sized-dev", &thing("size: 'config:size'"));
    workspace.run_with_input("config set password --secret --stack secret-dev", "first one").ok();
    workspace.run("deploy --all --yes").ok();
    workspace.write("README.md", "A change that means nothing.");
    workspace.commit("Deployed");
    assert_eq!(changed(&workspace.clone_for_teammate()), "");

    let sized = "projects/app/stacks/sized-dev.yaml";
    let edits: [(&dyn Fn(), &str); 6] = [
        (&|| workspace.write("projects/app/page.html", "two"), "file-dev"),
        (&|| workspace.edit("projects/app/config.yaml", "1", "2"), "sized-dev"),
        (&|| workspace.edit(sized, "exports: {", "exports: { more: 1,"), "sized-dev"),
        (&|| workspace.edit(sized, "resources:", "providers: { test: 1.1.0 }\nresources:"), "sized-dev"),
        (
            &|| {
                drop(
                    workspace
                        .run_with_input("config set password --secret --stack secret-dev", "second one")
                        .ok(),
                )
            },
            "secret-dev",
        ),
        (
            &|| workspace.edit("projects/app/config.yaml", "size: 1", "size: 1, 'test:region': west"),
            "file-dev secret-dev sized-dev",
        ),
    ];
    for (edit, expected) in edits {
        edit();
        assert_eq!(changed(&workspace), expected);
        workspace.git(&["checkout", "--quiet", "."]);
    }
}

#[test]
fn a_stack_is_changed_after_a_half_failed_run_or_anything_that_plain_pulumi_did() {
    let workspace = Workspace::sandbox();
    let version = |value: &str| {
        things(&[
            ("first", &format!("inputs: {{ value: {value} }}")),
            ("second", &format!("dependsOn: [first], inputs: {{ value: {value} }}")),
        ])
    };
    let status = || workspace.run("status --json").ok().statuses();
    let repair = || {
        workspace.run("deploy --changed").ok();
        assert_eq!(status(), "a-dev current");
    };
    workspace.stack("a-dev", &version("one"));
    assert_eq!(status(), "a-dev never-deployed");
    repair();

    let urn = |name| workspace.in_state("a-dev", name)["urn"].as_str().unwrap().to_owned();
    workspace.stack("a-dev", &version("two"));
    workspace.run(&format!("pulumi a-dev -- up --yes --skip-preview --target {}", urn("first"))).ok();
    assert_eq!(status(), "a-dev changed");
    workspace.stack("a-dev", &version("one"));
    assert_eq!(status(), "a-dev changed");
    repair();

    workspace.simulated().drift("a-dev", "first", "value", "edited").unwrap();
    for command in
        ["refresh --yes --skip-preview".to_owned(), format!("state delete --yes {}", urn("second"))]
    {
        workspace.run(&format!("pulumi a-dev -- {command}")).ok();
        assert_eq!(status(), "a-dev changed");
        repair();
    }

    // Deletes run after the program has ended.
    workspace.stack("a-dev", &things(&[("first", "inputs: { value: one }")]));
    workspace.set_faults(&[Fault::on(Operation::Delete, "second").fail("in use")]);
    workspace.run("deploy a-dev").exits(1);
    assert_eq!(status(), "a-dev failed");
}

#[test]
fn a_stack_whose_code_is_gone_is_an_orphan_that_only_its_name_selects() {
    let workspace = Workspace::cloud();
    workspace.stack("kept-dev", &thing(""));
    workspace.stack("old-dev", &thing(""));
    workspace.stack("gone/whole-dev", &thing("value: x"));
    workspace.run("snapshot").ok();
    workspace.run("deploy --all --yes").ok();
    workspace.write("projects/gone/does-not-compile", "");
    assert_eq!(workspace.run("status --project gone --json").ok().statuses(), "whole-dev changed");

    workspace.remove("projects/gone");
    workspace.remove("projects/app/stacks/old-dev.yaml");
    assert_eq!(
        workspace.run("status --json").ok().statuses(),
        "kept-dev current, old-dev orphaned, whole-dev orphaned"
    );
    assert_eq!(workspace.run("deploy --all --changed --json").ok().statuses(), "kept-dev unchanged");
    workspace.run("destroy --all --yes").ok();
    workspace.run("destroy o*-dev --yes").exits(2);
    assert_eq!(in_cloud(&workspace), ["old-dev/thing", "whole-dev/thing"]);

    // Another workspace on the backend does not take them for its own.
    workspace.edit("microstack.yaml", "organization:", "name: other\norganization:");
    workspace.run("destroy old-dev --yes").exits(2).says("no stack matches");
    workspace.stack("old-dev", &things(&[("theirs", "")]));
    insta::assert_snapshot!("another_workspace", workspace.run("deploy old-dev --yes"));
    workspace.run("destroy old-dev --yes").exits(2).says("deployed by the workspace `my_org`");
    workspace.run("deploy old-dev --take-over").exits(2).says("delete thing").says("add --yes");
    workspace.remove("projects/app/stacks/old-dev.yaml");
    workspace.edit("microstack.yaml", "name: other\n", "");

    workspace.stack("whole-dev", &thing(""));
    workspace.run("destroy whole-dev --yes").exits(2).says("write one of `app/whole-dev`, `gone/whole-dev`");
    workspace.remove("projects/app/stacks/whole-dev.yaml");

    workspace.set_faults(&[Fault::on(Operation::Delete, "thing").fail("busy").times(1)]);
    workspace.run("destroy old-dev --yes").exits(1);
    workspace.run("destroy old-dev gone/whole-dev --remove --yes").ok();
    assert_eq!(in_cloud(&workspace), [""; 0]);
    assert_eq!(workspace.run("status --json").ok().statuses(), "kept-dev never-deployed");
}

#[test]
fn a_rename_never_quietly_builds_a_second_production() {
    let workspace = Workspace::sandbox();
    workspace.stack("db-prod", &thing(""));
    workspace.run("snapshot").ok();
    workspace.run("deploy db-prod --yes").ok();
    workspace.remove("projects/app");
    workspace.stack("shop/database-prod", &thing(""));
    workspace.run("snapshot").ok();
    insta::assert_snapshot!(workspace.run("deploy --all --yes"));
    workspace.run("deploy --all --yes --despite-orphans").ok();
    workspace.run("destroy db-prod --yes").exits(2).says("--allow-destructive=app/db-prod:thing");
}
