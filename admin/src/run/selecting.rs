//! Opening a session for stacks that need only exist, so that an exact name may select an orphan.

use anyhow::Result;
use engine::Interrupt;
use utils::{Problems, StackId};

use super::{Options, Session};
use crate::planner::order::{self, Chosen};
use crate::report::ui::Ui;
use crate::select::Word;
use crate::{Catalog, Need, Selection};

/// Opens a session for the one stack that a word names.
pub fn only_stack<'a>(
    catalog: Catalog,
    word: &str,
    options: &Options,
    ui: &'a dyn Ui,
) -> Result<(Session<'a>, StackId)> {
    let (session, chosen) =
        Session::select(catalog, &Selection::of(word), options, ui, &Interrupt::default())?;
    Ok((session, order::only(word, chosen)?))
}

impl<'a> Session<'a> {
    pub(super) fn select(
        mut catalog: Catalog,
        selection: &Selection,
        options: &Options,
        ui: &'a dyn Ui,
        interrupt: &Interrupt,
    ) -> Result<(Self, Chosen)> {
        let need = if selection.changed { Need::Code } else { Need::Names };
        let (mut chosen, unmatched) = selection.resolve_in_code(&mut catalog, need, ui)?;
        let mut session = Self::open(catalog, options, ui, interrupt)?;
        if selection.changed {
            chosen = session.only_changed(chosen)?;
        }
        if !unmatched.is_empty() {
            let (orphans, excluded) = (session.orphans()?, selection.excludes(&session.catalog.workspace)?);
            let mut problems = Vec::new();
            for word in unmatched {
                let found: Vec<_> =
                    orphans.keys().filter(|id| word.matches(id) && selection.passes(id)).collect();
                problems.extend(
                    word.is_ambiguous(&found)
                        .or_else(|| found.is_empty().then(|| word.matches_nothing(&session.catalog))),
                );
                let kept = found.into_iter().filter(|id| !excluded.iter().any(|word| word.matches(id)));
                chosen.extend(kept.map(|id| (id.clone(), "named, and no longer in the code".to_owned())));
            }
            Problems::check(problems)?;
        }
        Ok((session, chosen))
    }

    /// After a project is renamed, a bare name fits both the live stack and the orphan that was meant.
    pub(super) fn check_bare_names(&self, selection: &Selection, chosen: &Chosen) -> Result<()> {
        let in_code = chosen.keys().filter(|id| self.catalog.contains(id));
        let orphans = self.possible_orphans(in_code.clone().map(StackId::env).collect())?;
        for text in &selection.words {
            let word = Word::parse(text, &self.catalog.workspace)?;
            let fits = |id: &&StackId| word.matches(id) && selection.passes(id);
            Problems::check(
                word.is_ambiguous(&in_code.clone().chain(orphans.keys()).filter(fits).collect::<Vec<_>>()),
            )?;
        }
        Ok(())
    }
}
