use providers::aws::iam;
use serde_json::json;

use super::*;
use crate::testing::refused;

const QUEUE: &str = "arn:aws:sqs:us-east-1:123456789012:jobs";

fn queue() -> Result<QueueRef> {
    QueueRef::existing("https://sqs.us-east-1.amazonaws.com/123456789012/jobs", QUEUE)
}

#[test]
fn a_role_from_elsewhere_gets_policies_whose_names_no_other_stack_would_take() {
    let program = dev().render(|stack| {
        let known = Role::existing(stack, "ci", "arn:aws:iam::123456789012:role/teams/shop/deployer")?;
        queue()?.grant_send(stack, &known);
        let own = stack.add("own", iam::Role::new().assume_role_policy("{}"));
        let own = Role::existing(stack, "mine", own.arn())?;
        BucketRef::existing("arn:aws:s3:::reports")?.grant_read(stack, &own);
        Ok(())
    });
    let program = program.unwrap();
    let [sends, reads] = of_type(&program, "RolePolicy")[..] else { panic!() };
    let send = inputs(&program, sends);
    assert_eq!((&send["role"], &send["namePrefix"]), (&json!("deployer"), &json!("queue.send-")));
    assert_eq!(send.get("name"), None);
    assert_eq!(document(&program, sends, "policy")["Statement"][0]["Resource"], QUEUE);
    assert_eq!(document(&program, reads, "policy")["Statement"][1]["Resource"], "arn:aws:s3:::reports/*");
    assert_eq!(of_type(&program, "Role"), ["own"]);
}

#[test]
fn an_arn_of_another_kind_or_with_a_wildcard_is_refused() {
    for arn in ["reports", "arn:aws:s3:::*", "arn:aws:s3:::", QUEUE] {
        refused(dev().render(|_| BucketRef::existing(arn).map(drop)), "not the ARN of one such resource");
    }
    let user = "arn:aws:iam::123456789012:user/ada";
    refused(dev().render(|stack| Role::existing(stack, "ada", user).map(drop)), "not the ARN");
}

#[test]
fn what_a_handle_was_not_given_is_done_without_or_asked_for() {
    let program =
        dev().render(|stack| Schedule::new("rate(1 day)", &queue()?).create(stack, "nightly").map(drop));
    let program = program.unwrap();
    assert_eq!(inputs(&program, "nightly-timer")["target"].get("deadLetterConfig"), None);
    assert_eq!(
        document(&program, "nightly-sender-send", "policy")["Statement"][0]["Resource"],
        json!([QUEUE])
    );

    let alarm =
        |queue: QueueRef| dev().render(|stack| DeadLetterAlarm::new(&queue).create(stack, "alarm").map(drop));
    refused(alarm(queue().unwrap()), "needs `dead_letter_name`");
    let program = alarm(queue().unwrap().with_dead_letters(&queue().unwrap())).unwrap();
    assert_eq!(inputs(&program, "alarm-dead-letters")["dimensions"]["QueueName"], "jobs");

    let public = dev().render(|stack| {
        let network = NetworkRef::existing("vpc-1", "10.0.0.0/16", ["subnet-1", "subnet-2"]);
        Postgres::new(&network).create(stack, "db")?;
        let api = FargateService::new(&network, &stack.read("repository")?, "v1");
        api.public(certificate("us-east-1")).create(stack, "api").map(drop)
    });
    refused(public, "needs `public_subnet_ids`");
}
