//! The limit on the work of one expression, without which nested loops could run for hours.

use std::cell::Cell;

use anyhow::{Result, ensure};
use utils::program::Function;

use crate::Value;

/// A step is one value that is read or made. docs/stacks.md states this limit.
const MOST_STEPS: usize = 5_000_000;
const BYTES_IN_A_STEP: usize = 32;
/// A secret costs more, since the redactor remembers it in many forms.
const COST_OF_SECRETS: usize = 20;

/// The steps that an expression has taken so far.
#[derive(Default)]
pub(super) struct Work(Cell<usize>);

impl Work {
    pub(super) fn spend(&self, steps: usize) -> Result<()> {
        self.0.set(self.0.get().saturating_add(steps));
        ensure!(
            self.0.get() <= MOST_STEPS,
            "it takes more than {} million steps to compute; nest fewer loops, or loop in Rust over lists that are \
             known offline",
            MOST_STEPS / 1_000_000
        );
        Ok(())
    }

    /// Counts a value that was made or copied.
    pub(super) fn spend_on(&self, value: &Value) -> Result<()> {
        self.spend(steps_in(value, 1))
    }

    /// Counts, before it is made, the text of a function that repeats one of its arguments. A single call of it could
    /// fill the memory.
    pub(super) fn spend_on_repeats(&self, function: Function, argument: &Value) -> Result<()> {
        let Value::List(operands) = argument else { return Ok(()) };
        let (repeated, times) = match (function, operands.as_slice()) {
            (Function::Join, [Value::String(separator), Value::List(parts)]) => (separator, parts.len()),
            (Function::Replace, [Value::String(whole), Value::String(part), Value::String(replacement)]) => {
                (replacement, whole.matches(part.as_str()).count())
            }
            _ => return Ok(()),
        };
        self.spend(repeated.len().saturating_mul(times) / BYTES_IN_A_STEP)
    }
}

/// `cost` is what one step counts for.
fn steps_in(value: &Value, cost: usize) -> usize {
    let of_text = |text: &String| cost * (text.len() / BYTES_IN_A_STEP);
    match value {
        Value::String(text) => cost + of_text(text),
        Value::List(items) => cost + items.iter().map(|item| steps_in(item, cost)).sum::<usize>(),
        Value::Map(entries) => {
            cost + entries.iter().map(|(key, value)| of_text(key) + steps_in(value, cost)).sum::<usize>()
        }
        Value::Secret(inner) => steps_in(inner, COST_OF_SECRETS),
        _ => cost,
    }
}
