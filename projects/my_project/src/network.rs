use components::aws::{Network, Size};
use utils::{Result, Stack};

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let (cidr, zones) = (stack.config("cidr")?, stack.config_or("zones", Vec::new())?);
    let network = Network::new(cidr).zones(zones).size(size).create(stack, &stack.id())?;
    stack.export(network.reference());
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Small)
}

pub fn stg(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Medium)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Large)
}
