//! Events as they happen: live rows on a terminal, and plain lines prefixed by stack elsewhere.

use std::collections::BTreeSet;
use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use admin::report::text::count;
use admin::report::ui::{Event, Phase, Ui};
use anyhow::{Result, bail};
use engine::{Op, Severity};
use parking_lot::{Mutex, MutexGuard};
use utils::{Problem, StackId};

use super::live::Live;
use super::{BOLD, DIM, RED, YELLOW, paint, report, say};

/// With more stacks than this, a terminal shows each one's progress only in its row.
const FEW_STACKS: usize = 3;

pub struct Console {
    state: Mutex<State>,
    /// Whether an engine may be running, so that a signal must wait for it.
    engines: AtomicBool,
}

#[derive(Default)]
struct State {
    live: Option<Live>,
    diff: bool,
    phase: Phase,
    lists_resources: bool,
    /// The URNs whose steps were shown to begin. A replacement is several steps to the engine, and begins once.
    begun: BTreeSet<String>,
    /// The steps that were shown to end. A replacement that deletes first ends as a delete, and then as itself.
    ended: BTreeSet<(String, Op)>,
}

impl State {
    fn is_refreshing(&self) -> bool {
        matches!(self.phase, Phase::Drift | Phase::Refresh)
    }

    fn line(&self, text: String) {
        match &self.live {
            Some(live) => live.above(|| say(&text)),
            None => say(text),
        }
    }

    fn about(&self, stack: &StackId, text: &str) {
        let prefix = paint(DIM, format_args!("[{stack}]"));
        self.line(text.lines().map(|line| format!("{prefix} {line}")).collect::<Vec<_>>().join("\n"));
    }

    fn engine(&mut self, stack: &StackId, event: &engine::Event) {
        if let Some(live) = &mut self.live {
            live.step(stack, event);
        }
        let listed = self.lists_resources && !self.phase.is_preview();
        match event {
            engine::Event::Began(step)
                if listed
                    && self.live.is_none()
                    && !self.is_refreshing()
                    && self.begun.insert(step.urn.clone()) =>
            {
                self.about(stack, &format!("{} {}", report::doing(step), step.name));
            }
            engine::Event::Ended(step) if listed && self.ended.insert((step.urn.clone(), step.op)) => {
                self.about(stack, &report::step(step, report::done(step, self.is_refreshing()), self.diff));
            }
            engine::Event::Failed(step) => {
                let copy = if step.old_copy { "the old copy of " } else { "" };
                self.about(stack, &paint(RED, format_args!("failed to {} {copy}{}", step.verb(), step.name)));
            }
            // The failure's own report gives each error.
            engine::Event::Said(Severity::Warning, text) => {
                self.about(stack, &format!("{} {text}", paint(YELLOW, "warning:")))
            }
            engine::Event::Said(Severity::Info, text) if listed && self.live.is_none() => {
                self.about(stack, text)
            }
            _ => {}
        }
    }
}

impl Console {
    pub fn new() -> Self {
        let capable =
            std::io::stderr().is_terminal() && std::env::var_os("TERM").is_some_and(|term| term != "dumb");
        Self {
            state: Mutex::new(State { live: capable.then(Live::new), ..State::default() }),
            engines: AtomicBool::new(false),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// Shows the properties of each step from now on.
    pub fn show_properties(&self, diff: bool) {
        self.state().diff = diff;
    }

    pub fn has_engines(&self) -> bool {
        self.engines.load(SeqCst)
    }

    pub fn clear(&self) {
        self.state().live.iter_mut().for_each(Live::clear);
    }
}

impl Ui for Console {
    fn event(&self, event: Event<'_>) {
        let mut state = self.state();
        match event {
            Event::Note(text) => state.line(text),
            Event::Warning(text) => state.line(format!("{} {text}", paint(YELLOW.bold(), "warning:"))),
            Event::Building(projects) => {
                state.live.iter_mut().for_each(|live| live.wait(format!("Building {}", projects.join(", "))))
            }
            Event::Built | Event::PhaseEnded => state.live.iter_mut().for_each(Live::clear),
            Event::PhaseBegan { phase, stacks } => {
                let title = phase.title();
                self.engines.store(true, SeqCst);
                state.begun.clear();
                state.ended.clear();
                state.phase = phase;
                state.lists_resources = state.diff || state.live.is_none() || stacks.len() <= FEW_STACKS;
                match &mut state.live {
                    Some(live) => live.begin_phase(title, stacks),
                    None if stacks.is_empty() => {}
                    None => say(paint(BOLD, format_args!("{title} {}", count(stacks.len(), "stack")))),
                }
            }
            Event::StackBegan(stack) => state.live.iter_mut().for_each(|live| live.begin(stack)),
            Event::Engine(stack, event) => state.engine(stack, event),
            Event::Retrying { stack, attempt, delay } => {
                state.about(
                    stack,
                    &paint(YELLOW, format_args!("failed; retry {attempt} in {} s", delay.as_secs())),
                );
            }
            Event::StackEnded(ended) => match &mut state.live {
                Some(live) => live.end(ended),
                None => {
                    let line = format!(
                        "{} {}",
                        report::status(ended, state.phase.is_preview()),
                        report::detail(ended, state.is_refreshing())
                    );
                    state.about(&ended.stack, line.trim_end());
                }
            },
            Event::Proposal(proposal) => {
                state.line(format!("\n{}\n", report::proposal(proposal, state.diff)))
            }
        }
    }

    fn confirm(&self, question: &str) -> Result<bool> {
        if !std::io::stdin().is_terminal() || !std::io::stderr().is_terminal() {
            bail!(
                Problem::new("this needs confirmation, and there is no terminal to ask on").hint("add --yes")
            );
        }
        self.engines.store(false, SeqCst);
        write!(anstream::stderr(), "{} Type `yes` to go on: ", paint(BOLD, question))?;
        let mut answer = String::new();
        std::io::stdin().read_line(&mut answer)?;
        Ok(["yes", "y"].contains(&answer.trim().to_lowercase().as_str()))
    }
}
