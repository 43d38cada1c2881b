//! Reading and writing whole states, for a split and for a declared move. Nothing is overwritten unseen.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::planner::guards::history;
use anyhow::{Context, Result, bail, ensure};
use engine::Lock;
use engine::export::Export;
use engine::{Pulumi, StateVersion, Supervision};
use parking_lot::Mutex;
use serde_json::{Value as Json, json};
use utils::{Problem, Problems, StackId};

use crate::moves::handover::{Destination, Handover, Write};
use crate::moves::records::{Fence, Hold};
use crate::report::ui::Ui;
use crate::sync::{self, PASSPHRASE, StackFile};
use crate::target::{Target, TempProject};
use crate::workspace::{self, files};

pub(crate) struct Mover<'a> {
    pub target: &'a Target,
    ui: &'a dyn Ui,
    shared: &'a Supervision,
    /// Each state's version when we first read it or last wrote it.
    seen: Mutex<BTreeMap<String, StateVersion>>,
}

pub(crate) fn backup_file(folder: &Path, stack: &str) -> PathBuf {
    folder.join(format!("{stack}.json"))
}

impl<'a> Mover<'a> {
    pub fn new(target: &'a Target, ui: &'a dyn Ui, shared: &'a Supervision) -> Self {
        Self { target, ui, shared, seen: Mutex::default() }
    }

    /// A state with its secrets decrypted. It is empty if there is no such stack.
    pub fn export(&self, pulumi: &Pulumi) -> Result<Export> {
        let now = pulumi.state_version()?;
        let exists = now.stack_exists();
        self.seen.lock().entry(pulumi.stack().to_owned()).or_insert(now);
        let state = if exists { pulumi.export_revealed()?.unwrap_or_default() } else { Export::default() };
        state.teach(&self.shared.redactor);
        Ok(state)
    }

    fn version_seen(&self, pulumi: &Pulumi) -> Result<StateVersion> {
        let seen = self.seen.lock().get(pulumi.stack()).cloned();
        seen.with_context(|| format!("the state of `{}` was not read", pulumi.stack()))
    }

    fn check_unchanged(&self, pulumi: &Pulumi) -> Result<()> {
        pulumi.check_version(&self.version_seen(pulumi)?)
    }

    fn note_own_change(&self, pulumi: &Pulumi, version: StateVersion) {
        self.seen.lock().insert(pulumi.stack().to_owned(), version);
    }

    /// Replaces a state that was exported before, unless it has changed since.
    pub fn write(&self, pulumi: &Pulumi, state: &Export) -> Result<()> {
        ensure!(!self.shared.interrupt.is_raised(), "interrupted");
        match pulumi.import(state, &self.version_seen(pulumi)?) {
            Ok(version) => self.note_own_change(pulumi, version),
            Err(error) if error.is::<Problem>() => return Err(error),
            // The CLI's message may quote a decrypted value.
            Err(error) => bail!("{}", self.shared.redactor.redact(&format!("{error:#}"))),
        }
        Ok(())
    }

    /// Creates the destinations and backs up every state. Returns the folder, from the workspace's root.
    pub fn prepare(&self, source: &Pulumi, handover: &mut Handover) -> Result<String> {
        // The user may have taken a while to consent.
        self.check_unchanged(source)?;
        for to in &mut handover.destinations {
            let reader = self.target.reader(&to.id)?;
            self.check_unchanged(&reader)?;
            let is_new = !self.version_seen(&reader)?.stack_exists();
            self.target.ready(&to.id)?;
            let created = reader.state_version()?;
            if is_new && reader.state()?.is_some_and(|state| state.resources.is_empty()) {
                self.note_own_change(&reader, created);
            }
            let provider = Some(self.secrets_provider(&to.id, &to.before)?);
            to.before.deployment.secrets_providers.clone_from(&provider);
            to.filled.deployment.secrets_providers = provider;
        }
        // An earlier move of this run may have created the source.
        if let (None, Ok(id)) =
            (&handover.state.deployment.secrets_providers, handover.source.parse::<StackId>())
        {
            let provider = self.secrets_provider(&id, &handover.state).ok();
            handover.state.deployment.secrets_providers.clone_from(&provider);
            handover.rest.deployment.secrets_providers = provider;
        }
        let folder = self.back_up(source, &handover.destinations)?;
        self.ui.note(format!("Backed up the states to {folder}"));
        handover.fence.backups.clone_from(&folder);
        Ok(folder)
    }

    /// `prove` is called while both own what moves.
    pub fn hand_over(
        &self,
        source: &Pulumi,
        handover: &Handover,
        prove: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let write_all = |writes: Vec<Write>| {
            writes.iter().try_for_each(|(name, state)| match *name == handover.source {
                true => self.write(source, state),
                false => self.write(&self.target.reader(&name.parse::<StackId>()?)?, state),
            })
        };
        self.ui.note(format!("Copying from {}", handover.source));
        write_all(handover.copying()?)?;
        prove()?;
        for to in &handover.destinations {
            self.check_unchanged(&self.target.reader(&to.id)?)?;
        }
        self.ui.note(format!("Dropping what moved from {}", handover.source));
        write_all(handover.letting_go()?)
    }

