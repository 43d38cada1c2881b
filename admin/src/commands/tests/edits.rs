//! Random workspaces, and random moves and renames of their stacks.

use std::collections::BTreeMap;

use proptest::prelude::*;
use serde_json::{Map, json};

/// Stacks by their names, which are `s0`, `s1` and so on.
#[derive(Debug, Clone, Default)]
pub struct Code {
    pub stacks: BTreeMap<String, StackCode>,
    serial: usize,
}

#[derive(Debug, Clone, Default)]
pub struct StackCode {
    pub resources: BTreeMap<String, ResourceCode>,
    pub exports: BTreeMap<String, Origin>,
    pub renamed_from: Option<String>,
}

#[derive(Debug, Clone, Default)]
pub struct ResourceCode {
    /// A change replaces it.
    pub version: usize,
    pub uses: Option<Origin>,
    pub moved_from: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Origin {
    /// The id of a resource in the same stack.
    Own(String),
    /// A stack and its export.
    Read(String, String),
}

#[derive(Debug, Clone, Copy)]
pub enum Kind {
    Add,
    Remove,
    Replace,
    Use,
    PassOn,
    DropExport,
    Move,
    Rename,
}

/// Its numbers pick a stack, something in it, and an export of another.
#[derive(Debug, Clone, Copy)]
pub struct Edit(pub Kind, pub [usize; 3]);

/// Some edits, and then a deploy that may cover only some stacks and may be cut short.
#[derive(Debug, Clone)]
pub struct Round {
    pub edits: Vec<Edit>,
    /// One bit for each stack. With none of them set, all are deployed.
    pub selection: usize,
    pub only_changed: bool,
    pub failure: Option<usize>,
}

/// A deployed workspace to start from, and rounds of changes to it.
pub fn histories() -> impl Strategy<Value = (Code, Vec<Round>)> {
    use Kind::*;
    let edits = |kinds: Vec<Kind>, count| {
        let edit =
            (prop::sample::select(kinds), [0..60usize, 0..60, 0..60]).prop_map(|(kind, at)| Edit(kind, at));
        prop::collection::vec(edit, count)
    };
    let start = (2..5usize, edits(vec![Add, Add, Use, PassOn], 4..12)).prop_map(|(count, edits)| {
        let stacks = (0..count).map(|index| (format!("s{index}"), StackCode::default())).collect();
        let mut code = Code { stacks, serial: 0 };
        edits.into_iter().for_each(|edit| code.apply(edit));
        code
    });
    let changes =
        edits(vec![Add, Remove, Replace, Replace, Use, PassOn, DropExport, Move, Move, Rename], 1..5);
    let round = (changes, 0..16usize, any::<bool>(), prop::option::weighted(0.4, 0..16usize));
    let round = round.prop_map(|(edits, selection, only_changed, failure)| Round {
        edits,
        selection,
        only_changed,
        failure,
    });
    (start, prop::collection::vec(round, 1..5))
}

fn pick<T>(items: impl IntoIterator<Item = T>, at: usize) -> Option<T> {
    let mut items = Vec::from_iter(items);
    at.checked_rem(items.len()).map(|at| items.swap_remove(at))
}

impl Round {
    /// The words of its `deploy`.
    pub fn line(&self, code: &Code) -> String {
        let chosen = code.stacks.keys().enumerate().filter(|(index, _)| self.selection >> index & 1 == 1);
        let names: Vec<_> = chosen.map(|(_, name)| name).collect();
        let names = if names.is_empty() { code.stacks.keys().collect() } else { names };
        names.iter().map(|name| format!("{name}-dev ")).collect::<String>()
            + if self.only_changed { "--changed --allow-destructive" } else { "--allow-destructive" }
    }
}

impl StackCode {
    fn origins(&mut self) -> impl Iterator<Item = &mut Origin> {
        self.exports.values_mut().chain(self.resources.values_mut().flat_map(|it| &mut it.uses))
    }
}

impl Code {
    /// Leaves code that is sound: each read has its export, and there is no cycle.
    pub fn apply(&mut self, Edit(kind, [stack, item, other]): Edit) {
        self.serial += 1;
        let (name, fresh) = (pick(self.stacks.keys(), stack).unwrap().clone(), format!("r{}", self.serial));
        let readable = self.stacks.iter().filter(|(upstream, _)| !self.depends_on(upstream, &name));
        let exports = readable.flat_map(|(name, it)| {
            it.exports.keys().map(|export| Origin::Read(name.clone(), export.clone()))
        });
        let read = pick(exports, other);
        let code = self.stacks.get_mut(&name).unwrap();
        let (resource, export) =
            (pick(code.resources.keys().cloned(), item), pick(code.exports.keys().cloned(), item));
        match (kind, resource, read) {
            (Kind::Add, _, uses) => {
                code.resources.insert(fresh.clone(), ResourceCode { uses, ..ResourceCode::default() });
                code.exports.insert(fresh.clone(), Origin::Own(fresh));
            }
            (Kind::Remove, Some(resource), _) => _ = code.resources.remove(&resource),
            (Kind::Replace, Some(resource), _) => code.resources.get_mut(&resource).unwrap().version += 1,
            (Kind::Use, Some(resource), uses) => code.resources.get_mut(&resource).unwrap().uses = uses,
            (Kind::PassOn, _, Some(read)) => {
                _ = code.exports.insert(export.filter(|_| other % 2 == 0).unwrap_or(fresh), read)
            }
            (Kind::DropExport, ..) => _ = export.map(|export| code.exports.remove(&export)),
            (Kind::Move, Some(resource), _) => self.move_resource(&resource, &name, other),
            (Kind::Rename, ..) if code.renamed_from.is_none() => self.rename(&name),
            _ => {}
        }
        for _ in 0..=self.stacks.len() {
            self.drop_what_dangles();
        }
    }

