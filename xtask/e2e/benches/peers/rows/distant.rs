//! The cloud target across a network: state on MinIO and keys in moto's KMS, each behind a relay that adds a delay.

use microstack_e2e::servers::{Azurite, FakeGcs, Minio, Moto, PulumiCloud, Relay};
use sandbox::Operation;

use super::Bench;
use crate::copies;
use crate::grid::{Grid, PASSPHRASE, Shape};
use crate::plain::Loop;
use crate::table::{Target, compare, count_limit, growth_limit, memory_limit};
use crate::terragrunt::Terragrunt;
use crate::timing::{Cost, interleave};

const DELAY_IN_MILLISECONDS: u64 = 40;
/// How many columns of a grid are really deployed where the rest can be copies.
const DEPLOYED_COLUMNS: usize = 2;

pub struct Network {
    minio: Minio,
    moto: Moto,
    to_minio: Relay,
    to_moto: Relay,
}

impl Network {
    fn start() -> Self {
        let (minio, moto) = (Minio::start(), Moto::start());
        Self { to_minio: Relay::to(minio.port()), to_moto: Relay::to(moto.port()), minio, moto }
    }

    /// Setting up needs no delay, so only this work has one.
    fn delayed<T>(&self, work: impl FnOnce() -> T) -> T {
        let relays = [&self.to_minio, &self.to_moto];
        relays.iter().for_each(|relay| relay.delay(DELAY_IN_MILLISECONDS));
        let result = work();
        relays.iter().for_each(|relay| relay.delay(0));
        result
    }

    /// Times the work with the delay, and says how many requests it made to the backend.
    fn time(&self, work: impl FnOnce() -> Cost) -> Cost {
        let mut cost = Cost::default();
        let requests = self.to_minio.requests_during(|| cost = self.delayed(work));
        eprintln!("  {} requests to the backend", requests.len());
        cost
    }

    /// A grid with a bucket and a key of its own, and with nothing deployed. Returns the backend's URL too.
    fn grid(&self, shape: Shape, bucket: &str) -> (Grid, String) {
        let backend = self.to_minio.reroute(&self.minio.create_backend(bucket));
        let key = self.to_moto.reroute(&self.moto.create_secrets_provider(bucket));
        let settings = format!("backend: {backend}\nsecretsProvider: {key}\n");
        (Grid::on_backend(shape, &settings, self.minio.env()), backend)
    }

    /// The same, where the first columns are deployed and the states of the others are copies of theirs.
    fn filled_grid(&self, shape: Shape, bucket: &str) -> (Grid, String) {
        let (grid, backend) = self.grid(Shape { different_columns: DEPLOYED_COLUMNS, ..shape }, bucket);
        let originals = grid.shape.places().filter(|(_, column)| *column < DEPLOYED_COLUMNS);
        let originals = Vec::from_iter(originals.map(|(layer, column)| format!("l{layer}c{column}-dev")));
        grid.workspace.run(&format!("deploy {} --yes", originals.join(" "))).ok();
        grid.workspace.commit("Deploy");
        copies::fill(grid.shape, &self.minio, &self.moto, bucket);
        (grid, backend)
    }
}

impl Bench {
    fn network(&self) -> &Network {
        self.network.get_or_init(Network::start)
    }

    fn distant_layers(&self) -> &Grid {
        self.distant_layers.get_or_init(|| self.network().filled_grid(self.shape(4, 6, 10), "few").0)
    }
}

pub fn requests(bench: &Bench) {
    let network = bench.network();
    let count = |width: usize| {
        let shape = Shape { width, different_columns: width, ..bench.shape(3, 2, 2) };
        let (grid, _) = network.grid(shape, &format!("requests-{width}"));
        let stacks = shape.stacks();
        let requests_of = |count: usize, operation: Operation, line: &str| {
            let run = || {
                let (cost, ran) = grid.time(line);
                ran.ok();
                cost
            };
            network.to_minio.requests_during(|| grid.expecting(count, operation, run)).len()
        };
        grid.configure("config: { revision: 1, spare: true }\n");
        let first = requests_of(shape.all_resources() + stacks, Operation::Create, "deploy --all --yes");
        grid.configure("config: { revision: 1 }\n");
        let deletes = requests_of(stacks, Operation::Delete, "deploy --all --yes");
        let unchanged = requests_of(0, Operation::Any, "deploy --all --changed --yes");
        let destroy = requests_of(shape.all_resources(), Operation::Delete, "destroy --all --yes");
        (stacks, [first, deletes, unchanged, destroy])
    };
    let [(few, at_few), (many, at_many)] = [2, 8].map(count);
    for (index, work) in
        ["first deploy", "a delete in every stack", "no changes", "destroy"].iter().enumerate()
    {
        let work = format!("Requests, {many} stacks, {work}");
        growth_limit(&work, at_many[index], &format!("{few} stacks"), at_few[index], 4.6);
    }
}

