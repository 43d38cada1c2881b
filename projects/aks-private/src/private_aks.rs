//! The spoke network, its registry and the cluster.
//!
//! It holds no Kubernetes object: the API server cannot be reached from outside the two networks.

use std::collections::BTreeMap;

use components::azure::{Cluster, HubRef, NodePool, Registry, ResourceGroup, Size, Spoke};
use utils::{Result, Stack};

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let hub: HubRef = stack.read("hub")?;
    let admins =
        stack.config_or_example("adminGroupId", "00000000-0000-0000-0000-000000000000".to_owned())?;
    let pools: BTreeMap<String, NodePool> = stack.config_or("nodePools", BTreeMap::new())?;

    let group = ResourceGroup::from_config(stack)?.create(stack, &stack.id())?;
    let mut spoke = Spoke::new(&group, &hub, stack.config("spokeRange")?)
        .peer_range(stack.config("hubRange")?)
        .allow_hosts(stack.config_or("egressHosts", Vec::<String>::new())?)
        .create(stack, "spoke")?;
    let registry = Registry::new(&group, &mut spoke).size(size).create(stack, "images")?;

    let mut cluster = Cluster::private(&group, &mut spoke)
        .size(size)
        .version(&stack.config::<String>("kubernetesVersion")?)
        .vm_size(&stack.config::<String>("vmSize")?)
        .admin_group(&admins);
    for (name, pool) in pools {
        cluster = cluster.pool(&name, pool);
    }
    let cluster = cluster.create(stack, "private")?;
    registry.grant_pull(stack, &cluster.kubelet());

    stack.output("resourceGroupName", group.name());
    stack.output("clusterName", cluster.name());
    stack.output("clusterHost", cluster.host());
    stack.output("oidcIssuer", cluster.oidc_issuer());
    stack.output("registryHost", registry.login_server());
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Small)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Durable)
}
