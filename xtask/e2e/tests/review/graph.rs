use insta::assert_snapshot;
use microstack_e2e::Workspace;
use microstack_e2e::programs::add_connected_layers;
use serde_json::json;

use crate::{edit, team};

#[test]
fn the_graph_is_drawn_in_each_format() {
    let workspace = team();
    workspace.stack(
        "shop/job-dev",
        "exports: { a: '${stack:app/network-dev.zone}', b: '${stack:app/db-dev.address}' }",
    );
    workspace.stack("shop/old-dev", "reads: { 'them/\"x\"/end': { foreign: true } }");
    assert_snapshot!("tree", workspace.run("graph"));
    assert_snapshot!("mermaid", workspace.run("graph --project shop --env dev --format mermaid"));
    assert_eq!(
        workspace.run("graph db-prod --with-dependents --json").ok().stacks()["db-prod"],
        json!({"stack": "app/db-prod", "wave": 0, "protected": true, "reads": ["app/network-prod"], "readers": ["shop/web-prod"]})
    );
}

#[test]
fn a_cycle_is_refused() {
    let workspace = team();
    edit(&workspace, "app/network", "any: [a, b, c]", "value: '${stack:app/db-ENV.address}'");
    assert_snapshot!(workspace.run("graph --env dev"));
}

#[test]
fn a_deep_and_fully_connected_graph_is_one_short_line_a_stack() {
    let workspace = Workspace::sandbox();
    add_connected_layers(&workspace, 30, 8);
    let tree = workspace.run("graph").ok().says("and 4 more").stdout;
    assert_eq!(tree.lines().count(), 240);
    assert!(tree.lines().all(|line| line.chars().count() <= 120), "{tree}");
}
