use providers::aws::Provider;
use serde_json::json;
use utils::Options;

use super::*;
use crate::testing::refused;

const DEV: &str = "111111111111";
const SHARED: &str = "222222222222";
const WRITER: &str = "arn:aws:iam::222222222222:role/writer";
const PIN: &str = "aws:allowedAccountIds";

/// A stack of one account, which can read `base-shared` of another.
fn pinned() -> TestStack {
    dev().config(PIN, json!([DEV])).config_of("shop/base-shared", PIN, json!([SHARED]))
}

fn shared<T: utils::Exports>(stack: &Stack) -> Result<T> {
    stack.read_stack("base-shared")
}

/// Everything that writes into a zone.
fn writers(stack: &mut Stack, zone: &ZoneRef) -> Result<()> {
    Record::new(zone, "www.example.com", "A", ["192.0.2.1"]).create(stack, "www")?;
    Zone::new("dev.example.com").delegated_from(zone).create(stack, "dev")?;
    service(stack)?.domain(zone, "api.example.com").create(stack, "api").map(drop)
}

#[test]
fn records_in_another_accounts_zone_go_through_a_provider_for_it_and_nothing_else_does() {
    let program = pinned().config("aws:profile", "dev").render(|stack| {
        Account::assume(stack, WRITER)?;
        writers(stack, &shared(stack)?)
    });
    let program = program.unwrap();
    let elsewhere = names_where(&program, |it| it.provider.as_deref() == Some("account-222222222222"));
    assert_eq!(elsewhere, ["www", "dev-delegation", "api-tls-proof-api.example.com", "api-record"]);
    assert_eq!(of_type(&program, "Record"), elsewhere);
    let provider = inputs(&program, "account-222222222222");
    assert_eq!(provider["allowedAccountIds"], json!([SHARED]));
    assert_eq!(
        (&provider["assumeRoles"], &provider["profile"]),
        (&json!([{ "roleArn": WRITER }]), &json!("dev"))
    );
}

#[test]
fn with_no_such_provider_it_is_refused_once_with_the_line_to_add() {
    let fix = "Account::assume(stack, \"arn:aws:iam::222222222222:role/NAME\")";
    let api =
        |stack: &mut Stack| service(stack)?.domain(&shared(stack)?, "a.example.com").create(stack, "api");
    refused(pinned().render(|stack| api(stack).map(drop)), fix);
    let record = |stack: &mut Stack| {
        let zone = Account::new(SHARED)?.owns(stack, ZoneRef::existing("Z1", "example.com"));
        Record::new(&zone, "example.com", "A", ["192.0.2.1"]).create(stack, "r").map(drop)
    };
    refused(pinned().render(record), "the zone is in the account 222222222222");
    let grant = |stack: &mut Stack| {
        Role::existing(stack, "theirs", WRITER)?.allow(stack, "list", &["s3:ListAllMyBuckets"], "*");
        Ok(())
    };
    refused(pinned().render(grant), "the role is in the account 222222222222");
}

#[test]
fn one_account_or_an_unknown_one_changes_nothing() {
    let describe = |stack: &mut Stack| {
        let role = Role::for_tasks(stack, "code")?;
        shared::<QueueRef>(stack)?.grant_send(stack, &role);
        writers(stack, &shared(stack)?)
    };
    let unpinned = dev().render(describe).unwrap();
    for (ours, theirs) in
        [(json!([DEV]), json!([DEV])), (json!([DEV, SHARED]), json!([SHARED])), (json!([DEV]), json!([]))]
    {
        let setting = dev().config(PIN, ours).config_of("shop/base-shared", PIN, theirs);
        assert_eq!(setting.render(describe).unwrap(), unpinned);
    }
}

#[test]
fn a_provider_of_your_own_for_the_account_is_kept_or_found() {
    let program = pinned().render(|stack| {
        let zone = shared(stack)?;
        stack.add("a", Provider::new().profile("shared").allowed_account_ids([SHARED]));
        let given = stack.add("b", Provider::new().profile("shared").allowed_account_ids([SHARED]));
        let record = |host| Record::new(&zone, host, "A", ["192.0.2.1"]);
        record("a.example.com").options(Options::new().provider(&given)).create(stack, "given")?;
        record("b.example.com").create(stack, "found").map(drop)
    });
    let program = program.unwrap();
    assert_eq!(
        ["given", "found"].map(|name| program.resources[name].provider.as_deref()),
        [Some("b"), Some("a")]
    );
}

/// Each component that can let another account in.
fn owner(stack: &mut Stack) -> Result<()> {
    let guest = Account::of_environment(stack, "dev")?;
    let repository = FledgedRepository::new().pushed_to_by(&guest).create(stack, "images")?;
    stack.output("imagesArn", &repository.arn);
    let queue = Queue::new().sent_to_by(&guest).consumed_by(&guest).create(stack, "jobs")?;
    stack.export(queue.reference());
    let bucket = Bucket::new().read_by(&guest).written_by(&guest).create(stack, "files")?;
    stack.export(bucket.reference());
    let function = Function::from_image(&repository, "v1").invoked_by(&guest).create(stack, "worker")?;
    stack.export(function.reference());
    let db = Postgres::new(&stack.read("network")?).password_read_by(&guest).create(stack, "db")?;
    stack.export(db.reference());
    Ok(())
}

fn owners_program() -> Program {
    let setting =
        TestStack::new("shop/base-shared").config("aws:region", "us-east-1").config(PIN, json!([SHARED]));
    setting.config_of("shop/base-dev", PIN, json!([DEV])).render(owner).unwrap()
}

