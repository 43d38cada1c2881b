//! `init`.

use anyhow::Result;
use utils::{Problems, StackId};

use super::Invocation;
use super::gather::Gathered;
use super::selecting::only_changed;
use crate::planner::deployed::Deployed;
use crate::planner::facts::Stack;
use crate::planner::request::Request;
use crate::report::Kind;
use crate::state::{Reach, parallel};
use crate::{Catalog, Need, Selection};

/// Creates the selected stacks in the backend, and says of each whether it is new.
pub fn init(
    mut catalog: Catalog,
    selection: &Selection,
    invocation: &Invocation<'_>,
) -> Result<(Kind, Vec<(StackId, bool)>)> {
    let chosen = selection.resolve(&mut catalog, Need::Description, invocation.ui)?;
    let (mut gathered, mut deployed) =
        (Gathered::open(catalog, Request::default(), invocation)?, Deployed::default());
    match selection.changed {
        true => only_changed(&mut gathered, &mut deployed, &chosen).map(drop)?,
        false => gathered.add(chosen.keys(), &mut deployed, Reach::Own)?,
    }
    let (target, stacks) = (&gathered.target, Vec::from_iter(gathered.facts.stacks.values()));
    Problems::check(stacks.iter().find_map(|stack| stack.missing_passphrase.clone()))?;
    target.sync(&gathered.catalog, gathered.facts.stacks.keys())?;
    let created = parallel::each(&stacks, invocation.pace.jobs, |stack: &&Stack| {
        let is_new = deployed.stored(stack)?.is_none();
        target.ready(&stack.id).map(|_| (stack.id.clone(), is_new))
    });
    Ok((target.kind, created.into_iter().collect::<Result<_>>()?))
}
