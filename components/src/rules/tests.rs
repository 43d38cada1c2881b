use utils::program::Expr;
use utils::testing::TestStack;
use utils::{Options, Package, Problems, Result, Rule, Stack, Untyped, json};

use super::*;

const INGRESS: &str = "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule";
const GROUP: &str = "aws:ec2/securityGroup:SecurityGroup";
const OLD_RULE: &str = "aws:ec2/securityGroupRule:SecurityGroupRule";
const RDS: &str = "aws:rds/instance:Instance";
const AZURE_RULE: &str = "azure-native:network:SecurityRule";
const MYSQL: &str = "azure-native:dbformysql:Server";

fn untyped(token: &str, inputs: &Expr) -> Untyped {
    let package = Package::new(if token.starts_with("azure") { "azure-native" } else { "aws" }, "1.0.0");
    let Expr::Map(inputs) = inputs else { panic!("inputs are a map") };
    inputs.iter().fold(Untyped::new(package, token), |resource, (key, value)| resource.set(key, value))
}

fn prod(rule: Rule) -> TestStack {
    TestStack::new("shop/app-prod").protected().rules([rule])
}

fn faults(stack: TestStack, describe: impl FnOnce(&mut Stack) -> Result<()>) -> Vec<String> {
    let problems = stack.render(describe).err().map(|error| Problems::of(&error));
    problems.into_iter().flatten().map(|problem| problem.message).collect()
}

fn faults_with(stack: TestStack, token: &str, inputs: &Expr, options: Options) -> Vec<String> {
    faults(stack, |stack| {
        stack.add_with("it", untyped(token, inputs), options);
        Ok(())
    })
}

fn fires(rule: Rule, token: &str, inputs: &Expr) -> bool {
    let faults = faults_with(prod(rule), token, inputs, Options::new());
    assert!(faults.iter().all(|fault| fault.contains("(rule `")), "{faults:?}");
    !faults.is_empty()
}

#[test]
fn each_standard_rule_fires_and_can_be_waived() {
    let ssh = json!({ "ipProtocol": "tcp", "fromPort": 22, "toPort": 22, "cidrIpv4": "0.0.0.0/0" });
    let cases = [
        ("no-open-ports", "`door` opens port 22 (SSH) to the world"),
        ("no-public-databases", "`db` is a database with a public address"),
        ("protect-data", "`db` holds data in a protected environment, but lacks the option `protect`"),
        ("required-tags", "`db` has no tag `Environment` or `Project`"),
    ];
    for (waived, _) in cases {
        let found = faults(TestStack::new("shop/app-prod").protected().rules(standard()), |stack| {
            stack.component("shop:index:Legacy", "legacy", Options::new(), |stack, legacy| {
                stack.add("door", untyped(INGRESS, &ssh));
                stack.add("db", untyped(RDS, &json!({ "publiclyAccessible": true })));
                stack.waive(waived, legacy, "being retired");
            });
            Ok(())
        });
        let others = cases.iter().filter(|(rule, _)| *rule != waived);
        assert_eq!(found, others.map(|(rule, fault)| format!("{fault} (rule `{rule}`)")).collect::<Vec<_>>());
    }
}

#[test]
fn aws_ports_are_judged_by_source_protocol_and_range() {
    for (protocol, from, to, source, open) in [
        ("tcp", 5432, 5432, "0.0.0.0/0", true),
        ("TCP", 3000, 4000, "0.0.0.0/0", true),
        ("6", 22, 22, "128.0.0.0/1", true),
        ("tcp", 22, 22, "::/0", true),
        ("-1", 0, 0, "0.0.0.0/0", true),
        ("tcp", 443, 443, "0.0.0.0/0", false),
        ("tcp", 22, 22, "10.0.0.0/8", false),
        ("tcp", 22, 22, "fc00::/7", false),
        ("icmp", 0, 255, "0.0.0.0/0", false),
    ] {
        let case = format!("{protocol} {from}-{to} from {source}");
        let alone = json!({ "ipProtocol": protocol, "fromPort": from, "toPort": to, "cidrIpv4": source });
        assert_eq!(fires(NO_OPEN_PORTS, INGRESS, &alone), open, "{case}");
        let rule = |kind: &str| json!({ "type": kind, "protocol": protocol, "fromPort": from, "toPort": to, "cidrBlocks": [source] });
        assert_eq!(fires(NO_OPEN_PORTS, OLD_RULE, &rule("ingress")), open, "{case}");
        assert_eq!(fires(NO_OPEN_PORTS, GROUP, &json!({ "ingress": [rule("")] })), open, "{case}");
        assert!(!fires(NO_OPEN_PORTS, OLD_RULE, &rule("egress")), "{case}");
        assert!(!fires(NO_OPEN_PORTS, GROUP, &json!({ "egress": [rule("")] })), "{case}");
    }
}

#[test]
fn azure_ports_are_judged_by_access_direction_source_and_range() {
    for (access, direction, source, ports, open) in [
        ("Allow", "Inbound", "*", "3389", true),
        ("allow", "inbound", "internet", "20-25", true),
        ("Allow", "Inbound", "0.0.0.0/0", "*", true),
        ("Allow", "Inbound", "*", "443", false),
        ("Allow", "Inbound", "VirtualNetwork", "22", false),
        ("Allow", "Outbound", "*", "22", false),
        ("Deny", "Inbound", "*", "*", false),
    ] {
        let rule = json!({
            "access": access, "direction": direction, "protocol": "Tcp",
            "sourceAddressPrefix": source, "destinationPortRanges": ["80", ports],
        });
        assert_eq!(fires(NO_OPEN_PORTS, AZURE_RULE, &rule), open, "{rule:?}");
        let group = json!({ "securityRules": [rule] });
        assert_eq!(fires(NO_OPEN_PORTS, "azure-native:network:NetworkSecurityGroup", &group), open);
    }
}

