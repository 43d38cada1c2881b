//! How work in progress reaches the user. The terminal, plain lines and JSON all start from these events.

use std::time::Duration;

use utils::StackId;

use super::{Report, StackReport};

/// One kind of work, done for each stack of a run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Preview,
    Deploy,
    /// Making the deletes that waited.
    Delete,
    Destroy,
    Drift,
    Refresh,
}

impl Phase {
    pub fn title(self) -> &'static str {
        match self {
            Self::Preview => "Previewing",
            Self::Deploy => "Deploying",
            Self::Delete => "Making the deletes that waited in",
            Self::Destroy => "Destroying",
            Self::Drift => "Checking",
            Self::Refresh => "Refreshing",
        }
    }

    /// Whether it changes nothing.
    pub fn is_preview(self) -> bool {
        matches!(self, Self::Preview | Self::Drift)
    }
}

#[derive(Debug)]
pub enum Event<'a> {
    Note(String),
    Warning(String),
    /// Cargo is building these projects, until `Built`.
    Building(&'a [String]),
    Built,
    /// A phase begins for these stacks. It ends when each has had `StackEnded`.
    PhaseBegan {
        phase: Phase,
        stacks: &'a [StackId],
    },
    StackBegan(&'a StackId),
    Engine(&'a StackId, &'a engine::Event),
    Retrying {
        stack: &'a StackId,
        attempt: u32,
        delay: Duration,
    },
    StackEnded(&'a StackReport),
    PhaseEnded,
    /// What the run will do if it is confirmed.
    Proposal(&'a Report),
}

pub trait Ui: Sync {
    fn event(&self, event: Event<'_>);

    /// Asks the user. With no terminal it is a problem that names `--yes`.
    fn confirm(&self, question: &str) -> anyhow::Result<bool>;

    fn note(&self, text: String) {
        self.event(Event::Note(text));
    }

    fn warn(&self, text: String) {
        self.event(Event::Warning(text));
    }

    /// `Ok` if `--yes` was given or the user agrees.
    fn consent(&self, yes: bool, question: &str) -> anyhow::Result<()> {
        anyhow::ensure!(
            yes || self.confirm(question)?,
            utils::Problem::new("not confirmed; nothing was changed")
        );
        Ok(())
    }
}

/// For callers that have no one to tell or ask.
pub struct Silent;

impl Ui for Silent {
    fn event(&self, _: Event<'_>) {}

    fn confirm(&self, _: &str) -> anyhow::Result<bool> {
        Ok(false)
    }
}
