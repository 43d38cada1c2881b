//! A fresh copy of this repository, through `cargo xtask` and so with the `dev` profile.

use std::cell::Cell;

use microstack_e2e::Workspace;

use super::Bench;
use crate::table::time_limit;
use crate::timing::{interleave, measure};

const EDITED: &str = "projects/my_project/src/db.rs";
const EXPORT: &str = "stack.export(db.reference());";

pub fn build_and_edit(bench: &Bench) {
    let workspace = Workspace::bare();
    workspace.copy_in_repository();
    let xtask =
        |line: &str| measure(&workspace, "cargo", |command| command.arg("xtask").args(line.split(' ')));
    let deploy = || {
        let (cost, ran) = xtask("deploy db-dev --json");
        assert_eq!(ran.ok().statuses(), "db-dev succeeded, network-dev succeeded");
        cost
    };
    let [cold] = interleave(1, [("cold", &deploy)]);

    let (original, edits) = (workspace.read(EDITED), Cell::new(0));
    let edit = || {
        edits.update(|edits| edits + 1);
        let output = format!("edit{}", edits.get());
        workspace.write(EDITED, &original.replace(EXPORT, &format!("{EXPORT} stack.output({output:?}, 1);")));
        let (cost, ran) = xtask("check --project my_project");
        ran.exits(3).says(&output);
        cost
    };
    let [edited] = interleave(bench.rounds(3), [("edit", &edit)]);
    time_limit("Edit one project file, see its snapshot diff", &edited, 3.0);
    time_limit("Nothing built, `cargo xtask deploy db-dev`", &cold, 120.0);
}
