//! AKS clusters.

mod checks;
mod pool;
mod resources;

use std::collections::BTreeMap;

pub use pool::NodePool;
use providers::azure_native::containerservice as aks;
use utils::{Options, Output, Problem, ResourceRef, Result, Stack};

use super::{Principal, ResourceGroupHandle, ServicePrincipalRef, Size, SpokeHandle, SubnetHandle};
use crate::Cidr;
use crate::guards::Keeping;
use crate::kubernetes::ClusterAccess;
use crate::setup::{Setup, setup_methods};

const DEFAULT_VM_SIZE: &str = "Standard_D4ds_v5";

/// An AKS cluster on Azure CNI Overlay with Cilium. It is protected when the stack
/// [keeps data](Stack::keeps_data).
#[derive(Debug)]
#[must_use]
pub struct Cluster<'a> {
    group: &'a ResourceGroupHandle,
    subnet: SubnetHandle,
    reach: Reach<'a>,
    size: Size,
    version: String,
    vm_size: String,
    pod_range: Cidr,
    service_range: Cidr,
    service_principal: Option<ServicePrincipalRef>,
    ssh_key: Option<String>,
    admin_groups: Vec<String>,
    pools: BTreeMap<String, NodePool>,
    setup: Setup,
}

/// Where the API server can be reached from.
#[derive(Debug)]
enum Reach<'a> {
    Ranges(Vec<Cidr>),
    Spoke(&'a mut SpokeHandle),
}

/// A cluster of this stack.
#[derive(Debug, Clone)]
pub struct ClusterHandle {
    pub(super) size: Size,
    pub(super) control_plane: Principal,
    kubelet: Principal,
    component: ResourceRef,
    cluster: aks::ManagedClusterHandle,
    pools: Vec<ResourceRef>,
    group_name: Output<String>,
    private: bool,
    entra: bool,
}

impl<'a> Cluster<'a> {
    /// A cluster whose API server has no public address, and whose nodes leave only through the hub's
    /// firewall. People sign in with Entra; it has no local accounts.
    pub fn private(group: &'a ResourceGroupHandle, spoke: &'a mut SpokeHandle) -> Self {
        Self::new(group, spoke.nodes.clone(), Reach::Spoke(spoke))
    }

    /// A cluster whose API server answers these public ranges, which must include the deployer's.
    /// `0.0.0.0/0` opens it to everyone.
    pub fn public(group: &'a ResourceGroupHandle, subnet: &SubnetHandle, admin_ranges: &[Cidr]) -> Self {
        Self::new(group, subnet.clone(), Reach::Ranges(admin_ranges.to_vec()))
    }

    fn new(group: &'a ResourceGroupHandle, subnet: SubnetHandle, reach: Reach<'a>) -> Self {
        Self {
            group,
            subnet,
            reach,
            size: Size::Small,
            version: "1.36".to_owned(),
            vm_size: DEFAULT_VM_SIZE.to_owned(),
            pod_range: Cidr::constant([10, 244, 0, 0], 16),
            service_range: Cidr::constant([10, 10, 0, 0], 16),
            service_principal: None,
            ssh_key: None,
            admin_groups: Vec::new(),
            pools: BTreeMap::new(),
            setup: Setup::default(),
        }
    }

    /// Small, the default, is the free tier with two system nodes. Durable is the Standard tier with three,
    /// and spreads every pool over three zones. Azure cannot change a pool's zones later.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// The Kubernetes minor version, `1.36` by default. Patches are applied automatically.
    pub fn version(mut self, version: &str) -> Self {
        version.clone_into(&mut self.version);
        self
    }

    /// The system nodes' size, `Standard_D4ds_v5` by default. Azure cannot change it later.
    pub fn vm_size(mut self, vm_size: &str) -> Self {
        vm_size.clone_into(&mut self.vm_size);
        self
    }

    /// The pods' range, `10.244.0.0/16` by default. Each node takes a /24. Changing it replaces the cluster.
    pub fn pod_range(mut self, range: Cidr) -> Self {
        self.pod_range = range;
        self
    }

