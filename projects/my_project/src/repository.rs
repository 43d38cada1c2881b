use components::aws::{Account, FledgedRepository, RepositoryRef, Size};
use utils::{Result, Stack};

/// The environment's own repository, unless `sharedRepository` names one stack for all, such as `repository-prod`.
/// An image is then pushed once, and promoted by its tag.
pub fn read(stack: &Stack) -> Result<RepositoryRef> {
    match stack.optional_config::<String>("sharedRepository")? {
        Some(shared) => stack.read_stack(&shared),
        None => stack.read("repository"),
    }
}

fn common(stack: &mut Stack, size: Size) -> Result<()> {
    let mut repository = FledgedRepository::new().size(size);
    for id in stack.config_or::<Vec<String>>("pullAccounts", Vec::new())? {
        repository = repository.pulled_by(&Account::new(&id)?);
    }
    let repository = repository.create(stack, &stack.id())?;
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
