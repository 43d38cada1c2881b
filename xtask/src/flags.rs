//! Flags that several commands share.

use std::num::NonZeroUsize;

use admin::Selection;
use admin::commands::Pace;
use admin::planner::request::{Allowed, Release, Request};
use engine::record::Scope;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Selection")]
pub struct SelectionFlags {
    /// Stacks: db-dev, my_project/db-dev, or a quoted glob such as '*-dev'
    #[arg(value_name = "STACK")]
    stacks: Vec<String>,
    /// Only this project's stacks
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    project: Vec<String>,
    /// Only this environment's stacks
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    env: Vec<String>,
    /// Only this stack family's stacks, such as db for db-dev and db-prod
    #[arg(long, value_name = "FAMILY", value_delimiter = ',')]
    resource: Vec<String>,
    /// Every stack
    #[arg(long, conflicts_with = "stacks")]
    all: bool,
    /// Leave out a stack or a glob
    #[arg(long, value_name = "STACK")]
    exclude: Vec<String>,
    /// Add the stacks that these read
    #[arg(long)]
    with_deps: bool,
    /// Add the stacks that read these
    #[arg(long)]
    with_dependents: bool,
    /// Only stacks that differ from what is deployed
    #[arg(long)]
    changed: bool,
    /// Only stacks that differ from their snapshots at a git ref
    #[arg(long, value_name = "REF")]
    changed_since: Option<String>,
}

impl SelectionFlags {
    /// Exactly what was typed.
    pub fn exact(self) -> Selection {
        Selection {
            words: self.stacks,
            projects: self.project,
            envs: self.env,
            resources: self.resource,
            all: self.all,
            exclude: self.exclude,
            with_deps: self.with_deps,
            with_dependents: self.with_dependents,
            changed: self.changed,
            changed_since: self.changed_since,
            ..Selection::default()
        }
    }

    /// `--changed` or `--changed-since` alone narrows every stack.
    pub fn required(self) -> Selection {
        let selection = self.exact();
        if selection.changed || selection.changed_since.is_some() { selection.or_all() } else { selection }
    }

    /// Every stack, if none is named.
    pub fn or_all(self) -> Selection {
        self.exact().or_all()
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Running")]
pub struct RunFlags {
    /// How many stacks run at once
    #[arg(long, short, value_name = "N", default_value_t = NonZeroUsize::MIN.saturating_add(admin::commands::DEFAULT_JOBS - 1))]
    jobs: NonZeroUsize,
    /// Start nothing new after a failure
    #[arg(long)]
    fail_fast: bool,
    /// Repeat a failed stack up to N times, waiting 5 s, then 10 s, up to 2 minutes
    #[arg(long, value_name = "N", default_value_t = 0)]
    retries: u32,
    /// Do not ask for confirmation
    #[arg(long, short)]
    pub yes: bool,
    /// Print which stacks would run, and why, and stop
    #[arg(long)]
    pub dry_run: bool,
    /// Show each property that changes
    #[arg(long)]
    pub diff: bool,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
}

impl RunFlags {
    pub fn pace(&self) -> Pace {
        Pace { jobs: self.jobs.get(), fail_fast: self.fail_fast, retries: self.retries }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Releasing")]
pub struct ReleaseFlags {
    /// Set a stack's parameter, which later deploys keep if this one succeeds. Not for secrets
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    pub set: Vec<(String, String)>,
    /// Take each stack's parameters from its last good deploy in another environment
    #[arg(long, value_name = "ENV")]
    pub set_from: Option<String>,
    /// Undo the last release of parameters, in the selected stacks that took or tried it
    #[arg(long, conflicts_with_all = ["set", "set_from"])]
    pub rollback: bool,
    /// Replace a resource even if nothing changed, as for rotating a generated secret
    #[arg(long, value_name = "[STACK:]RESOURCE")]
    pub replace: Vec<String>,
}

impl ReleaseFlags {
    pub fn release(self) -> Release {
        let Self { set, set_from, rollback, replace } = self;
        Release { params: set.into_iter().collect(), set_from, rollback, replace, ..Release::default() }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Part of a stack")]
pub struct ResourceFlags {
    /// Only these resources, or these components with all that is in them
    #[arg(long, value_name = "[STACK:]RESOURCE", value_parser = resource_name)]
    target: Vec<String>,
    /// All but these resources, or these components with all that is in them
    #[arg(long, value_name = "[STACK:]RESOURCE", value_parser = resource_name)]
    skip: Vec<String>,
}

impl ResourceFlags {
    pub fn scope(self) -> Scope {
        Scope { targets: self.target, skips: self.skip }
    }
}

fn resource_name(text: &str) -> Result<String, &'static str> {
    match text.trim() {
        // Most likely a CI variable that was not set.
        "" => Err("the name is empty"),
        name => Ok(name.to_owned()),
    }
}

pub fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    match text.split_once('=') {
        // Most likely a CI variable that was not set.
        Some((_, "")) => Err("the value is empty"),
        Some((name, value)) => Ok((name.to_owned(), value.to_owned())),
        None => Err("write NAME=VALUE"),
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Protected environments")]
pub struct DestructiveFlag {
    /// Allow deletes and replacements: everywhere, in one stack, or of one resource
    #[arg(long, value_name = "STACK[:RESOURCE]", num_args = 0..=1, require_equals = true, default_missing_value = "*", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub allow_destructive: Vec<String>,
}

impl DestructiveFlag {
    /// For a command that has no other guard to lift.
    pub fn request(self) -> Request {
        Request {
            allowed: Allowed { destructive: self.allow_destructive, ..Allowed::default() },
            ..Request::default()
        }
    }
}
