//! No resource sets a whole list that other resources add to. Its next update would delete what they added.

use utils::Inspection;
use utils::program::{Expr, Source};

use super::inputs::{field, resources};

/// A list that can be written in two ways.
struct List {
    /// The types that can set it whole.
    holders: &'static [&'static str],
    input: &'static str,
    /// The type that adds one item to it.
    item: &'static str,
    /// The item's input that names its holder.
    link: &'static str,
}

const GROUPS: &[&str] =
    &["aws:ec2/securityGroup:SecurityGroup", "aws:ec2/defaultSecurityGroup:DefaultSecurityGroup"];
const ROLES: &[&str] = &["aws:iam/role:Role"];
const NETWORKS: &[&str] = &["azure-native:network:VirtualNetwork"];
/// It adds to the list that its input `type` names.
const RULE_OF_EITHER_KIND: &str = "aws:ec2/securityGroupRule:SecurityGroupRule";

const LISTS: [List; 11] = [
    List {
        holders: GROUPS,
        input: "ingress",
        item: "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule",
        link: "securityGroupId",
    },
    List {
        holders: GROUPS,
        input: "egress",
        item: "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule",
        link: "securityGroupId",
    },
    List { holders: GROUPS, input: "ingress", item: RULE_OF_EITHER_KIND, link: "securityGroupId" },
    List { holders: GROUPS, input: "egress", item: RULE_OF_EITHER_KIND, link: "securityGroupId" },
    List {
        holders: &["aws:ec2/routeTable:RouteTable"],
        input: "routes",
        item: "aws:ec2/route:Route",
        link: "routeTableId",
    },
    List { holders: ROLES, input: "inlinePolicies", item: "aws:iam/rolePolicy:RolePolicy", link: "role" },
    List {
        holders: ROLES,
        input: "managedPolicyArns",
        item: "aws:iam/rolePolicyAttachment:RolePolicyAttachment",
        link: "role",
    },
    List {
        holders: NETWORKS,
        input: "subnets",
        item: "azure-native:network:Subnet",
        link: "virtualNetworkName",
    },
    List {
        holders: NETWORKS,
        input: "virtualNetworkPeerings",
        item: "azure-native:network:VirtualNetworkPeering",
        link: "virtualNetworkName",
    },
    List {
        holders: &["azure-native:network:RouteTable"],
        input: "routes",
        item: "azure-native:network:Route",
        link: "routeTableName",
    },
    List {
        holders: &["azure-native:network:NetworkSecurityGroup"],
        input: "securityRules",
        item: "azure-native:network:SecurityRule",
        link: "networkSecurityGroupName",
    },
];

pub(super) fn check(inspection: &mut Inspection<'_>) {
    let program = inspection.program();
    for (name, item, inputs) in resources(program) {
        for list in LISTS.iter().filter(|list| list.item == item.token) {
            if item.token == RULE_OF_EITHER_KIND && field(&inputs, "type").as_str() != Some(list.input) {
                continue;
            }
            let Some(Source::Resource(holder_name)) =
                field(&inputs, list.link).references().next().map(|it| &it.source)
            else {
                continue;
            };
            let Some(holder) = program.resources.get(holder_name) else { continue };
            let sets_it =
                holder.sent_inputs().is_ok_and(|it| it.get(list.input).is_some_and(|it| *it != Expr::Null));
            let is_ignored = holder.ignore_changes.iter().any(|path| path == list.input);
            if list.holders.contains(&holder.token.as_str()) && sets_it && !is_ignored {
                let fault =
                    format!("sets all of `{}`, and so would delete what `{name}` adds to it", list.input);
                inspection.flag(holder_name, &fault);
            }
        }
    }
}
