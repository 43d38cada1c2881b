//! Telling a backend that is down from one that this machine cannot sign in to.

use std::fmt;

/// The backend did not answer, or failed on its own side. With the same credentials it may work a moment later.
#[derive(Debug, Clone, Copy)]
pub struct Outage;

impl Outage {
    pub fn is_cause_of(error: &anyhow::Error) -> bool {
        error.is::<Self>()
    }
}

impl fmt::Display for Outage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the backend is not available")
    }
}
