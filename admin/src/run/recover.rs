//! `recover`: clearing what a killed run left behind.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use engine::Pulumi;
use serde::Serialize;
use utils::{Problem, StackId};

use super::Session;
use crate::split::Monolith;

/// What was found, and cleared.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Damage {
    pub locks: Vec<String>,
    pub pending: Vec<Pending>,
    pub torn_files: Vec<PathBuf>,
}

#[derive(Debug, Serialize)]
pub struct Pending {
    pub operation: String,
    pub name: String,
    #[serde(rename = "type")]
    pub token: String,
}

pub fn recover(session: &Session<'_>, id: &StackId) -> Result<Damage> {
    let clear_pending = || session.target.detached(id)?.pulumi.clear_pending();
    clear(session, &id.to_string(), &session.target.reader(id)?, clear_pending)
}

/// The same for a stack that is not ours, in which a killed `split` may have left its lock.
pub fn recover_monolith(session: &Session<'_>, word: &str, env: Option<&str>) -> Result<Damage> {
    let monolith = Monolith::locate(&session.catalog.workspace, &session.target, word, env)?;
    clear(session, &monolith.name, &monolith.pulumi, || monolith.pulumi.clear_pending())
}

fn clear(
    session: &Session<'_>,
    id: &str,
    reader: &Pulumi,
    clear_pending: impl Fn() -> Result<()>,
) -> Result<Damage> {
    let ui = session.ui;
    let (locks, state) = (reader.locks(), reader.state()?.unwrap_or_default());
    let pending = state.pending_operations.iter().map(|it| Pending {
        operation: it.kind.clone(),
        name: it.resource.name().to_owned(),
        token: it.resource.token.clone(),
    });
    let damage = Damage {
        locks: locks.iter().map(ToString::to_string).collect(),
        pending: pending.collect(),
        torn_files: reader.torn_files(),
    };
    if let Some(lock) = locks.iter().find(|lock| lock.is_alive() == Some(true)) {
        let problem = Problem::new(format!("it is locked by {lock}, which is still running")).in_stack(id);
        bail!(problem.hint("wait for that run, or stop it with Ctrl-C"));
    }
    for lock in &locks {
        let fate = if lock.is_alive().is_none() {
            "make sure that it has ended: it is on another machine"
        } else {
            "that process is gone"
        };
        ui.note(format!("Locked by {lock}; {fate}."));
    }
    damage
        .pending
        .iter()
        .for_each(|it| ui.note(format!("Pending: {} {} ({})", it.operation, it.name, it.token)));
    damage.torn_files.iter().for_each(|file| ui.note(format!("Half-written: {}", file.display())));
    if !reader.backend().is_self_managed() {
        ui.note(format!(
            "To end an update that Pulumi Cloud still shows as running: cargo xtask pulumi {id} -- cancel"
        ));
    }
    if damage.locks.is_empty() && damage.pending.is_empty() && damage.torn_files.is_empty() {
        ui.note(format!("{id} has no lock and no pending operation."));
        return Ok(damage);
    }
    if damage.pending.iter().any(|it| it.operation == "creating") {
        ui.warn("a resource that was being created may exist without being in the state. Look for it, and delete it or adopt it \
                 with the `import` option; otherwise the next deploy creates it again".to_owned());
    }
    ui.consent(session.options.yes, "Clear these?")?;

    damage.torn_files.iter().try_for_each(fs_err::remove_file)?;
    ensure!(
        reader.locks().iter().all(|lock| locks.contains(lock)),
        "another run has just locked `{id}`; nothing of it was cleared"
    );
    if !locks.is_empty() {
        reader.unlock()?;
    }
    if !damage.pending.is_empty() {
        clear_pending()?;
    }
    let unsure = damage.pending.iter().any(|it| it.operation != "creating");
    ui.note(match unsure {
        true => format!(
            "Cleared. An update or a delete may have gone through, so run this next: cargo xtask refresh {id}"
        ),
        false => "Cleared.".to_owned(),
    });
    Ok(damage)
}
