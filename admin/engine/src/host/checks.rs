//! The checks at the end of a program.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use utils::Check;
use utils::program::Expr;

use super::register::Registry;
use crate::{Probe, Value};

/// Fails at the first check that does. A preview only looks for mistakes in them.
pub(super) async fn run(registry: &Registry<'_>) -> Result<()> {
    for (name, check) in &registry.job.program.checks {
        let probe = fill_in(registry, name, check).with_context(|| format!("the check `{name}`"))?;
        if let Some(run) = registry.job.run_check.clone().filter(|_| !registry.request.dry_run) {
            let ended = tokio::task::spawn_blocking(move || run(&probe)).await?;
            ended.with_context(|| format!("the check `{name}` failed"))?;
        }
    }
    Ok(())
}

fn fill_in(registry: &Registry<'_>, name: &str, check: &Check) -> Result<Probe> {
    let evaluate = |what: &str, expr: &Expr| -> Result<Value> {
        Ok(registry.evaluate(&[(what.to_owned(), expr.clone())].into())?.remove(what).unwrap_or_default())
    };
    let text = |what: &str, expr: &Expr| as_text(what, evaluate(what, expr)?);
    let argument = |word: &Expr| {
        let value = evaluate("command", word)?;
        ensure!(!value.has_secret(), "it has a secret in its arguments; pass that with `Check::with`");
        as_text("command", value)
    };
    Ok(Probe {
        name: name.to_owned(),
        url: check.url.as_ref().map(|url| text("url", url)).transpose()?,
        command: check.command.iter().map(argument).collect::<Result<_>>()?,
        with: check
            .with
            .iter()
            .map(|(name, value)| Ok((name.clone(), text(name, value)?)))
            .collect::<Result<_>>()?,
        contains: check.contains.as_ref().map(|wanted| text("contains", wanted)).transpose()?,
        timeout: Duration::from_secs(check.timeout_seconds),
        retries: check.retries,
        pause: Duration::from_secs(check.pause_seconds),
    })
}

fn as_text(what: &str, value: Value) -> Result<String> {
    match value.revealed() {
        Value::String(text) => Ok(text),
        other => other.has_unknown().then(String::new).with_context(|| format!("`{what}` is not text")),
    }
}
