//! Compiling projects and running their binaries.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use utils::internal::{RENDER_FLAG, RenderedProject};
use utils::{Problem, Problems};

use super::archives::unmentioned_ignored_files;
use crate::Workspace;
use crate::report::ui::Ui;

#[derive(Deserialize)]
struct CargoMessage {
    manifest_path: PathBuf,
    executable: Option<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

/// Each project's binary, or why it has none.
pub(crate) fn compile(
    workspace: &Workspace,
    projects: &[String],
) -> Result<BTreeMap<String, Result<PathBuf>>> {
    let mut cargo = without_engine_settings(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--quiet", "--bins", "--keep-going", "--color=never", "--message-format=json"]);
    cargo.args(projects.iter().map(|project| format!("--package={project}")));
    let output = cargo
        .current_dir(workspace.root())
        .output()
        .context("cannot run `cargo`, which builds the projects")?;
    let lines = output.stdout.split(|byte| *byte == b'\n');
    let messages: Vec<CargoMessage> = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
    let binaries: BTreeMap<_, _> = messages
        .iter()
        .filter_map(|message| {
            Some((message.manifest_path.parent()?.file_name()?, message.executable.as_ref()?))
        })
        .collect();
    let mut built = BTreeMap::new();
    for project in projects {
        match binaries.get(OsStr::new(project)) {
            Some(binary) => drop(built.insert(project.clone(), Ok(binary.to_path_buf()))),
            // Built together, projects share features and failures. Alone, each has only its own.
            None if projects.len() > 1 => built.extend(compile(workspace, std::slice::from_ref(project))?),
            None => {
                let said = errors(&messages) + &String::from_utf8_lossy(&output.stderr);
                let problem = Problem::new(format!(
                    "the project `{project}` does not build\n{}",
                    said.trim_end()
                ))
                .hint(format!(
                    "fix it until `cargo build -p {project}` passes; its package has its folder's name"
                ));
                built.insert(project.clone(), Err(problem.into()));
            }
        }
    }
    Ok(built)
}

/// What the compiler said, less the warnings, which would bury it.
fn errors(messages: &[CargoMessage]) -> String {
    let diagnostics = messages.iter().filter_map(|message| message.message.as_ref());
    diagnostics.filter(|it| it.level.starts_with("error")).filter_map(|it| it.rendered.as_deref()).collect()
}

/// Runs a project's binary, which leaves its stacks and schemas in `out`.
pub(crate) fn render(
    workspace: &Workspace,
    project: &str,
    binary: &Path,
    out: &Path,
    on_demand: &BTreeSet<String>,
    ui: &dyn Ui,
) -> Result<RenderedProject> {
    fs_err::create_dir_all(out)?;
    let mut command = without_engine_settings(binary);
    command
        .arg(RENDER_FLAG)
        .arg(workspace.root())
        .arg(out)
        .args(on_demand)
        .current_dir(workspace.project_dir(project));
    let output = command.output().with_context(|| format!("cannot run `{}`", binary.display()))?;
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).trim_end().to_owned();
    let rendered = if output.status.success() { RenderedProject::load(out)? } else { None };
    let Some(mut rendered) = rendered else {
        let problem = format!(
            "the project `{project}` ended ({}) before it had described its stacks\n{printed}",
            output.status
        );
        bail!(Problem::new(problem.trim_end()).hint("its `main` should only return `run_factory(…)`"));
    };
    printed.lines().for_each(|line| ui.note(format!("{project}: {line}")));
    if rendered.name != project {
        let problem =
            Problem::new(format!("the project in `projects/{project}` calls itself `{}`", rendered.name));
        bail!(
            problem
                .at(format!("projects/{project}/src/main.rs"))
                .hint("give `run_factory` the folder's name")
        );
    }
    Problems::check(rendered.problems.clone())?;
    for (name, stack) in &mut rendered.stacks {
        let ignored = unmentioned_ignored_files(&workspace.project_dir(project), &stack.snapshot.program);
        stack
            .mistakes
            .extend(ignored.into_iter().map(|problem| problem.in_stack(format!("{project}/{name}"))));
    }
    Ok(rendered)
}

/// A project's code has no use for a passphrase or a token.
fn without_engine_settings(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.as_encoded_bytes().starts_with(b"PULUMI_")) {
        command.env_remove(name);
    }
    command.stdin(Stdio::null());
    command
}
