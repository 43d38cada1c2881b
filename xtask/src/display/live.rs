//! The moving part of a terminal: a row for each running stack, above an overall bar.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use admin::report::StackReport;
use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use utils::StackId;

use super::report::doing;

const TICK: Duration = Duration::from_millis(120);

pub struct Live {
    screen: MultiProgress,
    overall: Option<ProgressBar>,
    rows: BTreeMap<StackId, Row>,
    name_width: usize,
    failed: usize,
}

struct Row {
    bar: ProgressBar,
    in_flight: BTreeMap<String, &'static str>,
    done: BTreeSet<String>,
}

fn bar(template: &str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::with_draw_target(Some(length as u64), indicatif::ProgressDrawTarget::hidden());
    bar.with_style(style.progress_chars("=> "))
}

impl Live {
    pub fn new() -> Self {
        Self { screen: MultiProgress::new(), overall: None, rows: BTreeMap::new(), name_width: 0, failed: 0 }
    }

    /// Prints above the rows.
    pub fn above(&self, print: impl FnOnce()) {
        self.screen.suspend(print);
    }

    /// A spinner for one thing that takes a while.
    pub fn wait(&mut self, message: String) {
        self.show_overall(bar("{spinner} {elapsed:>3} {wide_msg}", 0).with_message(message));
    }

    pub fn begin_phase(&mut self, title: &'static str, stacks: &[StackId]) {
        self.name_width = stacks.iter().map(|id| id.to_string().len()).max().unwrap_or_default();
        self.failed = 0;
        self.show_overall(
            bar("{prefix:.bold} [{wide_bar}] {pos}/{len}{msg:.red} {elapsed}", stacks.len())
                .with_prefix(title),
        );
    }

    fn show_overall(&mut self, bar: ProgressBar) {
        let bar = self.screen.add(bar);
        bar.enable_steady_tick(TICK);
        self.overall = Some(bar);
    }

    pub fn begin(&mut self, stack: &StackId) {
        let name = format!("{stack:<width$}", width = self.name_width);
        let row = bar("{spinner} {prefix} {elapsed:>3.dim} {wide_msg}", 0)
            .with_prefix(name)
            .with_message("starting");
        let row = self.screen.insert_from_back(1, row);
        row.enable_steady_tick(TICK);
        self.rows.insert(stack.clone(), Row { bar: row, in_flight: BTreeMap::new(), done: BTreeSet::new() });
    }

    pub fn step(&mut self, stack: &StackId, event: &engine::Event) {
        let Some(row) = self.rows.get_mut(stack) else { return };
        match event {
            engine::Event::Began(step) => row.in_flight.insert(step.name.clone(), doing(step)),
            engine::Event::Ended(step) | engine::Event::Failed(step) => {
                row.done.insert(step.name.clone());
                row.in_flight.remove(&step.name)
            }
            engine::Event::Said(..) => return,
        };
        let busy = row.in_flight.iter().map(|(name, doing)| format!(", {doing} {name}"));
        row.bar.set_message(format!("{} done{}", row.done.len(), busy.take(3).collect::<String>()));
    }

    pub fn end(&mut self, report: &StackReport) {
        if let Some(row) = self.rows.remove(&report.stack) {
            self.drop_bar(&row.bar);
        }
        self.failed += usize::from(report.error.is_some());
        if let Some(overall) = &self.overall {
            overall.inc(1);
            if self.failed > 0 {
                overall.set_message(format!(", {} failed", self.failed));
            }
        }
    }

    pub fn clear(&mut self) {
        let rows = std::mem::take(&mut self.rows).into_values().map(|row| row.bar);
        rows.chain(self.overall.take()).for_each(|bar| self.drop_bar(&bar));
    }

    fn drop_bar(&self, bar: &ProgressBar) {
        bar.finish_and_clear();
        self.screen.remove(bar);
    }
}