    /// Each resource moves once at most, since a move must be deployed before the next. Its old stack passes its
    /// id on, or its readers follow it.
    fn move_resource(&mut self, resource: &str, from: &str, choice: usize) {
        let to = pick(self.stacks.keys().filter(|it| *it != from).cloned(), choice).unwrap();
        let mut moved = self.stacks[from].resources[resource].clone();
        if moved.moved_from.replace(from.to_owned()).is_some() {
            return;
        }
        self.stacks.get_mut(from).unwrap().resources.remove(resource);
        moved.uses.take_if(|it| matches!(it, Origin::Read(upstream, _) if self.depends_on(upstream, &to)));
        let (own, read) = (Origin::Own(resource.to_owned()), Origin::Read(to.clone(), resource.to_owned()));
        let heir = self.stacks.get_mut(&to).unwrap();
        heir.resources.insert(resource.to_owned(), moved);
        heir.exports.insert(resource.to_owned(), own.clone());
        let old = Origin::Read(from.to_owned(), resource.to_owned());
        for name in Vec::from_iter(self.stacks.keys().cloned()) {
            let replaced = if choice % 5 < 2 { &own } else { &old };
            if !self.depends_on(&to, &name) {
                let origins = self.stacks.get_mut(&name).unwrap().origins();
                origins.filter(|it| *it == replaced).for_each(|it| *it = read.clone());
            }
        }
    }

    fn rename(&mut self, old: &str) {
        let (code, new) = (self.stacks.remove(old).unwrap(), format!("{old}n"));
        self.stacks.insert(new.clone(), StackCode { renamed_from: Some(old.to_owned()), ..code });
        for origin in self.stacks.values_mut().flat_map(StackCode::origins) {
            match origin {
                Origin::Read(stack, _) if stack == old => stack.clone_from(&new),
                _ => {}
            }
        }
    }

    fn depends_on(&self, stack: &str, upstream: &str) -> bool {
        let code = &self.stacks[stack];
        let mut origins = code.exports.values().chain(code.resources.values().flat_map(|it| &it.uses));
        stack == upstream
            || origins.any(|it| matches!(it, Origin::Read(next, _) if self.depends_on(next, upstream)))
    }

    fn drop_what_dangles(&mut self) {
        let before = self.stacks.clone();
        for (name, code) in &mut self.stacks {
            let exists = |origin: &Origin| match origin {
                Origin::Own(resource) => before[name].resources.contains_key(resource),
                Origin::Read(stack, export) => before[stack].exports.contains_key(export),
            };
            code.exports.retain(|_, origin| exists(origin));
            code.resources.values_mut().for_each(|it| it.uses = it.uses.take().filter(exists));
        }
    }

    /// Each stack's name with its environment, and its program. A resource has the id that it uses in `value`.
    pub fn programs(&self) -> Vec<(String, String)> {
        let id = |stack: &String| format!("app/{stack}-dev");
        let expr = |origin: &Origin| match origin {
            Origin::Own(resource) => json!(format!("${{{resource}.id}}")),
            Origin::Read(stack, export) => json!(format!("${{stack:app/{stack}-dev.{export}}}")),
        };
        let resource = |(name, it): (&String, &ResourceCode)| {
            let inputs = json!({"name": format!("{name}v{}", it.version), "value": it.uses.as_ref().map_or(json!(""), expr)});
            (
                name.clone(),
                json!({"type": "test:index:Thing", "inputs": inputs, "movedFrom": it.moved_from.as_ref().map(id)}),
            )
        };
        let program = |code: &StackCode| {
            let resources: Map<_, _> = code.resources.iter().map(resource).collect();
            let exports: Map<_, _> =
                code.exports.iter().map(|(name, origin)| (name.clone(), expr(origin))).collect();
            json!({"resources": resources, "exports": exports, "renamedFrom": code.renamed_from.as_ref().map(id)}).to_string()
        };
        self.stacks.iter().map(|(name, code)| (format!("{name}-dev"), program(code))).collect()
    }

    pub fn resource_count(&self) -> usize {
        self.stacks.values().map(|code| code.resources.len()).sum()
    }
}
