//! The few small changes that we make to a state outside an update, and the undoing of a refresh.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};

use crate::export::Export;
use crate::origins::Record;
use crate::record::{DESTROYING, MARKER_TYPE, RECEIPT_TYPE, RECOVERED};
use crate::state::ROOT_TYPE;
use crate::{Pulumi, Revival, Separation, State, StateVersion};

#[derive(Clone, Copy)]
pub enum Amendment<'a> {
    /// A delete is to leave the resources with these URNs in the cloud.
    Retain(&'a [String]),
    /// A destroy begins, so nothing may read the exports any more.
    Destroying,
    /// The pending operations are forgotten, and the stack is not current until it is deployed.
    Recovered,
    /// Puts back the errors of the resources that were half applied in this earlier state. A refresh clears them, and
    /// without them the next update would not try those resources again.
    StillFailed(&'a State),
    /// Each old copy gets a URN of its own, so that an update can delete or spare it alone.
    SetApart(&'a Separation),
    /// Old copies take the place of their successors, and the stack is not current until it is deployed.
    Revive { revivals: &'a [Revival], origins: &'a Record },
}

/// A copy of a state, to put back if a change to it has to be undone.
pub struct SavedState {
    export: Export,
    state: State,
}

/// An amendment that was made.
pub struct Amended {
    before: Export,
    after: StateVersion,
}

impl Pulumi {
    pub fn save_state(&self) -> Result<SavedState> {
        let missing = || format!("the backend has no stack `{}`", self.stack);
        let state = self.state()?.with_context(missing)?;
        Ok(SavedState { export: self.export_sealed()?.with_context(missing)?, state })
    }

    /// Makes the change with no provider. It fails on a locked stack, and if another run writes the state meanwhile.
    pub fn amend(&self, amendment: Amendment<'_>) -> Result<Amended> {
        let SavedState { export, state } = self.save_state()?;
        let after = self.import(&export.amended(amendment), &StateVersion::of(Some(&state)))?;
        Ok(Amended { before: export, after })
    }

    pub fn undo_amendment(&self, amended: &Amended) -> Result<()> {
        self.import(&amended.before, &amended.after).map(drop)
    }

    /// Puts back the state from before a refresh, unless something besides a refresh has changed it since.
    pub fn undo_refresh(&self, before: &SavedState) -> Result<()> {
        let now = self.state()?.ok_or_else(|| self.changed_meanwhile())?;
        ensure!(could_be_refreshed_to(&before.state, &now), self.changed_meanwhile());
        self.import(&before.export, &StateVersion::of(Some(&now))).map(drop)
    }
}

/// A refresh updates and forgets cloud resources. It adds none, and leaves our own records as they were, while
/// every deploy, destroy and move writes to those.
fn could_be_refreshed_to(before: &State, after: &State) -> bool {
    let is_unchanged = |token: &str| {
        before.of_type(token).map(|it| &it.outputs) == after.of_type(token).map(|it| &it.outputs)
    };
    let known: BTreeSet<_> = before.resources.iter().map(|it| &it.urn).collect();
    is_unchanged(MARKER_TYPE) && is_unchanged(RECEIPT_TYPE) && after.owned().all(|it| known.contains(&it.urn))
}

impl Export {
    pub fn amended(&self, amendment: Amendment<'_>) -> Self {
        let mut state = self.clone();
        match amendment {
            Amendment::Recovered => state.deployment.pending_operations.clear(),
            Amendment::SetApart(separation) => state.set_apart(separation),
            Amendment::Revive { revivals, origins } => {
                state.revive(revivals);
                state.set_origins(origins);
            }
            Amendment::Retain(_) | Amendment::Destroying | Amendment::StillFailed(_) => {}
        }
        for entry in &mut state.deployment.resources {
            match (amendment, entry.token.as_str()) {
                (Amendment::Retain(urns), _) => entry.retain_on_delete |= urns.contains(&entry.urn),
                (Amendment::Destroying, ROOT_TYPE) => entry.outputs.clear(),
                (Amendment::Destroying, MARKER_TYPE) => {
                    _ = entry.outputs.insert(DESTROYING.into(), true.into())
                }
                (Amendment::Recovered | Amendment::Revive { .. }, RECEIPT_TYPE) => {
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
