//! Plain `pulumi` in a project's folder, on an object store.

use microstack_e2e::servers::Moto;

use crate::workspace_on;

#[test]
fn plain_pulumi_works_on_the_stacks_own_backend_and_no_other() {
    let moto = Moto::start();
    let (own, other) = (moto.create_backend("state"), moto.create_backend("other"));
    let workspace = workspace_on(&own, "", moto.env());
    workspace.stack(
        "db-dev",
        "resources: { db: { type: 'test:index:Thing', inputs: { password: '${secret:app:password}' } } }",
    );
    workspace.run("init db-dev").ok();
    workspace.run("install-host").ok();
    let pulumi =
        |line: &str, input: &str| workspace.finish(workspace.plain_pulumi("projects/app", line), input);

    pulumi(&format!("login {own}"), "").ok();
    pulumi("config set --secret password --stack=db-dev", "set by pulumi").ok();
    pulumi("preview --stack=db-dev", "").ok().says("test:index:Thing");
    pulumi("up --diff --yes --skip-preview --stack=db-dev", "").ok().never_says("set by pulumi");
    assert_eq!(workspace.run("deploy db-dev --yes --json").ok().statuses(), "db-dev unchanged");

    pulumi(&format!("login {other}"), "").ok();
    pulumi("stack init db-dev", "").ok();
    pulumi("up --yes --skip-preview --stack=db-dev", "").fails().says("the stack lives on s3://state");
    assert_eq!(workspace.simulated().resources().unwrap().len(), 1);

    // Our own commands ignore the login.
    assert_eq!(workspace.run("status --json").ok().statuses(), "db-dev current");
}
