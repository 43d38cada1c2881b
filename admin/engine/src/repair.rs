//! Repairs after a killed run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use utils::Problem;

use crate::checkpoint::Exported;
use crate::empty_project::empty_project;
use crate::export::Export;
use crate::store::checkpoint_key;
use crate::{Amendment, Pulumi, State, StateVersion, phrases};

/// The newest readable copy of a state that is broken.
pub struct LastGood {
    /// Its key on the backend.
    pub source: String,
    pub state: State,
    /// Whether it is the copy that Pulumi makes before each write. Any other is from the end of an earlier run.
    pub is_one_write_behind: bool,
    exported: Exported,
    broken: Vec<u8>,
}

impl Pulumi {
    /// Deletes the stack's locks. A run that still holds one would carry on without it, except on Pulumi Cloud,
    /// where this cancels that run's update.
    pub fn unlock(&self) -> Result<()> {
        match self.run(&["cancel", "--yes"]) {
            Err(error) if self.backend.is_self_managed() && phrases::is_missing_stack(&error.to_string()) => {
                self.unlock_missing_stack().with_context(|| {
                    let locks = self.locks_folder();
                    format!("cannot unlock `{}`; delete `{locks}` on its backend", self.stack)
                })
            }
            cancelled => cancelled.map(drop),
        }
    }

    /// A kill during `stack init` leaves a lock and no stack. Pulumi then neither creates the stack nor unlocks it.
    /// But a rename locks only the old name, so an empty stack can take this one's name for long enough to be unlocked.
    fn unlock_missing_stack(&self) -> Result<()> {
        let folder = empty_project(self.project())?;
        let locked = self.in_folder(folder.path()).with_passphrase("it has no secrets");
        let stand_in = locked.for_stack(&format!("{}/unlocking{}", self.project(), std::process::id()));
        stand_in.init(Some("passphrase"))?;
        stand_in.run(&["stack", "rename", &locked.stack_name()])?;
        locked.run(&["cancel", "--yes"])?;
        locked.remove()
    }

    /// The empty attribute files that a kill can leave on a file backend. Each makes every read fail.
    pub fn torn_files(&self) -> Vec<PathBuf> {
        let Some(folder) = self.backend.folder() else { return Vec::new() };
        let locks = std::fs::read_dir(folder.join(self.locks_folder())).into_iter().flatten().flatten();
        let endings = ["", ".bak", ".gz", ".gz.bak", ".zst", ".zst.bak"];
        let states =
            endings.map(|ending| folder.join(format!("{}{ending}.attrs", checkpoint_key(&self.stack))));
        (states.into_iter().chain(locks.map(|entry| entry.path())))
            .filter(|file| file.extension().is_some_and(|ending| ending == "attrs"))
            .filter(|file| std::fs::metadata(file).is_ok_and(|file| file.len() == 0))
            .collect()
    }

    /// `None` unless the stored state is broken. It is an error if no copy of it can be read either.
    pub fn last_good_state(&self) -> Result<Option<LastGood>> {
        let Some(broken) = self.broken_checkpoint().filter(|_| self.state().is_err()) else {
            return Ok(None);
        };
        let (store, previous) = (self.store()?, checkpoint_key(&self.stack) + ".bak");
        // Their names end with the time.
        let mut copies = store.objects.list(&format!(".pulumi/backups/{}/", self.stack))?;
        copies.sort();
        for source in copies.into_iter().chain([previous.clone()]).rev() {
            if let Some(exported) = store.objects.get(&source)?.and_then(|it| Exported::from_checkpoint(&it))
                && let Some(state) = exported.known_state()
            {
                return Ok(Some(LastGood {
                    is_one_write_behind: source == previous,
                    source,
                    state,
                    exported,
                    broken,
                }));
            }
        }
        let problem =
            Problem::new("its state is broken, and the backend has no readable copy").in_stack(&self.stack);
        bail!(problem.hint(format!("put back an earlier version of `{}`", checkpoint_key(&self.stack))))
    }

    /// Puts the copy in the broken state's place, as a state that was recovered. Both are first saved in the folder
    /// `aside`, because Pulumi's write replaces its `.bak` with the broken one.
    pub fn restore(&self, good: &LastGood, aside: &Path) -> Result<()> {
        let exported = serde_json::to_vec(&good.exported)?;
        fs_err::create_dir_all(aside)?;
        fs_err::write(aside.join("broken.json"), &good.broken)?;
        fs_err::write(aside.join("last-good.json"), &exported)?;
        let export = Export::parse(&exported).context("the copy is in an unknown format")?;
        self.import(&export.amended(Amendment::Recovered), &StateVersion::of_broken_state(&good.broken))
            .with_context(|| {
                format!(
                    "cannot restore the state of `{}`; the good copy is in `{}`",
                    self.stack,
                    aside.display()
                )
            })?;
        Ok(())
    }
}
