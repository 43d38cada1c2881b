//! Review without credentials: what changed, and whether the workspace is in order.

use std::collections::BTreeSet;

use utils::StackId;

/// Those of `among` that differ from their snapshots at the merge base with a git ref.
pub fn changed_since(_: &crate::Catalog, _: &str, _: &BTreeSet<StackId>) -> anyhow::Result<BTreeSet<StackId>> {
    anyhow::bail!("--changed-since is not built yet")
}
