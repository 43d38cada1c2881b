//! The rows of the table, and the workspaces that several of them use.

mod clone;
mod deploy;
mod distant;
mod offline;
mod provider;
mod remote;

use std::cell::OnceCell;

use crate::grid::{Grid, Shape};
use crate::terragrunt::Terragrunt;

type Row = fn(&Bench);

pub const ROWS: [(&str, Row); 17] = [
    ("one", deploy::one_stack),
    ("first", deploy::first),
    ("slow", deploy::slow_creates),
    ("unchanged", deploy::unchanged),
    ("starts", remote::starts),
    ("fresh", remote::fresh_runner),
    ("many", remote::many_stacks),
    ("provider", provider::small_update),
    ("requests", distant::requests),
    ("backends", distant::backends),
    ("distant", distant::against_terragrunt),
    ("thousand", distant::thousand_stacks),
    ("among", distant::one_among_many),
    ("monolith", deploy::monolith),
    ("scale", offline::scale),
    ("list", offline::list),
    ("clone", clone::build_and_edit),
];

#[derive(Default)]
pub struct Bench {
    pub smoke: bool,
    layers: OnceCell<Grid>,
    terragrunt: OnceCell<Terragrunt>,
    on_s3: OnceCell<remote::OnS3>,
    distant_layers: OnceCell<Grid>,
    network: OnceCell<distant::Network>,
}

impl Bench {
    pub fn new(smoke: bool) -> Self {
        Self { smoke, ..Self::default() }
    }

    fn rounds(&self, rounds: usize) -> usize {
        if self.smoke { 1 } else { rounds }
    }

    fn shape(&self, layers: usize, width: usize, resources: usize) -> Shape {
        let most = if self.smoke { 2 } else { usize::MAX };
        let width = width.min(most);
        Shape { layers: layers.min(most), width, different_columns: width, resources: resources.min(most) }
    }

    /// The workload of most rows.
    fn layers(&self) -> &Grid {
        self.layers.get_or_init(|| Grid::new(self.shape(4, 6, 10)))
    }

    /// The same, deployed if no earlier row did that.
    fn deployed_layers(&self) -> &Grid {
        let grid = self.layers();
        if !grid.workspace.backend().exists() {
            grid.first_deploy();
        }
        grid
    }

    fn terragrunt(&self) -> &Terragrunt {
        self.terragrunt.get_or_init(|| Terragrunt::new(self.layers().shape))
    }
}
