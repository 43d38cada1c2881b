use admin::doctor::{Finding, Status, diagnose};
use admin::report::text::count;
use anyhow::Result;

use super::Context;
use crate::display::{self, GREEN, RED, YELLOW, paint};
use crate::exit::Exit;

#[derive(clap::Args)]
#[command(after_help = "It exits with 1 if it finds a problem; warnings do not count.

Example:
  microstack doctor --env prod")]
pub struct Args {
    /// Only this environment
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    env: Vec<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let diagnosis = diagnose(&context.catalog()?, &self.env, context.sandbox)?;
        let (problems, warnings) = (diagnosis.count(Status::Problem), diagnosis.count(Status::Warning));
        if self.json {
            display::json(&diagnosis)?;
        } else {
            display::data(display::table(&diagnosis.findings.iter().flat_map(rows).collect::<Vec<_>>()));
            display::say(format_args!("{}, {}.", count(problems, "problem"), count(warnings, "warning")));
        }
        Ok(if problems == 0 { Exit::Done } else { Exit::Failed })
    }
}

fn rows(finding: &Finding) -> Vec<Vec<String>> {
    let status = match finding.status {
        Status::Ok => paint(GREEN, "ok"),
        Status::Warning => paint(YELLOW, "warning"),
        Status::Problem => paint(RED, "problem"),
    };
    let mut head = Some([status, finding.topic.name().to_owned(), finding.environments.join(", ")]);
    let lines =
        finding.message.lines().map(str::to_owned).chain(finding.fix.iter().map(|fix| format!("fix: {fix}")));
    lines.map(|line| head.take().unwrap_or_default().into_iter().chain([line]).collect()).collect()
}
