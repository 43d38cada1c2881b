//! The questions that a running update asks the command, which alone can see the other stacks.

use std::sync::mpsc;

use anyhow::{Context, Result};
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::removal::{Holding, Removal};

/// Each has the place to answer.
pub(crate) enum Question {
    /// Is what it read from other backends still there?
    DoTheReadsHold(oneshot::Sender<Result<()>>),
    /// Which part of this has to wait?
    WhatWaits(Removal, oneshot::Sender<Holding>),
}

pub(crate) struct Gate(Mutex<Option<mpsc::Sender<Question>>>);

impl Gate {
    pub(crate) fn new() -> (Self, mpsc::Receiver<Question>) {
        let (sender, questions) = mpsc::channel();
        (Self(Mutex::new(Some(sender))), questions)
    }

    pub(super) async fn check_reads(&self) -> Result<()> {
        let (reply, answer) = oneshot::channel();
        self.send(Question::DoTheReadsHold(reply));
        answer.await.context("its reads could not be checked")?
    }

    /// With no answer, everything waits.
    pub(super) async fn what_waits(&self, removal: Removal) -> Holding {
        let everything = Holding { bails: true, exports: removal.exports.clone() };
        let (reply, answer) = oneshot::channel();
        self.send(Question::WhatWaits(removal, reply));
        answer.await.unwrap_or(everything)
    }

    /// If nobody listens, this drops the question, which ends the wait for its answer.
    fn send(&self, question: Question) {
        if let Some(sender) = self.0.lock().as_ref() {
            _ = sender.send(question);
        }
    }

    /// Ends the stream of questions.
    pub(crate) fn close(&self) {
        self.0.lock().take();
    }
}
