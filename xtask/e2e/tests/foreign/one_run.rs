//! Our stacks and a listed Python one in the same run.

use microstack_e2e::Workspace;

use crate::project::{files_of, in_the_cloud, with_python, write_program};

const SERVER: &str = "server = thing('server', {'name': read(f'app/network-{env}', 'subnet')})\n\
                      pulumi.export('server', server.id)";

/// Our network has a subnet, which the Python stack has a server in, which our DNS has a record of.
fn sandwich(env: &str, web: &str) -> Workspace {
    let workspace = with_python("app/network", SERVER);
    for env in ["dev", "prod"] {
        workspace.stack(
            &format!("network-{env}"),
            "resources: { subnet: { type: 'test:index:Thing', inputs: { name: narrow } } }\n\
             exports: { subnet: '${subnet.id}' }",
        );
    }
    workspace.stack(
        &format!("dns-{env}"),
        &format!(
            "reads: {{ {web}: {{ foreign: true }} }}\n\
             resources: {{ record: {{ type: 'test:index:Thing', inputs: {{ uses: ['${{stack:{web}.server}}'] }} }} }}"
        ),
    );
    workspace.generate();
    workspace
}

#[test]
fn a_subnet_that_a_python_stack_uses_is_replaced_in_one_command() {
    let workspace = sandwich("dev", "web/dev");
    let files = files_of(&workspace, "web");
    let ran = workspace.run("deploy dns-dev --yes --json").ok();
    assert_eq!(ran.statuses(), "dev succeeded, dns-dev succeeded, network-dev succeeded");

    workspace.edit("projects/app/stacks/network-dev.yaml", "narrow", "wide");
    let ran = workspace.run("deploy --env dev --changed --yes --json").ok();
    let ran = ran.says("may update or replace `server` to follow `app/network-dev`");
    let steps = ["network-dev", "dev", "dns-dev"].map(|stack| ran.steps(stack));
    assert_eq!(steps, ["replace subnet", "replace server", "update record"]);
    assert_eq!(in_the_cloud(&workspace), "record server subnet");
    assert_eq!(
        workspace.run("status --env dev --json").statuses(),
        "dev foreign, dns-dev current, network-dev current"
    );

    workspace.run("destroy network-dev --yes").exits(2).says("web/dev");
    workspace.run("destroy --env dev --yes").ok();
    assert_eq!(in_the_cloud(&workspace), "");
    assert!(files_of(&workspace, "web") == files, "its files changed");
}

#[test]
fn in_prod_a_plan_file_does_the_same_and_a_failed_reader_keeps_the_old_server() {
    let workspace = sandwich("prod", "web/main");
    workspace.commit("First");
    workspace.run("deploy --env prod --yes").ok();
    workspace.edit("projects/app/stacks/network-prod.yaml", "narrow", "wide");
    workspace.generate();
    workspace.commit("Wider");
    workspace.run("preview network-prod web/main --changed --out ../plan.json").ok();
    workspace.run("deploy --plan ../plan.json --yes").exits(2).says("--allow-destructive");

    let ran = workspace.run("deploy --plan ../plan.json --yes --allow-destructive --json").ok();
    assert_eq!(
        ran.never_says("not allowed by the plan").stacks()["main"]["waiting"]["readers"][0],
        "app/dns-prod"
    );
    assert_eq!(in_the_cloud(&workspace), "record server server subnet subnet");
    assert_eq!(workspace.run("history web/main --json").ok().column("runs", "result"), ["succeeded"; 2]);
    workspace.run("status web/main").ok().says("its deletes wait for `app/dns-prod`");
    assert!(!std::fs::read_to_string(workspace.state_file("web/main")).unwrap().contains("microstack:index"));

    workspace.run("deploy --env prod --changed --yes --allow-destructive").ok();
    assert_eq!(in_the_cloud(&workspace), "record server subnet");
}

