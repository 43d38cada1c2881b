//! Asking the command whether an update's deletes may go ahead.

use std::sync::mpsc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::receipt::Removal;

/// What would go, and where to answer.
pub(crate) type Question = (Removal, oneshot::Sender<bool>);

pub(crate) struct Gate(Mutex<Option<mpsc::Sender<Question>>>);

impl Gate {
    pub(crate) fn new() -> (Self, mpsc::Receiver<Question>) {
        let (sender, questions) = mpsc::channel();
        (Self(Mutex::new(Some(sender))), questions)
    }

    /// With no answer, the deletes wait.
    pub(super) async fn allows(&self, removal: Removal) -> bool {
        let (reply, answer) = oneshot::channel();
        let sender = self.0.lock().clone();
        let is_asked = sender.is_some_and(|sender| sender.send((removal, reply)).is_ok());
        is_asked && answer.await.unwrap_or(false)
    }

    /// Ends the stream of questions.
    pub(crate) fn close(&self) {
        self.0.lock().take();
    }
}
