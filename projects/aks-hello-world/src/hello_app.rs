//! nginx behind a load balancer, deployed with the cluster's secret kubeconfig.

use components::kubernetes::{ClusterAccess, Connection, Container, LoadBalancer, Namespace, WebService};
use utils::{Result, Stack, interpolate};

fn common(stack: &mut Stack, replicas: u16) -> Result<()> {
    let access: ClusterAccess = stack.read("hello-cluster")?;
    let cluster = Connection::new(&access).create(stack, "cluster")?;
    let namespace = Namespace::new(&cluster).create(stack, "hello")?;
    let nginx = WebService::new(&namespace, Container::new(stack.config::<String>("image")?), 80)
        .replicas(replicas)
        .load_balancer(LoadBalancer::new().allow(&crate::allowed_ranges(stack)?))
        .create(stack, "nginx")?;
    stack.output("url", interpolate!("http://{}", nginx.external_ip()?));
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, 1)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, 3)
}
