//! A Kubernetes cluster on EKS.

mod checks;
mod nodes;

use providers::aws::eks;
use utils::{Input, Options, Output, Result, Stack, exports};

use super::grant_names::{former_word, know_by, name_for};
use super::key::add_key;
use super::logs::add_log_group;
use super::names::{self, GROUP_PREFIX, LONGEST_ROLE};
use super::policy::{allow, trust};
use super::region::Region;
use super::security_group::{add_group, allow_from};
use super::sharing::require_same_account;
use super::tags::default_tags;
use super::target::follow_provider;
use super::{Handle, NetworkRef, Role, Size};
use crate::Cidr;
use crate::guards::Keeping;
use crate::setup::{Name, Setup, setup_methods};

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
        let name = format!("pods-{namespace}.{service_account}");
        let former = format!("{}-{name}", former_word(stack, &self.name));
        let name = name_for(stack, &name, &self.name);
        stack.add_with(&name, association, Options::new().depends_on(role).alias(former.as_str()));
        know_by(stack, &name, "clusterName");
        follow_provider(stack, &name, &self.name, "the cluster");
        require_same_account(
            stack,
            &name,
            &role.arn(),
            "the role",
            "and EKS gives pods only a role of the cluster's",
        );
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
    setup: Setup,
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
            setup: Setup::default(),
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

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<ClusterRef>> {
        let name = &self.setup.name(name);
        names::checked(stack, "cluster", name.physical(), LONGEST_ROLE - "-control".len());
        names::check_prefix(stack, "cluster", name.physical(), &[GROUP_PREFIX]);
        let (region, keeping) = (Region::of(stack, &self.setup.options)?, Keeping::of(stack)?);
        // The provider does not pass its default tags on to the instances that a node group starts.
        let tags = default_tags(stack, &self.setup.options)?;
        for problem in self.problems() {
            stack.report(problem);
        }
        Ok(self.setup.component(stack, "microstack:aws:EksCluster", name, |stack, component| {
            let (cluster, reference) = self.add_control_plane(stack, name, &region, keeping);
            self.add_admin(stack, name, &region, &cluster);
            self.add_nodes(stack, name, &region, &cluster, tags);
            Handle::new(component, reference)
        }))
    }

    fn add_control_plane(
        &self,
        stack: &mut Stack,
        name: &Name,
        region: &Region,
        keeping: Keeping,
    ) -> (ControlPlane, ClusterRef) {
        let physical = names::physical(name);
        let key = add_key(stack, name, keeping, Options::new(), None).arn();
        let logs = add_log_group(
            stack,
            &format!("{name}-logs"),
            &format!("/aws/eks/{physical}/cluster"),
            self.size,
            keeping,
        );
        let role = Role::add(stack, &name.part("control"), trust("eks"));
        role.attach(stack, region, "cluster", "AmazonEKSClusterPolicy");
        let encrypt = allow(&["kms:Decrypt", "kms:DescribeKey", "kms:Encrypt", "kms:ListGrants"], &key);
        role.add_policy(stack, "encrypt-secrets", [encrypt]);

        // The cluster's own group admits only its nodes.
        let clients = add_group(stack, &name.part("api-group"), &self.network, "Kubernetes API");
        allow_from(stack, &format!("{name}-api"), &clients, &self.network.cidr, 443);
        // EKS never lets a control plane change its zones. So it takes the two that a network of any size has,
        // and keeps the subnets that it started with. Nodes may be in any zone.
        let subnets = &self.network.private_subnet_ids;
        let mut endpoint = eks::ClusterVpcConfig::new()
            .subnet_ids([subnets.at(0), subnets.at(1)])
            .security_group_ids([clients])
            .endpoint_private_access(true)
            .endpoint_public_access(!self.allowed.is_empty());
        // EKS holds some list even while the endpoint is off, so an empty one would never match it.
        if !self.allowed.is_empty() {
            endpoint = endpoint.public_access_cidrs(&self.allowed);
        }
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
            .deletion_protection(keeping.data);
        let options =
            keeping.protected().depends_on(role).depends_on(logs).ignore_changes("vpcConfig.subnetIds");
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

    fn add_admin(&self, stack: &mut Stack, name: &Name, region: &Region, cluster: &ControlPlane) {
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

/// The control plane that the nodes join.
struct ControlPlane {
    name: Output<String>,
    version: Output<String>,
}
