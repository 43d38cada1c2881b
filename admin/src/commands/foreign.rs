//! Gathering the facts about a foreign stack.

use std::collections::BTreeSet;

use anyhow::Result;
use engine::{Backend, digest};
use utils::Problem;
use utils::internal::Snapshot;

use crate::Catalog;
use crate::planner::facts::{Code, Stack, StackFileFacts};
use crate::report::text::code;
use crate::sync::{self, StackFile};
use crate::target::Target;
use crate::workspace::files::shown;
use crate::workspace::foreign::{ForeignStack, own_files};
use crate::workspace::git;

/// The endings of the files that count as part of a program though git does not have them.
const SOURCE_ENDINGS: [&str; 12] =
    ["cjs", "cs", "fs", "go", "java", "js", "mjs", "py", "ts", "vb", "yaml", "yml"];

pub(super) fn describe(catalog: &Catalog, target: &Target, foreign: &ForeignStack) -> Result<Stack> {
    let id = &foreign.id;
    let environment = target.environment(id)?;
    let text = fs_err::read_to_string(&foreign.config_file)?;
    let file = StackFile::parse(&text, &shown(&foreign.config_file), id.project())?;
    let mut snapshot = Snapshot::default();
    snapshot.program.reads = catalog.reads(id).into_owned();
    let plain =
        file.config().iter().filter_map(|(key, value)| Some((key.clone(), sync::without_secrets(value)?)));
    snapshot.config = plain.collect();
    Ok(Stack {
        id: id.clone(),
        backend: target.address(environment)?,
        upstreams_elsewhere: target.upstreams_elsewhere(id, &snapshot.program)?,
        protected: environment.protected,
        is_on_demand: false,
        code: Code::Foreign,
        snapshot,
        differs_from_snapshot: false,
        follows_keep_data: false,
        file: StackFileFacts {
            secrets: file.secrets(),
            imports_environments: file.imports_environments(),
            lacks_its_key: file.keys().is_empty() && !file.secrets().is_empty(),
            left_behind: Vec::new(),
            foreign_source: Some(digest::of_bytes(format!("{}\n{text}", source_of(foreign)?).as_bytes())),
        },
        variables: Some(environment.env.clone()).filter(|_| !target.is_sandbox()),
        broken_rules: Vec::new(),
        missing: Vec::from_iter(is_on_another_backend(target, foreign)?),
        missing_passphrase: None,
    })
}

/// A text that changes with the program. That may import code from anywhere in its repository, so it is the commit,
/// with the edits and the new source files in the program's own folder.
fn source_of(foreign: &ForeignStack) -> Result<String> {
    let ask = |arguments: &[&str]| git::ask(&foreign.folder, arguments);
    let is_tracked = ask(&["ls-files", "--", "Pulumi.y*ml"]).is_some_and(|files| !files.is_empty());
    let edits = ask(&["diff", "--no-ext-diff", "--no-color", "--binary", "HEAD", "--", "."]);
    let new_files = ask(&["ls-files", "-z", "--others", "--exclude-standard"]);
    let (mut source, mut files) = match (is_tracked, ask(&["rev-parse", "HEAD"]), edits, new_files) {
        (true, Some(commit), Some(edits), Some(new_files)) => {
            let files = new_files.split_terminator('\0').map(|name| foreign.folder.join(name));
            (format!("{commit}\n{edits}"), files.filter(|file| file.is_file()).collect())
        }
        _ => (String::new(), own_files(&foreign.folder)?),
    };
    files.retain(|file| file.extension().is_some_and(|it| SOURCE_ENDINGS.iter().any(|ending| it == *ending)));
    let mut hashes = BTreeSet::new();
    for file in files {
        hashes.insert(digest::of_bytes(&fs_err::read(&file)?));
    }
    source.extend(hashes);
    Ok(source)
}

/// On another backend the stack is empty, and a deploy would build all of it a second time.
fn is_on_another_backend(target: &Target, foreign: &ForeignStack) -> Result<Option<Problem>> {
    let Some(url) = foreign.backend.as_ref().filter(|_| !target.is_sandbox()) else { return Ok(None) };
    let environment = target.environment(&foreign.id)?;
    let account = environment.env.get("AZURE_STORAGE_ACCOUNT").map(String::as_str);
    let theirs = Backend::new(url, "", &foreign.folder).in_storage_account(account);
    let ours = crate::target::backend_of(&target.workspace.settings, environment)?;
    if theirs.is_same_as(&ours) {
        return Ok(None);
    }
    let fault = format!(
        "the Pulumi.yaml in {} names the backend {}, but `{}` is on {}",
        code(&foreign.path),
        theirs.address(),
        environment.name,
        ours.address()
    );
    Ok(Some(Problem::new(fault).hint("give the environment that `backend`, or move the stack's state")))
}
