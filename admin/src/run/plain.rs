//! Plain Pulumi: the `pulumi` command of ours, and the program for a `pulumi up` that someone else started.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};
use engine::host::Job;
use engine::{Backend, Interrupt};
use utils::{Problem, Problems, StackId};

use super::guards::example_values;
use super::{Options, Session};
use crate::report::text::shell_word;
use crate::report::ui::Silent;
use crate::target::{Kind, Rehearsal, backend_of};
use crate::{Catalog, Need, Selection, Workspace};

/// Pulumi's commands that take no `--stack`.
const STACKLESS: [&str; 12] = [
    "convert",
    "env",
    "gen-completion",
    "help",
    "install",
    "login",
    "logout",
    "org",
    "package",
    "plugin",
    "version",
    "whoami",
];
const STACKLESS_UNDER: [[&str; 2]; 3] = [["state", "move"], ["state", "upgrade"], ["stack", "select"]];

/// The CLI with the user's arguments, set up for one stack. Keep the second value until the command has ended.
pub fn plain_command(
    session: &Session<'_>,
    id: &StackId,
    arguments: &[String],
) -> Result<(Command, Option<Rehearsal>)> {
    let target = &session.target;
    target.shadow_installed_providers()?;
    let detached = if session.catalog.contains(id) { None } else { Some(target.detached(id)?) };
    let pulumi = match &detached {
        Some(detached) => detached.pulumi.clone(),
        None => target.sync(&session.catalog, [id]).and_then(|()| target.ready(id))?,
    };
    let (flags, values) = arguments.split_at(arguments.iter().take_while(|word| *word != "--").count());
    let words: Vec<_> =
        flags.iter().map(String::as_str).filter(|word| !word.starts_with('-')).take(2).collect();
    let stackless = words.first().is_none_or(|first| STACKLESS.contains(first))
        || STACKLESS_UNDER.iter().any(|pair| *pair == words[..]);
    let mut command = pulumi.bare_command();
    command.args(flags).args((!stackless).then(|| format!("--stack={}", pulumi.stack_name()))).args(values);
    Ok((command, detached))
}

/// The job for the language host plugin, which the engine started in `folder`.
pub fn plain_job(folder: &Path, project: &str, stack: &str) -> Result<Job> {
    let workspace = Workspace::open(folder)?;
    let sandbox = folder.starts_with(Kind::Sandbox.home(&workspace));
    let id = StackId::new(project, utils::fetch_stack(stack)?)?;
    if !sandbox && Kind::of(&workspace, false) == Kind::Sandbox {
        let problem = Problem::new("microstack.yaml sets no backend, so plain Pulumi has nowhere to deploy");
        bail!(problem.hint(format!("set one, or use the sandbox: cargo xtask pulumi {id} -- up")));
    }
    let mut catalog = Catalog::open(workspace)?;
    Selection::of(&id.to_string()).resolve(&mut catalog, Need::Code, &Silent)?;
    let session =
        Session::open(catalog, &Options { sandbox, ..Options::default() }, &Silent, &Interrupt::default())?;
    session.check_backend_in_use(&id)?;
    if !sandbox {
        // The engine has read the stack's file already, so it is too late to sync.
        session.target.check_synced(&session.catalog, &id)?;
        Problems::check(example_values(&session.catalog, &id))?;
    }
    let state = session.deployed(&id)?;
    Problems::check(state.as_deref().and_then(|state| crate::split::refusal(&id, state)))?;
    let mut job = session.job(&id, state.as_deref())?;
    job.deploy.fingerprint = None;
    Ok(job)
}

impl Session<'_> {
    /// On another backend the stack is empty, and the engine would build all of it a second time.
    fn check_backend_in_use(&self, id: &StackId) -> Result<()> {
        let workspace = &self.catalog.workspace;
        let url = self.target.engine.backend_in_use()?;
        let account = std::env::var("AZURE_STORAGE_ACCOUNT").ok();
        let in_use = Backend::new(&url, "", &std::env::current_dir()?).in_storage_account(account.as_deref());
        let own = match self.target.kind {
            Kind::Sandbox => self.target.reader(id)?.backend().clone(),
            Kind::Cloud => backend_of(&workspace.settings, self.target.environment(id)?)?,
        };
        let own = own.in_storage_account(account.as_deref());
        if !own.is_same_as(&in_use) {
            let problem = Problem::new(format!(
                "Pulumi is using the backend {}, but the stack lives on {}",
                in_use.address(),
                own.address()
            ));
            let login = format!("pulumi login {}", shell_word(own.address()));
            bail!(problem.in_stack(id).hint(login));
        }
        Ok(())
    }
}
