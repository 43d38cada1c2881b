use std::time::Duration;

use utils::Problems;

use super::*;

/// The messages, each of which must point at this file and give a next step.
fn faults<T>(setting: TestStack, describe: impl FnOnce(&mut Stack) -> Result<T>) -> String {
    let problems = setting.render(|stack| describe(stack).map(drop)).err().map(|error| Problems::of(&error));
    let messages = problems.into_iter().flatten().map(|problem| {
        assert!(
            problem.hint.is_some() && problem.location.as_ref().unwrap().starts_with(file!()),
            "{problem}"
        );
        problem.message
    });
    messages.collect::<Vec<_>>().join("\n")
}

/// An empty `expected` means that nothing is wrong.
#[track_caller]
fn assert_fault(found: &str, expected: &str) {
    assert!(
        found.contains(expected) && found.is_empty() == expected.is_empty(),
        "{found:?}, not {expected:?}"
    );
}

#[test]
fn names_that_aws_would_refuse() {
    for (name, expected) in [
        ("My_project.v2-api-prod_west", ""),
        (&"a".repeat(32), ""),
        (&"a".repeat(33), "has 33 characters, and at most 32 fit"),
        ("1st-api", "must start with a letter"),
        ("café", "may have only letters"),
        ("my_-api", "two in a row"),
        ("internal-api", "which AWS reserves"),
        ("SG_api", "which AWS reserves"),
    ] {
        assert_fault(&faults(dev(), |stack| service(stack)?.create(stack, name)), expected);
    }
}

#[test]
fn a_prefix_is_refused_only_where_aws_reserves_it() {
    for (name, expected) in [("internal-tools", ""), ("sg-tools", "which AWS reserves")] {
        assert_fault(&faults(dev(), |stack| Queue::new().create(stack, name)), "");
        let database = |stack: &mut Stack| Postgres::new(&stack.read("network")?).create(stack, name);
        assert_fault(&faults(dev(), database), expected);
        let cluster =
            |stack: &mut Stack| EksCluster::new(&stack.read("network")?, "1.35", ADMIN).create(stack, name);
        assert_fault(&faults(dev(), cluster), expected);
    }
}

#[test]
fn the_longest_accepted_names_leave_room_for_every_suffix() {
    type Create = fn(&mut Stack, &str) -> Result<()>;
    let components: [Create; 6] = [
        |stack, name| Network::new("10.0.0.0/16".parse()?).size(Size::Large).create(stack, name).map(drop),
        |stack, name| Postgres::new(&stack.read("network")?).size(Size::Large).create(stack, name).map(drop),
        |stack, name| Queue::new().create(stack, name).map(drop),
        |stack, name| Schedule::new("rate(1 day)", &stack.read("queue")?).create(stack, name).map(drop),
        |stack, name| service(stack)?.create(stack, name).map(drop),
        |stack, name| EksCluster::new(&stack.read("network")?, "1.35", ADMIN).create(stack, name).map(drop),
    ];
    let limits = [("Role", "name", 64), ("Queue", "name", 80), ("Instance", "identifier", 63)];
    for create in components {
        let render = |length| dev().render(|stack| create(stack, &"a".repeat(length))).ok();
        let program = (1..=100).rev().find_map(render).unwrap();
        for (kind, input, limit) in limits {
            for name in of_type(&program, kind) {
                assert!(inputs(&program, name)[input].as_str().unwrap().len() <= limit, "{name}");
            }
        }
    }
}

#[test]
fn ranges_zones_and_regions() {
    for (region, range, zones, expected) in [
        ("us-east-1", "10.0.0.0/8", "", "not between a /16 and a /19"),
        ("us-east-1", "10.0.0.0/20", "", "not between a /16 and a /19"),
        ("us-east-1", "169.254.0.0/16", "", "which AWS refuses"),
        ("us-east-1", "172.17.64.0/18", "", "which Docker"),
        ("us-east-1", "10.0.0.0/16", "a", "at least two zones"),
        ("us-east-1", "10.0.0.0/16", "a b a", "listed twice"),
        ("us-east-1", "10.0.0.0/16", "us-east-1a us-east-1b", "not a zone's letter"),
        ("us-west-1", "10.0.0.0/16", "", "differ between accounts"),
        ("us-west-1", "10.0.0.0/16", "b c", ""),
        ("us-east-1a", "10.0.0.0/16", "", "not an AWS region"),
        ("westeurope", "10.0.0.0/16", "", "not an AWS region"),
    ] {
        let zones = zones.split_whitespace().map(str::to_owned).collect();
        let network = Network::new(range.parse().unwrap()).zones(zones);
        assert_fault(&faults(in_region(region), |stack| network.create(stack, "net")), expected);
    }
    let nowhere = TestStack::new("shop/app-dev");
    assert_fault(&faults(nowhere, |stack| service(stack)?.create(stack, "api")), "`aws:region` is not set");
}

