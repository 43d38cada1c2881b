//! What a run shares among its engines.

use crate::{Interrupt, Redactor};

#[derive(Clone, Default)]
pub struct Supervision {
    pub interrupt: Interrupt,
    pub redactor: Redactor,
}
