//! No database or admin port is open to the world.

use std::ops::RangeInclusive;

use ipnet::IpNet;
use utils::Inspection;
use utils::program::Expr;

use super::inputs::{field, is_text, items, resources};

const GUARDED: &[(i64, &str)] = &[
    (22, "SSH"),
    (23, "Telnet"),
    (1433, "SQL Server"),
    (1521, "Oracle"),
    (2375, "Docker"),
    (2376, "Docker"),
    (2379, "etcd"),
    (3306, "MySQL"),
    (3389, "RDP"),
    (5432, "PostgreSQL"),
    (5439, "Redshift"),
    (5985, "WinRM"),
    (5986, "WinRM"),
    (6379, "Redis"),
    (9042, "Cassandra"),
    (9200, "Elasticsearch"),
    (10250, "kubelet"),
    (11211, "Memcached"),
    (27017, "MongoDB"),
];

type Ports = RangeInclusive<i64>;
const EVERY_PORT: Ports = 0..=65535;

pub(super) fn check(inspection: &mut Inspection<'_>) {
    for (name, resource, inputs) in resources(inspection.program()) {
        let open: Vec<Ports> = match resource.token.as_str() {
            "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule" => opened_by_aws(&inputs),
            "aws:ec2/securityGroupRule:SecurityGroupRule" if !is_text(field(&inputs, "type"), "egress") => {
                opened_by_aws(&inputs)
            }
            "aws:ec2/securityGroup:SecurityGroup" | "aws:ec2/defaultSecurityGroup:DefaultSecurityGroup" => {
                values(&inputs, &["ingress"]).flat_map(opened_by_aws).collect()
            }
            "azure-native:network:SecurityRule" => opened_by_azure(&inputs),
            "azure-native:network:NetworkSecurityGroup" => {
                values(&inputs, &["securityRules"]).flat_map(opened_by_azure).collect()
            }
            _ => continue,
        };
        let exposed = GUARDED.iter().find(|(port, _)| open.iter().any(|ports| ports.contains(port)));
        if let Some((port, service)) = exposed {
            inspection.flag(name, &format!("opens port {port} ({service}) to the world"));
        }
    }
}

fn opened_by_aws(rule: &Expr) -> Vec<Ports> {
    if !values(rule, &["cidrIpv4", "cidrIpv6", "cidrBlocks", "ipv6CidrBlocks"]).any(is_world) {
        return Vec::new();
    }
    let protocol = values(rule, &["ipProtocol", "protocol"]).next().and_then(Expr::as_str);
    let ends = (field(rule, "fromPort").as_i64(), field(rule, "toPort").as_i64());
    match (protocol.map(str::to_lowercase).as_deref(), ends) {
        (Some("tcp" | "udp" | "6" | "17"), (Some(from), Some(to))) => vec![from..=to],
        // What is known only at deploy time could be any port.
        (Some("tcp" | "udp" | "6" | "17" | "-1" | "all") | None, _) => vec![EVERY_PORT],
        (Some(_), _) => Vec::new(),
    }
}

fn opened_by_azure(rule: &Expr) -> Vec<Ports> {
    let harmless = is_text(field(rule, "access"), "Deny")
        || is_text(field(rule, "direction"), "Outbound")
        || ["Icmp", "Esp", "Ah"].iter().any(|portless| is_text(field(rule, "protocol"), portless));
    if harmless || !values(rule, &["sourceAddressPrefix", "sourceAddressPrefixes"]).any(is_world) {
        return Vec::new();
    }
    let parse = |ports: &Expr| {
        let text = ports.as_str()?;
        let (from, to) = text.split_once('-').unwrap_or((text, text));
        Some(from.trim().parse().ok()?..=to.trim().parse().ok()?)
    };
    let ranges = values(rule, &["destinationPortRange", "destinationPortRanges"]);
    ranges.map(|ports| parse(ports).unwrap_or(EVERY_PORT)).collect()
}

/// The values under any of the keys, whether each holds one or a list.
fn values<'a>(rule: &'a Expr, keys: &'a [&str]) -> impl Iterator<Item = &'a Expr> {
    keys.iter().flat_map(|key| items(field(rule, key)))
}

/// Any public range wider than a /8 counts, or two halves of the Internet would pass.
fn is_world(source: &Expr) -> bool {
    let range = source.as_str().and_then(|text| text.parse::<IpNet>().ok());
    let is_private = |range: IpNet| matches!(range, IpNet::V6(range) if range.network().is_unique_local());
    ["*", "Internet", "Any"].iter().any(|word| is_text(source, word))
        || range.is_some_and(|range| range.prefix_len() < 8 && !is_private(range))
}
