//! Security groups, with stand-alone rules: inline ones would undo the rules that other code adds.

use providers::aws::{ec2, vpc};
use utils::{Input, Output, ResourceRef, Stack};

use super::NetworkRef;
use super::network::ANYWHERE;
use crate::setup::Name;

/// Adds a group that allows nothing in or out, and gives its id. Changing `purpose` replaces it.
pub(super) fn add_group(
    stack: &mut Stack,
    name: &Name,
    network: &NetworkRef,
    purpose: &str,
) -> Output<String> {
    let group = ec2::SecurityGroup::new()
        .vpc_id(&network.vpc_id)
        .description(purpose)
        .tags([("Name", name.physical())]);
    stack.add(name.logical(), group).id()
}

/// Lets members of one group reach a port on members of another. That takes a rule at each end.
pub(super) fn connect(
    stack: &mut Stack,
    name: &str,
    from: &Output<String>,
    to: &Output<String>,
    port: u16,
) -> [ResourceRef; 2] {
    let out = stack.add(&format!("{name}-egress"), egress(from, port).referenced_security_group_id(to));
    let into = stack.add(&format!("{name}-ingress"), ingress(to, port).referenced_security_group_id(from));
    [out.as_ref().clone(), into.as_ref().clone()]
}

pub(super) fn allow_from(
    stack: &mut Stack,
    name: &str,
    group: &Output<String>,
    range: impl Input<String>,
    port: u16,
) -> ResourceRef {
    stack.add(&format!("{name}-ingress"), ingress(group, port).cidr_ipv4(range)).as_ref().clone()
}

pub(super) fn allow_out(stack: &mut Stack, name: &str, group: &Output<String>, port: u16) -> ResourceRef {
    stack.add(&format!("{name}-egress"), egress(group, port).cidr_ipv4(ANYWHERE)).as_ref().clone()
}

fn ingress(group: &Output<String>, port: u16) -> vpc::SecurityGroupIngressRule {
    vpc::SecurityGroupIngressRule::new()
        .security_group_id(group)
        .ip_protocol("tcp")
        .from_port(port)
        .to_port(port)
}

fn egress(group: &Output<String>, port: u16) -> vpc::SecurityGroupEgressRule {
    vpc::SecurityGroupEgressRule::new()
        .security_group_id(group)
        .ip_protocol("tcp")
        .from_port(port)
        .to_port(port)
}
