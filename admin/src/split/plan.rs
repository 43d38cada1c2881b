//! Working out a split, and all that speaks against it. Nothing is written to the backend.

use std::collections::BTreeMap;

use anyhow::Result;
use engine::Pulumi;
use engine::export::{Entry, Export};
use engine::record::ReadValues;
use engine::state::ROOT_TYPE;
use utils::{Problem, Problems, StackId};

use super::mapping::Mapping;
use super::matching::pair;
use super::survey::Survey;
use super::{Report, Splitter, StackPlan, Status};
use crate::Order;
use crate::executor::check_at_rest;
use crate::moves::destination::Candidate;
use crate::moves::destination::{filled_state, seed_exports};
use crate::moves::handover::Destination;
use crate::moves::records::{self, Held};
use crate::moves::remainder;
use crate::report::text::quoted;

impl Splitter<'_> {
    /// The report, and the destinations if it refuses nothing.
    pub(super) fn plan(
        &self,
        survey: &Survey,
        stacks: &Order,
        mapping: &Mapping,
    ) -> Result<(Report, Vec<Destination>)> {
        let mut states = Vec::new();
        for id in stacks.ids() {
            let program = &self.catalog.snapshot(id)?.program;
            let elsewhere = self.target.upstreams_elsewhere(id, program)?;
            states.push((id.to_string(), program, elsewhere, self.state_before(id, survey.held.get(id))?));
        }
        let mut candidates = Vec::new();
        for (stack, program, upstreams_elsewhere, state) in &states {
            candidates.push(Candidate { stack, program, upstreams_elsewhere, state });
        }
        let matches = pair(&survey.state, &candidates, mapping, self.request.covers_everything());

        let mut report = self.report(Status::Planned, survey);
        for id in stacks.ids() {
            let stack = &id.to_string();
            let mut part = StackPlan::new(
                id,
                matches.moves.iter().filter(|step| step.stack == *stack).cloned().collect(),
            );
            part.missing =
                matches.missing.iter().filter(|missing| missing.stack == *stack).cloned().collect();
            report.stacks.push(part);
        }
        report.stays = remainder::staying(&survey.state, &matches.moves);
        report.problems = matches.problems;
        report.problems.extend(remainder::without(&self.monolith.name, &survey.state, &matches.moves).err());
        report.problems.extend(self.obstacles(survey, &report)?);

        let mut destinations = Vec::new();
        if report.problems.is_empty() {
            for (part, candidate) in
                report.stacks.iter_mut().zip(candidates).filter(|(part, _)| !part.moves.is_empty())
            {
                let (destination, objections) = self.fill(survey, part, candidate, &destinations)?;
                report.problems.extend(objections);
                destinations.push(destination);
            }
        }
        if !report.problems.is_empty() {
            report.status = Status::Refused;
        } else if destinations.is_empty() {
            report.status = Status::Unchanged;
        }
        Ok((report, destinations))
    }

    /// What an unfinished split put there is left out: a rerun starts over from the code as it is now.
    fn state_before(&self, id: &StackId, held: Option<&Held>) -> Result<Export> {
        if let Some(held) = held {
            return Ok(held.before.clone());
        }
        Problems::check(self.target.reader(id)?.state()?.and_then(|state| records::refusal(id, &state)))?;
        self.export(id)
    }

    fn obstacles(&self, survey: &Survey, report: &Report) -> Result<Vec<Problem>> {
        let (monolith, mut problems) = (&self.monolith.name, Vec::new());
        let receiving: Vec<_> =
            report.stacks.iter().filter(|part| !part.moves.is_empty()).map(|part| &part.stack).collect();
        for part in &report.stacks {
            if receiving.contains(&&part.stack) {
                problems.extend(self.unready(&part.stack, &receiving)?);
            }
            if receiving.contains(&&part.stack) || self.request.names(&part.stack) {
                problems.extend(incomplete(part));
            }
        }
        if receiving.is_empty() && problems.is_empty() && survey.fence.moved.is_empty() {
            problems.push(
                Problem::new(format!(
                    "no selected stack declares a resource of `{monolith}` by its type and name"
                ))
                .hint("use the same names in the code, or list the renames in a file for --map; name the stacks if they are in another project"),
            );
        }
        let left_out: Vec<_> = survey.held.keys().filter(|id| !receiving.contains(id)).collect();
        if !left_out.is_empty() {
            let problem =
                Problem::new(format!("an unfinished split of `{monolith}` also covers {}", quoted(left_out)));
            problems.push(problem.hint(records::next_steps(monolith)));
        }
        let half_replaced: Vec<_> = survey
            .state
            .resources()
            .iter()
            .filter(|entry| entry.is_half_replaced())
            .map(Entry::name)
            .collect();
        if !half_replaced.is_empty() {
            let problem =
                Problem::new(format!("its last update stopped while replacing {}", quoted(half_replaced)));
            problems.push(problem.in_stack(monolith).hint("finish that update with the old program first"));
        }
        let leaning = report
            .stays
            .iter()
            .filter(|stays| !stays.depends_on.is_empty() && !self.request.allow_dependents);
        let leaning: Vec<_> =
            leaning.map(|stays| format!("`{}` on {}", stays.name, quoted(&stays.depends_on))).collect();
        if !leaning.is_empty() {
            let problem =
                Problem::new(format!("resources that stay depend on ones that move: {}", leaning.join("; ")));
            problems.push(problem.in_stack(monolith).hint(
                "move them in the same split, or add --allow-dependents and have the old program read the new stack's exports",
            ));
        }
        let mut taken = Vec::new();
        for part in &report.stacks {
            taken.extend(&self.catalog.snapshot(&part.stack)?.program.params);
        }
        problems.extend(self.request.params.keys().filter(|name| !taken.contains(name)).map(|name| {
            Problem::new(format!("no selected stack has a parameter `{name}`")).suggest(
                name,
                &taken,
                "drop that --set",
            )
        }));
        Ok(problems)
    }

    fn unready(&self, id: &StackId, receiving: &[&StackId]) -> Result<Vec<Problem>> {
        let reader = self.target.reader(id)?;
        self.target.check_passphrase(id)?;
        if reader.state()?.is_some() {
            check_at_rest(&id.to_string(), &reader)?;
        }
        let mut problems = Vec::new();
        for upstream in self.catalog.snapshot(id)?.program.reads.keys() {
            let is_coming = receiving.iter().any(|id| id.to_string() == *upstream);
            if !is_coming
                && !self.read_upstream(id, upstream, Pulumi::state)?.is_some_and(|it| it.is_deployed())
            {
                let problem = Problem::new(format!(
                    "it reads `{upstream}`, which is not deployed and receives nothing"
                ));
                problems.push(
                    problem
                        .in_stack(id)
                        .hint("split into that stack first or at the same time, or deploy it"),
                );
            }
        }
        Ok(problems)
    }

    /// Builds a destination's new state and rehearses its program against it. `earlier` has its upstreams.
    fn fill(
        &self,
        survey: &Survey,
        part: &mut StackPlan,
        into: Candidate,
        earlier: &[Destination],
    ) -> Result<(Destination, Vec<Problem>)> {
        let (id, reader) = (&part.stack, self.target.reader(&part.stack)?);
        let mut upstreams: ReadValues = BTreeMap::new();
        for upstream in into.program.reads.keys() {
            let exports = match earlier.iter().find(|destination| destination.id.to_string() == *upstream) {
                Some(destination) => destination.filled.of_type(ROOT_TYPE).map(Entry::decoded_outputs),
                None => self.upstream_exports(id, upstream)?,
            };
            upstreams.insert(upstream.clone(), exports.unwrap_or_default());
        }
        let mut filled =
            filled_state(into, &survey.state, &part.moves, reader.backend(), &self.deploy_record(id)?);
        self.target.sync(&self.catalog, [id])?;
        self.ui.note(format!("Rehearsing {id}"));
        let stand_in = self.mover.stand_in(id, &filled)?;
        let outcome = self.preview(id, &stand_in.pulumi, upstreams.clone())?;
        let exports =
            self.exports(id, Candidate { state: &filled, ..into }, &upstreams, outcome.exports.as_ref());
        seed_exports(&mut filled, &exports);
        let objections = self.objections(id, &outcome);
        part.steps = outcome.steps;
        let (moves, is_held) = (part.moves.clone(), survey.held.contains_key(id));
        Ok((Destination { id: id.clone(), moves, before: into.state.clone(), filled, is_held }, objections))
    }
}

fn incomplete(part: &StackPlan) -> Option<Problem> {
    let names: Vec<_> = part.missing.iter().map(|missing| &missing.name).collect();
    let lines: Vec<_> = part.missing.iter().filter_map(|missing| missing.mapping_line()).collect();
    let hint = match lines.as_slice() {
        [] => "leave what is new out of the code until the split is done".to_owned(),
        lines => format!("if these are renames, put them in a file for --map:\n{}", lines.join("\n")),
    };
    let problem = Problem::new(format!(
        "nothing in the monolith matches {}, so a deploy would create that",
        quoted(&names)
    ));
    (!names.is_empty()).then(|| problem.in_stack(&part.stack).hint(hint))
}