#[test]
fn every_grant_across_accounts_needs_exactly_what_its_owner_promises() {
    let reader = pinned().render(|stack| {
        let role = Role::for_tasks(stack, "code")?;
        let images_arn = shared::<utils::Outputs>(stack)?.get::<String>("imagesArn");
        let (queue, images): (QueueRef, _) = (shared(stack)?, RepositoryRef::existing("url", images_arn)?);
        Schedule::new("rate(1 day)", &queue).create(stack, "nightly")?;
        Function::from_image(&images, "v1").triggered_by(&queue).create(stack, "worker")?;
        images.grant_push(stack, &role);
        shared::<BucketRef>(stack)?.grant_read(stack, &role);
        shared::<BucketRef>(stack)?.grant_write(stack, &role);
        shared::<FunctionRef>(stack)?.grant_invoke(stack, &role);
        shared::<DatabaseRef>(stack)?.grant_read_password(stack, &role);
        Ok(())
    });
    let (reader, owner) = (reader.unwrap(), owners_program());
    let needed: Vec<_> =
        reader.reads["shop/base-shared"].exports.iter().filter(|it| it.ends_with(DEV)).collect();
    assert_eq!(needed, Vec::from_iter(owner.exports.keys().filter(|it| it.ends_with(DEV))));
    assert_eq!(needed.len(), 8);
}

#[test]
fn an_owner_lets_the_account_in_on_the_resource_and_on_its_key() {
    let program = owners_program();
    let root = json!({ "AWS": ["arn:aws:iam::111111111111:root"] });
    let allowed = |name: &str| {
        let statements = document(&program, name, "policy")["Statement"].as_array().unwrap().clone();
        statements.into_iter().filter(|it| it["Principal"] == root).collect::<Vec<_>>()
    };
    let names =
        ["images-access", "jobs-main-policy", "jobs-dead-policy", "files-policy", "db-password-access"];
    assert_eq!(names.map(|name| allowed(name).len()), [2, 2, 1, 2, 1]);
    assert_eq!(
        document(&program, "images-access", "policy")["Statement"][2]["Condition"]["ArnLike"]["aws:SourceArn"],
        json!([
            "arn:aws:lambda:us-east-1:${call:getCallerIdentity.accountId}:function:*",
            "arn:aws:lambda:us-east-1:111111111111:function:*"
        ])
    );
    assert_eq!(inputs(&program, "worker-invoked-by-111111111111")["principal"], root["AWS"][0]);
    assert_eq!(document(&program, "db-key-access", "policy")["Statement"][0]["Action"], "kms:*");
    let [decrypt] = &allowed("db-key-access")[..] else { panic!() };
    assert_eq!(decrypt["Action"], "kms:Decrypt");
    assert_eq!(
        decrypt["Condition"]["StringEquals"]["kms:EncryptionContext:SecretARN"],
        inputs(&program, "db-password-access")["secretArn"]
    );
}

#[test]
fn a_grant_on_what_no_stack_exports_is_refused_until_its_owner_is_said_to_allow_it() {
    let existing = |is_shared: bool| {
        pinned().render(|stack| {
            let role = Role::for_tasks(stack, "code")?;
            let mut queue = QueueRef::existing("url", format!("arn:aws:sqs:us-east-1:{SHARED}:jobs"))?;
            if is_shared {
                queue = Account::new(SHARED)?.has_shared(stack, queue);
            }
            queue.grant_send(stack, &role);
            Ok(())
        })
    };
    refused(existing(false), "allow that account sqs:SendMessage in the queue's own policy");
    existing(true).unwrap();

    let in_one_stack = |queue: Queue| {
        pinned().render(|stack| {
            let theirs = stack.add("theirs", Provider::new().profile("shared").allowed_account_ids([SHARED]));
            let queue = queue.options(Options::new().provider(&theirs)).create(stack, "jobs")?;
            let role = Role::for_tasks(stack, "code")?;
            queue.grant_consume(stack, &role);
            Ok(())
        })
    };
    let guest = Account::new(DEV).unwrap();
    refused(in_one_stack(Queue::new().sent_to_by(&guest)), ".consumed_by(&Account::new(\"111111111111\")?)");
    in_one_stack(Queue::new().consumed_by(&guest)).unwrap();
}

#[test]
fn what_cannot_cross_accounts_is_refused() {
    let alarm = |stack: &mut Stack| DeadLetterAlarm::new(&shared(stack)?).create(stack, "alarm").map(drop);
    refused(pinned().render(alarm), "would never see its metrics");
    let connect = |stack: &mut Stack| {
        let role = Role::for_tasks(stack, "code")?;
        shared::<DatabaseRef>(stack)?.grant_connect(stack, &role, "app");
        Ok(())
    };
    refused(pinned().render(connect), "RDS takes no token");
    let pods = |stack: &mut Stack| {
        Account::assume(stack, WRITER)?;
        let role = Role::for_pods(stack, "code")?;
        shared::<ClusterRef>(stack)?.assign_role(stack, &role, "batch", "worker");
        Ok(())
    };
    refused(pinned().render(pods), "only a role of the cluster's");
}

#[test]
fn an_account_that_is_malformed_or_not_pinned_is_refused() {
    refused(dev().render(|_| Account::new("*").map(drop)), "not the id of an AWS account");
    let user = "arn:aws:iam::222222222222:user/me";
    refused(dev().render(|stack| Account::assume(stack, user).map(drop)), "not the ARN of a role");
    refused(dev().render(|stack| Account::of_environment(stack, "prod").map(drop)), "--env prod");
}
