//! Repairs after a killed run.

use anyhow::Result;

use crate::Pulumi;

impl Pulumi {
    /// Deletes the stack's locks. A run that still holds one would carry on without it.
    pub fn unlock(&self) -> Result<()> {
        self.run(&["cancel", "--yes"]).map(drop)
    }

    /// Forgets the pending operations. No provider is called.
    pub fn clear_pending(&self) -> Result<()> {
        let mut exported: serde_json::Value = serde_json::from_slice(&self.run(&["stack", "export"])?)?;
        exported.get_mut("deployment").and_then(|state| state.as_object_mut()?.remove("pending_operations"));
        self.run_with_input(&["stack", "import"], &serde_json::to_vec(&exported)?).map(drop)
    }

    /// The empty attribute files that a kill can leave on a file backend. Each makes every read fail.
    pub fn torn_files(&self) -> Vec<std::path::PathBuf> {
        let checkpoints = self.checkpoint_files().into_iter().flatten();
        checkpoints
            .flat_map(|file| [file.with_added_extension("attrs"), file.with_added_extension("bak.attrs")])
            .chain(self.lock_files("attrs").unwrap_or_default())
            .filter(|file| std::fs::metadata(file).is_ok_and(|file| file.len() == 0))
            .collect()
    }
}
