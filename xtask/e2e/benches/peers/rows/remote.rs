//! The cloud target, with state on S3 and keys in KMS, both on moto.

use microstack_e2e::Starts;
use microstack_e2e::servers::Moto;
use sandbox::Operation;

use super::Bench;
use crate::grid::Grid;
use crate::table::{Target, compare, count_limit};
use crate::terragrunt::Terragrunt;
use crate::timing::interleave;

/// The usual workload, deployed.
pub struct OnS3 {
    grid: Grid,
    first_deploy: Starts,
    moto: Moto,
}

impl Bench {
    fn on_s3(&self) -> &OnS3 {
        self.on_s3.get_or_init(|| {
            let moto = Moto::start();
            let grid = Grid::on_s3(self.shape(4, 6, 10), &moto, "few");
            grid.workspace.count_starts();
            let first_deploy = grid.workspace.starts_during(|| deploy_and_commit(&grid));
            OnS3 { grid, first_deploy, moto }
        })
    }
}

/// The commit has the stacks' new keys.
fn deploy_and_commit(grid: &Grid) {
    let deploy = || grid.deploy("--all --yes", grid.shape.stacks());
    grid.expecting(grid.shape.all_resources(), Operation::Create, deploy);
    grid.workspace.commit("Deploy");
}

pub fn starts(bench: &Bench) {
    let OnS3 { grid, first_deploy, .. } = bench.on_s3();
    let stacks = grid.shape.stacks();
    grid.revise_every_stack();
    grid.workspace.generate();
    grid.workspace.commit("Revise");
    let update =
        || grid.expecting(stacks, Operation::Update, || grid.deploy("--all --changed --yes", stacks));
    let update = grid.workspace.starts_during(update);
    let unchanged = grid.workspace.starts_during(|| grid.unchanged_on_a_fresh_runner());
    count_limit("On S3: starts of the CLI for a stack, first deploy", first_deploy.most_for_a_stack(), 4);
    count_limit("The same, an update", update.most_for_a_stack(), 2);
    count_limit(&format!("Starts in all, {stacks} stacks, no changes, fresh runner"), unchanged.0.len(), 2);
}

pub fn fresh_runner(bench: &Bench) {
    let OnS3 { grid, moto, .. } = bench.on_s3();
    moto.create_backend("terragrunt");
    let terragrunt = Terragrunt::on_s3(grid.shape, moto.env(), "terragrunt");
    terragrunt.first_apply();
    let from_nothing = || {
        terragrunt.forget_runs();
        terragrunt.apply(0)
    };
    let [ours, fresh, warm] = interleave(
        bench.rounds(3),
        [
            ("microstack", &|| grid.unchanged_on_a_fresh_runner()),
            ("terragrunt", &from_nothing),
            ("terragrunt, initialised", &|| terragrunt.apply(0)),
        ],
    );
    let work = format!("On S3: {} stacks, no changes, fresh runner", grid.shape.stacks());
    compare(&work, &ours, "Terragrunt", &fresh, Target::Faster(3.0));
    compare("The same", &ours, "Terragrunt, already initialised", &warm, Target::None);
}

pub fn many_stacks(bench: &Bench) {
    let OnS3 { grid: few, moto, .. } = bench.on_s3();
    let many = Grid::on_s3(bench.shape(4, 60, 10), moto, "many");
    // Only the state that a deploy leaves is read later, so setting up writes none of those in between.
    many.workspace.wrap_pulumi(r#"PULUMI_SKIP_CHECKPOINTS=true exec "$PULUMI" "$@""#);
    deploy_and_commit(&many);
    many.workspace.count_starts();
    let [at_few, at_many] = interleave(
        bench.rounds(5),
        [
            ("few stacks", &|| few.unchanged_on_a_fresh_runner()),
            ("many stacks", &|| many.unchanged_on_a_fresh_runner()),
        ],
    );
    let work = format!("On S3: {} stacks, no changes, fresh runner", many.shape.stacks());
    compare(&work, &at_many, &format!("{} stacks", few.shape.stacks()), &at_few, Target::AtMost(4.0));
    count_limit(
        "The same, starts of the CLI in all",
        many.workspace.starts_during(|| many.unchanged_on_a_fresh_runner()).0.len(),
        2,
    );
}
