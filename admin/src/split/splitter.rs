//! What every step of a split works with.

use anyhow::{Result, ensure};
use engine::Supervision;
use engine::export::Export;
use utils::StackId;

use super::accepted::Accepted;
use super::{Monolith, Request};
use crate::Catalog;
use crate::report::ui::Ui;
use crate::target::Target;

/// One run of the command.
pub(super) struct Splitter<'a> {
    pub catalog: Catalog,
    pub target: Target,
    pub monolith: Monolith,
    pub request: &'a Request,
    pub accepted: Accepted,
    pub ui: &'a dyn Ui,
    pub shared: Supervision,
}

impl Splitter<'_> {
    /// A destination's state with the secrets decrypted.
    pub(super) fn export(&self, id: &StackId) -> Result<Export> {
        let state = self.target.reader(id)?.export_revealed()?.unwrap_or_default();
        state.teach(&self.shared.redactor);
        Ok(state)
    }

    pub(super) fn consent(&self, question: &str) -> Result<()> {
        let is_protected = self.catalog.workspace.settings.environment(&self.monolith.env)?.protected;
        self.ui.consent(self.request.yes || (self.target.is_sandbox() && !is_protected), question)
    }

    pub(super) fn check_interrupt(&self) -> Result<()> {
        ensure!(!self.shared.interrupt.is_raised(), "interrupted");
        Ok(())
    }
}
