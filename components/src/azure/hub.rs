//! The hub: a network with the firewall and the private DNS zones that its spokes share.

use providers::azure_native::network as az;
use utils::{Options, Output, Problem, Result, Stack, exports};

use super::group::placed;
use super::{Network, NetworkHandle, ResourceGroupHandle, Size, dns, names};
use crate::Cidr;
use crate::setup::options_method;

exports! {
    /// What a [`Spoke`](super::Spoke) needs of its hub.
    pub struct HubRef {
        /// The resource group that holds all of it.
        hub_group_name: String,
        /// The network's resource ID.
        hub_network_id: String,
        /// The network's name.
        hub_network_name: String,
        /// The policy that spokes add their rules to.
        firewall_policy_name: String,
        /// The next hop of a spoke's default route.
        firewall_private_ip: String,
        /// The addresses that traffic leaves from.
        firewall_public_ips: Vec<String>,
        /// The resource ID of the zone for private API servers.
        cluster_zone_id: String,
        /// That zone's name.
        cluster_zone_name: String,
        /// The resource ID of the zone for private registries.
        registry_zone_id: String,
        /// That zone's name.
        registry_zone_name: String,
    }
}

/// A network with a firewall that allows nothing until a spoke adds rules, and with private DNS zones.
#[derive(Debug, Clone)]
#[must_use]
pub struct Hub<'a> {
    group: &'a ResourceGroupHandle,
    range: Cidr,
    size: Size,
    public_ips: u8,
    options: Options,
}

impl<'a> Hub<'a> {
    /// A hub over a range of /25 or larger. The firewall takes its first two /26.
    pub fn new(group: &'a ResourceGroupHandle, range: Cidr) -> Self {
        Self { group, range, size: Size::Small, public_ips: 1, options: Options::new() }
    }

    /// Small, the default, is the Basic firewall. Durable is Standard, across three zones.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// How many addresses traffic leaves from, 1 by default. Each adds SNAT ports.
    pub fn public_ips(mut self, count: u8) -> Self {
        self.public_ips = count;
        self
    }

    options_method!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<HubRef> {
        let group = self.group;
        let network = Network::new(group, self.range);
        network.check(stack, name, &[]);
        names::FIREWALL.check(stack, &format!("{name}-firewall"));
        if !(1..=250).contains(&self.public_ips) {
            let problem =
                Problem::new(format!("a firewall cannot have {} public addresses", self.public_ips));
            stack.report(problem.hint("give it 1 to 250"));
        }
        let subnets = [self.range.subnet(26, 0)?, self.range.subnet(26, 1)?];
        Ok(stack.component("microstack:azure:Hub", name, self.options.clone(), |stack, component| {
            let mut network = network.add(stack, name, component);
            let policy = placed!(az::FirewallPolicy::new(), group)
                .sku(az::FirewallPolicySku::new().tier(self.tier()))
                .threat_intel_mode("Alert");
            let policy = stack.add(&format!("{name}-policy"), policy);
            let (firewall, public_ips) = self.add_firewall(stack, name, &mut network, subnets, &policy);
            let mut add_zone = |label: &str, domain: &str| {
                let zone = stack.add(&format!("{name}-{label}-zone"), dns::zone(group, domain));
                let link = dns::link(&group.name(), zone.name(), &network);
                network.write(stack, &format!("{name}-{label}-link"), link, Options::new());
                zone
            };
            let cluster_zone = add_zone("cluster", &format!("privatelink.{}.azmk8s.io", group.location()));
            let registry_zone = add_zone("registry", "privatelink.azurecr.io");
            HubRef {
                hub_group_name: group.name(),
                hub_network_id: network.id(),
                hub_network_name: network.name(),
                firewall_policy_name: policy.name(),
                firewall_private_ip: firewall.ip_configurations().at(0).private_ip_address(),
                firewall_public_ips: Output::new(public_ips),
                cluster_zone_id: cluster_zone.id(),
                cluster_zone_name: cluster_zone.name(),
                registry_zone_id: registry_zone.id(),
                registry_zone_name: registry_zone.name(),
            }
        }))
    }

    fn tier(&self) -> &'static str {
        self.size.pick("Basic", "Standard")
    }

    fn add_firewall(
        &self,
        stack: &mut Stack,
        name: &str,
        network: &mut NetworkHandle,
        [traffic, management]: [Cidr; 2],
        policy: &az::FirewallPolicyHandle,
    ) -> (az::AzureFirewallHandle, Vec<Output<String>>) {
        // Azure finds the firewall's subnets by these exact names.
        let mut add_subnet = |stack: &mut Stack, label: &str, exact_name: &str, range| {
            let subnet = network.subnet(range).subnet_name(exact_name);
            let subnet = network.write(stack, &format!("{name}-{label}-subnet"), subnet, Options::new());
            az::SubResource::new().id(subnet.id())
        };
        let add_address = |stack: &mut Stack, label: &str| {
            let address =
                stack.add(&format!("{name}-{label}"), super::network::static_ip(self.group, self.size));
            let reference = az::SubResource::new().id(address.id());
            (address, az::AzureFirewallIPConfiguration::new().name(label).public_ip_address(reference))
        };
        let mut firewall = placed!(az::AzureFirewall::new(), self.group)
            .sku(az::AzureFirewallSku::new().name("AZFW_VNet").tier(self.tier()))
            .firewall_policy(az::SubResource::new().id(policy.id()));
        if let Some(zones) = self.size.zones() {
            firewall = firewall.zones(zones);
        }
        let mut subnet = Some(add_subnet(stack, "firewall", "AzureFirewallSubnet", traffic));
        let (mut public_ips, mut configurations) = (Vec::new(), Vec::new());
        for number in 1..=self.public_ips {
            let (address, configuration) = add_address(stack, &format!("ip-{number}"));
            public_ips.push(address.ip_address());
            // Only the first names the subnet.
            configurations.push(subnet.take().into_iter().fold(configuration, |first, id| first.subnet(id)));
        }
        if self.size == Size::Small {
            let subnet = add_subnet(stack, "management", "AzureFirewallManagementSubnet", management);
            firewall =
                firewall.management_ip_configuration(add_address(stack, "management-ip").1.subnet(subnet));
        }
        let firewall = firewall.ip_configurations(configurations);
        (network.write(stack, &format!("{name}-firewall"), firewall, Options::new()), public_ips)
    }
}
