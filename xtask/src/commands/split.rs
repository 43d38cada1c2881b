use std::path::PathBuf;

use admin::config::shell_word;
use admin::split::{Action, Report, Request, StackPlan, Status};
use admin::target::Kind;
use anyhow::Result;
use engine::urn;
use utils::Problems;

use super::Context;
use crate::display::{self, BOLD, DIM, GREEN, YELLOW, count, paint, report};
use crate::exit::Exit;
use crate::flags::name_and_value;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  microstack split my_project/dev --dry-run
  microstack split my_project/dev --map renames.yaml
  microstack split my_project/dev network-dev --allow-dependents
  microstack split my_project/dev --lift-fence --program ../infra")]
pub struct Args {
    /// The deployed stack to move resources out of, such as my_project/dev
    monolith: String,
    /// The micro-stacks to fill, or quoted globs [default: those of its project and environment]
    #[arg(value_name = "STACK", conflicts_with = "instead")]
    stacks: Vec<String>,
    /// The monolith's environment, if its name does not end in it
    #[arg(long, value_name = "NAME")]
    env: Option<String>,
    /// A YAML file of renames, each `OLD: NEW`
    #[arg(long, value_name = "FILE", conflicts_with = "instead")]
    map: Option<PathBuf>,
    /// Go on although the next deploy will update this property; either part may be *
    #[arg(long, value_name = "RESOURCE:PROPERTY", conflicts_with = "instead")]
    accept_update: Vec<String>,
    /// Move resources that the rest of the monolith still depends on
    #[arg(long, conflicts_with = "instead")]
    allow_dependents: bool,
    /// Give a stack's parameter the value that is deployed
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value, conflicts_with = "instead")]
    set: Vec<(String, String)>,
    /// Print the plan and stop
    #[arg(long)]
    dry_run: bool,
    /// Do not ask for confirmation
    #[arg(long, short)]
    yes: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Let the monolith be deployed again, once its program has dropped what moved
    #[arg(long, group = "instead", help_heading = "Afterwards")]
    lift_fence: bool,
    /// The folder of the old program, which --lift-fence previews
    #[arg(long, value_name = "FOLDER", requires = "lift_fence", help_heading = "Afterwards")]
    program: Option<PathBuf>,
    /// Give up a split that did not finish
    #[arg(long, group = "instead", help_heading = "Afterwards")]
    undo: bool,
    /// Put back the states that a split saved in this folder
    #[arg(long, value_name = "FOLDER", group = "instead", help_heading = "Afterwards")]
    restore: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let action = match self.restore {
            Some(folder) => Action::Restore(folder),
            None if self.lift_fence => Action::LiftFence(self.program),
            None if self.undo => Action::Undo,
            None => Action::Move,
        };
        let request = Request {
            monolith: self.monolith,
            action,
            into: self.stacks,
            env: self.env,
            mapping: self.map,
            accept_updates: self.accept_update,
            allow_dependents: self.allow_dependents,
            params: self.set.into_iter().collect(),
            sandbox: context.sandbox,
            dry_run: self.dry_run,
            yes: self.yes,
        };
        let interrupt = crate::signals::watch(context.console.clone())?;
        let propose = |report: &Report| display::say(plan(report));
        let report =
            match admin::split::split(context.catalog()?, &request, context.ui(), &interrupt, &propose) {
                Err(_) if interrupt.is_raised() => return Ok(Exit::Interrupted),
                report => report?,
            };
        match outcome(&report, &request) {
            _ if self.json => display::json(&report)?,
            Some(text) => display::data(text),
            None => {}
        }
        if report.status == Status::Moved {
            display::say(next_steps(&report, &request));
        }
        Problems::check(report.problems)?;
        Ok(Exit::Done)
    }
}