    /// What the stack's secrets are to be encrypted with: its own key, and never the source's.
    fn secrets_provider(&self, id: &StackId, stored: &Export) -> Result<Json> {
        let (reader, of_state) = (self.target.reader(id)?, stored.deployment.secrets_providers.clone());
        let of_file = StackFile::load(&self.target.stack_file(id))?.keys().for_state();
        let backend = reader.backend();
        let of_service = (!backend.is_self_managed()).then(|| {
            let stack = json!({"url": backend.url(), "owner": backend.organization(), "project": id.project(), "stack": id.name()});
            json!({"type": "service", "state": stack})
        });
        of_state.or(of_file).or(of_service).with_context(|| format!("`{id}` has no key for its secrets"))
    }

    /// Saves each state with its secrets encrypted, and without the marks of a move that was stopped.
    fn back_up(&self, source: &Pulumi, destinations: &[Destination]) -> Result<String> {
        let (workspace, name) = (&self.target.workspace, source.stack());
        let folder = workspace.scratch(&format!("backups/{}", workspace::timestamp()))?;
        let save = |stack: &str, state: &Export| {
            files::write(&backup_file(&folder, stack), serde_json::to_vec_pretty(state)?)
        };
        for to in destinations {
            let stored = self.target.reader(&to.id)?.export_sealed()?.unwrap_or_default();
            let mut before = Hold::find(&stored)?.map_or(stored, |held| held.before);
            before.deployment.secrets_providers.clone_from(&to.before.deployment.secrets_providers);
            save(&to.id.to_string(), &before)?;
        }
        // Last, so that a folder that has it is whole.
        let mut state = source.export_sealed()?.unwrap_or_default();
        let mut fence = Fence::take_from(&mut state)?;
        fence.moving.clear();
        save(name, &fence.around(name, state)?)?;
        Ok(folder.strip_prefix(workspace.root()).unwrap_or(&folder).display().to_string())
    }

    /// The stack with this state on a temporary backend, where a preview shows a misfit before anything moves.
    pub fn stand_in(&self, id: &StackId, state: &Export) -> Result<TempProject> {
        let own = StackFile::load(&self.target.stack_file(id))?;
        let mut copy = self.target.stand_in(id)?;
        if !self.target.is_sandbox() && own.keys().is_empty() {
            copy.pulumi = with_throwaway_key(id, &copy)?;
            // Only Pulumi Cloud can decrypt these.
            for path in own.secrets().keys() {
                let secret =
                    self.target.detached(id)?.pulumi.run(&["config", "get", "--path", "--", path])?;
                copy.pulumi.run_with_input(&["config", "set", "--secret", "--path", "--", path], &secret)?;
            }
        }
        let mut state = state.clone();
        state.deployment.secrets_providers = copy.keys()?.for_state();
        copy.pulumi.import(&state, &copy.pulumi.state_version()?)?;
        Ok(copy)
    }
}

/// A stand-in with no keys of its own has a passphrase that everyone knows. Real secrets get one that only this
/// process does, so that a copy left by a kill is unreadable.
fn with_throwaway_key(id: &StackId, stand_in: &TempProject) -> Result<Pulumi> {
    let mut random = [0; 32];
    if let Err(error) = getrandom::fill(&mut random) {
        bail!("the system gave no random bytes: {error}");
    }
    let pulumi = stand_in.pulumi.clone().with_passphrase(hex::encode(random));
    pulumi.for_stack(&format!("{}/throwaway", id.project())).init(Some(PASSPHRASE))?;
    let keys = StackFile::load(&pulumi.folder().join("Pulumi.throwaway.yaml"))?.keys();
    keys.salt.as_ref().context("the engine made no key")?;
    sync::set_keys(&stand_in.stack_file, &keys)?;
    Ok(pulumi)
}

/// Refuses a stack that a run is at work on, or that a killed one left in disorder. An import would drop its
/// pending operations without a trace.
pub(crate) fn check_at_rest(name: &str, pulumi: &Pulumi) -> Result<()> {
    if !pulumi.torn_files().is_empty() {
        let problem = Problem::new("a killed run left its files half-written");
        bail!(problem.in_stack(name).hint(format!("cargo xtask recover {name}")));
    }
    let state = pulumi.state()?;
    let has_pending_operations = state.as_ref().is_some_and(|state| !state.pending_operations.is_empty());
    let locks = if has_pending_operations { pulumi.locks_since(state.as_ref())? } else { pulumi.locks()? };
    if !locks.is_empty() {
        bail!(history::locked(name, locks.iter().map(Lock::to_string)));
    }
    Ok(Problems::check(history::left_by_a_killed_run(name, state.as_ref(), &[]))?)
}
