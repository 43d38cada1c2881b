//! What the code says has moved: `moved_from` on a resource, and `from` in a factory.

use std::collections::{BTreeMap, BTreeSet};

use engine::State;
use engine::state::{PROVIDER_PREFIX, StateResource};
use utils::StackId;
use utils::program::{Alias, Program, same_purpose};

/// What a resource is known by. Its parents do not count, since a move may give it others.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Identity {
    pub token: String,
    pub name: String,
}

#[derive(Default)]
pub(crate) struct DeclaredMoves {
    /// Each renamed stack's earlier name, by its new one.
    pub renames: BTreeMap<StackId, StackId>,
    /// By source and destination.
    pub arrivals: BTreeMap<(StackId, StackId), Vec<Arrival>>,
    /// What each stack's own code declares, if that is known.
    kept: BTreeMap<StackId, BTreeSet<Identity>>,
}

/// A resource that its stack's code takes over from another stack.
pub(crate) struct Arrival {
    pub name: String,
    pub token: String,
    /// The resource that says `moved_from`: this one, or a parent.
    pub declared_on: String,
    identities: Vec<Identity>,
}

impl DeclaredMoves {
    /// The declarations in these stacks. `code` has the program of any stack that the code has.
    pub fn of<'a>(
        ids: impl IntoIterator<Item = &'a StackId>,
        code: impl Fn(&StackId) -> Option<&'a Program>,
    ) -> Self {
        let programs: Vec<_> = ids.into_iter().filter_map(|id| Some((id, code(id)?))).collect();
        let renames = programs.iter().filter_map(|(id, it)| Some(((*id).clone(), it.renamed_from.clone()?)));
        let mut all = Self { renames: renames.collect(), ..Self::default() };
        for (to, program) in programs {
            all.kept.entry(to.clone()).or_insert_with(|| identities_in(program));
            // The engine makes components and providers anew at no cost.
            let real = program.resources.iter().filter(|(_, it)| !it.component && it.provides().is_none());
            for (name, resource) in real {
                let Some(from) =
                    all.source_of(program, name, |id| code(id).is_some()).filter(|from| from != to)
                else {
                    continue;
                };
                if let Some(source) = code(&from) {
                    all.kept.entry(from.clone()).or_insert_with(|| identities_in(source));
                }
                let says_it =
                    |it: &&str| program.resources.get(*it).is_some_and(|it| it.moved_from.is_some());
                all.arrivals.entry((from, to.clone())).or_default().push(Arrival {
                    name: name.clone(),
                    token: resource.token.clone(),
                    declared_on: program.lineage(name).find(says_it).unwrap_or(name).to_owned(),
                    identities: identities(program, name),
                });
            }
        }
        all
    }

    /// The stack that a resource says it is moved from. If the code has renamed that stack, this is its new name.
    pub fn source_of(
        &self,
        program: &Program,
        name: &str,
        is_in_code: impl Fn(&StackId) -> bool,
    ) -> Option<StackId> {
        let named = program.moved_from(name)?;
        let renamed = self.renames.iter().find(|(_, former)| *former == named && !is_in_code(named));
        Some(renamed.map_or(named, |(new, _)| new).clone())
    }

    /// The stacks at either end of a declaration.
    pub fn stacks(&self) -> impl Iterator<Item = &StackId> {
        let pairs = self.arrivals.keys().map(|(from, to)| (from, to)).chain(&self.renames);
        pairs.flat_map(|(one, other)| [one, other])
    }

    /// What is declared as moved out of the stack, each with its destination.
    pub fn leaving<'a>(&'a self, source: &'a StackId) -> impl Iterator<Item = (&'a StackId, &'a Arrival)> {
        let pairs = self.arrivals.iter().filter(move |((from, _), _)| from == source);
        pairs.flat_map(|((_, to), arrivals)| arrivals.iter().map(move |arrival| (to, arrival)))
    }

    /// Whether the stack's code is known to have dropped this resource of its state, and no other code takes it over.
    pub fn drops(&self, stack: &StackId, resource: &StateResource) -> bool {
        let has_an_heir = self.leaving(stack).any(|(_, arrival)| arrival.is(resource));
        self.kept.contains_key(stack) && !self.keeps(stack, resource) && !has_an_heir
    }

    /// Whether the source's code still declares this resource of its state.
    pub fn keeps(&self, source: &StackId, resource: &StateResource) -> bool {
        self.kept.get(source).is_some_and(|kept| kept.contains(&identity(resource)))
    }
}

impl Arrival {
    pub fn is(&self, resource: &StateResource) -> bool {
        self.identities.iter().any(|it| it.token == resource.token && it.name == resource.name())
    }

    /// Whether it may be this resource under another target's name. Only the host can tell, from their inputs.
    pub fn may_be(&self, resource: &StateResource) -> bool {
        self.identities.iter().any(|it| it.token == resource.token && same_purpose(&it.name, resource.name()))
    }

    /// Its entries in a state, old copies last.
    pub fn among<'a>(&self, state: Option<&'a State>) -> Vec<&'a StateResource> {
        let resources = state.into_iter().flat_map(|state| &state.resources);
        let is_owned = |it: &&StateResource| !it.external && !it.token.starts_with(PROVIDER_PREFIX);
        let mut found: Vec<_> = resources.filter(|it| self.is(it)).filter(is_owned).collect();
        found.sort_by_key(|it| it.delete);
        found
    }
}

pub(crate) fn identity(resource: &StateResource) -> Identity {
    Identity { token: resource.token.clone(), name: resource.name().to_owned() }
}

/// What a resource is, and what its aliases say that it was.
pub(crate) fn identities(program: &Program, name: &str) -> Vec<Identity> {
    let Some(resource) = program.resources.get(name) else { return Vec::new() };
    let aliases = [Alias::default()].into_iter().chain(program.aliases(name));
    aliases
        .map(|alias| Identity {
            token: alias.token.unwrap_or_else(|| resource.token.clone()),
            name: alias.name.unwrap_or_else(|| name.to_owned()),
        })
        .collect()
}

/// The identities of all the resources that a program declares.
pub(crate) fn identities_in(program: &Program) -> BTreeSet<Identity> {
    program.resources.keys().flat_map(|name| identities(program, name)).collect()
}

/// How the code of `to` names the stack `from`.
fn written(from: &StackId, to: &StackId) -> String {
    let project = if from.project() == to.project() { String::new() } else { format!("{}/", from.project()) };
    format!("{project}{}", from.name().resource())
}

/// The Rust options that declare a move of the resource that was `former` and is `name`.
pub(crate) fn option_line(from: &StackId, to: &StackId, former: &str, name: &str) -> String {
    let alias = if former == name { String::new() } else { format!(".alias({former:?})") };
    format!(".moved_from({:?}){alias}", written(from, to))
}

/// The line of a factory that declares a rename.
pub(crate) fn factory_line(from: &StackId, to: &StackId) -> String {
    format!("{} from {:?}: […]", to.name().resource().replace('-', "_"), written(from, to))
}
