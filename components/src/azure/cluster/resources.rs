//! What a cluster is made of.

use std::net::Ipv4Addr;

use providers::azure_native::containerservice as aks;
use providers::azure_native::managedidentity::UserAssignedIdentity;
use utils::{Options, ResourceRef, Stack};

use super::pool::nodes_of;
use super::{Cluster, ClusterHandle, DEFAULT_VM_SIZE, Reach};
use crate::azure::Principal;
use crate::azure::access::{NETWORK_CONTRIBUTOR, object_id_of};
use crate::azure::group::placed;
use crate::setup::Name;

impl Cluster<'_> {
    pub(super) fn add(
        mut self,
        stack: &mut Stack,
        name: &Name,
        component: &ResourceRef,
        dns_ip: Ipv4Addr,
        kept: Options,
    ) -> ClusterHandle {
        let (cluster, control_plane) = self.with_identity(stack, name, self.inputs(name, dns_ip));
        let (permissions, mut waits) = match &self.reach {
            Reach::Spoke(spoke) => (spoke.cluster_permissions.clone(), spoke.egress.clone()),
            Reach::Ranges(_) => (vec![NETWORK_CONTRIBUTOR.on("subnet", self.subnet.id())], Vec::new()),
        };
        waits.extend(permissions.iter().map(|permission| permission.grant(stack, &control_plane, component)));
        // On destroy the same edges keep the routes and roles until the cluster is gone.
        let options = waits.iter().fold(kept, Options::depends_on);
        let cluster_name = format!("{name}-aks");
        let cluster = match &mut self.reach {
            // The API server's endpoint is written into the spoke.
            Reach::Spoke(spoke) => spoke.network.write(stack, &cluster_name, cluster, options),
            Reach::Ranges(_) => stack.add_with(&cluster_name, cluster, options),
        };
        let kubelet = match self.service_principal {
            Some(_) => control_plane.clone(),
            None => {
                // Looked up for the reason that `object_id_of` gives.
                let lookup = aks::GetManagedCluster::new().resource_group_name(self.group.name());
                let found = stack.call(lookup.resource_name(cluster.name()));
                let object_id = found.identity_profile().get("kubeletidentity").object_id();
                Principal::of(stack, name.logical(), "-kubelet", object_id)
            }
        };
        ClusterHandle {
            size: self.size,
            control_plane,
            kubelet,
            component: component.clone(),
            pools: self.add_pools(stack, name, &cluster),
            cluster,
            group_name: self.group.name(),
            private: self.is_private(),
            entra: self.uses_entra(),
        }
    }

    /// The identity is made first, not assigned by the system, so that it has its roles before the cluster starts.
    fn with_identity(
        &self,
        stack: &mut Stack,
        name: &Name,
        cluster: aks::ManagedCluster,
    ) -> (aks::ManagedCluster, Principal) {
        if let Some(principal) = &self.service_principal {
            let profile = aks::ManagedClusterServicePrincipalProfile::new()
                .client_id(&principal.client_id)
                .secret(principal.client_secret.secret());
            let principal = Principal::of(stack, name.logical(), "", &principal.principal_id);
            return (cluster.service_principal_profile(profile), principal);
        }
        let identity =
            stack.add(&format!("{name}-identity"), placed!(UserAssignedIdentity::new(), self.group));
        let assigned = aks::ManagedClusterIdentity::new()
            .r#type(aks::ResourceIdentityType::UserAssigned)
            .user_assigned_identities([identity.id()]);
        let object_id = object_id_of(stack, self.group.name(), &identity);
        (cluster.identity(assigned), Principal::of(stack, name.logical(), "", object_id))
    }

    fn inputs(&self, name: &Name, dns_ip: Ipv4Addr) -> aks::ManagedCluster {
        // Azure lets only this pool be inline; the others are resources of their own.
        let system = nodes_of!(aks::ManagedClusterAgentPoolProfile::new(), self)
            .name("system")
            .mode("System")
            .vm_size(&self.vm_size)
            .count(self.system_nodes());
        let workload_identity = aks::ManagedClusterSecurityProfileWorkloadIdentity::new().enabled(true);
        let upgrades = aks::ManagedClusterAutoUpgradeProfile::new();
        let mut cluster = placed!(aks::ManagedCluster::new(), self.group)
            .dns_prefix(name.physical())
            .kubernetes_version(&self.version)
            .sku(aks::ManagedClusterSKU::new().name("Base").tier(self.size.pick("Free", "Standard")))
            .enable_rbac(true)
            .agent_pool_profiles([system])
            .network_profile(self.network(dns_ip))
            .auto_upgrade_profile(upgrades.upgrade_channel("patch").node_os_upgrade_channel("NodeImage"))
            .oidc_issuer_profile(aks::ManagedClusterOIDCIssuerProfile::new().enabled(true))
            .security_profile(aks::ManagedClusterSecurityProfile::new().workload_identity(workload_identity));
        if self.uses_entra() {
            let entra = aks::ManagedClusterAADProfile::new().managed(true).enable_azure_rbac(true);
            cluster = cluster.aad_profile(entra.admin_group_object_ids(&self.admin_groups));
        }
        if let Some(key) = &self.ssh_key {
            let keys = [aks::ContainerServiceSshPublicKey::new().key_data(key)];
            let ssh = aks::ContainerServiceSshConfiguration::new().public_keys(keys);
            cluster = cluster
                .linux_profile(aks::ContainerServiceLinuxProfile::new().admin_username("azureuser").ssh(ssh));
        }
        let access = aks::ManagedClusterAPIServerAccessProfile::new();
        match &self.reach {
            Reach::Spoke(spoke) => cluster.disable_local_accounts(true).api_server_access_profile(
                access
                    .enable_private_cluster(true)
                    .enable_private_cluster_public_fqdn(false)
                    .private_dns_zone(&spoke.hub.cluster_zone_id),
            ),
            Reach::Ranges(allowed) => cluster.api_server_access_profile(access.authorized_ip_ranges(allowed)),
        }
    }

    fn network(&self, dns_ip: Ipv4Addr) -> aks::ContainerServiceNetworkProfile {
        aks::ContainerServiceNetworkProfile::new()
            .network_plugin("azure")
            .network_plugin_mode("overlay")
            .network_dataplane("cilium")
            .network_policy("cilium")
            .pod_cidr(self.pod_range)
            .service_cidr(self.service_range)
            .dns_service_ip(dns_ip.to_string())
            .load_balancer_sku("standard")
            .outbound_type(if self.is_private() { "userDefinedRouting" } else { "loadBalancer" })
    }
}

impl Cluster<'_> {
    /// A cluster takes one change at a time, so each pool waits for the one before.
    pub(super) fn add_pools(
        &self,
        stack: &mut Stack,
        name: &Name,
        cluster: &aks::ManagedClusterHandle,
    ) -> Vec<ResourceRef> {
        let mut added = Vec::new();
        for (pool_name, pool) in &self.pools {
            let nodes = nodes_of!(aks::AgentPool::new(), self)
                .resource_group_name(self.group.name())
                .resource_name(cluster.name())
                .agent_pool_name(pool_name)
                .mode("User")
                .vm_size(pool.vm_size.as_deref().unwrap_or(DEFAULT_VM_SIZE))
                .enable_auto_scaling(true)
                .count(pool.min)
                .min_count(pool.min)
                .max_count(pool.max)
                .node_labels(&pool.labels)
                .node_taints(&pool.taints);
            // The autoscaler owns the count.
            let options =
                added.last().into_iter().fold(Options::new().ignore_changes("count"), Options::depends_on);
            added.push(stack.add_with(&format!("{name}-pool-{pool_name}"), nodes, options).as_ref().clone());
        }
        added
    }
}
