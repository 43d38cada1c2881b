//! A network and a cluster that runs as the service principal.

use components::Cidr;
use components::azure::{Cluster, Network, ResourceGroup, ServicePrincipalRef, Size, Subnet};
use utils::{Result, Stack};

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let principal: ServicePrincipalRef = stack.read("hello-identity")?;
    let range: Cidr = stack.config("networkRange")?;
    let ssh_key = stack.config_or_example("sshkey", "ssh-rsa AAAAexample you@example.com".to_owned())?;

    let group = ResourceGroup::from_config(stack)?.create(stack, &stack.id())?;
    let mut network = Network::new(&group, range).create(stack, "network")?;
    let nodes = Subnet::new(&mut network, range.subnet(24, 0)?).create(stack, "nodes")?;
    let cluster = Cluster::public(&group, &nodes, &crate::allowed_ranges(stack)?)
        .size(size)
        .version(&stack.config::<String>("kubernetesVersion")?)
        .vm_size(&stack.config::<String>("vmSize")?)
        .service_principal(&principal)
        .ssh_key(&ssh_key)
        .create(stack, "hello")?;

    let access = cluster.access(stack)?;
    stack.export(access);
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Small)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Durable)
}
