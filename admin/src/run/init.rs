//! `init`.

use anyhow::Result;
use engine::Interrupt;
use utils::StackId;

use super::{Options, Session};
use crate::report::ui::Ui;
use crate::target::Kind;
use crate::{Catalog, Need, Selection, parallel};

/// Creates the selected stacks in the backend, and says of each whether it is new.
pub fn init(
    mut catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
) -> Result<(Kind, Vec<(StackId, bool)>)> {
    let mut chosen = selection.resolve(&mut catalog, Need::Description, ui)?;
    let session = Session::open(catalog, options, ui, &Interrupt::default())?;
    if selection.changed {
        chosen = session.only_changed(chosen)?;
    }
    let (target, ids) = (&session.target, Vec::from_iter(chosen.into_keys()));
    ids.iter().try_for_each(|id| target.check_passphrase(id))?;
    target.sync(&session.catalog, &ids)?;
    let created = parallel::each(&ids, session.jobs(), |id| {
        let created = target.create(id)?;
        target.ready(id).map(|_| (id.clone(), created))
    });
    Ok((target.kind, created.into_iter().collect::<Result<_>>()?))
}
