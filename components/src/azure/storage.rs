//! A storage account with private blob containers.

use providers::azure_native::storage as az;
use utils::{Options, Result, Stack, exports};

use super::group::placed;
use super::{ResourceGroupHandle, Size, SubnetHandle, names, ranges};
use crate::Cidr;
use crate::guards::Keeping;
use crate::setup::options_method;

exports! {
    /// How to reach a [`BlobStore`].
    pub struct BlobStoreRef {
        /// The account's name.
        storage_account_name: String,
        /// Its first access key, as a secret.
        storage_key: String,
    }
}

/// A storage account that answers only one subnet, over TLS, and keeps deleted blobs for a while.
/// It and its containers are protected when the stack [keeps data](Stack::keeps_data). Azure keeps no
/// copy of a deleted account, so where backups are kept they stay when they leave the stack.
#[derive(Debug, Clone)]
#[must_use]
pub struct BlobStore<'a> {
    group: &'a ResourceGroupHandle,
    subnet: &'a SubnetHandle,
    size: Size,
    containers: Vec<String>,
    allowed: Vec<Cidr>,
    options: Options,
}

impl<'a> BlobStore<'a> {
    /// A store for a subnet that has [service endpoints](super::Subnet::service_endpoints).
    pub fn new(group: &'a ResourceGroupHandle, subnet: &'a SubnetHandle) -> Self {
        Self {
            group,
            subnet,
            size: Size::Small,
            containers: Vec::new(),
            allowed: Vec::new(),
            options: Options::new(),
        }
    }

    /// Small, the default, keeps copies in one zone and deleted blobs for 7 days. Durable is three zones and
    /// 35 days.
    pub fn size(mut self, size: Size) -> Self {
        self.size = size;
        self
    }

    /// Adds containers with these exact names.
    pub fn containers(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.containers.extend(names.into_iter().map(Into::into));
        self
    }

    /// Also answers these public ranges, for clients that are handed signed URLs.
    pub fn allow(mut self, ranges: &[Cidr]) -> Self {
        self.allowed.extend(ranges);
        self
    }

    options_method!();

    /// Adds it to the stack. The name has at most 14 lower-case letters and digits.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<BlobStoreRef> {
        let Self { group, size, .. } = self;
        let account_name = format!("{name}st");
        names::STORAGE.check(stack, &account_name);
        for container in &self.containers {
            names::CONTAINER.check(stack, container);
        }
        ranges::check_public(stack, &self.allowed);
        ranges::check_count(stack, self.ip_rules().len(), 400);
        if !self.is_open() {
            self.subnet.check_endpoints(stack, "a storage account");
        }
        let keeping = Keeping::of(stack)?;
        keeping.retain_holder(stack, group);
        let kept = keeping.protected_and_retained();
        Ok(stack.component("microstack:azure:BlobStore", name, self.options.clone(), |stack, _| {
            let account = placed!(az::StorageAccount::new(), group)
                .kind("StorageV2")
                .sku(az::Sku::new().name(size.pick("Standard_LRS", "Standard_ZRS")))
                .enable_https_traffic_only(true)
                .minimum_tls_version("TLS1_2")
                .allow_blob_public_access(false)
                .allow_shared_key_access(true)
                .network_rule_set(self.firewall());
            let account = stack.add_with(&account_name, account, kept.clone());
            let retention =
                az::DeleteRetentionPolicy::new().enabled(true).days(keeping.days(size.pick(7, 35), 35));
            let undelete = az::BlobServiceProperties::new()
                .resource_group_name(group.name())
                .account_name(account.name())
                .blob_services_name("default")
                .delete_retention_policy(&retention)
                .container_delete_retention_policy(&retention);
            stack.add_with(&format!("{name}-retention"), undelete, keeping.retained());
            for container in &self.containers {
                let blobs = az::BlobContainer::new()
                    .resource_group_name(group.name())
                    .account_name(account.name())
                    .container_name(container)
                    .public_access(az::PublicAccess::None);
                // The policy above has this name, and no container's starts with a hyphen.
                let label = if container == "retention" { "-retention" } else { container };
                stack.add_with(&format!("{name}-{label}"), blobs, kept.clone());
            }
            let keys = az::ListStorageAccountKeys::new().resource_group_name(group.name());
            let keys =
                stack.call_with(keys.account_name(account.name()), Options::new().secret_output("keys"));
            BlobStoreRef {
                storage_account_name: account.name(),
                storage_key: keys.keys().at(0).value().secret(),
            }
        }))
    }

    fn is_open(&self) -> bool {
        self.allowed.iter().any(|range| range.prefix_len() == 0)
    }

    fn firewall(&self) -> az::NetworkRuleSet {
        let rules = az::NetworkRuleSet::new().bypass("None");
        if self.is_open() {
            return rules.default_action(az::DefaultAction::Allow);
        }
        rules
            .default_action(az::DefaultAction::Deny)
            .virtual_network_rules([
                az::VirtualNetworkRule::new().virtual_network_resource_id(self.subnet.id())
            ])
            .ip_rules(self.ip_rules())
    }

    /// Storage refuses /31 and /32, and takes their addresses one by one.
    fn ip_rules(&self) -> Vec<az::IPRule> {
        let entries = self.allowed.iter().flat_map(|range| match range.prefix_len() {
            ..=30 => vec![range.to_string()],
            _ => (0..2).filter_map(|index| range.address(index).ok()).map(|ip| ip.to_string()).collect(),
        });
        entries.map(|entry| az::IPRule::new().i_p_address_or_range(entry)).collect()
    }
}
