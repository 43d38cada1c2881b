//! The few small changes that we make to a state outside an update.

use anyhow::{Context, Result};

use crate::export::Export;
use crate::record::{DESTROYING, MARKER_TYPE, RECEIPT_TYPE, RECOVERED};
use crate::state::ROOT_TYPE;
use crate::{Pulumi, State};

#[derive(Clone, Copy)]
pub enum Amendment<'a> {
    /// A delete is to leave the resources with these URNs in the cloud.
    Retain(&'a [String]),
    /// A destroy begins, so nothing may read the exports any more.
    Destroying,
    /// The pending operations are forgotten, and the stack is not current until it is deployed.
    Recovered,
    /// What was half applied in this earlier state is still to be tried again, although a refresh has cleared that.
    StillFailed(&'a State),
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
                (Amendment::StillFailed(earlier), _) => {
                    let failed = earlier.half_applied().find(|it| it.urn == entry.urn && it.id == entry.id);
                    entry.rest.extend(failed.map(|it| ("initErrors".to_owned(), it.errors.clone().into())));
                }
                _ => {}
            }
        }
        state
    }
}
