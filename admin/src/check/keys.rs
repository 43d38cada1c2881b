//! Config keys that nothing reads.

use std::collections::{BTreeMap, BTreeSet};

use utils::config::{ProjectSettings, full_key, short_key};
use utils::internal::nearest;
use utils::{Problem, StackId};

use super::layers::LayerFile;
use super::traces::Traces;
use crate::Catalog;
use crate::report::text::code;

/// Each suggestion compares with every key, so only the first few findings get one.
const MOST_SUGGESTIONS: usize = 50;

/// What the stacks that get one file do with it.
#[derive(Default)]
struct Usage {
    /// By the path to each `config:` section.
    sections: BTreeMap<Vec<String>, SectionUsage>,
    providers: BTreeSet<String>,
    /// Every key that any of them asks for, as that project would write it.
    asked: BTreeSet<String>,
}

#[derive(Default)]
struct SectionUsage {
    reaches_selection: bool,
    projects: BTreeSet<String>,
    /// Full keys.
    read: BTreeSet<String>,
}

pub(super) fn unread(
    catalog: &Catalog,
    files: &[LayerFile],
    traces: &Traces,
    chosen: &BTreeSet<StackId>,
) -> Vec<Problem> {
    let (usages, unknown) = (usages(catalog, traces, chosen), &traces.unknown);
    let mut problems = Vec::new();
    for file in files {
        // What a project that was not built might read is anyone's guess.
        let known = file.project.map_or(unknown.is_empty(), |project| !unknown.contains(project));
        let Some(usage) = usages.get(&file.name).filter(|_| known) else { continue };
        // An anchor puts one written key in several sections, and one reader is enough.
        let mut written = BTreeMap::<_, (bool, bool)>::new();
        for (path, section) in &usage.sections {
            let node = path.iter().try_fold(&file.root, |node, key| Some(&node.get(key)?.node));
            for (key, entry) in node.into_iter().flat_map(|node| node.entries()) {
                let namespace = key.split_once(':').map(|(namespace, _)| namespace);
                let (read, selected) = written.entry((entry.line, key)).or_default();
                *selected |= section.reaches_selection;
                *read |= namespace.is_some_and(|it| it == "pulumi" || usage.providers.contains(it))
                    || section.projects.iter().any(|project| section.read.contains(&full_key(project, key)));
            }
        }
        for ((line, key), _) in written.into_iter().filter(|(_, (read, selected))| *selected && !read) {
            let hint = (problems.len() < MOST_SUGGESTIONS).then(|| hint(catalog, file, usage, key)).flatten();
            let problem = Problem::new(format!("nothing reads the config key {}", code(key)));
            let hint = hint.unwrap_or_else(|| "remove it, or read it with `stack.config`".to_owned());
            problems.push(problem.at(format!("{}:{line}", file.name)).hint(hint));
        }
    }
    problems
}

/// Each file's usage.
fn usages(catalog: &Catalog, traces: &Traces, chosen: &BTreeSet<StackId>) -> BTreeMap<String, Usage> {
    let mut usages = BTreeMap::<String, Usage>::new();
    for (&id, assignments) in &traces.by_stack {
        let Some(stack) = catalog.rendered(id) else { continue };
        let program = &stack.snapshot.program;
        for file in [utils::config::WORKSPACE_FILE.to_owned(), ProjectSettings::file(id.project())] {
            let usage = usages.entry(file).or_default();
            usage.providers.extend(program.providers.keys().cloned());
            usage.asked.extend(stack.keys_read.iter().map(|key| short_key(id.project(), key).to_owned()));
        }
        for assignment in assignments {
            let path = assignment.origin.layer.section().into_iter().map(str::to_owned).collect();
            let section = usages
                .entry(assignment.origin.file.to_string())
                .or_default()
                .sections
                .entry(path)
                .or_default();
            section.reaches_selection |= chosen.contains(id);
            section.projects.insert(id.project().to_owned());
            // A stack with a mistake may have stopped before it came to the key.
            let read = |key: &String| stack.keys_read.contains(key) || !stack.mistakes.is_empty();
            section.read.extend(assignment.path.first().cloned().filter(read));
        }
    }
    usages
}

fn hint(catalog: &Catalog, file: &LayerFile, usage: &Usage, key: &str) -> Option<String> {
    let meant = |name: String| format!("did you mean {}?", code(name));
    if usage.asked.contains(key) {
        return Some(
            "the stacks that read it do not get this layer; move it to one that they get".to_owned(),
        );
    }
    let Some((namespace, name)) = key.split_once(':') else {
        return nearest(key, &usage.asked).map(meant);
    };
    let projects = &catalog.workspace.projects;
    if catalog.workspace.has_project(namespace) {
        if file.project.is_some_and(|own| own != namespace) {
            return Some(format!(
                "this file does not reach {}; set it in that project's config.yaml",
                code(namespace)
            ));
        }
        return nearest(name, &usage.asked).map(|name| meant(format!("{namespace}:{name}")));
    }
    let namespaces = usage.providers.iter().chain(projects).map(String::as_str).chain(["pulumi"]);
    let longer = || usage.providers.iter().find(|provider| provider.starts_with(namespace)).cloned();
    let near = nearest(namespace, namespaces).or_else(longer).map(|namespace| format!("{namespace}:{name}"));
    Some(near.or_else(|| nearest(key, &usage.asked)).map_or_else(
        || format!("no stack that gets this file uses a provider {}; remove the key", code(namespace)),
        meant,
    ))
}
