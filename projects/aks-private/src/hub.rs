//! The hub network, its firewall and policy, and the private DNS zones.

use components::azure::{Hub, ResourceGroup, Size};
use utils::{Result, Stack};

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let group = ResourceGroup::from_config(stack)?.create(stack, &stack.id())?;
    let hub = Hub::new(&group, stack.config("hubRange")?)
        .size(size)
        .public_ips(stack.config_or("firewallIps", 1)?)
        .create(stack, "hub")?;
    stack.export(hub);
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Small)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, Size::Durable)
}
