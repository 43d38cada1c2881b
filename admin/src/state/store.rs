//! What reading states takes.

use super::seen::Seen;
use crate::Catalog;
use crate::report::ui::Ui;
use crate::target::Target;

#[derive(Clone, Copy)]
pub(crate) struct StateStore<'a> {
    pub target: &'a Target,
    pub catalog: &'a Catalog,
    pub ui: &'a dyn Ui,
    pub seen: &'a Seen,
    /// How many states are read at once where that takes the CLI.
    pub jobs: usize,
}
