//! The cluster's service principal. It is a stack of its own because AKS takes minutes to learn of a new one.

use components::azure::ServicePrincipal;
use utils::{Result, Stack};

fn common(stack: &mut Stack) -> Result<()> {
    let expires = stack.optional_config::<String>("passwordExpires")?;
    let principal = ServicePrincipal::new().expires(expires).create(stack, "aks")?;
    stack.export(principal);
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack)
}
