//! `output`.

use anyhow::{Result, bail};
use engine::Value;
use utils::Problem;

use super::OneStack;

/// A deployed stack's exports, or the one with this name. Secrets are masked unless `reveal`.
pub fn outputs(
    OneStack { target, id, .. }: &OneStack,
    name: Option<&str>,
    reveal: bool,
) -> Result<serde_json::Value> {
    let reader = target.reader(id)?;
    let Some(mut state) = reader.state()?.filter(|state| state.is_deployed()) else {
        bail!(Problem::new("it is not deployed").in_stack(id).hint(format!("cargo xtask deploy {id}")));
    };
    if reveal && state.outputs().values().any(Value::has_secret) {
        state = reader.reveal(&state)?;
    }
    let value = match name {
        None => Value::Map(state.outputs().clone()),
        Some(name) => state.outputs().get(name).cloned().ok_or_else(|| {
            let problem = Problem::new(format!("it has no output `{name}`")).in_stack(id);
            problem.suggest(name, state.outputs().keys(), format!("see them all: cargo xtask output {id}"))
        })?,
    };
    Ok(if reveal { value.revealed() } else { value }.to_masked_json())
}
