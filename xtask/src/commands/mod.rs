//! One module a command: its arguments, and how its result is shown.

pub mod bind;
pub mod check;
pub mod completions;
pub mod config;
pub mod deploy;
pub mod destroy;
pub mod diff;
pub mod doctor;
pub mod drift;
pub mod graph;
pub mod history;
pub mod init;
pub mod install_host;
pub mod list;
pub mod new;
pub mod output;
pub mod preview;
pub mod pulumi;
pub mod recover;
pub mod refresh;
pub mod show;
pub mod snapshot;
pub mod split;
pub mod status;
pub mod sync;

use std::sync::Arc;

use admin::planner::order::Chosen;
use admin::report::ui::Ui;
use admin::run::{Action, Finished, Options, Session};
use admin::{Catalog, Need, Selection, Workspace};
use anyhow::Result;
use engine::Interrupt;
use utils::StackId;

use crate::display::{self, Console, report};
use crate::exit::Exit;
use crate::flags::RunFlags;

/// What every command is given.
pub struct Context {
    pub sandbox: bool,
    console: Arc<Console>,
}

type Run = fn(Catalog, &Selection, &Options, &dyn Ui, &Interrupt) -> Result<Finished>;

impl Context {
    pub fn new(sandbox: bool) -> Self {
        Self { sandbox, console: Arc::new(Console::new()) }
    }

    pub fn ui(&self) -> &dyn Ui {
        &*self.console
    }

    /// The workspace around the current folder.
    pub fn workspace(&self) -> Result<Workspace> {
        Workspace::open(&std::env::current_dir()?)
    }

    pub fn catalog(&self) -> Result<Catalog> {
        Catalog::open(self.workspace()?)
    }

    pub fn options(&self) -> Options {
        Options { sandbox: self.sandbox, ..Options::default() }
    }

    /// A session for the one stack that a word names, which may be an orphan.
    pub fn only_stack(&self, word: &str) -> Result<(Session<'_>, StackId)> {
        admin::run::only_stack(self.catalog()?, word, &self.options(), self.ui())
    }

    /// Selects stacks for a command that is offline, unless `--changed` makes it ask the backend.
    pub fn select(&self, selection: &Selection, need: Need) -> Result<(Catalog, Chosen)> {
        let mut catalog = self.catalog()?;
        let chosen =
            selection.resolve(&mut catalog, if selection.changed { Need::Code } else { need }, self.ui())?;
        if selection.changed {
            admin::run::select_changed(catalog, chosen, self.sandbox, self.ui())
        } else {
            Ok((catalog, chosen))
        }
    }

    /// Runs stacks with signals handled, shows the report, and gives the exit code that agrees with it.
    fn run(&self, run: Run, selection: &Selection, flags: &RunFlags, options: Options) -> Result<Exit> {
        self.console.show_properties(flags.diff);
        let interrupt = crate::signals::watch(self.console.clone())?;
        let options = Options { sandbox: self.sandbox, ..options };
        let report = match run(self.catalog()?, selection, &options, self.ui(), &interrupt)? {
            Finished::Planned(plan) if flags.json => return display::json(&plan).map(|()| Exit::Done),
            Finished::Planned(plan) => {
                display::data(report::plan(&plan));
                return Ok(Exit::Done);
            }
            Finished::Ran(report) => report,
        };
        if flags.json {
            display::json(&report)?;
        } else {
            report::summary(&report, flags.diff);
        }
        report::failures(&report);
        Ok(match () {
            () if report.interrupted => Exit::Interrupted,
            () if !report.is_ok() => Exit::Failed,
            () if report.command == Action::Drift && report.has_steps() => Exit::Different,
            () => Exit::Done,
        })
    }
}
