//! Components for Azure: networks, AKS clusters, and the stores beside them.
//!
//! Each is a builder whose `create` adds it to a stack. A name, range or size that Azure would refuse is
//! reported offline, at the line that called `create`.

mod access;
mod address;
mod cert_manager;
mod cluster;
mod dns;
mod egress;
mod group;
mod hub;
mod mysql;
mod names;
mod network;
mod ranges;
mod registry;
mod service_principal;
mod spoke;
mod storage;
#[cfg(test)]
mod tests;
mod vault;

pub use access::Principal;
pub use address::{PublicAddress, PublicAddressHandle};
pub use cert_manager::{CertManager, DnsZone};
pub use cluster::{Cluster, ClusterHandle, NodePool};
pub use group::{ResourceGroup, ResourceGroupHandle};
pub use hub::{Hub, HubRef};
pub use mysql::{Mysql, MysqlRef};
pub use network::{Network, NetworkHandle, Subnet, SubnetHandle};
pub use registry::{Registry, RegistryHandle};
pub use service_principal::{ServicePrincipal, ServicePrincipalRef};
pub use spoke::{Spoke, SpokeHandle};
pub use storage::{BlobStore, BlobStoreRef};
pub use vault::{VaultKey, VaultKeyHandle, VaultKeyRef};

/// How much a component spends on staying up. Each says what the two mean for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// The cheapest that works, in no particular zone.
    Small,
    /// Survives the loss of a zone. It needs a region with three.
    Durable,
}

impl Size {
    fn pick<T>(self, small: T, durable: T) -> T {
        match self {
            Self::Small => small,
            Self::Durable => durable,
        }
    }

    /// Azure fixes the zones at creation, so for no zones the input is left unset rather than empty.
    fn zones(self) -> Option<[&'static str; 3]> {
        self.pick(None, Some(["1", "2", "3"]))
    }
}
