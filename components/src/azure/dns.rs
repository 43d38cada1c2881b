//! Private DNS zones, which are global, and their links to networks.

use providers::azure_native::privatedns::{PrivateZone, SubResource, VirtualNetworkLink};
use utils::{Input, Output};

use super::{NetworkHandle, ResourceGroupHandle};

/// A zone with exactly this name; left to itself the provider would add a suffix.
pub(super) fn zone(group: &ResourceGroupHandle, domain: &str) -> PrivateZone {
    PrivateZone::new()
        .resource_group_name(group.name())
        .location("global")
        .tags(group.tags())
        .private_zone_name(domain)
}

/// Lets a network resolve a zone's names.
pub(super) fn link(
    zone_group: &Output<String>,
    zone_name: impl Input<String>,
    network: &NetworkHandle,
) -> VirtualNetworkLink {
    VirtualNetworkLink::new()
        .resource_group_name(zone_group)
        .private_zone_name(zone_name)
        // The network's name has a random suffix, so links from several stacks to one zone never collide.
        .virtual_network_link_name(network.name())
        .location("global")
        .virtual_network(SubResource::new().id(network.id()))
        .registration_enabled(false)
}
