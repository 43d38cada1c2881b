//! Stage 1: the network, and everything that holds the service's data.

use components::Cidr;
use components::azure::{BlobStore, Mysql, Network, ResourceGroup, ServicePrincipal, Size, Subnet, VaultKey};
use utils::{Result, Stack};

/// The blob containers, each with the variable that tells the API of it.
pub const CONTAINERS: [(&str, &str); 4] = [
    ("checkpoints", "PULUMI_CHECKPOINT_BLOB_STORAGE_ENDPOINT"),
    ("policy-packs", "PULUMI_POLICY_PACK_BLOB_STORAGE_ENDPOINT"),
    ("metadata", "PULUMI_SERVICE_METADATA_BLOB_STORAGE_ENDPOINT"),
    ("engine-events", "PULUMI_ENGINE_EVENTS_BLOB_STORAGE_ENDPOINT"),
];

pub fn node_range(network: Cidr) -> Result<Cidr> {
    Ok(network.subnet(24, 1)?)
}

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let range: Cidr = stack.config("networkRange")?;
    let group = ResourceGroup::from_config(stack)?.create(stack, &stack.id())?;
    let mut network = Network::new(&group, range).create(stack, "network")?;
    let nodes =
        Subnet::new(&mut network, node_range(range)?).service_endpoints(true).create(stack, "nodes")?;

    let database = Mysql::new(&group, &mut network, range.subnet(24, 2)?)
        .size(size)
        .database("pulumi")
        // The migrations need both.
        .setting("log_bin_trust_function_creators", "ON")
        .setting("sql_generate_invisible_primary_key", "OFF")
        .create(stack, "db")?;
    let blobs = BlobStore::new(&group, &nodes)
        .size(size)
        .containers(CONTAINERS.map(|(name, _)| name))
        .allow(&crate::client_ranges(stack)?)
        .create(stack, "state")?;
    let key = VaultKey::new(&group, &nodes).size(size).create(stack, "secrets")?;
    let expires = stack.optional_config::<String>("passwordExpires")?;
    let api = ServicePrincipal::new().expires(expires).create(stack, "api")?;
    key.grant_use(stack, &api.principal("api"));

    stack.output("nodeSubnetId", nodes.id());
    stack.output("subscriptionId", group.id().split("/").at(2));
    stack.export(database);
    stack.export(blobs);
    stack.export(key.reference());
    stack.export(api);
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Small)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Durable)
}
