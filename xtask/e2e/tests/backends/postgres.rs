//! State in a table of a real PostgreSQL server.

use microstack_e2e::servers::Postgres;

use crate::{add_stacks, assert_too_old_for_the_backend, slow_reads, starts_when_unchanged, workspace_on};

#[test]
fn states_in_a_table_are_read_through_psql_or_else_through_pulumi() {
    let postgres = Postgres::start();
    let password = vec![("PGPASSWORD", Postgres::PASSWORD.to_owned())];
    let workspace = workspace_on(&postgres.backend("states"), "", password);
    workspace.install_script("psql", &format!("exec '{}' \"$@\"", Postgres::psql().display()));
    if workspace.engine_is_before(143) {
        return assert_too_old_for_the_backend(&workspace);
    }
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();
    crate::reading::assert_read_as_the_cli_reads(&workspace);
    assert_eq!(starts_when_unchanged(&workspace), 0, "{}", slow_reads(&workspace));
    workspace.run("destroy network-dev --yes").exits(2).says("db-dev");

    // One run sees each of its own writes.
    workspace.edit("projects/app/stacks/network-dev.yaml", "value: one", "value: two");
    let update = workspace.run("deploy --all --changed --yes --json").ok();
    assert_eq!(update.stacks()["db-dev"]["changes"]["update"], 1);

    workspace.install_script("psql", "exit 2");
    assert_eq!(workspace.run("status --json").ok().statuses(), "db-dev current, network-dev current");
    assert!(slow_reads(&workspace).contains("`psql`"));
}