pub fn backends(bench: &Bench) {
    let starts = |name: &str, backend: &str, variables: Vec<(&str, String)>| {
        let grid = Grid::on_backend(bench.shape(2, 2, 2), &format!("backend: {backend}\n"), variables);
        grid.deploy("--all --yes", grid.shape.stacks());
        grid.workspace.commit("Deploy");
        count_starts(name, &grid);
    };
    let with_passphrase = |mut variables: Vec<(&'static str, String)>| {
        variables.push(("PULUMI_CONFIG_PASSPHRASE", PASSPHRASE.to_owned()));
        variables
    };
    count_starts("S3 and KMS", bench.distant_layers());
    let azurite = Azurite::start();
    starts("Azure Blob Storage", &azurite.create_backend("state"), with_passphrase(azurite.env()));
    let gcs = FakeGcs::start();
    starts("Google Cloud Storage", &gcs.create_backend("state"), with_passphrase(gcs.env()));
    let cloud = PulumiCloud::start();
    starts("Pulumi Cloud", &cloud.backend(), cloud.env());
    let folder = tempfile::tempdir().unwrap();
    let gzip = vec![("PULUMI_DIY_BACKEND_GZIP", "true".to_owned())];
    starts("compressed states", &format!("file://{}", folder.path().display()), with_passphrase(gzip));
}

fn count_starts(backend: &str, grid: &Grid) {
    grid.workspace.count_starts();
    let starts = grid.workspace.starts_during(|| grid.unchanged_on_a_fresh_runner());
    count_limit(&format!("Starts in all, no changes, fresh runner: {backend}"), starts.0.len(), 3);
}

pub fn against_terragrunt(bench: &Bench) {
    let (network, grid) = (bench.network(), bench.distant_layers());
    network.minio.create_backend("terragrunt");
    let mut variables = network.minio.env();
    variables.push(("AWS_ENDPOINT_URL", network.to_minio.reroute(&network.minio.endpoint())));
    let terragrunt = Terragrunt::on_s3(grid.shape, variables, "terragrunt");
    terragrunt.first_apply();
    let from_nothing = || {
        terragrunt.forget_runs();
        network.time(|| terragrunt.apply(0))
    };
    let [ours, theirs] = interleave(
        bench.rounds(3),
        [
            ("microstack", &|| network.time(|| grid.unchanged_on_a_fresh_runner())),
            ("terragrunt", &from_nothing),
        ],
    );
    let work = format!("With the delay: {} stacks, no changes, fresh runner", grid.shape.stacks());
    compare(&work, &ours, "Terragrunt", &theirs, Target::Faster(10.0));
}

pub fn thousand_stacks(bench: &Bench) {
    let (network, few) = (bench.network(), bench.distant_layers());
    let (many, _) = network.filled_grid(bench.shape(4, 250, 10), "thousand");
    let unchanged = |grid: &Grid| network.time(|| grid.unchanged_on_a_fresh_runner());
    let [at_few, at_many] = interleave(
        bench.rounds(5),
        [("few stacks", &|| unchanged(few)), ("many stacks", &|| unchanged(&many))],
    );
    let work = format!("With the delay: {} stacks, no changes, fresh runner", many.shape.stacks());
    compare(&work, &at_many, &format!("{} stacks", few.shape.stacks()), &at_few, Target::AtMost(8.0));
    memory_limit("The same, its largest process", at_many.typical().megabytes, 300.0);
}

pub fn one_among_many(bench: &Bench) {
    const STACK: &str = "l0c0-dev";
    let network = bench.network();
    let (grid, backend) = network.filled_grid(bench.shape(4, 60, 10), "among");
    let plain = Loop::on_backend(&grid, &backend);
    let without_cargo = Loop::on_backend(&grid, &backend).without_cargo();
    let deploy = || {
        let (cost, ran) = grid.time(&format!("deploy {STACK} --yes"));
        ran.ok();
        cost
    };
    let configure = |own: &str| {
        grid.configure(&format!("config: {{ revision: 1 }}\nstacks: {{ {STACK}: {{ config: {own} }} }}\n"));
    };
    // Gives the stack a spare resource, and then times an update that changes one input and deletes it.
    let change = |timed: &dyn Fn() -> Cost| {
        configure("{ revision: 1, spare: true }");
        deploy();
        configure("{ revision: 2 }");
        grid.expecting_each(&[Operation::Update, Operation::Delete], || network.time(timed))
    };
    let [ours, usual, recorded] = interleave(
        bench.rounds(5),
        [
            ("microstack", &|| change(&deploy)),
            ("pulumi up", &|| change(&|| plain.up_with_preview(STACK))),
            ("pulumi up, without cargo", &|| change(&|| without_cargo.up_with_preview(STACK))),
        ],
    );
    let work = format!("With the delay: one update with a delete, among {} stacks", grid.shape.stacks());
    compare(&work, &ours, "`pulumi up` with its preview", &usual, Target::AtMost(1.3));
    compare("The same", &ours, "The same, without cargo", &recorded, Target::AtMost(1.3));
}
