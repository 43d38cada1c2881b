//! A Kubernetes cluster on EKS.

mod checks;
mod nodes;

use std::collections::BTreeMap;

use providers::aws::eks;
use serde::Deserialize;
use utils::{Input, Options, Output, Result, Stack, exports};

use self::nodes::ControlPlane;
use super::key::add_key;
use super::logs::add_log_group;
use super::names::{self, GROUP_PREFIX, LONGEST_ROLE};
use super::policy::{allow, trust};
use super::region::Region;
use super::role::origin;
use super::security_group::{add_group, allow_from};
use super::{Handle, NetworkRef, Role, Size};
use crate::Cidr;
use crate::guards::protected_if;

exports! {
    /// What clients of a cluster need. None of it is secret: access goes by IAM.
    pub struct ClusterRef {
        /// Its name.
        name: String,
        /// The URL of its Kubernetes API.
        endpoint: String,
        /// The API's certificate authority, in base64.
        certificate_authority: String,
        /// The issuer of its service accounts' tokens.
        oidc_issuer: String,
        /// The security group of its control plane and nodes.
        security_group_id: String,
    }
}

impl ClusterRef {
    /// Gives the pods of a service account a [role for pods](Role::for_pods).
    #[track_caller]
    pub fn assign_role(&self, stack: &mut Stack, role: &Role, namespace: &str, service_account: &str) {
        let association = eks::PodIdentityAssociation::new()
            .cluster_name(&self.name)
            .namespace(namespace)
            .service_account(service_account)
            .role_arn(role.arn());
        let name = format!("{}-pods-{namespace}.{service_account}", origin(stack, &self.name));
        stack.add_with(&name, association, Options::new().depends_on(role));
    }
}

/// An EKS cluster with managed nodes in the private subnets, encrypted secrets and audit logs.
#[derive(Debug, Clone)]
#[must_use]
pub struct EksCluster {
    network: NetworkRef,
    version: String,
    admin_role_arn: Output<String>,
    allowed: Vec<Cidr>,
    size: Size,
    options: Options,
}

/// The provider does not pass its default tags on to the instances that a node group starts.
#[derive(Default, Deserialize)]
#[serde(default)]
struct DefaultTags {
    tags: BTreeMap<String, String>,
}

impl EksCluster {
    /// A small cluster of a version such as `1.35`, whose API only the network can reach. The IAM role is its
    /// one administrator: whoever deploys it gets no access by that.
    pub fn new(network: &NetworkRef, version: &str, admin_role_arn: impl Input<String>) -> Self {
        Self {
            network: network.clone(),
            version: version.to_owned(),
            admin_role_arn: Output::new(admin_role_arn),
            allowed: Vec::new(),
            size: Size::Small,
            options: Options::new(),
        }
    }

    /// Small has one spot node and medium has three. Large has three on-demand m6i.large.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// Also opens the API to these public ranges.
    pub fn allow_from(mut self, ranges: Vec<Cidr>) -> Self {
        self.allowed = ranges;
        self
    }

    /// Sets the component's Pulumi options.
    pub fn options(mut self, options: Options) -> Self {
        self.options = options;
        self
    }

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<ClusterRef>> {
        names::checked(stack, "cluster", name, LONGEST_ROLE - "-control".len());
        names::check_prefix(stack, "cluster", name, &[GROUP_PREFIX]);
        let (region, keeps_data) = (Region::of(stack)?, stack.keeps_data()?);
        let defaults = stack.config_or("aws:defaultTags", DefaultTags::default())?;
        for problem in self.problems() {
            stack.report(problem);
        }
        Ok(stack.component("microstack:aws:EksCluster", name, self.options.clone(), |stack, component| {
            let (cluster, reference) = self.add_control_plane(stack, name, &region, keeps_data);
            self.add_admin(stack, name, &region, &cluster);
            self.add_nodes(stack, name, &region, &cluster, defaults.tags);
            Handle::new(component, reference)
        }))
    }

    fn add_control_plane(
        &self,
        stack: &mut Stack,
        name: &str,
        region: &Region,
        keeps_data: bool,
    ) -> (ControlPlane, ClusterRef) {
        let physical = names::physical(name);
        let key = add_key(stack, name, keeps_data, None);
        let logs =
            add_log_group(stack, &format!("{name}-logs"), &format!("/aws/eks/{physical}/cluster"), self.size);
        let role = Role::add(stack, &format!("{name}-control"), trust("eks"));
        role.attach(stack, region, "cluster", "AmazonEKSClusterPolicy");
        let encrypt = allow(&["kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:ListGrants"], &key);
        role.add_policy(stack, "encrypt-secrets", [encrypt]);

        // The cluster's own group admits only its nodes.
        let clients = add_group(stack, &format!("{name}-api-group"), &self.network, "Kubernetes API");
        allow_from(stack, &format!("{name}-api"), &clients, &self.network.cidr, 443);
        let endpoint = eks::ClusterVpcConfig::new()
            .subnet_ids(&self.network.private_subnet_ids)
            .security_group_ids([clients])
            .endpoint_private_access(true)
            .endpoint_public_access(!self.allowed.is_empty())
            .public_access_cidrs(&self.allowed);
        let access = eks::ClusterAccessConfig::new()
            .authentication_mode("API")
            .bootstrap_cluster_creator_admin_permissions(false);
        let encryption = eks::ClusterEncryptionConfig::new()
            .provider(eks::ClusterEncryptionConfigProvider::new().key_arn(key))
            .resources(["secrets"]);
        let cluster = eks::Cluster::new()
            .role_arn(role.arn())
            .vpc_config(endpoint)
            .name(physical)
            .version(&self.version)
            .access_config(access)
            .encryption_config(encryption)
            .enabled_cluster_log_types(["api", "audit", "authenticator"])
            .bootstrap_self_managed_addons(false)
            .upgrade_policy(eks::ClusterUpgradePolicy::new().support_type("STANDARD"))
            .deletion_protection(keeps_data);
        let options = protected_if(keeps_data).depends_on(role).depends_on(logs.resource);
        let cluster = stack.add_with(&format!("{name}-cluster"), cluster, options);
        let reference = ClusterRef {
            name: cluster.name(),
            endpoint: cluster.endpoint(),
            certificate_authority: cluster.certificate_authority().data(),
            oidc_issuer: cluster.identities().at(0).oidcs().at(0).issuer(),
            security_group_id: cluster.vpc_config().cluster_security_group_id(),
        };
        (ControlPlane { name: cluster.name(), version: cluster.version() }, reference)
    }

    fn add_admin(&self, stack: &mut Stack, name: &str, region: &Region, cluster: &ControlPlane) {
        let entry = eks::AccessEntry::new().cluster_name(&cluster.name).principal_arn(&self.admin_role_arn);
        let entry = stack.add(&format!("{name}-admin"), entry);
        let rights = eks::AccessPolicyAssociation::new()
            .cluster_name(&cluster.name)
            .principal_arn(entry.principal_arn())
            .policy_arn(format!(
                "arn:{}:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy",
                region.partition()
            ))
            .access_scope(eks::AccessPolicyAssociationAccessScope::new().r#type("cluster"));
        stack.add(&format!("{name}-admin-rights"), rights);
    }
}
