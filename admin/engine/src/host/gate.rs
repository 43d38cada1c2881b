//! Asking the command which of an update's deletes have to wait.

use std::sync::mpsc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::removal::{Holding, Removal};

/// What would go, and where to answer.
pub(crate) type Question = (Removal, oneshot::Sender<Holding>);

pub(crate) struct Gate(Mutex<Option<mpsc::Sender<Question>>>);

impl Gate {
    pub(crate) fn new() -> (Self, mpsc::Receiver<Question>) {
        let (sender, questions) = mpsc::channel();
        (Self(Mutex::new(Some(sender))), questions)
    }

    /// With no answer, everything waits.
    pub(super) async fn ask(&self, removal: Removal) -> Holding {
        let everything = Holding { bails: true, exports: removal.exports.clone() };
        let (reply, answer) = oneshot::channel();
        if let Some(sender) = self.0.lock().as_ref() {
            // If nobody listens, this drops `reply`, which ends the wait below.
            _ = sender.send((removal, reply));
        } else {
            return everything;
        }
        answer.await.unwrap_or(everything)
    }

    /// Ends the stream of questions.
    pub(crate) fn close(&self) {
        self.0.lock().take();
    }
}
