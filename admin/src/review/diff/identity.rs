//! Which resource of the new program is which of the old one.
//!
//! Pulumi knows a resource by its name, its type and its parents' types. An alias gives an earlier identity, and
//! children inherit their parent's.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use utils::program::{Alias, Expr, Program, Reference, Resource, Source, Step, same_purpose};

/// How many resources of its type a new one is compared with, which keeps a mass rename linear.
const MOST_CANDIDATES: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Identity {
    pub(super) name: String,
    pub(super) token: String,
    /// Outermost first.
    pub(super) parents: Vec<String>,
}

impl Identity {
    pub(super) fn of(program: &Program, name: &str) -> Self {
        let types = program.lineage(name).filter_map(|name| Some(program.resources.get(name)?.token.clone()));
        let mut parents: Vec<_> = types.collect();
        parents.reverse();
        Self { name: name.to_owned(), token: parents.pop().unwrap_or_default(), parents }
    }

    fn under_alias(&self, alias: &Alias) -> Self {
        Self {
            name: alias.name.clone().unwrap_or_else(|| self.name.clone()),
            token: alias.token.clone().unwrap_or_else(|| self.token.clone()),
            parents: alias.parent_types.clone().unwrap_or_else(|| self.parents.clone()),
        }
    }

    /// What it was when its parent, now named `parent`, was `earlier`.
    fn inherited(&self, parent: &str, earlier: &Self) -> Self {
        let name = self.name.strip_prefix(parent).map(|rest| format!("{}{rest}", earlier.name));
        Self {
            name: name.unwrap_or_else(|| self.name.clone()),
            token: self.token.clone(),
            parents: earlier.parents.iter().chain([&earlier.token]).cloned().collect(),
        }
    }

    /// The Rust that gives a resource with this identity the earlier one.
    pub(super) fn alias_to(&self, earlier: &Self) -> String {
        let mut steps = String::new();
        if earlier.token != self.token {
            steps += &format!(".of_type({:?})", earlier.token);
        }
        if earlier.parents != self.parents {
            steps += &format!(".under(&{:?})", earlier.parents);
        }
        let alias = match &earlier.name {
            name if steps.is_empty() => format!("{name:?}"),
            name if *name == self.name => format!("Alias::default(){steps}"),
            name => format!("Alias::named({name:?}){steps}"),
        };
        format!("Options::new().alias({alias})")
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Link<'a> {
    /// Pulumi will take them for one resource.
    Kept,
    /// They only look like one resource. An alias on this one, itself or an ancestor, would keep it.
    Guessed(&'a str),
}

pub(super) struct Matching<'a> {
    old: &'a Program,
    new: &'a Program,
    /// By new name: the old name.
    pub(super) pairs: BTreeMap<&'a str, (&'a str, Link<'a>)>,
    /// The old names that have no new resource.
    pub(super) removed: BTreeSet<&'a str>,
    children: BTreeMap<&'a str, Vec<&'a str>>,
}

impl<'a> Matching<'a> {
    pub(super) fn new(old: &'a Program, new: &'a Program) -> Self {
        let removed = old.resources.keys().map(String::as_str).collect();
        let mut this = Self { old, new, pairs: BTreeMap::new(), removed, children: BTreeMap::new() };
        let names = || new.resources.keys().map(String::as_str);
        for (name, resource) in &new.resources {
            resource.parent.iter().for_each(|parent| this.children.entry(parent).or_default().push(name));
            this.claim(name, &Identity::of(new, name), Link::Kept);
        }
        names().for_each(|name| _ = this.follow_aliases(name, Link::Kept));
        names().for_each(|name| this.guess(name, name));
        this.guess_renames();
        this
    }

    /// Pairs what is left with resources of the same type that have similar inputs, or no rival.
    fn guess_renames(&mut self) {
        let (old, new) = (self.old, self.new);
        // Parents go first, so that nothing takes what their children would inherit; then the clearest likenesses.
        // The last round finds the pairs whose rivals the others took.
        for (parents_only, least) in [(true, 0.5), (false, 1.0), (false, 0.5), (false, 0.5)] {
            let mut by_type = BTreeMap::<_, (VecDeque<_>, Vec<_>)>::new();
            for (name, resource) in
                old.resources.iter().filter(|(name, _)| self.removed.contains(name.as_str()))
            {
                by_type.entry(&resource.token).or_default().0.push_back((name.as_str(), resource));
            }
            // No alias can be given to a resource that is known by its inputs, so none is guessed for it.
            let may_take_an_alias = || new.resources.iter().filter(|(_, it)| it.known_by.is_empty());
            let unpaired = || may_take_an_alias().filter(|(name, _)| !self.pairs.contains_key(name.as_str()));
            unpaired().for_each(|(name, it)| by_type.entry(&it.token).or_default().1.push(name));
            let waiting =
                unpaired().filter(|(name, _)| !parents_only || self.children.contains_key(name.as_str()));
            for (name, resource) in waiting.collect::<Vec<_>>() {
                let Some((candidates, rivals)) = by_type.get_mut(&resource.token) else { continue };
                let unrivalled = candidates.len() == 1 && rivals.len() == 1;
                let free =
                    std::iter::from_fn(|| candidates.pop_front()).filter(|(it, _)| self.removed.contains(it));
                let nearest: Vec<_> = free.take(MOST_CANDIDATES).collect();
                nearest.iter().rev().for_each(|candidate| candidates.push_front(*candidate));
                let scored = nearest.into_iter().rev().filter_map(|(earlier, before)| {
                    let likeness = likeness(before, resource);
                    (unrivalled || likeness >= least)
                        .then(|| (likeness + strsim::sorensen_dice(earlier, name), earlier))
                });
                if let Some((_, best)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
                    self.guess(name, best);
                }
            }
        }
    }

