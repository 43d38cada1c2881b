//! What every step of a split works with.

use anyhow::{Result, ensure};
use engine::Supervision;
use engine::export::Export;
use utils::StackId;

use super::accepted::Accepted;
use super::{Monolith, Mover, Request};
use crate::Catalog;
use crate::report::ui::Ui;
use crate::target::Target;

/// One run of the command.
pub(super) struct Splitter<'a> {
    pub catalog: Catalog,
    pub target: &'a Target,
    pub mover: Mover<'a>,
    pub monolith: Monolith,
    pub request: &'a Request,
    pub accepted: Accepted,
    pub ui: &'a dyn Ui,
    pub shared: &'a Supervision,
}

impl Splitter<'_> {
    /// A destination's state with the secrets decrypted.
    pub(super) fn export(&self, id: &StackId) -> Result<Export> {
        self.mover.export(&self.target.reader(id)?)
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
