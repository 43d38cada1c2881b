//! Putting back the states from before a split.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, bail};
use engine::State;
use engine::export::{Entry, Export};
use utils::{Problem, Problems, StackId};

use super::survey::Survey;
use super::{Report, Splitter, StackPlan, Status};
use crate::executor::backup_file;
use crate::executor::check_at_rest;
use crate::report::text::quoted;
use crate::workspace;

/// Each cloud resource's name, by its type and id.
fn owned<'a>(states: impl IntoIterator<Item = &'a Export>) -> BTreeMap<(&'a str, &'a str), &'a str> {
    let entries = states.into_iter().flat_map(Export::cloud);
    entries.map(|entry| ((entry.token.as_str(), entry.id.as_str()), entry.name())).collect()
}

/// What the monolith has in its backup and no longer in its state.
fn regained<'a>(survey: &Survey, backup: &'a Export) -> Vec<&'a Entry> {
    let now = owned([&survey.state]);
    backup.cloud().filter(|entry| !now.contains_key(&(entry.token.as_str(), entry.id.as_str()))).collect()
}

impl Splitter<'_> {
    pub(super) fn restore(&self, survey: &Survey, folder: &Path) -> Result<Report> {
        let (monolith, destinations) = self.load_backups(folder)?;
        let mut current = vec![survey.state.clone()];
        for id in destinations.keys() {
            check_at_rest(&id.to_string(), &self.target.reader(id)?)?;
            current.push(self.export(id)?);
        }
        Problems::check(self.losses(survey, &current, &monolith, &destinations))?;

        let mut report = self.report(Status::Planned, survey);
        report.stacks = destinations.keys().map(|id| StackPlan::new(id, Vec::new())).collect();
        let names = quoted(
            [self.monolith.name.clone()].into_iter().chain(destinations.keys().map(StackId::to_string)),
        );
        self.ui.note(format!("This puts back the states of {names} from {}.", folder.display()));
        if !regained(survey, &monolith).is_empty() {
            self.ui.warn(format!(
                "put back the program of {} as it was, too: its next update deletes whatever it does not declare",
                self.monolith.name
            ));
        }
        if self.request.dry_run {
            return Ok(report);
        }
        self.consent("Restore them?")?;
        // The monolith first, so that no resource is ever without an owner.
        self.mover.write(&self.monolith.pulumi, &monolith)?;
        for (id, state) in &destinations {
            self.mover.write(&self.target.reader(id)?, state)?;
        }
        Ok(Report { status: Status::Restored, ..report })
    }

    fn load_backups(&self, folder: &Path) -> Result<(Export, BTreeMap<StackId, Export>)> {
        let name = &self.monolith.name;
        let load = |path: &Path| -> Result<Export> {
            let damaged = Problem::new("this is not a state that Pulumi exported")
                .at(path.display())
                .hint("use an untouched backup");
            Ok(Export::parse(&fs_err::read(path)?).ok_or(damaged)?)
        };
        let own = backup_file(folder, name);
        if !own.is_file() {
            let problem = Problem::new(format!("`{}` holds no backup of `{name}`", folder.display()));
            bail!(problem.hint(
                "each split prints its folder, which is in .microstack/backups on the machine that ran it"
            ));
        }
        let mut destinations = BTreeMap::new();
        for project in workspace::children(folder)? {
            for path in workspace::children(&project)?.into_iter().filter(|path| *path != own) {
                let stack = path.strip_prefix(folder)?.to_str().and_then(|stack| stack.strip_suffix(".json"));
                if let Some(id) = stack.and_then(|stack| stack.parse().ok()) {
                    destinations.insert(id, load(&path)?);
                }
            }
        }
        Ok((load(&own)?, destinations))
    }

    /// The resources that a restore would leave with no owner, or with two.
    fn losses(
        &self,
        survey: &Survey,
        current: &[Export],
        monolith: &Export,
        destinations: &BTreeMap<StackId, Export>,
    ) -> Vec<Problem> {
        let saved = owned(destinations.values().chain([monolith]));
        // A move may have changed a resource's type, through an alias.
        let was_saved = |(token, id): &(&str, &str)| {
            let mut moves = survey.fence.moved.iter().chain(&survey.fence.moving);
            saved.contains_key(&(*token, *id))
                || moves.any(|step| step.id == *id && saved.contains_key(&(step.token.as_str(), *id)))
        };
        let newer: Vec<_> =
            owned(current).into_iter().filter(|(key, _)| !was_saved(key)).map(|(_, name)| name).collect();
        let regained = regained(survey, monolith);
        let shares =
            |state: &State| state.declared().any(|it| regained.iter().any(|entry| entry.id == it.id));
        let others = survey.neighbours.iter().filter(|(id, _)| !destinations.contains_key(id));
        let later: Vec<_> = others.filter(|(_, state)| shares(state)).map(|(id, _)| id).collect();
        let forgotten = (!newer.is_empty()).then(|| {
            Problem::new(format!(
                "the backups are older than {}, which no state would have after a restore",
                quoted(&newer)
            ))
            .hint("delete what is new first, or go on from the micro-stacks")
        });
        let doubled = (!later.is_empty()).then(|| {
            Problem::new(format!(
                "a later split moved resources of `{}` to {}",
                self.monolith.name,
                quoted(&later)
            ))
            .hint("restore that split's backups first")
        });
        forgotten.into_iter().chain(doubled).collect()
    }
}
