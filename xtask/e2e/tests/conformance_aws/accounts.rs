//! Resources in one account, and their users in another. moto puts an assumed role's calls in that role's account.

use components::aws::{
    Account, Bucket, BucketRef, Certificate, DatabaseRef, FledgedRepository, Function, FunctionRef, Network,
    Postgres, Record, RepositoryRef, Role, Zone, ZoneRef,
};
use microstack_e2e::Workspace;
use microstack_e2e::servers::Moto;
use serde_json::json;
use utils::testing::TestStack;
use utils::{Result, Stack};

const PIN: &str = "aws:allowedAccountIds";
const SHARED: &str = "222222222222";
const ROLE: &str = "arn:aws:iam::222222222222:role/deployer";

fn owner(stack: &mut Stack) -> Result<()> {
    let guest = Account::new(Moto::ACCOUNT)?;
    let zone = Zone::new("example.com").create(stack, "zone")?;
    let images = FledgedRepository::new().pushed_to_by(&guest).create(stack, "images")?;
    let files = Bucket::new().read_by(&guest).written_by(&guest).create(stack, "files")?;
    let function = Function::from_image(&images, "v1").invoked_by(&guest).create(stack, "job")?;
    let network = Network::new("10.0.0.0/16".parse()?).create(stack, "net")?;
    let db = Postgres::new(&network).password_read_by(&guest).create(stack, "db")?;
    stack.export(zone.reference());
    stack.export(images.reference());
    stack.export(files.reference());
    stack.export(function.reference());
    stack.export(db.reference());
    Ok(())
}

fn user(stack: &mut Stack) -> Result<()> {
    Account::assume(stack, ROLE)?;
    let zone: ZoneRef = stack.read_stack("base-dev")?;
    Record::new(&zone, "www.example.com", "A", ["192.0.2.1"]).create(stack, "www")?;
    Certificate::new(&zone, "www.example.com").create(stack, "tls")?;
    let role = Role::for_tasks(stack, "code")?;
    stack.read_stack::<RepositoryRef>("base-dev")?.grant_pull(stack, &role);
    stack.read_stack::<BucketRef>("base-dev")?.grant_read(stack, &role);
    stack.read_stack::<FunctionRef>("base-dev")?.grant_invoke(stack, &role);
    stack.read_stack::<DatabaseRef>("base-dev")?.grant_read_password(stack, &role);
    Ok(())
}

#[test]
fn an_owner_lets_another_account_in_and_that_account_writes_in_its_zone() {
    let moto = Moto::start();
    let workspace = Workspace::aws(&moto);
    let pinned = |id: &str, account: &str| {
        TestStack::new(id).config("aws:region", Moto::REGION).config(PIN, json!([account]))
    };
    let base = pinned("app/base-dev", SHARED).render(owner).unwrap();
    let api = pinned("app/api-dev", Moto::ACCOUNT).config_of("app/base-dev", PIN, json!([SHARED]));
    workspace.stack("base-dev", &serde_json::to_string(&base).unwrap());
    workspace.stack("api-dev", &serde_json::to_string(&api.render(user).unwrap()).unwrap());
    let config = json!({ PIN: [SHARED], "aws:assumeRoles": [{ "roleArn": ROLE }] });
    workspace.write(
        "projects/app/config.yaml",
        &json!({ "stacks": { "base-dev": { "config": config } } }).to_string(),
    );

    workspace.run("deploy --all --yes").ok();
    let preview = workspace.run("preview --all --json").ok();
    assert_eq!([preview.steps("base-dev"), preview.steps("api-dev")], ["", ""]);
    assert!(workspace.run("output base-dev arn").ok().stdout.contains(SHARED));
    // These calls are the user's account's: it has the role, and not the repository.
    assert!(moto.query("iam", "Action=ListRolePolicies&RoleName=code").contains(">repository.pull-"));
    assert_eq!(
        moto.call("ecr", "AmazonEC2ContainerRegistry_V20150921.DescribeRepositories", &json!({}))["repositories"],
        json!([])
    );
}
