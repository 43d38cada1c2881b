use components::Cidr;
use components::aws::{EksCluster, NetworkRef, Size};
use utils::{Result, Stack};

fn common(stack: &mut Stack, size: Size, allowed: Vec<Cidr>) -> Result<()> {
    let network: NetworkRef = stack.read("network")?;
    let version: String = stack.config("kubernetesVersion")?;
    let admin =
        stack.config_or_example("adminRoleArn", "arn:aws:iam::123456789012:role/example".to_owned())?;
    let cluster = EksCluster::new(&network, &version, admin).size(size).allow_from(allowed);
    let cluster = cluster.create(stack, &stack.id())?;
    stack.export(cluster.reference());
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    let allowed = stack.config_or_example("allowedCidrs", vec!["203.0.113.0/24".parse()?])?;
    common(stack, Size::Small, allowed)
}

pub fn stg(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Medium, Vec::new())
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Large, Vec::new())
}
