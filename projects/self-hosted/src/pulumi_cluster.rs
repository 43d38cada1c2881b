//! Stage 2: the cluster, and its ingress controller on a static address.

use components::Cidr;
use components::azure::{CertManager, Cluster, PublicAddress, ResourceGroup, Size, SubnetHandle};
use components::kubernetes::{Connection, Namespace, Traefik};
use utils::{Outputs, Result, Stack};

use crate::pulumi_infra::node_range;

fn common(stack: &mut Stack, size: Size, ingress_replicas: u16) -> Result<()> {
    let infra: Outputs = stack.read("pulumi-infra")?;
    let range: Cidr = stack.config("networkRange")?;
    let nodes = SubnetHandle::existing(infra.get::<String>("nodeSubnetId"), node_range(range)?, range);
    let admins =
        stack.config_or_example("adminGroupId", "00000000-0000-0000-0000-000000000000".to_owned())?;
    let admin_ranges: Vec<Cidr> = stack.config_or_example("adminRanges", vec!["203.0.113.0/24".parse()?])?;

    let group = ResourceGroup::from_config(stack)?.create(stack, &stack.id())?;
    let cluster = Cluster::public(&group, &nodes, &admin_ranges)
        .size(size)
        .version(&stack.config::<String>("kubernetesVersion")?)
        .vm_size(&stack.config::<String>("vmSize")?)
        .admin_group(&admins)
        .pool("apps", stack.config("appPool")?)
        .create(stack, "pulumi")?;
    let address = PublicAddress::new(&group, &cluster).create(stack, "public")?;

    let access = cluster.access(stack)?;
    let connection = Connection::new(&access).create(stack, "cluster")?;
    let namespace = Namespace::new(&connection).create(stack, "ingress")?;
    let load_balancer = address.load_balancer().allow(&crate::client_ranges(stack)?);
    let class =
        Traefik::new(&namespace, load_balancer).replicas(ingress_replicas).create(stack, "traefik")?;
    if let Some(zone) = stack.optional_config("dnsZone")? {
        let namespace = Namespace::new(&connection).create(stack, "certificates")?;
        let issuer = CertManager::new(&group, &cluster, &namespace, zone).create(stack, "cert-manager")?;
        stack.export(issuer);
    }

    stack.output("ingressIp", address.ip());
    stack.export(access);
    stack.export(class);
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Small, 1)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Durable, 3)
}