#[test]
fn a_plan_file_notices_an_edit_to_a_source_file_that_git_does_not_have_yet() {
    let workspace = with_python("", "import sizes\nthing('db', {'value': sizes.DB})");
    workspace.commit("First");
    workspace.write("web/sizes.py", "DB = 'small'");
    workspace.run("preview web/dev --out ../plan.json").ok();
    workspace.write("web/sizes.py", "DB = 'enormous'");
    workspace.run("deploy --plan ../plan.json --yes").exits(2);
    assert_eq!(in_the_cloud(&workspace), "");
    workspace.write("web/sizes.py", "DB = 'small'");
    workspace.run("deploy --plan ../plan.json --yes").ok();
    assert_eq!(in_the_cloud(&workspace), "db");
}

#[test]
fn a_resource_that_the_program_drops_stays_until_its_reader_has_moved_on() {
    let workspace = sandwich("dev", "web/dev");
    write_program(&workspace, &format!("thing('db')\nthing('rule')\n{SERVER}"));
    workspace.run("deploy --env dev --yes").ok();
    write_program(&workspace, "thing('db')");
    workspace.run("deploy web/dev --yes").ok().says("app/dns-dev");
    // An old engine cannot make one delete without the other.
    let left = if workspace.engine_is_before(277) {
        "db record rule server subnet"
    } else {
        "db record server subnet"
    };
    assert_eq!(in_the_cloud(&workspace), left);

    workspace.stack("dns-dev", "{}");
    workspace.run("deploy --env dev --changed --yes").ok();
    assert_eq!(in_the_cloud(&workspace), "db subnet");
}

#[test]
fn a_reference_that_is_not_listed_is_an_error_whose_line_mends_it() {
    let workspace = sandwich("dev", "web/dev");
    workspace.edit("microstack.yaml", "'*': [app/network]", "");
    workspace.run("deploy web/dev --yes").exits(1).says("`app/network-dev`").says("\"dev\": [app/network]");
    workspace.edit("microstack.yaml", "reads: {", "reads: { \"dev\": [app/network]");
    workspace.run("deploy web/dev --yes").ok();
}

#[test]
fn each_environment_has_its_own_backend_and_variables() {
    let workspace = with_python("", "pulumi.export('account', os.environ['ACCOUNT'])");
    std::fs::create_dir(workspace.tmp().join("prod-state")).unwrap();
    workspace.edit("microstack.yaml", "dev: {}", "dev: { env: { ACCOUNT: one } }");
    workspace.edit(
        "microstack.yaml",
        "true }",
        "true, backend: 'file://../prod-state', env: { ACCOUNT: two } }",
    );
    workspace.stack(
        "dns-dev",
        "reads: { web/main: { foreign: true } }\nexports: { account: '${stack:web/main.account}' }",
    );
    workspace.run("deploy --all --yes").ok();
    assert!(workspace.tmp().join("prod-state/.pulumi/stacks/web/main.json").exists());
    assert!(!workspace.state_file("web/main").exists());
    let account = |stack: &str| workspace.run(&format!("output {stack} account")).ok().stdout;
    assert_eq!([account("web/dev"), account("dns-dev")], ["one\n", "two\n"]);
    workspace.run("destroy web/main --yes").exits(2).says("app/dns-dev");
}

#[test]
fn a_refresh_of_its_reader_does_not_release_what_a_foreign_stack_exports_by_name() {
    let program = "if env == 'db-dev': pulumi.export('name', thing('db', {'name': 'first-database'}).name)\n\
                   else: thing('api', {'value': read('web/db-dev', 'name')})";
    let workspace = with_python("db", program);
    workspace.remove("web/Pulumi.dev.yaml");
    for stack in ["db-dev", "api-dev"] {
        workspace.write(&format!("web/Pulumi.{stack}.yaml"), "");
    }
    workspace.run("deploy --env dev --yes").ok();
    workspace.edit("web/__main__.py", "first-database", "second-database");
    workspace.run("deploy db-dev --yes").ok();
    workspace.run("refresh api-dev --yes").ok();
    workspace.run("deploy db-dev --yes").ok();
    assert_eq!(in_the_cloud(&workspace), "api db db");
    workspace.run("deploy --env dev --changed --yes").ok();
    assert_eq!(in_the_cloud(&workspace), "api db");
}
