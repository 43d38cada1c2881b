use serde_json::json;

use super::*;

fn statements(program: &Program, name: &str, input: &str) -> Vec<Value> {
    document(program, name, input)["Statement"].as_array().unwrap().clone()
}

#[test]
fn no_role_has_a_wildcard_that_it_could_do_without() {
    let program = system(dev(), Size::Large);
    let policies = of_type(&program, "RolePolicy");
    assert!(policies.len() >= 7);
    for statement in policies.iter().flat_map(|name| statements(&program, name, "policy")) {
        assert!(!statement["Action"].to_string().contains('*'), "{statement}");
        let only_logs_in = statement["Action"] == json!(["ecr:GetAuthorizationToken"]);
        assert_eq!(statement["Resource"] == "*", only_logs_in, "{statement}");
    }
}

#[test]
fn services_are_trusted_only_for_this_account_where_they_can_say_so() {
    let program = system(dev(), Size::Large);
    let unconditional = of_type(&program, "Role").into_iter().filter(|role| {
        let trust = &statements(&program, role, "assumeRolePolicy")[0];
        trust["Condition"]["StringEquals"]["aws:SourceAccount"] != "${call:getCallerIdentity.accountId}"
    });
    assert_eq!(unconditional.collect::<Vec<_>>(), ["k8s-control-role", "k8s-node-role"]);
    let scheduler = &statements(&program, "nightly-sender-role", "assumeRolePolicy")[0];
    assert_eq!(scheduler["Condition"]["StringEquals"]["aws:SourceArn"], "${nightly-group.arn}");
}

#[test]
fn whatever_uses_a_role_waits_for_its_policies() {
    let program = system(dev(), Size::Large);
    for (user, policy) in [
        ("api-service", "code-queue.send@jobs-main.arn"),
        ("api-service", "api-execution-repository.pull@images-images.arn"),
        ("nightly-timer", "nightly-sender-send"),
        ("net-flow-log", "net-flow-writer-write-logs"),
        ("db-instance", "db-monitor-metrics"),
        ("k8s-cluster", "k8s-control-cluster"),
        ("k8s-nodes", "k8s-node-network"),
    ] {
        assert!(waits_for(&program, user, policy), "{user} {policy}");
    }
}

#[test]
fn reading_the_password_comes_with_its_key_for_that_secret_alone() {
    let program = system(dev(), Size::Small);
    let [read, decrypt] =
        &statements(&program, "code-database.password@db-instance.masterUserSecrets[0].secretArn", "policy")
            [..]
    else {
        panic!()
    };
    assert_eq!(read["Resource"], "${db-instance.masterUserSecrets[0].secretArn}");
    assert_eq!(decrypt["Resource"], inputs(&program, "db-instance")["masterUserSecretKmsKeyId"]);
    assert_eq!(decrypt["Condition"]["StringEquals"]["kms:EncryptionContext:SecretARN"], read["Resource"]);
}

#[test]
fn the_alarms_key_admits_cloudwatch_and_stays_manageable() {
    let program = system(dev(), Size::Small);
    let [owner, alarms] = &statements(&program, "alarm-key", "policy")[..] else { panic!() };
    assert_eq!(owner["Principal"]["AWS"], "arn:aws:iam::${call:getCallerIdentity.accountId}:root");
    assert_eq!(alarms["Principal"]["Service"], "cloudwatch.amazonaws.com");
    assert_eq!(alarms["Action"], json!(["kms:Decrypt", "kms:GenerateDataKey*"]));
    assert_eq!(inputs(&program, "alarm-topic")["kmsMasterKeyId"], "${alarm-key.arn}");
}

#[test]
fn grants_on_different_targets_get_different_names() {
    let describe = |stack: &mut Stack| {
        let role = Role::for_pods(stack, "worker")?;
        for queue in ["jobs-dev", "jobs-prod", "billing/jobs-dev"] {
            stack.read_stack::<QueueRef>(queue)?.grant_consume(stack, &role);
        }
        Queue::new().create(stack, &stack.id())?.grant_consume(stack, &role);
        stack.read::<DatabaseRef>("db")?.grant_connect(stack, &role, "reports");
        stack.read::<RepositoryRef>("repository")?.grant_push(stack, &role);
        role.allow(stack, "read-files", &["s3:GetObject"], "arn:aws:s3:::files/*");
        stack.read::<ClusterRef>("eks")?.assign_role(stack, &role, "batch", "worker");
        Ok(())
    };
    let program = dev().render(describe).unwrap();
    assert_eq!(
        of_type(&program, "RolePolicy"),
        [
            "worker-queue.consume@stack:jobs.arn",
            "worker-queue.consume@stack:shop/jobs-prod.arn",
            "worker-queue.consume@stack:billing/jobs-dev.arn",
            "worker-queue.consume@main.arn",
            "worker-database.connect-reports@stack:db.userArnPrefix",
            "worker-repository.push@stack:repository.arn",
            "worker-read-files",
        ]
    );
    let connect =
        &statements(&program, "worker-database.connect-reports@stack:db.userArnPrefix", "policy")[0];
    assert_eq!(connect["Resource"], "${stack:shop/db-dev.userArnPrefix}/reports");
    let trust = &statements(&program, "worker-role", "assumeRolePolicy")[0];
    assert_eq!(trust["Action"], json!(["sts:AssumeRole", "sts:TagSession"]));
    assert_eq!(inputs(&program, "pods-batch.worker@stack:eks.name")["roleArn"], "${worker-role.arn}");
}

#[test]
fn only_the_default_security_group_is_sent_an_empty_list() {
    let program = system(dev(), Size::Large);
    let is_empty = |value: &utils::program::Expr| *value == utils::json!([]);
    // The container's list of added capabilities is inside a document.
    let emptied = names_where(&program, |it| it.inputs.values().flat_map(|input| input.walk()).any(is_empty));
    assert_eq!(emptied, ["net-default-group", "api-definition"]);
}
