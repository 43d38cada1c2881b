//! `destroy`: readers first, and never more than was selected.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use engine::{Interrupt, Op, Operation, State, Step};
use utils::{Problem, Problems, StackId};

use super::approval::Approved;
use super::turn::Turn;
use super::update::refuse_unapproved;
use super::{Action, Finished, Options, Session, StackReport, Status};
use crate::planner::graph::{self, Edges};
use crate::planner::order::Chosen;
use crate::report::text::quoted;
use crate::report::ui::Ui;
use crate::split::FENCE_TYPE;
use crate::sync::StackFile;
use crate::{Catalog, Plan, Selection};

pub fn destroy(
    catalog: Catalog,
    selection: &Selection,
    options: &Options,
    ui: &dyn Ui,
    interrupt: &Interrupt,
) -> Result<Finished> {
    let (session, chosen) = Session::select(catalog, selection, options, ui, interrupt)?;
    session.check_bare_names(selection, &chosen)?;
    session.load_states(chosen.keys())?;
    let plan = session.readers_first(&chosen)?;
    if options.dry_run {
        return Ok(Finished::Planned(plan));
    }
    session.check_allowances(&plan)?;
    let (mut problems, mut previews, mut guarded) = (Vec::new(), Vec::new(), false);
    for id in plan.ids() {
        let mut preview = StackReport::new(id);
        if let Some(state) = session.deployed(id)? {
            problems.extend(session.obstacles(id, &state, &chosen)?);
            preview.steps = deletions(&state);
            guarded |= session.needs_consent(id)?;
        }
        problems.extend(session.secrets_at_stake(id)?);
        guarded |= options.remove && session.needs_consent(id)?;
        preview.settle();
        previews.push(preview);
    }
    Problems::check(problems)?;
    session.target.sync(&session.catalog, plan.ids())?;
    let proposal = session.report(Action::Destroy, previews);
    if guarded {
        session.propose(
            &proposal,
            session.forbidden_damage(&proposal.stacks)?,
            "Destroy these resources?",
        )?;
    }
    let approved: BTreeMap<_, _> =
        proposal.stacks.iter().map(|report| (&report.stack, report.steps.as_slice())).collect();
    let reports = session.pass("Destroying", false, &plan, |turn| {
        session.destroy_stack(turn, Approved::Damage(approved.get(turn.id).copied().unwrap_or_default()))
    });
    Ok(session.finish(session.report(Action::Destroy, reports)))
}

/// A destroy deletes exactly what the state has, so the state is its preview.
fn deletions(state: &State) -> Vec<Step> {
    let delete = |resource: &engine::state::StateResource| Step {
        op: Op::Delete,
        name: resource.name().to_owned(),
        token: resource.token.clone(),
        urn: resource.urn.clone(),
        properties: Vec::new(),
        former_urn: None,
    };
    state.declared().map(delete).collect()
}

impl Session<'_> {
    /// The order comes from what is deployed, which the code may no longer say.
    fn readers_first(&self, chosen: &Chosen) -> Result<Plan> {
        let mut edges = Edges::new();
        for id in chosen.keys() {
            let reads = self.deployed(id)?.map(|state| state.reads(id.project())).unwrap_or_default();
            let upstreams = reads.iter().filter_map(|read| read.stack.parse().ok());
            edges.insert(
                id.clone(),
                upstreams.filter(|upstream| upstream != id && chosen.contains_key(upstream)).collect(),
            );
        }
        Ok(Plan::with_edges(chosen, graph::reversed(&edges))?)
    }

    fn obstacles(&self, id: &StackId, state: &State, chosen: &Chosen) -> Result<Vec<Problem>> {
        let mut problems = Vec::from_iter(self.left_by_a_killed_run(id, state)?);
        problems.extend(crate::split::refusal(id, state));
        problems.extend(self.belongs_to_others(id, state));
        problems.extend(self.target.check_passphrase(id).err().iter().flat_map(Problems::of));
        let readers: BTreeSet<_> = self.deployed_readers(id)?.into_iter().map(|(reader, _)| reader).collect();
        let staying: Vec<_> = readers
            .iter()
            .filter(|reader| !reader.parse().is_ok_and(|id| chosen.contains_key(&id)))
            .collect();
        if !staying.is_empty() {
            let problem = Problem::new(format!("it is read by the deployed {}", quoted(staying)));
            problems
                .push(problem.in_stack(id).hint("destroy those too, or first deploy them without the read"));
        }
        // A fence has its own refusal, and must never be unprotected by hand.
        let protected: Vec<_> = state
            .resources
            .iter()
            .filter(|it| it.protect && it.token != FENCE_TYPE)
            .map(|it| it.name())
            .collect();
        if !protected.is_empty() {
            let by_state = format!("cargo xtask pulumi {id} -- state unprotect --all --yes");
            let follows_config = self
                .catalog
                .rendered(id)
                .is_some_and(|it| it.keys_read.contains(&format!("{}:keepData", id.project())));
            let hint = match follows_config {
                true => format!(
                    "lift the protection and deploy that; then destroy, with --allow-destructive in a protected environment:\n\
                     cargo xtask config set keepData false --stack {id}\n\
                     cargo xtask snapshot {id}\ncargo xtask deploy {id}\n\
                     a `protect` that does not follow `keepData` must be dropped in the code"
                ),
                false => format!(
                    "drop `protect` in the code and deploy that, or lift it in the state alone:\n{by_state}"
                ),
            };
            problems.push(
                Problem::new(format!("it has protected resources: {}", quoted(protected)))
                    .in_stack(id)
                    .hint(hint),
            );
        }
        Ok(problems)
    }

    /// Pulumi Cloud's own key goes with the stack, and the ciphertext in its file could never be read again.
    fn secrets_at_stake(&self, id: &StackId) -> Result<Option<Problem>> {
        let file = StackFile::load(&self.target.stack_file(id))?;
        let at_stake = self.options.remove && file.keys().is_empty() && !file.secrets().is_empty();
        Ok(at_stake.then(|| {
            Problem::new("Pulumi Cloud holds the key to its secrets, and --remove would delete that key").in_stack(id).hint(format!(
                "leave out --remove, or first move them: cargo xtask pulumi {id} -- stack change-secrets-provider passphrase"
            ))
        }))
    }

    fn destroy_stack(&self, turn: &mut Turn<'_>, approved: Approved<'_>) -> Result<()> {
        let Some(state) = self.fresh_state(turn.id)? else { return turn.leave("it was never deployed") };
        refuse_unapproved(approved.exceeded_by(&deletions(&state)))?;
        let detached = self.target.detached(turn.id)?;
        if state.resources.is_empty() {
            turn.leave("it has no resources")?;
        } else {
            let outcome = turn.operate(&detached.pulumi, Operation::Destroy, true)?;
            self.target.states.forget(&detached.pulumi);
            turn.accept(&outcome)?;
            turn.report.status = Status::Succeeded;
        }
        if self.options.remove {
            detached.pulumi.remove()?;
            turn.report.status = Status::Succeeded;
            turn.leave("removed from the backend; its stack file and secrets stay")?;
        }
        Ok(())
    }
}