    fn claim(&mut self, name: &'a str, identity: &Identity, link: Link<'a>) -> bool {
        let earlier = self.removed.get(identity.name.as_str()).copied();
        let free = !self.pairs.contains_key(name);
        let Some(earlier) = earlier.filter(|earlier| free && Identity::of(self.old, earlier) == *identity)
        else {
            return false;
        };
        self.pairs.insert(name, (earlier, link));
        self.removed.remove(earlier)
    }

    fn follow_aliases(&mut self, name: &'a str, link: Link<'a>) -> bool {
        let Some(resource) = self.new.resources.get(name) else { return false };
        let own = Identity::of(self.new, name);
        let mut identities: Vec<_> =
            self.new.aliases(name).iter().map(|alias| own.under_alias(alias)).collect();
        if let Some(parent) = resource.parent.as_deref()
            && let Some((earlier, _)) = self.pairs.get(parent)
        {
            let earlier = Identity::of(self.old, earlier);
            let inherited = [&own].into_iter().chain(&identities).map(|it| it.inherited(parent, &earlier));
            identities.extend(inherited.collect::<Vec<_>>());
        }
        identities.iter().any(|identity| self.claim(name, identity, link))
            || self.recognise(name, &identities, link)
    }

    /// Pairs a grant or a trigger with the one that a deploy will take it for. A deploy compares values, which are not
    /// known here, so a target that the new program no longer has is taken to have been renamed or moved.
    fn recognise(&mut self, name: &'a str, identities: &[Identity], link: Link<'a>) -> bool {
        let (old, new) = (self.old, self.new);
        let Some(resource) = new.resources.get(name).filter(|it| !it.known_by.is_empty()) else {
            return false;
        };
        let has_its_purpose = |earlier: &str| {
            same_purpose(name, earlier) || identities.iter().any(|it| same_purpose(&it.name, earlier))
        };
        let candidates = old.resources.iter().filter(|(earlier, it)| {
            it.token == resource.token && self.removed.contains(earlier.as_str()) && has_its_purpose(earlier)
        });
        let target = |it: &'a Resource| -> Vec<&'a Expr> {
            resource.known_by.iter().filter_map(|key| it.inputs.get(key)).collect()
        };
        let is_gone = |reference: &Reference| match (&reference.source, reference.path.first()) {
            (Source::Resource(name), _) => !new.resources.contains_key(name),
            (Source::Stack(stack), Some(Step::Key(export))) => {
                new.reads.get(stack).is_none_or(|read| !read.exports.contains(export))
            }
            _ => false,
        };
        let same = candidates.clone().find(|(_, it)| target(it) == target(resource));
        let renamed =
            candidates.clone().find(|(_, it)| target(it).into_iter().flat_map(Expr::references).any(is_gone));
        match same.or(renamed) {
            Some((earlier, _)) => self.claim(name, &Identity::of(old, earlier), link),
            None => false,
        }
    }

    /// Pairs them, and the descendants that one alias would keep with them.
    fn guess(&mut self, name: &'a str, earlier: &str) {
        let link = Link::Guessed(name);
        let mut pending =
            Vec::from_iter(self.claim(name, &Identity::of(self.old, earlier), link).then_some(name));
        while let Some(parent) = pending.pop() {
            let children = self.children.get(parent).cloned().unwrap_or_default();
            pending.extend(children.into_iter().filter(|child| self.follow_aliases(child, link)));
        }
    }
}

/// The share of their inputs that are equal.
fn likeness(old: &Resource, new: &Resource) -> f64 {
    let equal = old.inputs.iter().filter(|(key, value)| new.inputs.get(*key) == Some(value)).count();
    match old.inputs.len().max(new.inputs.len()) {
        0 => 1.0,
        all => equal as f64 / all as f64,
    }
}
