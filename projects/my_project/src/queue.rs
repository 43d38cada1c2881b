use components::aws::{DeadLetterAlarm, Queue, QueueRef};
use utils::{Result, Stack};

fn common(stack: &mut Stack) -> Result<QueueRef> {
    let queue = Queue::new().create(stack, &stack.id())?;
    stack.export(queue.reference());
    Ok(queue.reference())
}

pub fn dev(stack: &mut Stack) -> Result<()> {
    common(stack)?;
    Ok(())
}

pub fn stg(stack: &mut Stack) -> Result<()> {
    prod(stack)
}

pub fn prod(stack: &mut Stack) -> Result<()> {
    let queue = common(stack)?;
    let alarm = DeadLetterAlarm::new(&queue).create(stack, &format!("{}-alarm", stack.id()))?;
    stack.export(alarm.reference());
    Ok(())
}
