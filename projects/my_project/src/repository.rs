use components::aws::{FledgedRepository, Size};
use utils::{Result, Stack};

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let repository = FledgedRepository::new().size(size).create(stack, &stack.id())?;
    stack.export(repository.reference());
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
