//! Which resources of a stack's state the `moved_from` lines of another stack mean.

use anyhow::Result;
use engine::State;
use engine::state::StateResource;
use utils::{Problem, Problems, StackId};

use super::deployed::States;
use super::facts::Facts;
use crate::moves::declared::Arrival;
use crate::report::Moved;
use crate::report::text::code;

pub(super) fn moved(resource: &StateResource, name: &str) -> Moved {
    Moved { from: resource.urn.clone(), token: resource.token.clone(), name: name.to_owned() }
}

/// What `to` has yet to take over from `from`.
pub(super) fn arriving(facts: &Facts, states: &States, from: &StackId, to: &StackId) -> Result<Vec<Moved>> {
    let arrivals = facts.moves.arrivals.get(&(from.clone(), to.clone())).map_or(&[][..], Vec::as_slice);
    let (source, destination) =
        (states.deployed(&from.to_string())?, states.deployed(&to.to_string()).ok().flatten());
    let ends = Ends { facts, from, to, source, destination, arrivals };
    let (mut found, mut problems) = (Vec::<Moved>::new(), Vec::new());
    for arrival in arrivals {
        match ends.find(arrival) {
            Ok(resources) => {
                // Grants are matched by their kind, so several arrivals may find the same resource. It is listed once.
                found.retain(|known| resources.iter().all(|it| it.from != known.from));
                found.extend(resources);
            }
            Err(problem) => problems.push(problem),
        }
    }
    Problems::check(problems)?;
    Ok(found)
}

/// The two stacks of a declared move.
struct Ends<'a> {
    facts: &'a Facts,
    from: &'a StackId,
    to: &'a StackId,
    source: Option<&'a State>,
    destination: Option<&'a State>,
    arrivals: &'a [Arrival],
}

impl Ends<'_> {
    /// What the source has yet to hand over for one resource of the destination's code.
    fn find(&self, arrival: &Arrival) -> Result<Vec<Moved>, Problem> {
        let (theirs, ours) = (arrival.among(self.source), arrival.among(self.destination));
        if let Some(old) = theirs.iter().find(|it| self.is_given_up(it)) {
            if !ours.is_empty() && ours.iter().all(|it| it.id != old.id) {
                return Err(self.refusal(arrival, "but each stack has deployed one of its own").hint(
                    "to delete the one there, drop `moved_from`; to delete the one here, first deploy without it",
                ));
            }
            for (heir, rival) in self.facts.moves.leaving(self.from) {
                if rival.is(old) && (heir, &rival.name) != (self.to, &arrival.name) {
                    return Err(self
                        .refusal(arrival, &format!("and so is {} of `{heir}`", code(&rival.name)))
                        .hint("a resource has one owner: drop `moved_from` from one of them"));
                }
            }
            return Ok(vec![moved(old, &arrival.name)]);
        }
        if !ours.is_empty() {
            return Ok(Vec::new());
        }
        if !theirs.is_empty() {
            return Err(self
                .refusal(arrival, "whose code still declares it")
                .hint("remove it there; if they are two resources, drop `moved_from`"));
        }
        // A child that a component gains after its move is simply new.
        let mut siblings = self.arrivals.iter().filter(|it| it.declared_on == arrival.declared_on);
        if siblings.any(|it| !it.among(self.destination).is_empty()) {
            return Ok(Vec::new());
        }
        self.find_under_another_name(arrival)
    }

    fn find_under_another_name(&self, arrival: &Arrival) -> Result<Vec<Moved>, Problem> {
        let leaving = || self.facts.moves.leaving(self.from).map(|(_, other)| other);
        let is_left_over = |it: &&StateResource| self.is_given_up(it) && !leaving().any(|other| other.is(it));
        let live: Vec<_> = self.source.into_iter().flat_map(State::live).filter(is_left_over).collect();

        // A grant or a trigger comes under the name that it has, and its next update renames it.
        let of_its_kind: Vec<_> = live.iter().filter(|it| arrival.may_be(it)).collect();
        if !of_its_kind.is_empty() {
            return Ok(of_its_kind.into_iter().map(|old| moved(old, old.name())).collect());
        }
        let components = self.source.into_iter().flat_map(|it| &it.resources).filter(|it| !it.custom);
        let may_be_meant = |it: &&StateResource| {
            it.token == arrival.token
                && !leaving().any(|other| other.may_be(it))
                && !self.facts.allows_destroying(self.from, it.name())
        };
        let Some(alike) = live.into_iter().chain(components.filter(is_left_over)).find(may_be_meant) else {
            return Ok(Vec::new());
        };
        let fault = format!("which has none of that name, and would delete its {}", code(alike.name()));
        Err(self.refusal(arrival, &fault).hint(format!(
            "if that is the one, add {}, or give its component the name that it had there as an alias; \
             if not, drop `moved_from`",
            code(format!(".alias({:?})", alike.name()))
        )))
    }

    fn is_given_up(&self, resource: &StateResource) -> bool {
        !self.facts.moves.keeps(self.from, resource)
    }

    fn refusal(&self, arrival: &Arrival, fault: &str) -> Problem {
        Problem::new(format!("{} is moved from `{}`, {fault}", code(&arrival.name), self.from))
            .in_stack(self.to)
    }
}
