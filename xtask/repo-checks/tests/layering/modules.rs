//! A crate's modules, and what each uses once imports and re-exports are followed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::source::{Name, Source};

pub type Graph = BTreeMap<Name, BTreeSet<Name>>;

/// Each file, by its module's path.
pub struct Crate(pub BTreeMap<Name, Source>);

enum Target {
    /// The module of this crate that defines it.
    Inside(Name),
    Outside(Name),
}

impl Crate {
    pub fn read(folder: &Path) -> Self {
        let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
        Self::of(files.filter(|file| file.extension().is_some_and(|it| it == "rs")).map(|file| {
            (
                file.strip_prefix(folder).unwrap().display().to_string(),
                std::fs::read_to_string(&file).unwrap(),
            )
        }))
    }

    /// `files` has each file's path within `src`, and its text.
    pub fn of(files: impl IntoIterator<Item = (String, String)>) -> Self {
        let module = |(file, text): (String, String)| {
            let steps = file.trim_end_matches(".rs").split('/').filter(|step| !["mod", "lib"].contains(step));
            let name: Name = steps.map(str::to_owned).collect();
            (!name.iter().any(|step| step == "tests")).then(|| (name, Source::parse(&text)))
        };
        Self(files.into_iter().filter_map(module).collect())
    }

    fn resolve(&self, from: &[String], name: &[String], is_start: bool) -> Target {
        let Some((first, rest)) = name.split_first() else { return Target::Inside(from.to_vec()) };
        let child = [from, std::slice::from_ref(first)].concat();
        // In `use check::check`, the first word is not the name that the line imports.
        let import = self.0.get(from).and_then(|source| source.imports.get(first));
        let import = import.filter(|import| import[0] != *first || (rest.is_empty() && import.len() > 1));
        match (first.as_str(), import) {
            ("crate", _) => self.resolve(&[], rest, false),
            ("self", _) => self.resolve(from, rest, false),
            ("super", _) => self.resolve(&from[..from.len().saturating_sub(1)], rest, false),
            (_, Some(import)) => self.resolve(from, &[import, rest].concat(), true),
            // A lone word is a variable, even if a module has the same name.
            _ if self.0.contains_key(&child) && !(is_start && rest.is_empty()) => {
                self.resolve(&child, rest, false)
            }
            _ if is_start => Target::Outside(name.to_vec()),
            _ => Target::Inside(from.to_vec()),
        }
    }

    fn targets(&self, module: &Name) -> impl Iterator<Item = Target> {
        self.0[module].mentions.iter().map(move |name| self.resolve(module, name, true))
    }

    /// The full paths that a module uses from other crates.
    pub fn outside(&self, module: &Name) -> BTreeSet<String> {
        let path = |target| match target {
            Target::Outside(name) if name.len() > 1 => Some(name.join("::")),
            _ => None,
        };
        self.targets(module).filter_map(path).collect()
    }

    /// The other files that each file uses.
    pub fn files(&self) -> Graph {
        let used = |module: &Name| {
            let inside = |target| if let Target::Inside(name) = target { Some(name) } else { None };
            self.targets(module).filter_map(inside).filter(|name| name != module).collect()
        };
        self.0.keys().map(|module| (module.clone(), used(module))).collect()
    }

    /// The siblings that each module uses, where a folder counts as one module.
    pub fn siblings(&self) -> Graph {
        let mut graph = Graph::new();
        for (from, used) in self.files() {
            for to in used {
                if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                    graph.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
                }
            }
        }
        graph
    }
}

/// Everything that `start` leads to, each with a shortest way there.
pub fn reachable(graph: &Graph, start: &Name) -> BTreeMap<Name, String> {
    let mut found = BTreeMap::new();
    let mut pending = std::collections::VecDeque::from([(start, start.join("::"))]);
    while let Some((module, way)) = pending.pop_front() {
        for next in graph.get(module).into_iter().flatten() {
            if !found.contains_key(next) {
                let way = format!("{way} -> {}", next.join("::"));
                found.insert(next.clone(), way.clone());
                pending.push_back((next, way));
            }
        }
    }
    found
}

/// The shortest cycle through each module that is on one.
pub fn cycles(graph: &Graph) -> Vec<String> {
    graph.keys().filter_map(|module| reachable(graph, module).remove(module)).collect()
}
