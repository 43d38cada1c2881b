use components::aws::{NetworkRef, Postgres, Size};
use utils::{Result, Stack};

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let network: NetworkRef = stack.read("network")?;
    let db = Postgres::new(&network).size(size).create(stack, &stack.id())?;
    stack.export(db.reference());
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
