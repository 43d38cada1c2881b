//! Commands that use the engine: each makes a plan, checks it, gets consent, and runs it.

mod approval;
mod deploy;
mod destroy;
mod exports;
mod guards;
mod history;
mod init;
mod logs;
mod orphans;
mod pass;
mod plain;
mod plan_file;
mod preview;
mod recover;
mod refresh;
mod schedule;
mod selecting;
mod standing;
mod status;
mod turn;
mod update;

use std::collections::BTreeMap;
use std::path::PathBuf;

pub use crate::report::{Action, Changes, Report, StackReport, Status};
use anyhow::Result;
pub use deploy::deploy;
pub use destroy::destroy;
use engine::{Interrupt, Supervision};
pub use exports::outputs;
pub use history::{HistoryItem, history};
pub use init::init;
pub use plain::{plain_command, plain_job};
pub use preview::preview;
pub use recover::{Damage, recover, recover_monolith};
pub use refresh::{drift, refresh};
pub use selecting::only_stack;
pub use standing::Standing;
pub use status::{StackStatus, select_changed, status};

use crate::report::ui::Ui;
use crate::target::Target;
use crate::workspace::git::Checkout;
use crate::{Catalog, Plan, parallel, workspace};

/// Engines mostly wait for a cloud, so this is well above a core count. Each can hold a provider of 500 MB.
pub const DEFAULT_JOBS: usize = 8;

/// The flags of a run.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub sandbox: bool,
    pub jobs: Option<usize>,
    pub fail_fast: bool,
    pub retries: u32,
    pub yes: bool,
    pub dry_run: bool,
    /// Each is `STACK`, `STACK:RESOURCE`, or `*` for everything.
    pub allow_destructive: Vec<String>,
    pub params: BTreeMap<String, String>,
    /// Each is `RESOURCE` or `STACK:RESOURCE`.
    pub replace: Vec<String>,
    pub supersede: bool,
    pub despite_orphans: bool,
    pub take_over: bool,
    /// Where `preview` records what it showed, or where `deploy` reads that.
    pub plan_file: Option<PathBuf>,
    pub remove: bool,
}

/// What a command that runs stacks gives back.
pub enum Finished {
    /// With `--dry-run`.
    Planned(Plan),
    Ran(Report),
}

/// One command's use of a target.
pub struct Session<'a> {
    pub catalog: Catalog,
    pub target: Target,
    options: Options,
    ui: &'a dyn Ui,
    shared: Supervision,
    /// Names this run's logs and marks its deploys.
    run: String,
    checkout: std::sync::OnceLock<Checkout>,
    /// The plan file of `deploy --plan`.
    recorded: Option<plan_file::PlanFile>,
}

impl<'a> Session<'a> {
    pub fn open(catalog: Catalog, options: &Options, ui: &'a dyn Ui, interrupt: &Interrupt) -> Result<Self> {
        let target = Target::open(&catalog, options.sandbox, ui)?;
        Ok(Self {
            catalog,
            target,
            options: options.clone(),
            ui,
            shared: Supervision { interrupt: interrupt.clone(), ..Supervision::default() },
            run: format!("{}-{}", workspace::timestamp(), std::process::id()),
            checkout: std::sync::OnceLock::new(),
            recorded: None,
        })
    }

    fn jobs(&self) -> usize {
        self.options.jobs.unwrap_or(DEFAULT_JOBS)
    }

    fn checkout(&self) -> &Checkout {
        self.checkout
            .get_or_init(|| Checkout::read(self.catalog.workspace.root(), self.options.plan_file.as_deref()))
    }

    /// The stack's state if it is deployed, with its secrets encrypted.
    fn deployed(&self, id: &utils::StackId) -> Result<Option<std::sync::Arc<engine::State>>> {
        self.target.states.deployed(&self.target.reader(id)?)
    }

    /// Reads several states at once, so that later looks cost nothing.
    fn load_states<'i>(&self, ids: impl IntoIterator<Item = &'i utils::StackId>) -> Result<()> {
        let readers = ids.into_iter().map(|id| self.target.reader(id)).collect::<Result<Vec<_>>>()?;
        let loaded = parallel::each(&readers, self.jobs(), |reader| self.target.states.get(reader).map(drop));
        loaded.into_iter().collect()
    }

    /// The sandbox is this checkout's alone, whatever the workspace was called when it deployed.
    fn is_ours(&self, deploy: &engine::record::Deploy) -> bool {
        self.target.is_sandbox() || deploy.workspace == self.catalog.workspace.settings.name
    }

    /// A stack stays protected until a deploy that was itself guarded says otherwise.
    fn is_protected(&self, id: &utils::StackId) -> Result<bool> {
        let was = self.deployed(id)?.and_then(|state| state.deploy()).is_some_and(|deploy| deploy.protected);
        Ok(was || self.catalog.workspace.is_protected(id))
    }

    /// Whether a change to the stack is previewed and confirmed first.
    fn needs_consent(&self, id: &utils::StackId) -> Result<bool> {
        Ok(!self.target.is_sandbox() || self.is_protected(id)?)
    }
}
