//! A cluster's nodes and add-ons.

use std::collections::BTreeMap;

use providers::aws::{ec2, eks};
use utils::{Options, ResourceRef, Stack};

use super::{ControlPlane, EksCluster};
use crate::aws::policy::trust;
use crate::aws::region::Region;
use crate::aws::{Role, Size};
use crate::setup::Name;

impl EksCluster {
    pub(super) fn add_nodes(
        &self,
        stack: &mut Stack,
        name: &Name,
        region: &Region,
        cluster: &ControlPlane,
        tags: BTreeMap<String, String>,
    ) {
        let role = Role::add(stack, &name.part("node"), trust("ec2"));
        role.attach(stack, region, "worker", "AmazonEKSWorkerNodePolicy");
        role.attach(stack, region, "network", "AmazonEKS_CNI_Policy");
        role.attach(stack, region, "pull", "AmazonEC2ContainerRegistryPullOnly");

        // A node is not ready without a network, and CoreDNS is not ready without a node.
        let mut options = Options::new().depends_on(&role);
        for addon in ["vpc-cni", "kube-proxy", "eks-pod-identity-agent"] {
            options = options.depends_on(add_addon(stack, name, cluster, addon, Options::new()));
        }
        let (least, most) = if self.size.is_redundant() { (3, 6) } else { (1, 3) };
        let (capacity, types) = match self.size {
            Size::Large => ("ON_DEMAND", vec!["m6i.large"]),
            Size::Small | Size::Medium => ("SPOT", vec!["t3.medium", "t3.large"]),
        };
        let nodes = eks::NodeGroup::new()
            .cluster_name(&cluster.name)
            .node_role_arn(role.arn())
            .subnet_ids(&self.network.private_subnet_ids)
            .scaling_config(
                eks::NodeGroupScalingConfig::new().min_size(least).desired_size(least).max_size(most),
            )
            // A prefix lets new nodes start before the old ones drain.
            .node_group_name_prefix("nodes-")
            .version(&cluster.version)
            .ami_type("AL2023_x86_64_STANDARD")
            .capacity_type(capacity)
            .instance_types(types)
            .launch_template(add_template(stack, name, tags))
            .update_config(eks::NodeGroupUpdateConfig::new().max_unavailable(1));
        let nodes = stack.add_with(&format!("{name}-nodes"), nodes, options);
        add_addon(stack, name, cluster, "coredns", Options::new().depends_on(nodes));
    }
}

fn add_addon(
    stack: &mut Stack,
    name: &Name,
    cluster: &ControlPlane,
    addon: &str,
    options: Options,
) -> ResourceRef {
    let resource = eks::Addon::new()
        .cluster_name(&cluster.name)
        .addon_name(addon)
        .resolve_conflicts_on_create("OVERWRITE")
        .resolve_conflicts_on_update("OVERWRITE");
    stack.add_with(&format!("{name}-{addon}"), resource, options).as_ref().clone()
}

fn add_template(
    stack: &mut Stack,
    name: &Name,
    mut tags: BTreeMap<String, String>,
) -> eks::NodeGroupLaunchTemplate {
    // One hop keeps the node's credentials from pods that are not on its own network.
    let metadata = ec2::LaunchTemplateMetadataOptions::new()
        .http_endpoint("enabled")
        .http_tokens("required")
        .http_put_response_hop_limit(1);
    let disk =
        ec2::LaunchTemplateBlockDeviceMappingEbs::new().volume_type("gp3").volume_size(50).encrypted("true");
    tags.insert("Name".to_owned(), format!("{}-node", name.physical()));
    let tagged = |kind| ec2::LaunchTemplateTagSpecification::new().resource_type(kind).tags(&tags);
    let template = ec2::LaunchTemplate::new()
        .metadata_options(metadata)
        .block_device_mappings([ec2::LaunchTemplateBlockDeviceMapping::new()
            .device_name("/dev/xvda")
            .ebs(disk)])
        .tag_specifications(["instance", "volume"].map(tagged));
    let template = stack.add(&format!("{name}-node-template"), template);
    eks::NodeGroupLaunchTemplate::new().version(template.latest_version().to_text()).id(template.id())
}
