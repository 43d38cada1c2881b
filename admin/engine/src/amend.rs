//! The few small changes that we make to a state outside an update.

use anyhow::{Context, Result};

use crate::Pulumi;
use crate::export::Export;
use crate::record::{DESTROYING, MARKER_TYPE, RECEIPT_TYPE, RECOVERED};
use crate::state::ROOT_TYPE;

#[derive(Clone, Copy)]
pub enum Amendment<'a> {
    /// A delete is to leave the resources with these URNs in the cloud.
    Retain(&'a [String]),
    /// A destroy begins, so nothing may read the exports any more.
    Destroying,
    /// The pending operations are forgotten, and the stack is not current until it is deployed.
    Recovered,
}

impl Pulumi {
    /// Makes the change with no provider, and returns the state from before it. It fails on a locked stack.
    pub fn amend(&self, amendment: Amendment<'_>) -> Result<Export> {
        let before =
            self.export_sealed()?.with_context(|| format!("the backend has no stack `{}`", self.stack))?;
        self.import(&before.amended(amendment)).map(|()| before)
    }
}

impl Export {
    pub(crate) fn amended(&self, amendment: Amendment<'_>) -> Self {
        let mut state = self.clone();
        state.deployment.pending_operations.retain(|_| !matches!(amendment, Amendment::Recovered));
        for entry in &mut state.deployment.resources {
            match (amendment, entry.token.as_str()) {
                (Amendment::Retain(urns), _) => entry.retain_on_delete |= urns.contains(&entry.urn),
                (Amendment::Destroying, ROOT_TYPE) => entry.outputs.clear(),
                (Amendment::Destroying, MARKER_TYPE) => {
                    _ = entry.outputs.insert(DESTROYING.into(), true.into())
                }
                (Amendment::Recovered, RECEIPT_TYPE) => {
                    _ = entry.outputs.insert(RECOVERED.into(), true.into())
                }
                _ => {}
            }
        }
        state
    }
}
