//! `--undo` and `--restore`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, bail};
use engine::export::{Entry, Export};
use utils::{Problem, StackId};

use super::relatives::Fences;
use super::splitter::{Splitter, Unfinished};
use crate::executor::{backup_file, check_at_rest};
use crate::moves::handover::Write;
use crate::moves::records::Reason;
use crate::planner::outcome::Outcomes;
use crate::planner::split::exposure::{is_exposed, is_same_family};
use crate::planner::split::going_back::{self, Earlier};
use crate::report::split::{SplitReport, SplitStatus};
use crate::workspace;

pub(super) fn undo(splitter: &Splitter<'_>) -> Result<SplitReport> {
    let survey = &splitter.survey;
    if survey.has_let_go()? || !survey.is_unfinished() {
        let problem = Problem::new("it has no unfinished split that can still be given up");
        bail!(
            problem
                .in_stack(&survey.monolith)
                .hint(format!("to reverse a finished one: {}", survey.restore_command()))
        );
    }
    let earlier = Earlier::of_unfinished(survey)?;
    let current = survey.held.iter().map(|(id, held)| (id.clone(), held.filled.clone())).collect();
    let others = fences_for_others(splitter, &earlier, &current)?;
    go_back(splitter, earlier.writes(&survey.monolith)?, others, SplitStatus::Undone)
}

pub(super) fn restore(splitter: &Splitter<'_>, folder: &Path) -> Result<SplitReport> {
    let earlier = load_backups(splitter, folder)?;
    let (survey, mut current) = (&splitter.survey, BTreeMap::new());
    for id in earlier.destinations.keys() {
        check_at_rest(&id.to_string(), &splitter.gathered.target.reader(id)?)?;
        current.insert(id.clone(), splitter.export(id)?);
    }
    let mut others = fences_for_others(splitter, &earlier, &current)?;
    others.problems.extend(earlier.losses(survey, &current));
    let mut writes = going_back::fences_before_a_restore(&survey.monolith, &current)?;
    writes.extend(earlier.writes(&survey.monolith)?);
    go_back(splitter, writes, others, SplitStatus::Restored)
}

/// Both programs are to be edited next, and the environments that have been split as well run them too.
fn fences_for_others(
    splitter: &Splitter<'_>,
    earlier: &Earlier,
    current: &BTreeMap<StackId, Export>,
) -> Result<Fences> {
    let monolith = &splitter.survey.monolith;
    let (reason, mut fences) =
        (Reason::ReversedElsewhere { monolith: monolith.to_string() }, Fences::default());
    let is_in_another_env = |id: &StackId| id.env() != monolith.env();
    for ((to, before), now) in earlier.destinations.iter().zip(current.values()) {
        let staying: Vec<_> = before.cloud().map(Entry::type_and_name).collect();
        let mut leaving: Vec<_> = now.cloud().map(Entry::type_and_name).collect();
        leaving.retain(|it| !staying.contains(it));
        let is_wanted = |id: &StackId| is_same_family(id, to) && is_in_another_env(id);
        fences.add(splitter, to, &reason, is_wanted, |it| {
            is_exposed(to, &leaving, &staying, &it.id, &it.state)
        })?;
    }
    let split_too: BTreeSet<_> = fences.ids().map(|id| id.env().to_owned()).collect();
    if !split_too.is_empty() {
        let is_wanted = |id: &StackId| is_same_family(id, monolith) && split_too.contains(id.env());
        fences.add(splitter, monolith, &reason, is_wanted, |_| true)?;
    }
    Ok(fences)
}

fn go_back(
    splitter: &Splitter<'_>,
    writes: Vec<Write>,
    others: Fences,
    done: SplitStatus,
) -> Result<SplitReport> {
    let monolith = &splitter.survey.monolith;
    let mut report = splitter.report([], &Outcomes::new());
    report.problems.clone_from(&others.problems);
    report.problems.dedup();
    let destinations: BTreeSet<_> = writes.iter().map(|(id, _)| id).filter(|id| *id != monolith).collect();
    report.fences =
        [monolith].into_iter().chain(destinations).chain(others.ids()).map(StackId::to_string).collect();
    if splitter.may_go_on(&mut report, &format!("Give {monolith} its resources back?"))? {
        let written =
            others.put_up(splitter).and_then(|()| splitter.executor.engine.mover.write_all(&writes));
        written.map_err(|error| Unfinished::after(&error, "run the same command again"))?;
        report.status = done;
    }
    Ok(report)
}

fn load_backups(splitter: &Splitter<'_>, folder: &Path) -> Result<Earlier> {
    let name = splitter.survey.monolith.to_string();
    let load = |path: &Path| -> Result<Export> {
        let damaged = Problem::new("this is not a state that Pulumi exported").at(path.display());
        Ok(Export::parse(&fs_err::read(path)?).ok_or(damaged.hint("use an untouched backup"))?)
    };
    let own = backup_file(folder, &name);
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
            let Some((project, stack)) = stack.and_then(|stack| stack.split_once('/')) else { continue };
            // A destination that has left the workspace is still in the monolith's environment.
            let id = StackId::foreign(project, stack, splitter.survey.monolith.env())?;
            destinations.insert(id, load(&path)?);
        }
    }
    Ok(Earlier { monolith: load(&own)?, destinations })
}
