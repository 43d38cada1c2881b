//! A new workspace: a team's own crates and workflows, on top of ours.

use std::path::Path;

use anyhow::{Result, bail};
use utils::Problem;
use utils::internal::check_name;

use super::draft::{Draft, Made};
use super::project::{HELLO, add_project};
use super::source::Source;
use super::template::fill;
use crate::report::ui::Ui;
use crate::sync::emit::string_literal;
use crate::workspace::children;
use crate::{Workspace, bind};

/// Cargo refuses `projects/*` when it matches nothing, so a workspace starts with a project.
const FIRST_PROJECT: &str = "app";
const FIRST_RESOURCE: &str = "hello";

const FILES: [(&str, &str); 13] = [
    (".cargo/config.toml", include_str!("templates/workspace/cargo-config.toml.in")),
    (".gitattributes", include_str!("templates/workspace/gitattributes.in")),
    (".gitignore", include_str!("templates/workspace/gitignore.in")),
    ("Cargo.toml", include_str!("templates/workspace/Cargo.toml.in")),
    ("README.md", include_str!("templates/workspace/README.md.in")),
    ("components/Cargo.toml", include_str!("templates/workspace/components.toml.in")),
    ("components/providers/Cargo.toml", include_str!("templates/workspace/providers.toml.in")),
    // For the first project. It links to the schema that our own bindings have.
    ("components/providers/schemas/random.json", include_str!("templates/workspace/random.json")),
    // `bind` fills it in.
    ("components/providers/src/lib.rs", ""),
    ("components/src/lib.rs", include_str!("templates/workspace/components.rs.in")),
    ("microstack.yaml", include_str!("templates/workspace/microstack.yaml.in")),
    ("xtask/Cargo.toml", include_str!("templates/workspace/xtask.toml.in")),
    ("xtask/src/main.rs", include_str!("templates/workspace/xtask.rs.in")),
];

macro_rules! github_files {
    ($($path:literal),* $(,)?) => {
        [$((concat!(".github/", $path), include_str!(concat!("templates/github/", $path)))),*]
    };
}

/// Written as they are. `templates/github` links to this repository's own `.github`, and `cargo package` follows links.
const GITHUB_FILES: [(&str, &str); 10] = github_files![
    "actions/credentials/action.yml",
    "actions/setup/action.yml",
    "batches.jq",
    "workflows/comment.yml",
    "workflows/deploy.yml",
    "workflows/drift.yml",
    "workflows/environment.yml",
    "workflows/on-demand.yml",
    "workflows/release.yml",
    "workflows/review.yml",
];

/// Makes a workspace in a folder that is new, or empty but for `.git`.
pub fn new_workspace(folder: &Path, organization: &str, source: &Source, ui: &dyn Ui) -> Result<Made> {
    check_name("organization", organization)?;
    let root = std::path::absolute(folder)?;
    check_place(folder, &root)?;
    let name = root.file_name().and_then(|name| name.to_str());
    let name = name.filter(|name| check_name("workspace", name).is_ok()).unwrap_or(organization);
    let (organization, name) = (string_literal(organization), string_literal(name));
    let (dependencies, patches) = (source.dependencies(), source.patches());
    let values = [
        ("organization", &*organization),
        ("name", &name),
        ("dependencies", &dependencies),
        ("patches", &patches),
    ];

    let mut draft = Draft::new(&root);
    draft.watch("target")?;
    for (path, template) in FILES {
        draft.create(path, &fill(template, &values))?;
    }
    for (path, text) in GITHUB_FILES {
        draft.create(path, text)?;
    }
    if let Some(lock) = source.lock_file() {
        draft.create("Cargo.lock", &lock)?;
    }
    bind::regenerate(&root)?;
    let stacks =
        add_project(&mut draft, &Workspace::open(&root)?, FIRST_PROJECT, FIRST_RESOURCE, &HELLO, ui)?;
    Ok(draft.keep(stacks))
}

fn check_place(folder: &Path, root: &Path) -> Result<()> {
    let is_projects =
        |parent: &Path| parent.ends_with("projects") && parent.with_file_name("microstack.yaml").exists();
    let fault = if root.ancestors().any(|path| path.symlink_metadata().is_ok() && !path.is_dir()) {
        "is not a folder"
    } else if root.ancestors().any(|path| path.ends_with("..") && !path.exists()) {
        "leads out of a folder that does not exist"
    } else if children(root)?.iter().any(|child| !child.ends_with(".git")) {
        "is not empty"
    } else if root.parent().is_some_and(is_projects) {
        "would be taken for a project of the workspace around it"
    } else {
        return Ok(());
    };
    bail!(
        Problem::new(format!("`{}` {fault}", folder.display())).hint("name a new or empty folder elsewhere")
    )
}
