use components::aws::{QueueRef, Schedule};
use utils::{Result, Stack, json};

fn common(stack: &mut Stack, enabled: bool) -> Result<()> {
    let queue: QueueRef = stack.read("queue")?;
    let when: String = stack.config("when")?;
    let nightly = Schedule::new(&when, &queue).message(json!({ "job": "nightly" })).enabled(enabled);
    let nightly = nightly.create(stack, &stack.id())?;
    stack.export(nightly.reference());
    Ok(())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack, false)
}

pub fn stg(stack: &mut Stack) -> Result<()> {
    common(stack, true)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    common(stack, true)
}