fn outcome(report: &Report, request: &Request) -> Option<String> {
    let monolith = &report.monolith;
    match (report.status, &request.action) {
        (Status::Planned | Status::Refused | Status::Unchanged, Action::Move) => Some(plan(report)),
        (Status::Planned | Status::Refused | Status::Unchanged, _) => None,
        (Status::Moved, _) => Some(format!("Moved {}. No cloud resource was touched.", extent(report))),
        (Status::Undone, _) => Some(format!("Gave up the split of {monolith}.")),
        (Status::Restored, _) => {
            Some(format!("Restored {monolith} and {}.", count(report.stacks.len(), "micro-stack")))
        }
        (Status::FenceLifted, _) => Some(format!("Lifted the fence of {monolith}.")),
    }
}

fn receiving(report: &Report) -> impl Iterator<Item = &StackPlan> {
    report.stacks.iter().filter(|part| !part.moves.is_empty())
}

fn extent(report: &Report) -> String {
    let resources = count(receiving(report).map(|part| part.moves.len()).sum(), "resource");
    format!("{resources} from {} into {}", report.monolith, count(receiving(report).count(), "stack"))
}

fn plan(report: &Report) -> String {
    let mut sections = Vec::new();
    let mut section = |title: String, lines: Vec<String>| {
        if !lines.is_empty() {
            sections.push(format!("{title}\n  {}", lines.join("\n").replace('\n', "\n  ")));
        }
    };
    for part in &report.stacks {
        let left_out = if part.moves.is_empty() { " (receives nothing)" } else { "" };
        section(format!("{}{left_out}", paint(BOLD, &part.stack)), stack_lines(part));
    }
    let stays = report.stays.iter().map(|stays| {
        let leaning =
            (!stays.depends_on.is_empty()).then(|| format!(" (depends on {})", stays.depends_on.join(", ")));
        format!("  stay {} {}{}", stays.name, paint(DIM, &stays.token), leaning.unwrap_or_default())
    });
    section(paint(BOLD, &report.monolith), stays.collect());
    sections.push(paint(
        BOLD,
        match receiving(report).next() {
            Some(_) if report.status == Status::Refused => format!("Refused to move {}", extent(report)),
            Some(_) => format!("To move: {}", extent(report)),
            None => "Nothing to move".to_owned(),
        },
    ));
    sections.join("\n")
}

fn stack_lines(part: &StackPlan) -> Vec<String> {
    let moves = part.moves.iter().map(|step| {
        let renamed =
            Some(urn::name(&step.from)).filter(|old| *old != step.name).map(|old| format!(" (was {old})"));
        format!(
            "{} {} {}{}",
            paint(GREEN, "> move"),
            step.name,
            paint(DIM, &step.token),
            renamed.unwrap_or_default()
        )
    });
    let missing = part.missing.iter().map(|missing| {
        let guess = missing.suggestion.as_ref().map(|old| format!(" (perhaps {old})"));
        format!(
            "{} {} {}{}",
            paint(YELLOW, "? no match for"),
            missing.name,
            paint(DIM, &missing.token),
            guess.unwrap_or_default()
        )
    });
    let steps = part
        .steps
        .iter()
        .map(|step| report::step(step, &format!("next deploy will {}", step.op.verb()), true));
    moves.chain(missing).chain(steps).collect()
}

fn next_steps(report: &Report, request: &Request) -> String {
    let mut split = format!("cargo xtask split {}", report.monolith);
    split.extend(request.env.iter().map(|env| format!(" --env {env}")));
    split.extend(request.sandbox.then_some(" --sandbox"));
    let stacks: Vec<_> = receiving(report).map(|part| part.stack.to_string()).collect();
    let program = if report.is_ours { "" } else { " --program FOLDER" };
    let mut lines = Vec::new();
    if report.target == Kind::Cloud {
        lines.push(format!("Commit the stack files, which hold the keys of {}.", stacks.join(", ")));
    }
    lines.push(format!(
        "{} is fenced. Drop what moved from its program, then: {split} --lift-fence{program}",
        report.monolith
    ));
    lines.extend(
        report.backups.iter().map(|folder| format!("To go back: {split} --restore {}", shell_word(folder))),
    );
    lines.join("\n")
}