#[test]
fn databases_are_judged_by_each_clouds_default() {
    for (token, inputs, public) in [
        (RDS, json!({}), false),
        (RDS, json!({ "publiclyAccessible": false }), false),
        (MYSQL, json!({}), true),
        (MYSQL, json!({ "network": { "publicNetworkAccess": "Enabled" } }), true),
        (MYSQL, json!({ "network": { "publicNetworkAccess": "Disabled" } }), false),
        (MYSQL, json!({ "network": { "delegatedSubnetResourceId": "/subnet" } }), false),
        ("azure-native:sql:Server", json!({}), true),
        ("azure-native:sql:Server", json!({ "publicNetworkAccess": "Disabled" }), false),
    ] {
        assert_eq!(fires(NO_PUBLIC_DATABASES, token, &inputs), public, "{token} {inputs:?}");
    }
}

#[test]
fn a_raw_override_does_not_get_past_a_rule() {
    let options = Options::new().override_input("publiclyAccessible", true);
    let inputs = json!({ "publiclyAccessible": false });
    assert_eq!(faults_with(prod(NO_PUBLIC_DATABASES), RDS, &inputs, options).len(), 1);
}

#[test]
fn data_needs_protection_only_where_it_is_kept() {
    for token in [RDS, MYSQL, "azure-native:storage:BlobContainer"] {
        let count = |stack, options| faults_with(stack, token, &json!({}), options).len();
        assert_eq!(count(prod(PROTECT_DATA), Options::new()), 1);
        assert_eq!(count(prod(PROTECT_DATA), Options::new().protect(true)), 0);
        assert_eq!(count(prod(PROTECT_DATA), Options::new().retain_on_delete(true)), 0);
        assert_eq!(count(prod(PROTECT_DATA).config("keepData", false), Options::new()), 0);
        assert_eq!(count(TestStack::new("shop/app-dev").rules([PROTECT_DATA]), Options::new()), 0);
    }
}

#[test]
fn default_tags_count_for_the_provider_that_has_them() {
    let stack = || prod(REQUIRED_TAGS).config("aws:defaultTags", json!({ "tags": { "Project": "Shop" } }));
    let tagged = json!({ "tags": { "Environment": "Production" } });
    let lacks_project = ["`it` has no tag `Project` (rule `required-tags`)"];
    assert!(faults_with(stack(), RDS, &tagged, Options::new()).is_empty());
    assert_eq!(faults_with(stack(), MYSQL, &tagged, Options::new()), lacks_project);

    let through_provider = |settings: Expr| {
        faults(stack(), |stack| {
            let provider = stack.add("west", untyped("pulumi:providers:aws", &settings));
            stack.add_with("it", untyped(RDS, &tagged), Options::new().provider(provider));
            Ok(())
        })
    };
    assert!(through_provider(json!({})).is_empty());
    assert_eq!(through_provider(json!({ "defaultTags": { "tags": { "Team": "West" } } })), lacks_project);
    assert!(through_provider(json!({ "defaultTags": { "tags": { "Project": "Shop" } } })).is_empty());
}

#[test]
fn the_required_keys_come_from_config() {
    let with = |keys: Expr| {
        faults_with(prod(REQUIRED_TAGS).config("requiredTags", keys), RDS, &json!({}), Options::new())
    };
    assert_eq!(with(json!(["Owner"])), ["`it` has no tag `Owner` (rule `required-tags`)"]);
    assert!(with(json!([])).is_empty());
    assert!(with(json!("Owner"))[0].contains("is not a list of tag keys"));
    assert!(!fires(REQUIRED_TAGS, "aws:ec2/route:Route", &json!({})), "a route takes no tags");
}

#[test]
fn a_list_is_either_set_whole_or_added_to() {
    let faults = |inline: Expr, options: Options, rule: &str, kind: &str| {
        faults(prod(NO_SHARED_LISTS), |stack| {
            let group = stack.add_with("group", untyped(GROUP, &inline), options);
            stack.add("rule", untyped(rule, &json!({ "securityGroupId": group.id(), "type": kind })));
            Ok(())
        })
    };
    let lost = [
        "`group` sets all of `ingress`, and so would delete what `rule` adds to it (rule `no-shared-lists`)",
    ];
    assert_eq!(faults(json!({ "ingress": [] }), Options::new(), INGRESS, ""), lost);
    assert_eq!(faults(json!({ "ingress": [] }), Options::new(), OLD_RULE, "ingress"), lost);
    assert_eq!(faults(json!({ "ingress": [] }), Options::new(), OLD_RULE, "egress"), [""; 0]);
    assert_eq!(faults(json!({ "egress": [] }), Options::new(), INGRESS, ""), [""; 0]);
    assert_eq!(
        faults(json!({ "ingress": [] }), Options::new().ignore_changes("ingress"), INGRESS, ""),
        [""; 0]
    );
}
