//! Node pools for workloads.

use std::collections::BTreeMap;

use providers::azure_native::containerservice as aks;
use serde::Deserialize;
use utils::{Options, ResourceRef, Stack};

use super::{Cluster, DEFAULT_VM_SIZE};
use crate::setup::Name;

/// An autoscaling pool of Linux nodes. In config it is `{min, max, vmSize, labels, taints}`, of which only
/// the first two are required.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[must_use]
pub struct NodePool {
    pub(super) min: u16,
    pub(super) max: u16,
    vm_size: Option<String>,
    #[serde(default)]
    labels: BTreeMap<String, String>,
    #[serde(default)]
    pub(super) taints: Vec<String>,
}

impl NodePool {
    /// A pool of `min` to `max` nodes. `min` may be 0.
    pub fn new(min: u16, max: u16) -> Self {
        Self { min, max, vm_size: None, labels: BTreeMap::new(), taints: Vec::new() }
    }

    /// The nodes' size, `Standard_D4ds_v5` by default. Changing it deletes the pool and then makes it again.
    pub fn vm_size(mut self, vm_size: &str) -> Self {
        self.vm_size = Some(vm_size.to_owned());
        self
    }

    /// Adds a Kubernetes label to its nodes.
    pub fn label(mut self, key: &str, value: &str) -> Self {
        self.labels.insert(key.to_owned(), value.to_owned());
        self
    }

    /// Adds a taint such as `batch=true:NoSchedule`.
    pub fn taint(mut self, taint: &str) -> Self {
        self.taints.push(taint.to_owned());
        self
    }
}

/// Sets what the system pool and the others have in common; the provider gives them two types.
macro_rules! nodes_of {
    ($pool:expr, $cluster:expr) => {{
        let pool = $pool
            .r#type("VirtualMachineScaleSets")
            .os_type("Linux")
            .os_sku("AzureLinux")
            .max_pods(110)
            // Without it an upgrade moves only the control plane.
            .orchestrator_version(&$cluster.version)
            .vnet_subnet_id($cluster.subnet.id())
            .upgrade_settings(aks::AgentPoolUpgradeSettings::new().max_surge("1"));
        $cluster.size.zones().into_iter().fold(pool, |pool, zones| pool.availability_zones(zones))
    }};
}
pub(super) use nodes_of;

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
