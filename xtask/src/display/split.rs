//! A split's plan and result as text.

use admin::report::text::{count, shell_word};
use admin::split::{Action, Report, Request, StackPlan, Status};
use admin::target::Kind;
use engine::urn;

use super::{BOLD, DIM, GREEN, YELLOW, paint, report};

pub fn outcome(report: &Report, request: &Request) -> Option<String> {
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

pub fn plan(report: &Report) -> String {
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
    let steps =
        part.steps.iter().map(|step| report::step(step, &format!("next deploy will {}", step.verb()), true));
    moves.chain(missing).chain(steps).collect()
}

pub fn next_steps(report: &Report, request: &Request) -> String {
    let mut split = format!("cargo xtask split {}", report.monolith);
    split.extend(request.env.iter().map(|env| format!(" --env {env}")));
    if request.sandbox {
        split.push_str(" --sandbox");
    }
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