#[test]
fn schedules() {
    for (expression, expected) in [
        ("cron(0 3 * * ? *)", ""),
        ("cron(0/15 8-17 ? jan,JUL MON-FRI 2030-2040)", ""),
        ("cron(*/5 20-2 1,15 * ? *)", ""),
        ("cron(0 0 L * ? *)", ""),
        ("cron(0 0 15W * ? *)", ""),
        ("cron(0 0 ? * 6L *)", ""),
        ("cron(0 0 ? * TUE#2 *)", ""),
        ("rate(1 minute)", ""),
        ("rate(12 hours)", ""),
        ("0 3 * * *", "is neither"),
        ("cron(nonsense)", "has 1 fields"),
        ("cron(0 3 * * *)", "has 5 fields"),
        ("cron(0 3 * * * *)", "`?` in exactly one"),
        ("cron(0 3 ? * ? *)", "`?` in exactly one"),
        ("cron(60 3 * * ? *)", "`60` for minutes"),
        ("cron(*/0 3 * * ? *)", "for minutes"),
        ("cron(0 24 * * ? *)", "for hours"),
        ("cron(0 1, * * ? *)", "for hours"),
        ("cron(0 3 0 * ? *)", "for day-of-month"),
        ("cron(0 3 * MON ? *)", "for month"),
        ("cron(0 3 ? * 0 *)", "for day-of-week"),
        ("cron(0 3 ? * 2#6 *)", "for day-of-week"),
        ("cron(0 3 * * ? 30)", "for year"),
        ("rate(0 days)", "positive whole number"),
        ("rate(30 seconds)", "positive whole number"),
    ] {
        let found =
            faults(dev(), |stack| Schedule::new(expression, &stack.read("queue")?).create(stack, "job"));
        assert_fault(&found, expected);
    }
}

#[test]
fn fargate_sizes() {
    let offered = [(256, 2048), (512, 3072), (4096, 30720), (8192, 20480), (16384, 122880)];
    for (cpu, memory) in offered.into_iter().chain([(256, 9999), (256, 1536), (300, 1024), (8192, 17408)]) {
        let found = faults(dev(), |stack| service(stack)?.cpu_and_memory(cpu, memory).create(stack, "api"));
        assert_fault(&found, if offered.contains(&(cpu, memory)) { "" } else { "Fargate has no task" });
    }
}

#[test]
fn a_services_mistakes_are_reported_together() {
    let found = faults(in_region("us-west-2"), |stack| {
        let api = service(stack)?.port(80).health_path("health").env("TOKEN", stack.secret("token"));
        api.public(certificate("us-east-1")).create(stack, "api")
    });
    for expected in ["port 80", "health check's path", "secret `TOKEN`", "certificate is in `us-east-1`"] {
        assert_fault(&found, expected);
    }
    assert_fault(&faults(dev(), |stack| service(stack)?.public(ADMIN).create(stack, "api")), "not the ARN");
}

#[test]
fn cluster_versions_admins_and_ranges() {
    let session = "arn:aws:sts::123456789012:assumed-role/admin/me";
    for (version, admin, range, expected) in [
        ("1.35", ADMIN, "203.0.113.7/32", ""),
        ("9.99", ADMIN, "203.0.113.7/32", "not a version of EKS"),
        ("1.35.2", ADMIN, "203.0.113.7/32", "not a version of EKS"),
        ("1.35", session, "203.0.113.7/32", "not the ARN of an IAM role"),
        ("1.35", ADMIN, "0.0.0.0/0", "to the world"),
        ("1.35", ADMIN, "10.1.0.0/16", "not a public range"),
    ] {
        let found = faults(dev(), |stack| {
            let cluster = EksCluster::new(&stack.read("network")?, version, admin);
            cluster.allow_from(vec![range.parse()?]).create(stack, "k8s")
        });
        assert_fault(&found, expected);
    }
}

#[test]
fn a_timeout_past_the_limit_and_a_wildcard_user() {
    let slow = Queue::new().visibility_timeout(Duration::from_secs(12 * 3600 + 1));
    assert_fault(&faults(dev(), |stack| slow.create(stack, "jobs")), "visibility timeout of 43201");
    let found = faults(dev(), |stack| {
        let role = Role::for_tasks(stack, "code")?;
        stack.read::<DatabaseRef>("db")?.grant_connect(stack, &role, "*");
        Ok(())
    });
    assert_fault(&found, "not a database user's name");
}
