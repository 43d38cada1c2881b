use microstack_e2e::{Workspace, repository, wait_until};

use crate::compiling::{self, cargo};

const OWN_COMPONENT: &str = r#"
/// A thing with a size.
pub fn thing(stack: &mut utils::Stack, size: i64) -> utils::Output<String> {
    let thing = providers::test::Thing::new().size(size);
    stack.add("thing", thing).address()
}
"#;

#[test]
fn a_new_workspace_grows_by_its_own_xtask_and_deploys_a_new_type_beside_our_components() {
    let _turn = compiling::take_turn();
    let (source, team) = (compiling::copy_of_this_repository(), compiling::empty());
    team.run(&format!("new workspace . --path {}", source.root().display())).ok();
    team.commit("Start");
    assert_eq!(team.git(&["ls-tree", "--name-only", "HEAD:projects"]), "app");
    cargo(&team, "xtask new project web-shop").ok();
    team.edit("projects/web-shop/src/main.rs", "[dev, prod],", "[dev, prod] // Ours.");
    let made = cargo(&team, "xtask new resource web-shop job-queue --json").ok().json();
    assert_eq!(made["stacks"], serde_json::json!(["web-shop/job-queue-dev", "web-shop/job-queue-prod"]));

    cargo(&team, "fmt --check").ok();
    cargo(&team, "test --locked -p app -p web-shop").ok().never_says("warning").says("1 passed");
    cargo(&team, "xtask check").ok();
    team.commit("Add the shop");
    let deployed = cargo(&team, "xtask deploy --all --yes --json").ok();
    assert_eq!(deployed.statuses().matches("succeeded").count(), 6);
    assert_eq!(team.git(&["status", "--porcelain"]), "");

    a_failed_build_is_undone(&team);

    let schema = repository().join("xtask/e2e/src/test-schema.json");
    team.write("schema.json", &std::fs::read_to_string(schema).unwrap());
    cargo(&team, "xtask bind test:index:Thing --schema schema.json").ok();
    team.edit(
        "components/Cargo.toml",
        "providers.workspace = true",
        "providers = { workspace = true, features = [\"test\"] }",
    );
    team.write("components/src/lib.rs", &(team.read("components/src/lib.rs") + OWN_COMPONENT));
    team.edit(
        "projects/web-shop/Cargo.toml",
        "components = { workspace = true, features = [",
        "components = { workspace = true, features = [\"aws\"",
    );
    team.edit(
        "projects/web-shop/src/job_queue.rs",
        "stack.output(\"id\", stack.id());",
        "components::aws::Queue::new().create(stack, &stack.id())?;
        let address = components::thing(stack, 3);
        stack.output(\"address\", address);",
    );
    team.edit("microstack.yaml", "# config:", "config:");
    team.edit("microstack.yaml", "#   ", "  ");
    for line in ["xtask snapshot", "xtask sync", "xtask check", "xtask deploy job-queue-dev"] {
        cargo(&team, line).ok();
    }
    let stack = "web-shop/job-queue-dev";
    assert_eq!(team.in_state(stack, "thing")["inputs"]["size"], 3);
    assert_eq!(team.in_state(stack, "web-shop-job-queue-dev-main")["type"], "aws:sqs/queue:Queue");
}

/// Cargo has written the new project into `Cargo.lock` by the time that its build fails.
fn a_failed_build_is_undone(team: &Workspace) {
    let components = team.read("components/src/lib.rs");
    team.write("components/src/lib.rs", "oops");
    team.run("new project search").exits(2).says("nothing was changed");
    assert_eq!(team.git(&["status", "--porcelain"]), "M components/src/lib.rs");

    team.write("components/src/lib.rs", &components);
    team.write(
        "components/build.rs",
        "fn main() { std::fs::write(\"../building\", \"\").unwrap(); loop { std::thread::park() } }",
    );
    let running = team.start("new project search");
    wait_until("cargo is building", || team.root().join("building").exists());
    running.press_ctrl_c();
    running.wait().exits(130).says("nothing was changed");
    team.remove("components/build.rs");
    team.remove("building");
    assert_eq!(team.git(&["status", "--porcelain"]), "");
}
