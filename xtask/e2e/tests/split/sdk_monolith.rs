//! Splitting a monolith that Pulumi's own Python SDK deployed, and that `foreign` does not list.

use microstack_e2e::{PASSPHRASE, Ran, Workspace};

use crate::{PASSWORD, STACKS, final_owners, owners, with_micro_stacks};

const MONOLITH: &str = "app/dev";
const SPLIT: &str = "split my_org/app/dev --map renames.yaml --program infra --yes";
const LIFT: &str = "split app/dev --lift-fence --program infra --yes";

struct Team {
    workspace: Workspace,
    /// The monolith's.
    passphrase: &'static str,
}

impl Team {
    fn new(passphrase: &'static str) -> Self {
        let workspace = with_micro_stacks(Workspace::cloud());
        workspace.install_python();
        workspace.write("infra/Pulumi.yaml", "name: app\nruntime: python\n");
        workspace.write("infra/__main__.py", include_str!("monolith.py"));
        let team = Self { workspace, passphrase };
        team.pulumi("stack init", "").ok();
        team.pulumi("config set --secret password", PASSWORD).ok();
        team.pulumi("up --yes --skip-preview", "").ok();
        team
    }

    /// Plain Pulumi, in the old program's folder.
    fn pulumi(&self, line: &str, input: &str) -> Ran {
        let mut command = self.workspace.plain_pulumi("infra", &format!("{line} --stack=dev"));
        command.env("PULUMI_BACKEND_URL", format!("file://{}/state", self.workspace.tmp().display()));
        command.env("PULUMI_CONFIG_PASSPHRASE", self.passphrase);
        self.workspace.finish(command, input)
    }

    fn operations(&self) -> usize {
        self.workspace.journal().len()
    }
}

#[test]
fn a_monolith_with_its_own_passphrase_splits_and_stays_fenced_until_its_program_lets_go() {
    let mut team = Team::new("an older passphrase");
    let before = team.operations();
    team.workspace.run(SPLIT).exits(2).says("MICROSTACK_MONOLITH_PASSPHRASE");
    team.workspace.set_env("MICROSTACK_MONOLITH_PASSPHRASE", team.passphrase);
    let workspace = &team.workspace;
    workspace.run(SPLIT).ok().never_says(PASSWORD);
    assert_eq!(owners(workspace, MONOLITH), final_owners(MONOLITH));
    assert!(workspace.state_entries("app/network-dev").iter().any(|entry| entry["protect"] == true));
    workspace.assert_no_file_contains(PASSWORD);
    // The micro-stacks' own passphrase opens what moved.
    workspace.run("pulumi db-dev -- stack export --show-secrets").ok().says(PASSWORD);

    for line in ["up --yes", "destroy --yes"] {
        team.pulumi(line, "").says("THIS STACK IS FENCED").fails();
    }
    workspace.run("split app/dev --lift-fence --yes").exits(2).says("add --program");
    workspace.run(LIFT).exits(2).says("still declares `vpc`");
    workspace.write("infra/__main__.py", "raise SystemExit(3)\n");
    workspace.run(LIFT).exits(2).says("the preview of its program failed");
    workspace
        .write("infra/__main__.py", "import pulumi\npulumi.CustomResource('test:index:Thing', 'legacy')\n");
    workspace.run(LIFT).ok();
    team.pulumi("up --yes", "").ok();

    workspace.run("deploy --env dev --yes").ok();
    assert_eq!((owners(workspace, MONOLITH), team.operations()), (final_owners(MONOLITH), before));
}

#[test]
fn between_two_splits_the_old_program_reads_the_new_stack() {
    let team = Team::new(PASSPHRASE);
    let (workspace, before) = (&team.workspace, team.operations());
    for (stack, moved) in [("network-dev --allow-dependents", "network"), ("db-dev", "everything")] {
        workspace.run(&format!("{SPLIT} {stack}")).ok();
        workspace.run(LIFT).exits(2).says("still declares");
        team.pulumi(&format!("config set moved {moved}"), "").ok();
        workspace.run(LIFT).ok();
        team.pulumi("up --yes", "").ok();
    }
    assert_eq!((owners(workspace, MONOLITH), team.operations()), (final_owners(MONOLITH), before));
}

#[test]
fn after_a_kill_at_any_step_and_recover_a_rerun_ends_with_one_owner_for_each_resource() {
    let team = Team::new(PASSPHRASE);
    let (workspace, before) = (&team.workspace, team.operations());
    // With no program of the monolith to preview, each round is quicker.
    let split = SPLIT.replace("--program infra", "");
    workspace.run_with_input("config set password --secret --stack db-dev", PASSWORD).ok();
    let start = workspace.tmp().join("start");
    std::fs::rename(workspace.backend(), &start).unwrap();
    let mut killed = Vec::new();
    loop {
        workspace.copy_in(start.join("."), workspace.backend());
        let stack = match workspace.kill_at_import(&split, killed.len() + 1, true) {
            Ok(stack) => stack,
            Err(ran) => break drop(ran.ok()),
        };
        for (name, stacks) in owners(workspace, MONOLITH) {
            let all_retain = stacks.split(' ').all(|owner| owner.ends_with('*'));
            assert!(
                !stacks.is_empty() && (all_retain || !stacks.contains(' ')),
                "{name} is in {stacks:?} after {killed:?}"
            );
        }
        workspace.run(&format!("recover {stack} --yes")).ok().says("Cleared");
        workspace.run(&split).ok();
        assert_eq!(
            (owners(workspace, MONOLITH), team.operations()),
            (final_owners(MONOLITH), before),
            "{killed:?}"
        );
        let mut left = STACKS.iter().flat_map(|stack| workspace.state_entries(stack));
        assert!(left.all(|entry| entry["type"] != "microstack:index:Hold"));
        killed.push(stack);
        std::fs::remove_dir_all(workspace.backend()).unwrap();
    }
    let [network, db] = STACKS;
    assert_eq!(killed, [network, db, MONOLITH, network, db, MONOLITH, network, db]);
}
