use serde_json::json;

use super::*;
use crate::Cidr;

fn network(setting: TestStack, range: &str, zones: &[&str], size: Size) -> Program {
    let zones = zones.iter().map(|zone| (*zone).to_owned()).collect();
    setting
        .render(|stack| Network::new(range.parse()?).zones(zones).size(size).create(stack, "net").map(drop))
        .unwrap()
}

fn range_of(program: &Program, subnet: &str) -> Cidr {
    inputs(program, subnet)["cidrBlock"].as_str().unwrap().parse().unwrap()
}

/// Where a subnet's default route leads.
fn way_out(program: &Program, subnet: &str) -> Option<Value> {
    let table = inputs(program, &format!("{subnet}-association"))["routeTableId"].clone();
    let mut routes = of_type(program, "Route").into_iter().map(|route| inputs(program, route));
    let route = routes.find(|route| route["routeTableId"] == table)?;
    route.get("natGatewayId").or(route.get("gatewayId")).cloned()
}

#[test]
fn subnets_fit_the_range_and_never_overlap() {
    for range in ["10.0.0.0/16", "172.20.128.0/17", "10.1.64.0/18", "192.168.224.0/19"] {
        let program = network(dev(), range, &["a", "b", "c", "d", "e", "f", "g"], Size::Large);
        let subnets: Vec<_> =
            of_type(&program, "Subnet").iter().map(|name| range_of(&program, name)).collect();
        assert_eq!(subnets.len(), 21);
        for (index, subnet) in subnets.iter().enumerate() {
            assert!(
                range.parse::<Cidr>().unwrap().contains(*subnet) && subnet.prefix_len() <= 27,
                "{subnet}"
            );
            assert!(subnets[..index].iter().all(|other| !other.overlaps(*subnet)), "{subnet}");
        }
    }
}

#[test]
fn adding_or_reordering_zones_moves_no_subnet() {
    let before = network(dev(), "10.0.0.0/16", &["a", "c"], Size::Small);
    assert_eq!(before, network(dev(), "10.0.0.0/16", &["c", "a"], Size::Small));
    let after = network(dev(), "10.0.0.0/16", &["a", "b", "c"], Size::Large);
    for subnet in of_type(&before, "Subnet") {
        assert_eq!(before.resources[subnet], after.resources[subnet]);
    }
}

#[test]
fn each_tier_has_its_own_way_out_and_data_has_none() {
    let large = network(dev(), "10.0.0.0/16", &[], Size::Large);
    for zone in ["a", "b", "c"] {
        assert_eq!(way_out(&large, &format!("net-public-{zone}")), Some(json!("${net-internet.id}")));
        assert_eq!(
            way_out(&large, &format!("net-private-{zone}")),
            Some(json!(format!("${{net-nat-{zone}.id}}")))
        );
        assert_eq!(way_out(&large, &format!("net-data-{zone}")), None);
        assert_eq!(
            inputs(&large, &format!("net-nat-{zone}"))["subnetId"],
            format!("${{net-public-{zone}.id}}")
        );
    }
    let small = network(dev(), "10.0.0.0/16", &[], Size::Small);
    assert_eq!(of_type(&small, "NatGateway"), ["net-nat-a"]);
    assert_eq!(way_out(&small, "net-private-b"), Some(json!("${net-nat-a.id}")));
}

#[test]
fn the_region_alone_decides_zones_endpoints_and_arns() {
    for (region, third_zone, partition) in [
        ("eu-west-1", "eu-west-1c", "aws"),
        ("ap-northeast-1", "ap-northeast-1d", "aws"),
        ("us-gov-west-1", "us-gov-west-1c", "aws-us-gov"),
    ] {
        let program = system(in_region(region), Size::Large);
        let last = *of_type(&program, "Subnet").last().unwrap();
        assert_eq!(inputs(&program, last)["availabilityZone"], third_zone);
        assert_eq!(inputs(&program, "net-s3")["serviceName"], format!("com.amazonaws.{region}.s3"));
        let text =
            serde_json::to_string(&program).unwrap().replace(ADMIN, "").replace(&certificate(region), "");
        assert!(!text.contains("us-east-1"));
        assert_eq!(text.matches("\"arn:").count(), text.matches(&format!("\"arn:{partition}:")).count());
    }
}

/// A connection needs an egress rule on one of the sender's groups and an ingress rule on the receiver's.
#[test]
fn traffic_flows_from_the_world_to_the_database_only_through_each_hop() {
    let program = system(dev(), Size::Large);
    let rules =
        |kind| of_type(&program, kind).into_iter().map(|name| inputs(&program, name)).collect::<Vec<_>>();
    let (ingress, egress) = (rules("SecurityGroupIngressRule"), rules("SecurityGroupEgressRule"));
    let allows = |rules: &[Value], own: &Value, peer: &Value, port: u16| {
        let has = |groups: &Value, group: &Value| groups.as_array().unwrap().contains(group);
        rules.iter().any(|rule| {
            has(own, &rule["securityGroupId"])
                && (rule["fromPort"] == port && rule["toPort"] == port)
                && (rule["cidrIpv4"] == "0.0.0.0/0" || has(peer, &rule["referencedSecurityGroupId"]))
        })
    };
    let flows = |from, to, port| allows(&egress, from, to, port) && allows(&ingress, to, from, port);
    let world = json!([]);
    let balancer = inputs(&program, "api-balancer")["securityGroups"].clone();
    let tasks = inputs(&program, "api-service")["networkConfiguration"]["securityGroups"].clone();
    let db = inputs(&program, "db-instance")["vpcSecurityGroupIds"].clone();

    assert!(allows(&ingress, &balancer, &world, 443));
    assert!(flows(&balancer, &tasks, 8080) && flows(&tasks, &db, 5432));
    assert!(allows(&egress, &tasks, &world, 443), "tasks could not pull their image");
    assert!(!allows(&ingress, &tasks, &world, 8080) && !allows(&ingress, &db, &world, 5432));
    assert!(!flows(&balancer, &db, 5432));
}