    /// The services' range, `10.10.0.0/16` by default. Changing it replaces the cluster.
    pub fn service_range(mut self, range: Cidr) -> Self {
        self.service_range = range;
        self
    }

    /// Runs a public cluster as a service principal. By default it gets a managed identity, which has no
    /// password to expire.
    pub fn service_principal(mut self, principal: &ServicePrincipalRef) -> Self {
        self.service_principal = Some(principal.clone());
        self
    }

    /// An OpenSSH RSA public key for the nodes' user `azureuser`. Changing it replaces the cluster.
    pub fn ssh_key(mut self, public_key: &str) -> Self {
        self.ssh_key = Some(public_key.trim().to_owned());
        self
    }

    /// Turns on Entra sign-in, and makes a group's members administrators. Takes the group's object ID.
    pub fn admin_group(mut self, object_id: &str) -> Self {
        self.admin_groups.push(object_id.to_owned());
        self
    }

    /// Adds a pool for workloads. Without any, they run on the system nodes.
    pub fn pool(mut self, name: &str, pool: NodePool) -> Self {
        self.pools.insert(name.to_owned(), pool);
        self
    }

    setup_methods!();

    /// Adds it to the stack, after everything that its nodes need to start.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<ClusterHandle> {
        let setup = self.setup.clone();
        let name = &setup.name(name);
        self.check(stack, name);
        let dns_ip = self.service_range.address(10)?;
        let kept = Keeping::of(stack)?.protected();
        Ok(setup.component(stack, "microstack:azure:Cluster", name, |stack, component| {
            self.add(stack, name, component, dns_ip, kept)
        }))
    }

    fn is_private(&self) -> bool {
        matches!(self.reach, Reach::Spoke(_))
    }

    fn uses_entra(&self) -> bool {
        self.is_private() || !self.admin_groups.is_empty()
    }

    fn system_nodes(&self) -> u32 {
        self.size.pick(2, 3)
    }
}

impl ClusterHandle {
    /// Its name in Azure.
    pub fn name(&self) -> Output<String> {
        self.cluster.name()
    }

    /// The API server's host name.
    pub fn host(&self) -> Output<String> {
        if self.private { self.cluster.private_fqdn() } else { self.cluster.fqdn() }
    }

    /// The issuer to trust in a federated credential, for workload identity.
    pub fn oidc_issuer(&self) -> Output<String> {
        self.cluster.oidc_issuer_profile().issuer_url()
    }

    /// The identity that its nodes pull images with.
    pub fn kubelet(&self) -> Principal {
        self.kubelet.clone()
    }

    /// A secret kubeconfig, available once all its pools are up. A private cluster has none.
    #[track_caller]
    pub fn access(&self, stack: &mut Stack) -> Result<ClusterAccess> {
        if self.private {
            return Err(Problem::here("a private cluster has no kubeconfig that works by itself")
                .hint("use `az aks command invoke`, or `az aks get-credentials` from a peered network")
                .into());
        }
        let options =
            self.pools.iter().fold(Options::new().secret_output("kubeconfigs"), Options::depends_on);
        // With Entra, the user's kubeconfig would need `kubelogin` and a person at a browser.
        let kubeconfigs = if self.entra {
            let call = aks::ListManagedClusterAdminCredentials::new().resource_group_name(&self.group_name);
            stack.call_with(call.resource_name(self.name()), options).kubeconfigs()
        } else {
            let call = aks::ListManagedClusterUserCredentials::new().resource_group_name(&self.group_name);
            stack.call_with(call.resource_name(self.name()), options).kubeconfigs()
        };
        Ok(ClusterAccess::new(self.cluster.id(), kubeconfigs.at(0).value().decode_base64()))
    }
}

impl AsRef<ResourceRef> for ClusterHandle {
    fn as_ref(&self) -> &ResourceRef {
        &self.component
    }
}
