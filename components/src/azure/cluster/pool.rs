//! Node pools for workloads.

use std::collections::BTreeMap;

use serde::Deserialize;

/// An autoscaling pool of Linux nodes. In config it is `{min, max, vmSize, labels, taints}`, of which only
/// the first two are required.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[must_use]
pub struct NodePool {
    pub(super) min: u16,
    pub(super) max: u16,
    pub(super) vm_size: Option<String>,
    #[serde(default)]
    pub(super) labels: BTreeMap<String, String>,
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
